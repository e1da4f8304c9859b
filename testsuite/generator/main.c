/* Usage: generate [OPTION...] FIRST-SEED COUNT PLAIN [CHECKED]

   Writes COUNT loop nests to the file PLAIN, for the compiler under test, and
   their checked versions and inputs to CHECKED; runner/run.c compares the two.
   Without CHECKED, PLAIN also gets the code that calls each nest.

     --c++         write C++
     --no-floats   for -ffast-math
     --round-once  for x87 arithmetic under -fexcess-precision=fast
     --gcc-faults  add what stock GCC sometimes miscompiles too
     --check       for checking mode, where a promise on a value may be false
 */

#include <stdlib.h>
#include <string.h>

#include "nest.h"

static FILE *
create (const char *path)
{
  FILE *file = fopen (path, "w");
  if (!file)
    {
      perror (path);
      exit (1);
    }
  return file;
}

static void
finish (FILE *file)
{
  if (ferror (file) || fclose (file) != 0)
    {
      perror ("generate");
      exit (1);
    }
}

static void
write_nest (nest n, FILE *plain, FILE *checked)
{
  forget_texts ();
  seed_choices (n.seed);
  choose_shape (&n);
  const char *function = spell_function (&n);
  const char *caller = spell_caller (&n);
  print_code (plain, function, false);
  if (!checked)
    {
      print_code (plain, caller, false);
      return;
    }
  print_code (checked, function, true);
  print_code (checked, caller, true);
  print_code (checked, spell_entry (&n), true);
}

static bool
is_number (const char *word)
{
  return *word && strlen (word) < 10 && !word[strspn (word, "0123456789")];
}

int
main (int argc, char **argv)
{
  nest n = { .floats = ANY_FLOATS };
  for (argv++, argc--; argc > 0; argv++, argc--)
    if (strcmp (*argv, "--c++") == 0)
      n.is_cxx = true;
    else if (strcmp (*argv, "--no-floats") == 0)
      n.floats = NO_FLOATS;
    else if (strcmp (*argv, "--round-once") == 0)
      n.floats = FLOATS_ROUNDED_ONCE;
    else if (strcmp (*argv, "--gcc-faults") == 0)
      n.has_gcc_faults = true;
    else if (strcmp (*argv, "--check") == 0)
      n.tests_promises = true;
    else
      break;
  if (argc < 3 || argc > 4 || !is_number (argv[0]) || !is_number (argv[1]))
    {
      fputs ("usage: generate [--c++] [--no-floats | --round-once] "
             "[--gcc-faults] [--check] "
             "FIRST-SEED COUNT PLAIN [CHECKED]\n",
             stderr);
      return 2;
    }

  unsigned long first = strtoul (argv[0], NULL, 10);
  unsigned long end = first + strtoul (argv[1], NULL, 10);
  FILE *plain = create (argv[2]);
  FILE *checked = argc == 4 ? create (argv[3]) : NULL;
  if (checked)
    {
      fputs ("#include \"world.h\"\n\n", plain);
      fputs ("#include \"checks.h\"\n\n", checked);
    }
  for (n.seed = first; n.seed < end; n.seed++)
    write_nest (n, plain, checked);
  finish (plain);

  if (checked)
    {
      fputs ("const struct entry *const entries[] = {\n", checked);
      for (unsigned long seed = first; seed < end; seed++)
        fprintf (checked, "  &entry_%lu,\n", seed);
      fputs ("  0\n};\n", checked);
      finish (checked);
    }
  return 0;
}
