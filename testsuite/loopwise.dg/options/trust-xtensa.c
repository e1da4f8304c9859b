/* Trusting Xtensa leaves Intel's own forms as hints.  */
/* { dg-options "-O0 -fopt-info-loop-note -fplugin-arg-loopwise-trust=xtensa" } */

int work (void);

void
f (void)
{
#pragma loop_count min=4, max=64, factor=4
  while (work ()); /* { dg-message "read min.4. max.64. multiple.4.$" } */
#pragma loop_count min(4), max(64)
  while (work ()); /* { dg-message "read avg.34.$" } */
#pragma loop_count(4, 64, 4)
  while (work ()); /* { dg-message "read avg.24.$" } */
}
