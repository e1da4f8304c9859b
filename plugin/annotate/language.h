/* What the C and the C++ front end each do for annotations.  The two cannot
   share a source file, and a compiler has the symbols of one at most.  */

#ifndef LOOPWISE_LANGUAGE_H
#define LOOPWISE_LANGUAGE_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/annotation/expression.h"
}

namespace loopwise
{

/* What a phrase stands for.  NODE is null for an undeclared name, and
   error_mark_node for anything else that has no place in a constant.  */
struct entity
{
  tree node = NULL_TREE;
  lw_meaning meaning = LW_MEANS_VALUE;
  tree scope = NULL_TREE; /* In which a template was found.  */
};

inline entity
invalid ()
{
  return { error_mark_node };
}

struct pragma_token
{
  cpp_ttype type;
  tree value;
  location_t location;
};

/* An lw_phrase in GCC's terms.  Absent operands are empty.  */
struct parsed_phrase
{
  const lw_phrase &syntax;
  const pragma_token *token;
  entity a, b, c;
};

struct language
{
  /* Never asked about literals, lists or basic types.  Emits no error if it
     can help it, since another vendor's pragma must not cause one.  */
  entity (*build) (const parsed_phrase &);

  /* Whether EXPR has no value until a template is instantiated.  */
  bool (*dependent) (tree expr);

  /* EXPR's value if it is a constant; else anything but one.  */
  tree (*evaluate) (tree expr);

  /* Whether the parser, inside a function, is outside any local class.  */
  bool (*in_block) ();

  /* An external function that throws nothing.  */
  tree (*declare) (const char *name, tree type);

  /* Adds a call of FUNCTION as the next statement.  */
  void (*add_call) (location_t, tree function, tree first, tree second);

  void (*add_attribute) (tree *decl, tree attribute);

  /* Keeps the current FUNCTION as it is for evaluation at compile time.  */
  void (*preserve) (tree function);

  /* The functions that GCC makes of parts of FUNCTION's body and announces to
     no plugin.  */
  std::vector<tree> (*parts) (tree function);
};

extern const language language_c, language_cxx;

inline const language &
current_language ()
{
  return c_dialect_cxx () ? language_cxx : language_c;
}

/* The operator that TOKEN stands for between two operands, or before one.  */
tree_code binary_code (cpp_ttype token);
tree_code unary_code (cpp_ttype token);

}

#endif
