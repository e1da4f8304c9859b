#include <loopwise.h>

/* It has no definition, so the link fails unless each call is gone.  */
void dead (void);

unsigned
block_size (const unsigned *setting)
{
  LOOPWISE_ASSUME (*setting >= 16 && *setting % 16 == 0);
  return *setting;
}

void
add_one (int *v, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    v[i]++;
  if (n < 4 || n % 4)
    dead ();
}
