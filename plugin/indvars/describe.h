/* Describes a function's integers and pointers to the prover in lib/facts.  */

#ifndef LOOPWISE_INDVARS_DESCRIBE_H
#define LOOPWISE_INDVARS_DESCRIBE_H

#include "plugin/speculation.h"

extern "C"
{
#include "lib/facts/ssa.h"
}

namespace loopwise
{

class ssa_description
{
public:
  /* FN has its dominators, preheaders and simple latches.  */
  explicit ssa_description (function *fn);
  ssa_description (const ssa_description &) = delete;
  ssa_description &operator= (const ssa_description &) = delete;

  /* Where a value comes from.  A comparison within a statement has no NAME,
     and a constant or a step on the way to another value has no STMT.  */
  struct origin
  {
    tree name;
    gimple *stmt;
  };

  lw_ssa ssa;
  std::vector<origin> origins;     /* For each value.  */
  std::vector<class loop *> loops; /* For each loop.  */

  /* These give LW_SSA_NONE for what has no description.  */
  int value_of (tree name) const;
  int block_of (basic_block bb) const;

  /* Whether VALUE has a name that a new statement may use.  */
  bool reusable (int value) const;

  /* Whether VALUE, which has a name, is sure to have been set.  */
  bool
  is_initialised (int value) const
  {
    return m_definedness.of (origins[value].name) == LW_INITIALISED;
  }

private:
  void describe_loops (function *fn);
  void describe_block (basic_block bb);
  void describe_phis (basic_block bb);
  void describe_late_arguments (int block);
  void describe_assignment (gassign *stmt);
  bool describe_operation (gassign *stmt, lw_ssa_value &v);
  bool describe_arithmetic (gassign *stmt, lw_ssa_value &v);
  bool describe_conversion (tree from, lw_ssa_value &v);
  bool describe_address (tree address, lw_ssa_value &v);
  bool describe_comparison (tree_code code, tree a, tree b, lw_ssa_value &v);
  int describe_test (gimple *stmt, tree_code code, tree a, tree b);

  int operand (tree t);
  int constant (tree type, lw_big value);
  void add_term (lw_ssa_value &sum, lw_big scale, int value);
  int add (const lw_ssa_value &v, tree name = NULL_TREE,
           gimple *stmt = nullptr);
  void take_range (int value);

  std::vector<lw_ssa_value> m_values;
  std::vector<lw_ssa_block> m_blocks;
  std::vector<lw_ssa_loop> m_loops;
  std::vector<int> m_lists;
  std::vector<int> m_value_of, m_block_of, m_loop_of;
  definedness_map m_definedness;
  std::map<tree, int> m_objects;
  int m_block = 0;
};

}

#endif
