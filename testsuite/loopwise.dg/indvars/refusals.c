/* Each reason for leaving a user alone.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-loopwise-exit-depth=4" } */

int stop (void);
void use (unsigned), near_folds (void), far_stays (void), disabled_stays (void);

void undecided (int n) {
  int i;
  for (i = 0; i < n; i++) /* { dg-missed "not folded: the loop's tests do not decide '.*i.*' at line 12" } */
    if (stop ()) break;
  if (i > 5) stop ();
}

void too_far (unsigned n) {
  unsigned i;
  for (i = 0; i != n; i++) /* { dg-missed "not folded: 'n < i' at line \[0-9\]+ is more than exit-depth blocks past the loop" } */
    if (stop ()) break;
  if (i > n) near_folds ();
  if (stop () || stop () || stop () || stop () || stop ()) return;
  if (i > n) far_stays ();
}

void disabled (unsigned n) {
  unsigned i;
#pragma loopwise disable
  for (i = 0; i != n; i++) /* { dg-missed "not folded: '#pragma loopwise disable' covers" } */
    if (stop ()) break;
  if (i > n) disabled_stays ();
}

unsigned disabled_sum_and_remainder (unsigned n) {
  unsigned i = 0, s = 0;
  for (; n - i >= 8; i += 8) use (i);
#pragma loopwise disable
  for (; i < n; i++) /* { dg-bogus "loopwise: folded" } */
    use (i), s += i;
  return s;
}

unsigned long long wraps (unsigned n) {
  unsigned long long s = 0;
  for (unsigned k = 0; k < n; k++) /* { dg-missed "not folded: a term of the sum 's' may wrap in a narrower type" } */
    s += k * k;
  return s;
}

unsigned uncounted (void) {
  unsigned s = 0, k = 0;
  do s += k++;
  while (!stop ()); /* { dg-missed "not folded: no counter gives the number of terms in the sum 's'" } */
  return s;
}

unsigned costly (unsigned n) {
  unsigned s = 0;
  for (unsigned k = 0; k < n; k++) /* { dg-missed "not folded: the formula for the sum 's' would cost more than it saves" } */
    use (s += k);
  return s;
}

/* { dg-final { scan-assembler-not "near_folds" } } */
/* { dg-final { scan-assembler "far_stays" } } */
/* { dg-final { scan-assembler "disabled_stays" } } */
