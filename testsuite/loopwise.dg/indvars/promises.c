/* A promise on a loop is known after it.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

void not_folded (int line);
int stop (void);
#define NEVER(c) ((c) ? not_folded (__LINE__) : (void) 0)
struct node { struct node *next; };

void at_most (int lo, int hi) {
  int i;
#pragma loopwise trip_count max(16)
  for (i = lo; i < hi; i++) { if (stop ()) break; }
  NEVER (i - lo > 16);
}

void uncountable (struct node *p) {
  unsigned length = 0, marked = 0;
#pragma loopwise trip_count max(100)
  for (; p; p = p->next) { length++; if (stop ()) marked++; }
  NEVER (length > 100); NEVER (marked > length);
}

void at_least (int *a, int n) {
  int i;
#pragma loopwise trip_count min(4)
  for (i = 0; i < n; i++) { a[i] = i; }
  NEVER (i < 4);
}

void multiple (int *a, int n) {
  int i;
#pragma loopwise trip_count multiple(8)
  for (i = 0; i < n; i++) { a[i] = i; }
  NEVER (i % 8 != 0);
}

/* { dg-final { scan-dump-not "not_folded" "optimized" } } */
