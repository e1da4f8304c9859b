#include "trial.h"

#include <stdio.h>

void
complete_trial (trial *t)
{
  list_pages (t->pages);
  t->trips = trips;
  t->loop_entries = loop_entries;
  t->shared_at = (uintptr_t) shared;
}

void
adopt_trial (trial *t)
{
  t->entry = entries[t->index];
  for (int i = 0; i <= CONTEXT; i++)
    if (t->in_shared >> i & 1)
      t->place[i] += (uintptr_t) shared - t->shared_at;
  t->shared_at = (uintptr_t) shared;
}

void
print_replay (const trial *t)
{
  printf ("int\nmain (void)\n{\n  static const struct mapping pages[] = {\n");
  for (const struct mapping *p = t->pages; p->address; p++)
    printf ("    { %#llx, %d },\n", (unsigned long long) p->address,
            p->protection);
  printf ("    { 0, 0 }\n  };\n  char *place[] = {\n");
  for (int i = 0; i <= CONTEXT; i++)
    if (t->in_shared >> i & 1)
      printf ("    (char *) shared + %td,\n", t->place[i] - (char *) shared);
    else
      printf ("    (char *) %#llx,\n",
              (unsigned long long) (uintptr_t) t->place[i]);
  printf ("  };\n  static const int64_t value[] = {");
  for (int i = 0; i < t->entry->values_per_input; i++)
    printf (" %lld,", (long long) t->value[i]);
  printf (" };\n  return replay (call_%lu, pages, %d, place, value);\n}\n",
          t->entry->seed, t->pattern);
}
