/* Repeats one call of one nest and prints what it did.  */

#include <stdio.h>

/* A wrong result is compared with -O0, whose flags may rightly differ.  */
#ifdef PRINTS_EXCEPTIONS
#include <fenv.h>
#endif

#include "system.h"
#include "world.h"

/* Prints the bytes of PAGE that have changed, and refills it.  */
static KEEP void
print_page (const char *name, unsigned char *page, int pattern)
{
  unsigned char after[PAGE];
  __builtin_memcpy (after, page, PAGE);
  fill_page ((char *) page, pattern);
  for (int i = 0; i < PAGE; i++)
    if (after[i] != page[i])
      printf ("%s+%d = %d\n", name, i, after[i]);
}

static KEEP int
replay (caller *call, const struct mapping *pages, int pattern,
        char *const *place, const int64_t *value)
{
  const int writable = PROT_READ | PROT_WRITE;
  fill_page ((char *) shared, pattern);
  for (const struct mapping *p = pages; p->address; p++)
    fill_page ((char *) mmap ((void *) p->address, PAGE, writable,
                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0),
               pattern);
  call (PREPARE, place, value);
  for (const struct mapping *p = pages; p->address; p++)
    mprotect ((void *) p->address, PAGE, p->protection);

#ifdef PRINTS_EXCEPTIONS
  feclearexcept (FE_ALL_EXCEPT);
#endif
  unsigned long long result = outcome (call, RUN_PLAIN, place, value);
#ifdef PRINTS_EXCEPTIONS
  printf ("exceptions %#x\n", fetestexcept (FE_ALL_EXCEPT));
#endif
  printf ("result %llx\n", result);
  print_page ("shared", (unsigned char *) shared, pattern);
  for (const struct mapping *p = pages; p->address; p++)
    if (p->protection == writable)
      {
        char name[20];
        snprintf (name, sizeof name, "%#llx", (unsigned long long) p->address);
        print_page (name, (unsigned char *) p->address, pattern);
      }
  return 0;
}
