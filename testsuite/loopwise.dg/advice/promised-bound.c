/* A promise counts once its bound is read a single time.  */
/* { dg-do compile { target lp64 } } */

void
written (char *out, const int *size)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < *size; i++) /* { dg-missed "may write .*; copy it to a local variable" } */
    out[i] += 1;
}

void
written_copy (char *out, const int *size)
{
  int n = *size;
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    out[i] += 1;
}

void
varies (int *out, const volatile int *size)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < *size; i++) /* { dg-missed "may differ .*; copy it to a local variable" } */
    out[i] += 1;
}

void
varies_copy (int *out, const volatile int *size)
{
  int n = *size;
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    out[i] += 1;
}
