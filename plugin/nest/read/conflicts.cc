#include "plugin/nest/read/conflicts.h"

namespace loopwise
{

namespace
{

tree
innermost_part (tree ref)
{
  while (handled_component_p (ref))
    ref = TREE_OPERAND (ref, 0);
  return ref;
}

/* The pointer under REF if the nest changes it, or null.  */
tree
varying_pointer (const description &d, tree ref)
{
  tree base = innermost_part (ref);
  tree pointer
      = TREE_CODE (base) == MEM_REF ? TREE_OPERAND (base, 0) : NULL_TREE;
  return pointer && TREE_CODE (pointer) == SSA_NAME
                 && d.nodes[d.node_of.at (pointer)].loop != LW_NONE
             ? pointer
             : NULL_TREE;
}

/* The oracle speaks of one iteration: to it, p[0] and p[1] never meet.  */
bool
may_meet (const description &d, tree a, tree b, bool by_type)
{
  return (varying_pointer (d, a)
          && varying_pointer (d, a) == varying_pointer (d, b))
         || refs_may_alias_p (a, b, by_type);
}

/* Whether REF is a member that may alias anything, as the store is that GCC
   makes of two conditional ones.  */
bool
is_respelled (tree ref)
{
  return TREE_CODE (ref) == COMPONENT_REF && get_alias_set (ref) == 0;
}

bool
fit_one_register (tree a, tree b)
{
  return types_compatible_p (TREE_TYPE (a), TREE_TYPE (b))
         && (get_alias_set (a) == get_alias_set (b) || is_respelled (a)
             || is_respelled (b))
         && relied_alignment (a) == relied_alignment (b);
}

/* A cell would be loaded before such a location lives, and stored after.  */
bool
may_die_in_nest (const description &d, tree ref)
{
  return std::any_of (
      d.clobbers.begin (), d.clobbers.end (), [ref] (gimple *clobber) {
        return refs_may_alias_p (gimple_assign_lhs (clobber), ref, false);
      });
}

void
read_kinds (description &d)
{
  for (size_t a = 0; a < d.accesses.size (); a++)
    {
      tree ref = d.references[a].ref;
      if (!is_gimple_reg_type (TREE_TYPE (ref)) || !d.accesses[a].size
          || may_die_in_nest (d, ref))
        continue;
      size_t like = 0;
      while (like < a
             && !(d.accesses[like].kind
                  && fit_one_register (d.references[like].ref, ref)))
        like++;
      d.accesses[a].kind = like + 1;
    }
}

}

bool
is_same_path (tree a, tree b)
{
  if (TYPE_MAIN_VARIANT (TREE_TYPE (a)) != TYPE_MAIN_VARIANT (TREE_TYPE (b)))
    return false;
  if (!handled_component_p (a) && !handled_component_p (b))
    return get_alias_set (a) == get_alias_set (b);
  return TREE_CODE (a) == TREE_CODE (b)
         && (TREE_CODE (a) != COMPONENT_REF
             || TREE_OPERAND (a, 1) == TREE_OPERAND (b, 1))
         && is_same_path (TREE_OPERAND (a, 0), TREE_OPERAND (b, 0));
}

tree
of_any_type (tree ref)
{
  tree *base = &ref;
  while (handled_component_p (*base))
    base = &TREE_OPERAND (*base, 0);
  tree any = build_pointer_type_for_mode (char_type_node, ptr_mode, true);
  if (TREE_CODE (*base) == MEM_REF)
    TREE_OPERAND (*base, 1) = fold_convert (any, TREE_OPERAND (*base, 1));
  else
    *base = build2 (MEM_REF, TREE_TYPE (*base), build_fold_addr_expr (*base),
                    build_zero_cst (any));
  return ref;
}

/* A clique that is no loop's comes from a function that was inlined into the
   body, and a loop's own clique holds for one run of that loop.  */
bool
description::spans_nest (unsigned clique) const
{
  for (class loop *loop = shape.loops[0]; loop; loop = loop_outer (loop))
    if (loop->owned_clique == clique)
      return true;
  return clique <= 1;
}

tree
without_restrict (tree ref)
{
  ref = unshare_expr (ref);
  tree base = innermost_part (ref);
  if (TREE_CODE (base) == MEM_REF)
    MR_DEPENDENCE_CLIQUE (base) = MR_DEPENDENCE_BASE (base) = 0;
  return ref;
}

bool
is_equally_restricted (tree a, tree b)
{
  auto mark = [] (tree ref) {
    tree base = innermost_part (ref);
    return TREE_CODE (base) == MEM_REF
               ? std::make_pair (int (MR_DEPENDENCE_CLIQUE (base)),
                                 int (MR_DEPENDENCE_BASE (base)))
               : std::make_pair (0, 0);
  };
  return mark (a) == mark (b);
}

tree
copy_for_whole_nest (const description &d, tree ref)
{
  tree base = innermost_part (ref);
  return TREE_CODE (base) == MEM_REF
                 && !d.spans_nest (MR_DEPENDENCE_CLIQUE (base))
             ? without_restrict (ref)
             : unshare_expr (ref);
}

void
read_conflicts (description &d)
{
  read_kinds (d);
  size_t n = d.accesses.size ();
  std::vector<tree> refs;
  for (const reference &r : d.references)
    refs.push_back (copy_for_whole_nest (d, r.ref));

  d.conflicts.assign (n * n, false);
  for (size_t a = 0; a < n; a++)
    for (size_t b = 0; b <= a; b++)
      {
        const lw_node &x = d.nodes[d.accesses[a].node];
        const lw_node &y = d.nodes[d.accesses[b].node];
        if ((x.operation != LW_STORE && y.operation != LW_STORE)
            || x.loop == LW_NONE || y.loop == LW_NONE)
          continue;

        /* A store may change the type of memory.  So types only tell that a
           load may move ahead of a store, and vectors move it the other way if
           the store Y comes first in the body.  Of two that are both
           conditional, either may.  */
        bool load_is_first = y.operation == LW_LOAD
                             && (x.always || y.always || x.loop != y.loop);
        d.conflicts[a * n + b] = d.conflicts[b * n + a]
            = may_meet (d, refs[a], refs[b], load_is_first);
      }
}

}
