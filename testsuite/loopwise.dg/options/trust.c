/* Each vendor's numbers become promises only under its own name.  */
/* { dg-options "-O0 -fopt-info-loop-note -fplugin-arg-loopwise-trust=intel,adi -fplugin-arg-loopwise-trust=tacle" } */

int work (void);

void
f (void)
{
#pragma loop_count min(4), max(64), avg(10)
  while (work ()); /* { dg-message "read min.4. max.64. avg.10.$" } */
#pragma loop_count min=4, max=64, factor=4
  while (work ()); /* { dg-message "read min.4. max.64.$" } */
#pragma loop_count(4, 64, 4)
  while (work ()); /* { dg-message "read min.4. max.64. multiple.4.$" } */
#pragma loop_count(, , 2)
  while (work ()); /* { dg-message "read multiple.2.$" } */
  _Pragma ("loopbound min 10 max 30")
  while (work ()); /* { dg-message "read min.10. max.30.$" } */
#pragma PROB_ITERATE(2, 4)
  while (work ()); /* { dg-message "read avg.3.$" } */
}
