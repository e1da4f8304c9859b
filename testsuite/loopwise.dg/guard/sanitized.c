/* A sanitizer sees each access of the loop, unless the function opts out.  */
/* { dg-do compile { target { x86_64 || aarch64 } } } */
/* { dg-options "-fsanitize=address" } */

struct buffer { unsigned char *data; int size; };

void watched (struct buffer *b) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: a sanitizer" } */
    b->data[i] += 1;
}

__attribute__ ((no_sanitize ("address"))) void exempt (struct buffer *b) {
  for (int i = 0; i < b->size; i++) /* { dg-optimized "loopwise: versioned" } */
    b->data[i] += 1;
}
