#define LOOPWISE_FRONT_END
#include "plugin/annotate/attribute.h"
#include "plugin/annotate/marker.h"

namespace loopwise
{

namespace
{

bool
is_trip_count (tree attribute)
{
  tree name = get_attribute_name (attribute);
  return is_attribute_p ("loopwise_trip_count", name)
         || (is_attribute_p ("trip_count", name)
             && is_attribute_p ("loopwise",
                                get_attribute_namespace (attribute)));
}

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
  note_annotation ();
  return NULL_TREE;
}

}

void
register_attributes ()
{
  static const attribute_spec gnu
      = { "loopwise_trip_count", 1,      3, true, false, false, false,
          handle_trip_count,     nullptr };
  static const attribute_spec standard
      = { "trip_count",      1,      3, true, false, false, false,
          handle_trip_count, nullptr };
  register_attribute (&gnu);
  register_attribute_in ("loopwise", standard);
}

bool
has_trip_count (tree decl)
{
  for (tree a = DECL_ATTRIBUTES (decl); a; a = TREE_CHAIN (a))
    if (is_trip_count (a))
      return true;
  return false;
}

bool
add_attributes (lw_request &request, tree decl)
{
  for (tree a = DECL_ATTRIBUTES (decl); a; a = TREE_CHAIN (a))
    if (is_trip_count (a) && !add_arguments (request, TREE_VALUE (a), decl))
      return false;
  return true;
}

void
remove_trip_count (tree decl)
{
  /* A template shares the list with its instances.  */
  tree *link = &DECL_ATTRIBUTES (decl);
  for (*link = copy_list (*link); *link;)
    if (is_trip_count (*link))
      *link = TREE_CHAIN (*link);
    else
      link = &TREE_CHAIN (*link);
}

void
misplaced_attribute (location_t at)
{
  complain (LW_PRAGMA_LOOPWISE, at,
            "%<trip_count%> belongs on a variable declared in the head of a "
            "loop");
}

}
