/* Matches that fill no vector leave the guard at its first test.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-vectorize -fvect-cost-model=very-cheap" { target gcc11 } } */

__attribute__ ((noipa)) void
f (unsigned char *out, unsigned at, unsigned distance, unsigned length)
{
  for (unsigned i = 0; i < length; i++) /* { dg-optimized "versioned for vectors" "" { target { vect && lp64 } } } */
    out[at + i] = out[at + i - distance];
}

int
main (void)
{
  static unsigned char out[300] = { 1 };
  for (unsigned at = 100, length = 3; length < 16; at += length++)
    f (out, at, 100, length);
  return out[200] != 1;
}
/* { dg-final { scan-dump {if \(length_\d+\(D\) >=? 1[56]\)} lw-nest { target { vect && lp64 } } } } */
