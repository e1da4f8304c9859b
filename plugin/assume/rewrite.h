/* Writes the facts about a loop's count into the loop.  */

#ifndef LOOPWISE_ASSUME_REWRITE_H
#define LOOPWISE_ASSUME_REWRITE_H

#include "plugin/assume/gap.h"
#include "plugin/assume/values/fact.h"

namespace loopwise
{

/* The facts for one loop.  Each stage is taken on every loop of a function
   before the next is on any, so that SSA form is updated only once.  */
class loop_rewrite
{
public:
  loop_rewrite (loop_shape shape, const lw_gap &gap, const gap_trees &trees,
                const lw_count_facts &facts);

  /* Needs scalar evolutions, and changes nothing.  */
  void find_extensions ();

  /* Needs SSA form.  */
  void add_counters ();

  /* Leaves SSA form to be updated.  */
  void change_tests ();

  /* Needs SSA form to be up to date.  */
  void dissolve_old_headers ();

  /* Needs the same, and adds blocks.  */
  void state_facts ();

private:
  /* A conversion of the counter, plus STEPS of its steps, to a wider type.  */
  struct extension
  {
    gassign *stmt;
    unsigned steps;
  };

  tree ahead_of_loop (tree value) const;
  tree add_counter (tree first, tree step) const;
  tree trip_count () const;
  bool has_ordered_variable () const;
  tree first_value (tree base) const;
  void state_of_count (fact_writer &entry) const;
  void state_limit (fact_writer &out, tree_code code, uint64_t limit) const;
  void state_gap (fact_writer &out) const;
  void state_gap_if_positive (fact_writer &out) const;
  void rotate ();
  void track_names ();
  void follow_names ();

  loop_shape m_shape;
  lw_gap m_gap;
  gap_trees m_trees;
  lw_count_facts m_facts;
  bool m_tests_first;
  basic_block m_preheader; /* As it was ahead of any rotation.  */
  std::vector<extension> m_extensions;
  std::vector<std::pair<tree, gassign *>> m_tracked; /* See track_names.  */
  std::vector<basic_block> m_old_headers;
  tree m_count = NULL_TREE, m_trips = NULL_TREE;
};

/* Moves INVARIANTS, which are sure to run once LOOP is entered, ahead of it.
 */
void hoist (class loop *loop, const std::vector<gimple *> &invariants);

}

#endif
