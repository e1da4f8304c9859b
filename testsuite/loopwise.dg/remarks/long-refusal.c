/* A refusal that would reach 200 characters goes on in a note.  */
/* { dg-do compile } */

void a_function_whose_name_goes_on_for_a_while (int);

#line 1 "a-header-whose-name-is-long-enough-to-push-the-remark-past-its-limit.h"
static inline void inlined (int i) { a_function_whose_name_goes_on_for_a_while (i); }
#line 9 "long-refusal.c"

void
f (int n)
{
#pragma loopwise trip_count multiple(4)
  for (int i = 0; i < n; i++) /* { dg-missed {not assumed: .* may not return.* \.\.\.$} } */
    inlined (i);
}

/* { dg-final { scan-remarks {note: loopwise: \.\.\. [^\n]*pure or const} } } */
