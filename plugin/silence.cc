#include "plugin/silence.h"
#include "plugin/nest/review/switch.h"

namespace loopwise
{

namespace
{

/* The places of accesses in the current function.  */
std::set<location_t> silenced, silenced_as_calls;

location_t
place_of (gimple *stmt)
{
  return LOCATION_LOCUS (gimple_location (stmt));
}

bool
is_access (gimple *stmt)
{
  return gimple_assign_single_p (stmt) && gimple_vuse (stmt);
}

void
silence_access (gimple *stmt)
{
  silence (stmt);
  for (tree part : { gimple_assign_lhs (stmt), gimple_assign_rhs1 (stmt) })
    for (; EXPR_P (part); part = TREE_OPERAND (part, 0))
      if (REFERENCE_CLASS_P (part))
        silence (part);
}

unsigned
silence_copies (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        if (is_vector_work (stmt)
            && (silenced.count (place_of (stmt))
                || (is_gimple_call (stmt)
                    && silenced_as_calls.count (place_of (stmt)))))
          silence (stmt);
      }
  silenced.clear ();
  silenced_as_calls.clear ();
  return 0;
}

bool
is_wanted (function *)
{
  return !silenced.empty () || !silenced_as_calls.empty ();
}

}

void
silence_block (basic_block bb)
{
  for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    if (is_access (gsi_stmt (gsi)))
      silence_access (gsi_stmt (gsi));
}

void
silence_accesses (class loop *loop)
{
  for (gimple *stmt : statements_of (loop))
    if (is_access (stmt))
      {
        silence_access (stmt);
        silenced.insert (place_of (stmt));
        for (tree ref :
             { gimple_assign_lhs (stmt), gimple_assign_rhs1 (stmt) })
          {
            tree base = get_base_address (ref);
            if (base && VAR_P (base) && !is_global_var (base))
              silence_variable (base);
          }
      }
}

void
silence_library_calls (class loop *loop)
{
  for (gimple *stmt : statements_of (loop))
    if (gimple_assign_single_p (stmt) && gimple_vdef (stmt))
      silenced_as_calls.insert (place_of (stmt));
}

const step silence_copies_step
    = { "*lw-silence", PASS_POS_INSERT_BEFORE, "tree-veclower21", is_wanted,
        silence_copies };

}
