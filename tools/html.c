/* The report as one page.  Whatever comes from an input passes through
   `escaped', and stands only between tags.  */

#include <stdlib.h>
#include <string.h>

#include "tools/describe.h"
#include "tools/output.h"
#include "tools/page.h"
#include "tools/support.h"

enum
{
  LINES_AROUND = 3,
  MOST_BODY_LINES = 40
};

typedef struct row
{
  const loop *loop; /* First, for compare_places.  */
  size_t rank;
} row;

/* TEXT, which is printable, with its markup turned into references.  */
static const char *
escaped (const char *text)
{
  char *copy = allocated (calloc (strlen (text) + 1, strlen ("&#00;")));
  for (char *to = copy; *text; text++)
    if (strchr ("<>&\"", *text))
      to += sprintf (to, "&#%d;", *text);
    else
      *to++ = *text;
  return copy;
}

static void
write_headings (FILE *out, const report *r)
{
  static const struct
  {
    const char *name;
    bool numeric;
  } column[]
      = { { "Share", true }, { "Loop", false },   { "Function", false },
          { "Trips", true }, { "Entries", true }, { "Counts", true },
          { "Done", false }, { "Guard", true },   { "Promise?", false } };
  fputs ("<thead><tr>", out);
  for (size_t i = 0; i < LENGTH (column); i++)
    fprintf (out, "<th%s%s><button>%s</button></th>",
             column[i].numeric ? " class=number" : "",
             i == 0 && r->ranking != BY_PLACE ? " aria-sort=descending" : "",
             column[i].name);
  fputs ("</tr></thead>\n", out);
}

/* A cell with MARKUP that sorts by KEY; or an empty one if that is null.  */
static void
write_number (FILE *out, double key, const char *markup)
{
  fprintf (out, "<td class=number data-key=%.17g>%s</td>", markup ? key : -1,
           markup ? markup : "");
}

/* A word or two for what R says was done.  */
static const char *
verb_of (const remark *r)
{
  if (r->author == BY_LOOPWISE)
    return format ("%.*s", (int) strcspn (r->text, " ,"), r->text);
  if (r->author == BY_VECTORISER)
    return "vectorised";
  return strstr (r->text, "unrolled") ? "unrolled" : "library call";
}

/* The verbs of what was done to L, each once.  */
static const char *
verbs_of (const loop *l)
{
  const char *all = "";
  for (size_t i = 0; i < l->remarks; i++)
    {
      const remark *r = l->remark[i];
      const char *verb = verb_of (r);
      if (r->done && !strstr (all, verb))
        all = format ("%s%s%s", all, *all ? ", " : "", verb);
    }
  return printable (all);
}

static const char *
guard_markup (const lw_guard_rate *guard)
{
  double rate = (double) guard->passed / (double) guard->tries;
  return format ("<span%s>%s</span>", rate < 0.5 ? " class=missed" : "",
                 escaped (describe_share (rate)));
}

static void
write_row (FILE *out, const report *r, size_t rank)
{
  const loop *l = r->loop[rank];
  const lw_guard_rate *guard = &l->guard_rate;
  bool ranked = r->ranking != BY_PLACE, seen = l->counts.samples;
  double share = share_of (r, l);

  /* The first loop has the full bar.  */
  double length = share > 0 ? share / share_of (r, r->loop[0]) : 0;
  fputs ("<tr>", out);
  write_number (out, share,
                ranked
                    ? format ("%s<span class=bar><i style=\"width:%.1f%%\">"
                              "</i></span>",
                              escaped (describe_share (share)), 100 * length)
                    : NULL);
  fprintf (
      out,
      "<td class=wraps><a href=#loop%zu>%s</a></td><td class=wraps>%s</td>",
      rank, escaped (describe_place (l)), escaped (describe_function (l)));
  write_number (out, (double) l->trips,
                ranked ? describe_number (l->trips) : NULL);
  write_number (out, (double) l->counts.samples,
                seen ? describe_number (l->counts.samples) : NULL);
  write_number (out, (double) l->counts.greatest,
                seen ? describe_range (l) : NULL);
  fprintf (out, "<td class=\"wraps done\">%s</td>", escaped (verbs_of (l)));
  write_number (
      out, guard->tries ? (double) guard->passed / (double) guard->tries : 0,
      guard->tries ? guard_markup (guard) : NULL);
  fprintf (out, "<td>%s</td></tr>\n", l->suggestion.removes ? "yes" : "");
}

