/* A promise counts once the call in the loop is known to return.  */
/* { dg-do compile { target lp64 } } */

int unknown (int);
int reads (int) __attribute__ ((pure));
int computes (int) __attribute__ ((const));
int calls;

__attribute__ ((noinline)) int
defined (int i)
{
  return i + calls++;
}

void
before (int *out, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-missed "may not return.*; define it in this file, or declare it pure or const" } */
    out[i] = unknown (i);
}

void
in_this_file (int *out, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    out[i] = defined (i);
}

void
with_pure (int *out, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    out[i] = reads (i);
}

void
with_const (int *out, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    out[i] = computes (i);
}
