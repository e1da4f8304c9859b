/* A sum with excess precision keeps its nest whole even if a guard could keep
   the fast copy clear of it: the fallback might round it differently.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-O3 -mfpmath=387 -fplugin-arg-loopwise-cost-model=off" } */

struct sums { int n; float total; unsigned char *data; };

void clear (struct sums *s, const float *in, int wanted) {
  for (int i = 0; i < s->n; i++) { /* { dg-missed "not versioned: .* is computed with excess precision" } */
    s->data[i] = 7;
    if (i < wanted)
      s->total += in[i];
  }
}
