/* Builds whole functions in GENERIC, in the shape of the C that they stand
 * for.
 */

#ifndef LOOPWISE_OBSERVE_GENERIC_H
#define LOOPWISE_OBSERVE_GENERIC_H

#include "plugin/gcc.h"

namespace loopwise
{
namespace generic
{

typedef std::initializer_list<tree> trees;

/* Expressions.  The second operand takes the type of the first.  */
tree op (tree_code code, tree a, tree b);
tree op (tree_code code, tree a, int64_t b);
tree number (int64_t value);
tree text (const char *characters);

/* The object of TYPE that is BYTES past POINTER, whatever its own type.  */
tree at (tree type, tree pointer, tree bytes);

/* Each argument takes the type of its parameter, if it has one.  */
tree call (tree function, trees arguments);

/* Statements.  */
tree set (tree variable, tree value);
tree block (trees statements);
tree when (tree condition, trees then, trees otherwise = {});
tree repeat (trees body);
tree stop_if (tree condition); /* Leaves the innermost 'repeat'.  */

/* Runs BODY with the variable INDEX from 0 up to below END.  */
tree for_each (tree index, tree end, trees body);

/* A function NAME of the C library.  MORE says that it is variadic.  */
tree library_function (const char *name, tree result, trees parameters,
                       bool more = false);

/* A variable NAME of TYPE that is defined elsewhere.  */
tree external_variable (const char *name, tree type);

/* A variable of zeros that all the objects of a program or library share.  */
tree shared_variable (const char *name, tree type);

/* A local variable of the unit, aligned to 8 bytes, that starts with VALUE. */
tree variable_in (const char *section, const std::string &name, tree value);

/* The declaration of a function that they share, and that has no result.  */
tree shared_function (const char *name, trees parameters);

/* Defines such a function.  */
class definition
{
public:
  explicit definition (tree function);
  tree parameter (unsigned index) const;
  tree local (tree type);
  void finish (trees body);

private:
  tree m_function, m_locals = NULL_TREE;
};

}
}

#endif
