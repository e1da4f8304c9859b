/* A call keeps a loop scalar until it is inlined or moved out.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

struct buffer { unsigned char *data; int size; };
int gain (void);

void
before (struct buffer *b)
{
  for (int i = 0; i < b->size; i++) /* { dg-missed "calls 'gain' .*; inline it or move it out" } */ /* { dg-bogus "loop vectorized" } */
    b->data[i] += gain ();
}

static inline int
visible_gain (void)
{
  return 3;
}

void
inlined (struct buffer *b)
{
  for (int i = 0; i < b->size; i++) /* { dg-optimized "loop vectorized" "" { target vect } } */
    b->data[i] += visible_gain ();
}

void
moved_out (struct buffer *b)
{
  int by = gain ();
  for (int i = 0; i < b->size; i++) /* { dg-optimized "loop vectorized" "" { target vect } } */
    b->data[i] += by;
}
