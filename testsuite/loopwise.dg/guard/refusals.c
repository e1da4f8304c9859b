/* Each reason for leaving a whole nest alone.  */
/* { dg-do compile } */

struct buffer { unsigned char *data; int size; };
void use (int);
int chance (void) __attribute__ ((pure));

__attribute__ ((cold)) void cold (struct buffer *b) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: the loop is cold or optimised for size" } */
    b->data[i] += 1;
}

void disabled (struct buffer *b) {
#pragma loopwise disable
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: '#pragma loopwise disable' covers" } */
    b->data[i] += 1;
}

void calls (struct buffer *b) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: the loop calls 'use' at line 21" } */
    use (b->data[i]);
}

void port (struct buffer *b, volatile unsigned char *out) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: '.out' at line 26 is volatile" } */
    *out = b->data[i];
}

void barrier (struct buffer *b) {
  for (int i = 0; i < b->size; i++) { /* { dg-missed "not versioned: .* asm" } */
    b->data[i] += 1;
    __asm__ volatile ("" : : : "memory");
  }
}

void atomic (struct buffer *b, int *hits) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: the loop calls '__atomic_fetch_add" } */
    __atomic_fetch_add (hits, b->data[i]++, __ATOMIC_RELAXED);
}

void tangled (int *a, int *b, int n) {
  for (int i = 0; i < n; i++) { /* { dg-missed "not versioned: a jump enters the body from the side" } */
    int v = a[i];
    if (v & 1) goto second;
  first:
    v = b[v];
  second:
    v = a[v];
    if (v & 2) goto first;
    b[i] = v;
  }
}

void reports (struct buffer *b) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: the loop calls 'use'" } */
    if (b->data[i]++ == 7) use (i);
}

void string (char *s) {
  for (; *s; s++) /* { dg-missed "not versioned: no exit compares a counter with a bound" } */
    *s ^= 32;
}

void leaps (int *a, unsigned n) {
  for (unsigned i = 0; i != n; i += 3) /* { dg-missed "not \[a-z\]+: no test can make sure that the counter reaches its bound" } */
    a[i] += 1;
}

int mark (void) __attribute__ ((returns_twice));

void returns_twice (int *a, int step, int n) {
  mark ();
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: a jump enters the body from the side" } */
    a[i] += step;
  use (step++);
  use (step);
}
