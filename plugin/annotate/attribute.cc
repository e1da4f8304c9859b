#define LOOPWISE_FRONT_END
#include "plugin/annotate/attribute.h"
#include "plugin/annotate/language.h"

namespace loopwise
{

namespace
{

const char gnu_name[] = "loopwise_trip_count";

bool
add_arguments (lw_request &request, tree arguments, tree decl)
{
  for (lw_role role :
       { LW_ROLE_MIN, LW_ROLE_MAX_UNLESS_ZERO, LW_ROLE_MULTIPLE })
    {
      if (!arguments)
        break;
      tree expr = TREE_VALUE (arguments);
      if (expr == error_mark_node
          || !add_argument (
              request, LW_PRAGMA_LOOPWISE, role, expr,
              EXPR_LOC_OR_LOC (expr, DECL_SOURCE_LOCATION (decl))))
        return false;
      arguments = TREE_CHAIN (arguments);
    }
  return true;
}

/* GCC calls this only once the arguments depend on no template parameter.  */
tree
handle_trip_count (tree *node, tree, tree arguments, int, bool *drop)
{
  tree decl = *node;
  lw_request request = lw_request_empty ();
  if (!VAR_P (decl) || is_global_var (decl) || !current_function_decl)
    {
      misplaced_attribute (DECL_SOURCE_LOCATION (decl));
      *drop = true;
    }
  else
    *drop = !add_arguments (request, arguments, decl);
  return NULL_TREE;
}

/* GCC waits for template arguments only for attributes in its own namespace.
 */
tree
handle_standard_spelling (tree *node, tree, tree arguments, int, bool *drop)
{
  current_language ().add_attribute (
      node, build_tree_list (get_identifier (gnu_name), arguments));
  *drop = true;
  return NULL_TREE;
}

}

void
register_attributes ()
{
  static const attribute_spec gnu = {
    gnu_name, 1, 3, true, false, false, false, handle_trip_count, nullptr
  };
  static const attribute_spec standard
      = { "trip_count", 1,     3,     true,
          false,        false, false, handle_standard_spelling,
          nullptr };
  register_attribute (&gnu);
  register_attribute_in ("loopwise", standard);
}

bool
has_trip_count (tree decl)
{
  return lookup_attribute (gnu_name, DECL_ATTRIBUTES (decl));
}

bool
add_attributes (lw_request &request, tree decl)
{
  for (tree a = DECL_ATTRIBUTES (decl); (a = lookup_attribute (gnu_name, a));
       a = TREE_CHAIN (a))
    if (!add_arguments (request, TREE_VALUE (a), decl))
      return false;
  return true;
}

void
remove_trip_count (tree decl)
{
  /* A template shares the list with its instances.  */
  DECL_ATTRIBUTES (decl)
      = remove_attribute (gnu_name, copy_list (DECL_ATTRIBUTES (decl)));
}

void
misplaced_attribute (location_t at)
{
  complain (LW_PRAGMA_LOOPWISE, at,
            "%<trip_count%> belongs on a variable declared in the head of a "
            "loop");
}

}
