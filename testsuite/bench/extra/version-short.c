/* Calls too short to pay for a guard: as little as possible may be lost.  */
#include "kernel.h"

struct text
{
  char *data;
  size_t length;
};

KERNEL void
append_lower (struct text *t, const char *word, size_t n)
{
  for (size_t i = 0; i < n; i++)
    t->data[t->length++] = word[i] | 0x20;
}

void
run (void)
{
  struct text t = { buffer[0], 0 };
  int most = opaque (3);
  for (int word = 0; word < 64; word++)
    append_lower (&t, (char *) buffer[1] + word, 1 + (word & most));
}