/* Writes the box that annotates the loop of AT.  */
static void
write_details (FILE *out, const report *r, const row *at)
{
  static const char *const classes[] = { [DETAIL_FACT] = "",
                                         [DETAIL_DONE] = " class=done",
                                         [DETAIL_MISSED] = " class=missed",
                                         [DETAIL_PROMISE] = " class=promise" };
  const loop *l = at->loop;
  fprintf (out, "<dl id=loop%zu><dt>loop<dd>%s %s", at->rank,
           escaped (describe_place (l)), escaped (describe_function (l)));
  if (l->trips)
    fprintf (out, "<dt>trips<dd>%s, or %s of all", describe_number (l->trips),
             escaped (describe_share (share_of (r, l))));
  size_t count;
  const detail *line = describe_loop (l, &count);
  for (size_t i = 0; i < count; i++)
    fprintf (out, "<dt>%s<dd><span%s>%s</span>", line[i].label,
             classes[line[i].tone], escaped (line[i].text));
  fputs ("</dl>\n", out);
}

/* Writes the lines of FILE after *DONE up to LAST, and moves *DONE there.
   Line HEAD stands out.  */
static void
write_lines (FILE *out, const source *file, size_t *done, size_t last,
             size_t head)
{
  while (*done < last && *done < file->lines)
    {
      size_t length;
      const char *line = source_line (file, ++*done, &length);
      length -= line[length - 1] == '\n';
      length -= length && line[length - 1] == '\r';
      fprintf (out, "<pre data-line=%zu%s>%s</pre>\n", *done,
               *done == head ? " class=head" : "",
               escaped (printable_source (line, length)));
    }
}

/* The first line to show for L.  */
static size_t
excerpt_start (const loop *l)
{
  size_t first
      = l->keyword && l->line - l->written.first_line <= MOST_BODY_LINES
            ? l->written.first_line
            : l->line;
  return first > LINES_AROUND ? first - LINES_AROUND : 1;
}

static size_t
excerpt_end (const loop *l)
{
  size_t most = (size_t) l->line + MOST_BODY_LINES;
  size_t last
      = l->keyword ? l->written.last_line : (size_t) l->line + LINES_AROUND;
  return (last < most ? last : most) + 1;
}

/* Writes the source around the COUNT loops at ROWS, which are of one file and
   in its order.  */
static void
write_file (FILE *out, const report *r, const row *rows, size_t count)
{
  const source *file = rows->loop->file;
  fprintf (out, "<h2>%s</h2>\n%s<div class=source>\n",
           escaped (printable (file->shown)),
           file->text ? "" : "<p>The source cannot be read.</p>");
  size_t done = 0, wanted = 0;
  for (size_t i = 0; i < count; i++)
    {
      const loop *l = rows[i].loop;
      if (excerpt_start (l) > wanted + 1)
        {
          write_lines (out, file, &done, wanted, 0);
          fputs (i ? "<hr>\n" : "", out);
          done = excerpt_start (l) - 1;
        }
      write_lines (out, file, &done, l->line, l->line);
      write_details (out, r, &rows[i]);
      wanted = excerpt_end (l) > wanted ? excerpt_end (l) : wanted;
    }
  write_lines (out, file, &done, wanted, 0);
  fputs ("</div>\n", out);
}

static void
write_sources (FILE *out, const report *r, size_t top)
{
  row *rows = allocated (calloc (top + 1, sizeof *rows));
  for (size_t i = 0; i < top; i++)
    rows[i] = (row){ r->loop[i], i };
  qsort (rows, top, sizeof *rows, compare_places);
  for (size_t first = 0, end = 0; first < top; first = end)
    {
      while (end < top && rows[end].loop->file == rows[first].loop->file)
        end++;
      write_file (out, r, rows + first, end - first);
    }
  free (rows);
}

void
write_html (FILE *out, const report *r, size_t top)
{
  fprintf (out,
           "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
           "<meta name=viewport content=\"width=device-width\">\n"
           "<title>loopwise report</title>\n<style>\n%s</style>\n"
           "<h1>loopwise report</h1>\n<p>%s</p>\n",
           page_style, escaped (describe_report (r)));
  if (totals_of (r).suggestions)
    fputs ("<p class=warning>" PROMISE_WARNING "</p>\n", out);
  fputs ("<table>\n", out);
  write_headings (out, r);
  fputs ("<tbody>\n", out);
  for (size_t i = 0; i < top; i++)
    write_row (out, r, i);
  fputs ("</tbody>\n</table>\n", out);
  write_sources (out, r, top);
  fprintf (out, "<script>\n%s</script>\n</html>\n", page_script);
}
