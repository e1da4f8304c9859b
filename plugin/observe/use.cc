#include "plugin/observe/use.h"
#include "plugin/annotate/tag.h"
#include "plugin/bisect.h"
#include "plugin/observe/source-loops.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

lw_record record;
uint64_t total_work;

/* The line that it stops at, and why.  */
std::pair<unsigned, lw_record_error>
read_lines (const std::string &text)
{
  unsigned number = 1;
  for (size_t from = 0; from < text.size (); number++)
    {
      size_t to = std::min (text.find ('\n', from), text.size () - 1) + 1;
      if (lw_record_error why = lw_read_line (&record, &text[from], to - from))
        return { number, why };
      from = to;
    }
  return { 1, record.version ? LW_RECORD_OK : LW_RECORD_NO_HEADING };
}

/* A loop is as warm as the warmest inside it.  */
void
warm_outer_loops (class loop *loop)
{
  for (loop = loop_outer (loop); loop_outer (loop); loop = loop_outer (loop))
    {
      lw_hints hints = hints_of (loop);
      hints.warmth = LW_OFTEN_RUN;
      set_hints (loop, hints);
    }
}

unsigned
use_record (function *fn)
{
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  std::vector<class loop *> loops = source_loops (fn), warm;
  std::string function = qualified_name (fn->decl);
  for (size_t i = 0; i < loops.size (); i++)
    {
      class loop *loop = loops[i];
      lw_source_loop source = { written_place (loop).file, function.c_str (),
                                uint32_t (i), uint32_t (loops.size ()) };
      uint64_t trips;
      lw_hints hints = lw_hints_for (&record, total_work, &source, &trips);
      set_hints (loop, hints);
      if (hints.warmth != LW_OFTEN_RUN)
        continue;
      warm.push_back (loop);

      /* GCC acts on an estimate too.  A profile knows better.  */
      if (trips && !flag_branch_probabilities && !loop_disabled (loop)
          && may_change (loop_place (loop), "assumed"))
        record_niter_bound (loop, trips - !rotation_lowers_estimate, true,
                            false);
    }
  for (class loop *loop : warm)
    warm_outer_loops (loop);
  loop_optimizer_finalize ();
  return 0;
}

}

void
read_record ()
{
  const char *name = options.record;
  std::unique_ptr<FILE, int (*) (FILE *)> file (
      name ? fopen (name, "rb") : nullptr, fclose);
  struct stat status;
  if (!name)
    return;
  if (!file || fstat (fileno (file.get ()), &status) != 0)
    return error_at (UNKNOWN_LOCATION, "loopwise: cannot read %qs: %m", name);
  if (!S_ISREG (status.st_mode))
    return error_at (UNKNOWN_LOCATION, "loopwise: %qs is not a regular file",
                     name);
  if (status.st_size > LW_LARGEST_RECORD)
    return error_at (UNKNOWN_LOCATION,
                     "loopwise: %qs is larger than %d MiB; shrink it with "
                     "%<loopwise-report --merge%>",
                     name, LW_LARGEST_RECORD >> 20);
  std::string text (status.st_size, 0);
  text.resize (fread (&text[0], 1, text.size (), file.get ()));
  if (ferror (file.get ()))
    return error_at (UNKNOWN_LOCATION, "loopwise: cannot read %qs: %m", name);

  auto stop = read_lines (text);
  if (stop.second)
    error_at (UNKNOWN_LOCATION, "loopwise: %s:%u: %s", name, stop.first,
              lw_record_error_text (stop.second));
  total_work = lw_total_work (&record);
}

const step use_record_step
    = { "lw-use", PASS_POS_INSERT_AFTER, "tree-cfg",
        [] (function *fn) {
          return options.record && number_of_loops (fn) > 1;
        },
        use_record };

}
