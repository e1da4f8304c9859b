/* The prover gives up on a claim with very many cases.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

int stop (void);
void kept (void);
#define SKIP while (i < n && stop ()) i++;
#define TEN SKIP SKIP SKIP SKIP SKIP SKIP SKIP SKIP SKIP SKIP

void chain (unsigned from, unsigned n) {
  unsigned i = from;
  if (from > n) return;
  TEN TEN TEN TEN
  if (i > n) kept ();
}

/* { dg-final { scan-remarks-not "loopwise: folded .n < i" } } */
/* { dg-final { scan-remarks "not folded: the proof about .* takes too long" { target gcc12 } } } */
