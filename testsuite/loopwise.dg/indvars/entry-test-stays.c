/* The first loop decides the test that admits to the others.  GCC needs that
   test to turn both into library calls.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */
int wanted (const char *);

static void
drop (int count, char **word, int i)
{
  for (; i < count - 1; i++)
    word[i] = word[i + 1];
  word[i] = 0;
}

void
drop_pair (int count, char **word)
{
  for (int i = 0; i < count - 1; i++)
    if (word[i] && wanted (word[i]))
      {
        drop (count, word, i);
        drop (count, word, i);
        break;
      }
}

/* { dg-final { scan-remarks-not "loopwise: folded" } } */
/* { dg-final { scan-dump-times "__builtin_memmove" 2 "optimized" { target { lp64 && gcc12 } } } } */
