/* The report for a terminal.  */

#include "tools/describe.h"
#include "tools/output.h"

static void
write_loop (FILE *out, const report *r, const loop *l)
{
  fputc ('\n', out);
  if (r->ranking != BY_PLACE)
    fprintf (out, "%6s  ", describe_share (share_of (r, l)));
  fprintf (out, "%s%s%s\n", describe_place (l), l->functions ? "  " : "",
           describe_function (l));

  if (l->counts.samples)
    fprintf (out, "        trips     %s in %s %s\n",
             describe_number (l->trips), describe_number (l->counts.samples),
             l->counts.samples == 1 ? "entry" : "entries");
  else if (l->trips)
    fprintf (out, "        trips     about %s\n", describe_number (l->trips));
  else if (r->ranking == BY_OBSERVATION)
    fputs ("        trips     none observed\n", out);

  size_t count;
  const detail *line = describe_loop (l, &count);
  for (size_t i = 0; i < count; i++)
    fprintf (out, "        %-9s %s\n", line[i].label, line[i].text);
}

void
write_text (FILE *out, const report *r, size_t top)
{
  fputs (describe_report (r), out);
  for (size_t i = 0; i < top; i++)
    write_loop (out, r, r->loop[i]);
  if (top < r->loops)
    fprintf (out, "\n%s more; --all shows every loop.\n",
             describe_number (r->loops - top));
  if (totals_of (r).suggestions)
    fputs ("\n" PROMISE_WARNING " --patch prints them as a diff.\n", out);
}
