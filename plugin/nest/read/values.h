/* Turns GIMPLE values and statements into the core's nodes.  */

#ifndef LOOPWISE_NEST_VALUES_H
#define LOOPWISE_NEST_VALUES_H

#include "plugin/nest/read/description.h"
#include "plugin/nest/read/variation.h"

namespace loopwise
{

class value_reader
{
public:
  explicit value_reader (description &d) : m_d (d) {}

  /* Where the nodes that follow are; null for outside the nest.  */
  const region_block *place = nullptr;

  /* Set on meeting a name that cannot be copied.  */
  bool met_abnormal = false;

  int add (lw_operation operation, tree type, std::vector<int> operands = {});

  /* The node of VALUE, an invariant or an SSA name that has been read or is
     set before the nest.  */
  int node (tree value);

  bool
  has_read (tree value) const
  {
    return m_d.node_of.count (value);
  }

  /* Whether a guard might be unable to test VALUE by itself.  */
  bool
  is_doubtful (tree value) const
  {
    return m_d.definedness->of (value) != LW_INITIALISED
           && m_d.shape.loop_id_of (gimple_bb (SSA_NAME_DEF_STMT (value))) < 0;
  }

  /* Whether NAME has its value at this place.  */
  bool is_visible (tree name) const;

  /* The node of E, a tree of sums, products and conversions from niter.  */
  int expression (tree e);

  int compare (lw_operation operation, lw_comparison comparison, tree left,
               tree right);

  /* Reads STMT, which sets an SSA name without touching memory.  */
  void read_computation (gimple *stmt);

  void read_intrinsic (gimple *stmt);

  /* Reads a load or a store of REF by STMT; OTHER is its other side.  */
  void read_access (gimple *stmt, lw_operation operation, tree ref,
                    tree other);

  /* From now on, says which functions and tests can be borders.  */
  void read_borders ();

  /* If STMT computes or branches on a border, a node of OPERATION and TYPE for
     it; otherwise 0.  */
  int border (lw_operation operation, tree type, gimple *stmt);

  /* The flag IS_RING for the entry test N.  */
  bool tests_a_ring (int n) const;

  /* A node outside the nest for what the header PHI holds in some trip.  */
  int current_value (gphi *phi);

  /* Makes N the node of VALUE, set by STMT.  */
  void name (int n, tree value, gimple *stmt);

private:
  std::vector<int> operands_of (gimple *stmt);
  int input (tree value);
  int literal (tree type, int64_t value);
  int earlier_name (tree name);
  int arithmetic (gassign *stmt);
  int function (gimple *stmt);
  int address (tree ref);
  int element_offset (tree ref);
  int offset (int base, int bytes);
  int convert (tree type, int n);

  description &m_d;
  std::unique_ptr<variations> m_variations; /* If borders are read.  */
  int m_expansion = 0;
  std::map<tree, int> m_objects; /* The nodes of their addresses.  */
  std::map<tree, int> *m_indices = nullptr; /* Of the reference being read.  */
};

lw_scalar scalar_of (tree type);

}

#endif
