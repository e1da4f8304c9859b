/* A promise counts once the loop inside is promised to finish.  */
/* { dg-do compile { target lp64 } } */

struct node { struct node *next; };

void
before (int *out, struct node **lists, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-missed "may not finish.*; promise it a max" } */
    {
      for (struct node *p = lists[i]; p; p = p->next)
        out[i]++;
    }
}

void
after (int *out, struct node **lists, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++) /* { dg-optimized {assumed min\(8\).* multiple\(8\)} } */
    {
#pragma loopwise trip_count max(100)
      for (struct node *p = lists[i]; p; p = p->next)
        out[i]++;
    }
}
