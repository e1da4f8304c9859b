#include "plugin/remark.h"
#include "plugin/options.h"
#include "plugin/remark/library.h"

namespace loopwise
{

namespace
{

typedef std::vector<std::string> strings;

/* In characters.  Lists stop early enough to leave room for a file name.  */
const size_t longest_remark = 199, longest_names = 60, longest_with_list = 150;

const std::string tag = "loopwise: ";

void
note (const dump_user_location_t &place, const std::string &text)
{
  dump_printf_loc (MSG_NOTE, place, "%s\n", (tag + text).c_str ());
}

/* Prints TEXT as a remark of KIND, and then NOTES.  */
void
print (dump_flags_t kind, const remark_place &place, std::string text,
       strings notes = {})
{
  const std::string more = " ...";
  if (text.size () > longest_remark)
    {
      size_t cut = text.rfind (' ', longest_remark - more.size ());
      notes.insert (notes.begin (), "..." + text.substr (cut));
      text = text.substr (0, cut) + more;
    }
  dump_printf_loc (kind, place, "%s\n", text.c_str ());
  for (const std::string &rest : notes)
    note (place, rest);
  if (place.in_library != UNKNOWN_LOCATION)
    note (dump_user_location_t::from_location_t (place.in_library),
          "the loop is here");
}

/* As many of ITEMS as fit in ROOM, and at least one, with SEPARATOR between
   them.  Each of the others is added to NOTES after LEAD.  */
std::string
fit_list (const strings &items, const char *separator, size_t room,
          const std::string &lead, strings &notes)
{
  std::string list = items[0];
  size_t shown = 1;
  for (; shown < items.size ()
         && (list + separator + items[shown]).size () <= room;
       shown++)
    list += separator + items[shown];
  for (size_t i = shown; i < items.size (); i++)
    notes.push_back (lead + items[i]);
  if (shown < items.size ())
    list += " and " + std::to_string (items.size () - shown) + " more";
  return list;
}

/* CONDITIONS, to follow the first USED characters of a remark.  */
std::string
fit_conditions (const strings &conditions, size_t used, strings &notes)
{
  if (used + conditions[0].size () <= longest_with_list)
    return fit_list (conditions, " and ", longest_with_list - used,
                     "and when ", notes);
  for (const std::string &condition : conditions)
    notes.push_back ("when " + condition);
  return conditions.size () == 1
             ? "a test passes"
             : std::to_string (conditions.size ()) + " tests pass";
}

}

std::string
culprit (gimple *stmt)
{
  if (auto *call = dyn_cast<gcall *> (stmt))
    if (!gimple_call_internal_p (call))
      {
        tree callee = written_callee (call);
        return (!callee ? "the function pointer"
                : is_library_detail (callee)
                    ? "a library function"
                    : quoted ({ function_name (callee) }, "a function"))
               + at_line (stmt);
      }
  tree what = gimple_code (stmt) == GIMPLE_PHI ? gimple_phi_result (stmt)
              : gimple_assign_load_p (stmt)    ? gimple_assign_rhs1 (stmt)
                                               : gimple_get_lhs (stmt);
  return quoted (what ? user_phrase (what) : phrase{}, "the statement")
         + at_line (stmt);
}

void
remark_done (const remark_place &place, const change_text &change)
{
  if (!dump_enabled_p ())
    return;
  strings notes;
  std::string text = tag + change.verb;
  if (!change.names.empty ())
    text += " "
            + fit_list (change.names, ", ", longest_names,
                        "also " + change.verb + " ", notes);
  if (!change.purpose.empty ())
    text += " " + change.purpose;
  if (!change.conditions.empty ())
    {
      text += ", when ";
      text += fit_conditions (change.conditions, text.size (), notes);
    }
  print (MSG_OPTIMIZED_LOCATIONS, place, text, notes);
}

void
remark_done (const remark_place &place, const std::string &text)
{
  if (dump_enabled_p ())
    print (MSG_OPTIMIZED_LOCATIONS, place, tag + text);
}

std::string
refusal_text (const char *verb, lw_refusal why, const std::string &subject)
{
  std::string sentence = lw_refusal_sentence (
      why == LW_DISABLED && !options.skip.empty () ? LW_SKIPPED : why);
  size_t hole = sentence.find ("%s");
  if (hole != std::string::npos)
    sentence.replace (hole, 2, subject);
  return tag + "not " + verb + ": " + sentence;
}

void
remark_refused (const remark_place &place, const char *verb, lw_refusal why,
                const std::string &subject)
{
  if (dump_enabled_p ())
    print (MSG_MISSED_OPTIMIZATION, place, refusal_text (verb, why, subject));
}

}
