/* A recurrence whose constant term cannot be negated.  */
/* { dg-do run { target lp64 } } */
/* { dg-final { scan-remarks "loopwise: (versioned|split)" { target { vect && gcc12+ && gcc14- } } } } */


__attribute__ ((noipa)) void
f (unsigned long *p, const unsigned long *q, unsigned long n)
{
  for (unsigned long i = 0; i < n; i++)
    p[i] = q[i] ^ (i + 0x8000000000000000ul);
}

int
main (void)
{
  unsigned long p[40], q[40] = { 0 };
  f (p, q, 40);
  return p[39] != 0x8000000000000027ul;
}
