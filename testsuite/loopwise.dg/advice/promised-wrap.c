/* A promise counts once its counter cannot wrap.  */
/* { dg-do compile { target lp64 } } */

void
before (volatile int *port, unsigned n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (unsigned i = 0; i <= n; i++) /* { dg-missed "may wrap .*; promise a max, or count in a signed type" } */
    *port = i;
}

void
with_max (volatile int *port, unsigned n)
{
#pragma loopwise trip_count min(8) multiple(8) max(1024)
  for (unsigned i = 0; i <= n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    *port = i;
}

void
with_sign (volatile int *port, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i <= n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    *port = i;
}
