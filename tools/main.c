/* loopwise-report: sums up what loops did in a run, and what the compiler did
   to them.  docs/report.md is its manual.

   inputs    finds the files; observed, dump and remarks read the three kinds
   loops     joins them with the source, into one row for each loop
   suggest   adds promises
   text, json, html and patch write the rows out  */

#include <err.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "tools/observed.h"
#include "tools/output.h"
#include "tools/suggest.h"
#include "tools/support.h"

enum
{
  EXIT_USAGE = 2,
  TOP_OF_TEXT = 20
};

typedef enum form
{
  TEXT,
  HTML,
  JSON,
  PATCH,
  MERGE
} form;

typedef struct options
{
  form form;
  const char *page; /* The file for HTML.  */
  size_t top;       /* 0 if it is not given.  */
  char *const *paths;
} options;

static const char help[]
    = "Usage: loopwise-report [OPTION]... [FOLDER or FILE]...\n"
      "Ranks a program's loops, and says what loopwise and GCC did to each.\n"
      "\n"
      "Reads *.observed and *.opt-record.json.gz below each FOLDER, by "
      "default\n"
      "the working directory. A FILE is either of those under any name, or a\n"
      "memory dump of the section loopwise_observed.\n"
      "\n"
      "  --html FILE  write one page with a table and the annotated source\n"
      "  --json       print the report for scripts\n"
      "  --patch      print the suggested promises as a diff for patch -p0\n"
      "  --merge      print the observations as one record, added up\n"
      "  --top N      take the first N loops; 20 for text, and otherwise all\n"
      "  --all        take every loop\n"
      "  --help       print this text\n"
      "  --version    print the version\n";

static const char how_to_make_input[]
    = "To record what the loops do, build with these flags and run the "
      "program:\n"
      "  -fplugin=loopwise -fplugin-arg-loopwise-observe\n"
      "To record what the compiler does, add -fsave-optimization-record.";

/* Closes OUT, which is called NAME, and fails if anything was not written.  */
static int
finish (FILE *out, const char *name)
{
  if (ferror (out) || fclose (out) != 0)
    err (EXIT_FAILURE, "cannot write %s", printable (name));
  return EXIT_SUCCESS;
}

static _Noreturn void
print_and_exit (const char *text)
{
  fputs (text, stdout);
  exit (finish (stdout, "the output"));
}

static size_t
parse_top (const char *text)
{
  size_t top = strtoul (text, NULL, 10);
  if (!top || text[strspn (text, "0123456789")])
    errx (EXIT_USAGE, "--top needs a number above 0, not '%s'",
          printable (text));
  return top;
}

static options
parse_options (int argc, char **argv)
{
  static const struct option known[]
      = { { "html", required_argument, NULL, HTML },
          { "json", no_argument, NULL, JSON },
          { "patch", no_argument, NULL, PATCH },
          { "merge", no_argument, NULL, MERGE },
          { "top", required_argument, NULL, 't' },
          { "all", no_argument, NULL, 'a' },
          { "help", no_argument, NULL, 'h' },
          { "version", no_argument, NULL, 'v' },
          { 0 } };
  static char *const here[] = { ".", NULL };
  options o = { 0 };
  for (int key; (key = getopt_long (argc, argv, "h", known, NULL)) != -1;)
    switch (key)
      {
      case 't':
        o.top = parse_top (optarg);
        break;
      case 'a':
        o.top = SIZE_MAX;
        break;
      case 'h':
        print_and_exit (help);
      case 'v':
        print_and_exit ("loopwise-report " LOOPWISE_VERSION "\n");
      case '?':
        errx (EXIT_USAGE, "--help lists the options");
      default:
        if (o.form != TEXT)
          errx (EXIT_USAGE,
                "give only one of --html, --json, --patch and --merge");
        o.form = (form) key;
        o.page = key == HTML ? optarg : NULL;
      }
  if (o.form == MERGE && o.top)
    errx (EXIT_USAGE, "--merge takes every loop, and no --top or --all");
  o.paths = optind < argc ? argv + optind : here;
  return o;
}

static void
write_report (FILE *out, const inputs *in, const options *o)
{
  static void (*const writer[]) (FILE *, const report *, size_t)
      = { [TEXT] = write_text,
          [HTML] = write_html,
          [JSON] = write_json,
          [PATCH] = write_patch };
  report r = make_report (in);
  suggest_promises (&r);
  size_t top = o->top ? o->top : o->form == TEXT ? TOP_OF_TEXT : SIZE_MAX;
  writer[o->form](out, &r, top < r.loops ? top : r.loops);
}

int
main (int argc, char **argv)
{
  options o = parse_options (argc, argv);
  inputs in = { 0 };
  read_inputs (&in, o.paths, o.form != MERGE);
  if (!in.observed_files && !in.optimisation_records)
    errx (EXIT_FAILURE, "found no observations%s.\n%s",
          o.form == MERGE ? "" : " and no optimisation records",
          how_to_make_input);

  FILE *out = o.page ? fopen (o.page, "w") : stdout;
  if (!out)
    err (EXIT_FAILURE, "cannot write %s", printable (o.page));
  if (o.form == MERGE)
    write_observed (out, &in.record);
  else
    write_report (out, &in, &o);
  return finish (out, o.page ? o.page : "the output");
}
