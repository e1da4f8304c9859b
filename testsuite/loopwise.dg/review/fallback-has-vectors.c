/* The copy would stay scalar where the original gets vectors, so it goes.  */
/* { dg-do compile { target { gcc12 && x86_64 } } } */
/* { dg-options "-O3" } */

struct __attribute__ ((packed)) cell { char tag; unsigned char m; };
struct s { unsigned short n; };
__attribute__ ((noipa)) void
f (struct s *s, struct cell *q, unsigned char *in, unsigned short pitch, unsigned short key)
{
  for (unsigned short i = 0; i < 8; i++)
    {
      for (unsigned short j = 0; j < s->n; j++) /* { dg-missed "not versioned: GCC's vectoriser turned the loop down; '-fopt-info-vec-missed' says why" } */
        q[j + 2].m = (unsigned) in[i] * key + in[i] + 1;
      q += pitch;
    }
}

/* { dg-final { scan-remarks-not "loopwise: versioned" } } */
/* { dg-final { scan-dump-times "loopwise: switch" 0 "optimized" } } */
