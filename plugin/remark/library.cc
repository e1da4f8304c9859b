#include "plugin/remark/library.h"

namespace loopwise
{

namespace
{

bool
is_reserved (const std::string &name)
{
  return name.size () > 1 && name[0] == '_'
         && (name[1] == '_' || ISUPPER (name[1]));
}

std::string
name_of (tree decl)
{
  return DECL_NAME (decl) ? IDENTIFIER_POINTER (DECL_NAME (decl)) : "";
}

}

bool
is_in_library (location_t place)
{
  return LOCATION_LOCUS (place) > BUILTINS_LOCATION
         && expand_location (place).sysp;
}

bool
is_library_detail (tree decl)
{
  return is_in_library (DECL_SOURCE_LOCATION (decl))
         && is_reserved (TREE_CODE (decl) == FUNCTION_DECL
                             ? function_name (decl)
                             : name_of (decl));
}

bool
is_users_variable (tree decl)
{
  if (!decl || !DECL_P (decl) || !DECL_NAME (decl) || DECL_ARTIFICIAL (decl))
    return false;
  if (TREE_CODE (decl) == FUNCTION_DECL || is_global_var (decl))
    return !is_library_detail (decl);

  /* The ordinary names of a library's locals serve only in its own functions,
     where there are no others.  The copy that inlining makes of a parameter
     may have the location of the call.  */
  return !is_reserved (name_of (decl))
         && (!is_in_library (DECL_SOURCE_LOCATION (DECL_ORIGIN (decl)))
             || is_in_library (DECL_SOURCE_LOCATION (current_function_decl)));
}

/* The members are those of libstdc++.  */
const char *
accessor_of (tree field)
{
  static const std::map<std::string, const char *> accessors = {
    { "_M_start", "data" },         /* vector */
    { "_M_finish", "end" },         /* vector */
    { "_M_p", "data" },             /* string */
    { "_M_string_length", "size" }, /* string */
    { "_M_str", "data" },           /* string_view */
    { "_M_len", "size" },           /* string_view */
    { "_M_extent_value", "size" },  /* span */
    { "_M_size", "size" },          /* valarray */
    { "_M_data", "" },              /* valarray */
    { "_M_ptr", "" },               /* span, shared_ptr */
    { "_M_head_impl", "" },         /* unique_ptr */
    { "_M_current", "" },           /* iterators */
    { "_M_value", "" },             /* complex */
  };
  auto known = accessors.find (name_of (field));
  return known == accessors.end () ? nullptr : known->second;
}

std::string
function_name (tree function)
{
  function = DECL_ORIGIN (function);
  tree owner = DECL_CONTEXT (function);
  bool destroys = DECL_CXX_DESTRUCTOR_P (function);
  if ((destroys || DECL_CXX_CONSTRUCTOR_P (function)) && owner
      && TYPE_P (owner) && TYPE_IDENTIFIER (owner))
    return (destroys ? "~" : "")
           + std::string (IDENTIFIER_POINTER (TYPE_IDENTIFIER (owner)));

  /* GCC turns a call of sqrt into one of __builtin_sqrt, and names a clone of
     f something like f.part.0.  */
  const std::string built_in = "__builtin_";
  std::string name = name_of (function);
  if (name.compare (0, built_in.size (), built_in) == 0
      && DECL_ASSEMBLER_NAME_SET_P (function)
      && fndecl_built_in_p (function, BUILT_IN_NORMAL)
      && !id_equal (DECL_ASSEMBLER_NAME (function), name.c_str ()))
    name.erase (0, built_in.size ());
  return name.substr (0, name.find ('.'));
}

}
