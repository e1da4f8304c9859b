/* GCC 11's C parser would run these loops unconditionally.  */
/* { dg-do compile { target gcc11 } } */

int work (void);

void
f (int n)
{
  if (n)
#pragma MUST_ITERATE(2) /* { dg-error "put braces" } */
    while (work ());
  while (n--)
#pragma loopwise disable /* { dg-error "put braces" } */
    while (work ());
  if (n)
  label:
#pragma UNROLL(x y) /* { dg-error "put braces" } */ /* { dg-warning "ignoring" } */
    while (work ());
  if (n)
    _Pragma ("clang loop unroll(full)") while (work ()); /* { dg-error "put braces" } */
  if (n)
#pragma clang loop unroll(full)
    while (work ());
  if (n)
    {
#pragma MUST_ITERATE(2)
      while (work ());
    }
}
