/* Writes the statements of the fast nest: the nodes that its plan keeps.  */

#ifndef LOOPWISE_NEST_BODY_H
#define LOOPWISE_NEST_BODY_H

#include "plugin/nest/emit/recurrences.h"

namespace loopwise
{

class body_writer
{
public:
  body_writer (const description &d, const lw_plan &plan,
               recurrence_writer &recurrences)
      : m_d (d), m_plan (plan), m_recurrences (recurrences),
        m_names (d.nodes.size ()), m_cells (plan.analysis->cells)
  {
  }

  /* The value of node N in BB, a block of loop ID.  */
  tree value (int n, basic_block bb, int id);

  /* Makes NAME the value of the kept node N.  */
  void
  define (int n, tree name)
  {
    m_names[n] = name;
  }

  /* Writes to BB what is kept of the statements of BLOCK, but for its branch.
   */
  void write_statements (const region_block &block, basic_block bb);
  void write_statement (gimple *stmt, basic_block bb, int id);
  void write_branch (const region_block &block, basic_block bb);

  /* Loads the cells whose scope is loop ID.  */
  void load_cells (int id, basic_block bb);

  /* Stores those whose scope is left on a way from loop FROM to loop TO.  */
  void store_cells (int from, int to, basic_block bb);

private:
  struct cell
  {
    tree variable; /* An SSA name if the nest only reads it.  */
    tree location; /* For the store.  */
  };

  node_values values_in (basic_block bb, int id);
  tree location (int access, basic_block bb, int id);
  void write_access (gimple *stmt, basic_block bb, int id);
  bool may_become_counter (int n, int id) const;
  void write_computation (int n, basic_block bb, int id);
  void write_tally (gimple *stmt, basic_block bb, int id);
  void write_debug (gimple *stmt, basic_block bb, int id);

  const description &m_d;
  const lw_plan &m_plan;
  recurrence_writer &m_recurrences;
  std::vector<tree> m_names;
  std::vector<cell> m_cells;
  std::vector<gimple *> m_late_stores; /* Of a group; not yet in a block.  */
};

/* A new name for a value that is always what NAME was.  */
tree same_value_name (tree name);

}

#endif
