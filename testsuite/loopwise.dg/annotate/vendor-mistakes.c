/* What GCC alone accepts still compiles: a vendor's pragma that cannot be used
   warns and binds to nothing.  */
/* { dg-options "-O0 -fopt-info-loop-note" } */

int work (int);

#pragma MUST_ITERATE(8) /* { dg-warning "ignoring '#pragma MUST_ITERATE': no loop follows" } */
#pragma clang loop vectorize(enable)

struct s
{
#pragma UNROLL(2) /* { dg-warning "no loop follows" } */
  int member;
};

void
places (int n)
{
  int i, sum;
  for (i = 0; i < n; i++)
    {
#pragma MUST_ITERATE(8) /* { dg-warning "no loop follows" } */
      sum = 0;
      for (; work (sum);)
        sum++;
    }
#pragma MUST_ITERATE(8) /* { dg-warning "no loop follows" } */
  int j = 0;
  for (; j < n; j++)
    {
      work (j);
#pragma MUST_ITERATE(8) /* { dg-warning "no loop follows" } */
    }
  while (work (0))
    {
#pragma MUST_ITERATE(8) /* { dg-warning "no loop follows" } */
    }
#pragma MUST_ITERATE(8) /* { dg-warning "no loop follows" } */
  {
    while (work (0));
  }
  _Pragma ("MUST_ITERATE(8)") sum = 0; for (; work (sum);); /* { dg-warning "no loop follows" } */
#pragma MUST_ITERATE(8) /* { dg-warning "no loop follows" } */
  if (n)
    while (work (0));
#pragma GCC unroll 4
#pragma MUST_ITERATE(8) /* { dg-warning "must come before the pragmas of GCC" } */
#pragma PROB_ITERATE(8) /* { dg-warning "must come before the pragmas of GCC" } */
#pragma clang loop unroll(full)
  for (i = 0; i < n; i++)
    work (i);
  if (n)
    work (1);
#pragma clang loop unroll(full)
  else
    work (2);
}

void
forms (int n)
{
#pragma MUST_ITERATE(n) /* { dg-warning "22: must be an integer constant" } */
  while (work (n));
#pragma MUST_ITERATE(8, UNKNOWN) /* { dg-warning "25: 'UNKNOWN' is not declared" } */
  while (work (0));
#pragma MUST_ITERATE(work (0)) /* { dg-warning "must be an integer constant" } */
  while (work (0));
#pragma MUST_ITERATE(8, -1) /* { dg-warning "cannot be negative" } */
  while (work (0));
#pragma MUST_ITERATE(8, 4) /* { dg-warning "no trip count meets" } */
  while (work (0));
#pragma MUST_ITERATE(8, , 0) /* { dg-warning "at least 1" } */
  while (work (0));
#pragma MUST_ITERATE(1, 2, 1, 4) /* { dg-warning "too many arguments" } */
  while (work (0));
#pragma MUST_ITERATE(1, 2 /* { dg-warning "expected '.'" } */
  while (work (0));
#pragma MUST_ITERATE /* { dg-warning "expected '.'" } */
  while (work (0));
#pragma MUST_ITERATE(8) always /* { dg-warning "expected the end" } */
  while (work (0));
#pragma MUST_ITERATE(8k) /* { dg-warning "cannot read '8k'" } */
  while (work (0));
#pragma MUST_ITERATE(@) /* { dg-warning "cannot read '@'" } */
  while (work (0));
#pragma MUST_ITERATE("8") /* { dg-warning "expected an expression" } */
  while (work (0));
#pragma MUST_ITERATE(sizeof (struct s) + sizeof n.x) /* { dg-warning "integer constant" } */
  while (work (0));
#pragma MUST_ITERATE(sizeof (void) + sizeof n[1]) /* { dg-warning "integer constant" } */
  while (work (0));
#pragma UNROLL(70000) /* { dg-warning "at most 65534" } */
  while (work (0));
#pragma UNROLL /* { dg-warning "expected an expression" } */
  while (work (0));
#pragma loop_count mni(3) /* { dg-warning "did you mean 'min'" } */
  while (work (0));
}

void
side_entrances (int n)
{
  if (n)
    goto inside;
#pragma MUST_ITERATE(8) /* { dg-warning "a jump can enter the loop" } */
  while (work (0))
    {
    inside:
      work (1);
    }
  switch (n)
    {
    case 0:
#pragma MUST_ITERATE(8) /* { dg-warning "a jump can enter the loop" } */
      do
        {
          work (0);
        case 1:
          work (1);
        }
      while (work (2));
    }
}

/* { dg-bogus "loopwise: read" "" 0 } */
/* { dg-final { scan-assembler-not "__loopwise_" } } */
