/* In the copies of a period, a load follows the store of a later trip.  */
/* { dg-do run { target hosted } } */
__attribute__ ((noipa)) void
f (float *out, float *in, float *key, unsigned long n)
{
  for (unsigned long i = 0; i < n; i++)
    {
      out[i] = in[i + 1];
      out[i] += key[i & 1];
    }
}

int
main (void)
{
  float a[301], key[2] = { 1000, 2000 };
  for (int i = 0; i < 301; i++)
    a[i] = i;
  f (a, a, key, 300);
  for (int i = 0; i < 300; i++)
    if (a[i] != i + 1 + key[i & 1])
      __builtin_abort ();
  return 0;
}
