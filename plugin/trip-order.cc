/* Four of GCC's passes run a later row of a nest before they have finished an
   earlier one: unroll-and-jam, loop distribution, loop interchange, and the
   vectoriser when it takes an outer loop.  Their dependence tests miss several
   things.

     out[y + x] = ...                    a store meets itself in another row
     to[y * 16 + x].v = from[...].v      only ".v" is compared
     a[x][x + y] = a[x + 1][x + y]       the subscripts are tested one by one
     ((int (*)[64]) (p + y))[0][x]       the rows overlap

   A wider index, a promised count or a folded test can be all that lets them
   at such a nest.  So of the nests that a change may have reached, they keep
   only those in which the subscripts tell the trips apart.  The others get a
   volatile asm, which none of the four will move, while those passes run.  */

#include "plugin/trip-order.h"
#include "plugin/asm.h"
#include "plugin/growth.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* Every pair of references is tested.  */
const unsigned max_references = 100;

typedef std::set<const class loop *> loop_group;

/* Adds to KNOWN the loops of the nest TOP whose trip follows from the value of
   SUBSCRIPT.  Two values that are less than UNIT apart count as one.  */
void
add_determined_loops (loop_group &known, tree subscript, HOST_WIDE_INT unit,
                      class loop *top)
{
  if (TREE_CODE (subscript) != POLYNOMIAL_CHREC || unit <= 0
      || chrec_contains_undetermined (subscript)
      || chrec_contains_symbols_defined_in_loop (subscript, top->num))
    return;
  tree type = TREE_TYPE (subscript);
  std::multimap<unsigned HOST_WIDE_INT, class loop *> by_step;
  for (; TREE_CODE (subscript) == POLYNOMIAL_CHREC;
       subscript = CHREC_LEFT (subscript))
    {
      if (!cst_and_fits_in_hwi (CHREC_RIGHT (subscript)))
        return;
      by_step.emplace (absu_hwi (int_cst_value (CHREC_RIGHT (subscript))),
                       get_chrec_loop (subscript));
    }
  if (tree_contains_chrecs (subscript, nullptr))
    return;

  /* Each step has to clear all that the smaller ones cover.  */
  widest_int covered = unit;
  bool is_bounded = true;
  for (const auto &level : by_step)
    {
      widest_int step = level.first, latches = 0;
      if (!is_bounded || wi::lts_p (step, covered))
        return;
      is_bounded = get_max_loop_iterations (level.second, &latches);
      covered += step * latches;
    }
  if (nowrap_type_p (type) || TYPE_PRECISION (type) >= POINTER_SIZE
      || (is_bounded
          && wi::min_precision (covered - 1, UNSIGNED)
                 <= TYPE_PRECISION (type)))
    for (const auto &level : by_step)
      known.insert (level.second);
}

/* Whether REF takes an element of an array that ends a struct, which may be
   longer than its type says.  */
bool
indexes_trailing_array (tree ref)
{
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    if (TREE_CODE (ref) == ARRAY_REF
        && TREE_CODE (TREE_OPERAND (ref, 0)) == COMPONENT_REF)
      {
        tree next = DECL_CHAIN (TREE_OPERAND (TREE_OPERAND (ref, 0), 1));
        while (next && TREE_CODE (next) != FIELD_DECL)
          next = DECL_CHAIN (next);
        if (!next)
          return true;
      }
  return false;
}

/* Whether the pointer of REFERENCE, if it moves, does so by whole objects. The
   rows of a variable-length array are taken to lie side by side.  */
bool
moves_by_whole_objects (data_reference *reference)
{
  if (!DR_UNCONSTRAINED_BASE (reference))
    return true;
  tree object = TREE_TYPE (DR_BASE_OBJECT (reference));
  HOST_WIDE_INT size = int_size_in_bytes (object);
  for (tree offset = DR_ACCESS_FNS (reference).last ();
       TREE_CODE (offset) == POLYNOMIAL_CHREC; offset = CHREC_LEFT (offset))
    {
      tree step = CHREC_RIGHT (offset);
      if (cst_and_fits_in_hwi (step)
              ? size <= 0 || int_cst_value (step) % size != 0
              : !variably_modified_type_p (object, NULL_TREE))
        return false;
    }
  return true;
}

/* Whether the subscripts of REFERENCE within an object stay clear of the other
   objects that its pointer visits.  */
bool
has_separate_subscripts (data_reference *reference)
{
  return !DR_UNCONSTRAINED_BASE (reference)
         || DR_NUM_DIMENSIONS (reference) < 2
         || (moves_by_whole_objects (reference)
             && !indexes_trailing_array (DR_REF (reference)));
}

/* Whether one subscript of REFERENCE moves with several loops of the nest TOP,
   and another moves too, as in a[x][x + y].  */
bool
has_coupled_subscripts (data_reference *reference, class loop *top)
{
  unsigned moving = 0;
  bool is_mixed = false;
  for (tree subscript : DR_ACCESS_FNS (reference))
    {
      moving += tree_contains_chrecs (subscript, nullptr);
      is_mixed |= !evolution_function_is_univariate_p (subscript, top->num);
    }
  return is_mixed && moving > 1;
}

/* In how many loops of NEST two trips can differ, and yet have STORE write the
   same bytes.  The trips of one loop keep their order in any case.  */
unsigned
count_free_loops (data_reference *store, const vec<loop_p> &nest)
{
  class loop *top = nest[0];
  tree base = DR_BASE_OBJECT (store);
  if (TREE_CODE (base) != MEM_REF
      || chrec_contains_symbols_defined_in_loop (TREE_OPERAND (base, 0),
                                                 top->num)
      || !has_separate_subscripts (store))
    return nest.length ();

  /* The last subscript may be a pointer's offset in bytes.  */
  loop_group known;
  unsigned subscripts = DR_NUM_DIMENSIONS (store);
  for (unsigned i = 0; i < subscripts; i++)
    add_determined_loops (known, DR_ACCESS_FN (store, i),
                          DR_UNCONSTRAINED_BASE (store) && i == subscripts - 1
                              ? int_size_in_bytes (TREE_TYPE (base))
                              : 1,
                          top);
  return nest.length () - known.size ();
}

data_reference *
store_of (data_dependence_relation *relation)
{
  return DR_IS_WRITE (DDR_A (relation)) ? DDR_A (relation) : DDR_B (relation);
}

bool
has_equal_subscripts (data_dependence_relation *relation)
{
  for (subscript_p subscript : DDR_SUBSCRIPTS (relation))
    if (!eq_evolutions_p (SUB_ACCESS_FN (subscript, 0),
                          SUB_ACCESS_FN (subscript, 1)))
      return false;
  return true;
}

/* Whether GCC's passes draw the right conclusion from RELATION, which is
   between a store and another reference in NEST.  */
bool
is_reliable (data_dependence_relation *relation, const vec<loop_p> &nest)
{
  data_reference *store = store_of (relation);
  data_reference *other
      = store == DDR_A (relation) ? DDR_B (relation) : DDR_A (relation);

  /* A store may change the type of memory.  GCC minds that only for a load
     that comes first, but the passes may turn the two round.  */
  if (!dr_may_alias_p (other, store, nest[0]))
    return true;
  if (!dr_may_alias_p (store, other, nest[0]))
    return false;

  /* Interchange analyses the references from further out, and may think that
     it knows more.  */
  if (DDR_ARE_DEPENDENT (relation) == chrec_dont_know
      || !has_separate_subscripts (other))
    return false;

  /* GCC solves each subscript alone, and for equal addresses only.  */
  bool is_solved = !has_coupled_subscripts (store, nest[0])
                   && !has_coupled_subscripts (other, nest[0])
                   && moves_by_whole_objects (store)
                   && moves_by_whole_objects (other);
  if (DDR_ARE_DEPENDENT (relation) == chrec_known)
    return is_solved;

  /* Only the paths within two structs were compared.  The structs must not
     move, and the passes forget that they may be one.  */
  if (DDR_COULD_BE_INDEPENDENT_P (relation))
    return DDR_OBJECT_A (relation) && has_equal_subscripts (relation);

  /* GCC may give a free loop the distance 0, for any.  That is harmless only
     if the distance is 0 in the other loops.  */
  return has_equal_subscripts (relation)
         || (is_solved && count_free_loops (store, nest) == 0);
}

/* The references of a nest, and the relations of those that may conflict.  */
struct dependences
{
  explicit dependences (const vec<loop_p> &nest)
  {
    complete
        = find_data_references_in_loop (nest[0], &references)
              != chrec_dont_know
          && references.length () <= max_references
          && compute_all_dependences (references, &relations, nest, false);
  }

  dependences (const dependences &) = delete;
  dependences &operator= (const dependences &) = delete;

  ~dependences ()
  {
    free_dependence_relations (relations);
    free_data_refs (references);
  }

  vec<data_reference_p> references = vNULL;
  vec<ddr_p> relations = vNULL;
  bool complete;
};

/* Whether GCC can be left to judge in which order to run the trips of NEST,
   which lists loops from the outermost on.  */
bool
may_be_reordered (const vec<loop_p> &nest)
{
  dependences all (nest);
  if (!all.complete)
    return false;
  for (data_reference *reference : all.references)
    if (DR_IS_WRITE (reference) && count_free_loops (reference, nest) > 1)
      return false;
  for (data_dependence_relation *relation : all.relations)
    if (!is_reliable (relation, nest))
      return false;
  return true;
}

/* The stores in the nest TOP, and the values that outlive it.  Distribution
   makes at most one loop for each.  */
unsigned
count_results (class loop *top)
{
  unsigned results = 0;
  for (gimple *stmt : statements_of (top))
    results += gimple_vdef (stmt) && !gimple_clobber_p (stmt);
  for (edge exit : get_loop_exit_edges (top))
    for (auto gsi = gsi_start_phis (exit->dest); !gsi_end_p (gsi);
         gsi_next (&gsi))
      results += !virtual_operand_p (gimple_phi_result (gsi.phi ()));
  return results;
}

/* Whether GCC can be left to judge if one statement of NEST may go through all
   its trips ahead of another.  It keeps together what it cannot analyse, but
   takes equal subscripts to meet only within a trip.  */
bool
may_be_distributed (const vec<loop_p> &nest)
{
  if (count_results (nest[0]) < 2)
    return true;
  dependences all (nest);
  if (!all.complete)
    return false;
  for (data_dependence_relation *relation : all.relations)
    if (DDR_ARE_DEPENDENT (relation) != chrec_dont_know
        && (!is_reliable (relation, nest)
            || (!DDR_ARE_DEPENDENT (relation)
                && count_free_loops (store_of (relation), nest) > 0)))
      return false;
  return true;
}

/* Whether TOP is a perfect nest that a change may have reached, and that fails
   the test IS_SAFE.  */
bool
is_at_risk (class loop *top, bool (*is_safe) (const vec<loop_p> &))
{
  auto_vec<loop_p, 4> nest;
  return top->inner && is_affected (top) && find_loop_nest (top, &nest)
         && !is_safe (nest);
}

/* The function that has bars.  GCC takes one at a time through these passes.
 */
function *order_kept;

void
keep_in_order (class loop *top)
{
  if (is_at_risk (top, may_be_reordered))
    {
      add_volatile_asm (top->header, in_order_text);
      order_kept = cfun;
    }
}

unsigned
bar_jam (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (loop->inner && !loop->inner->inner)
      keep_in_order (loop);
  return 0;
}

/* Distribution takes two levels, or three when it prepares for threads.  */
unsigned
keep_together (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (loop->inner && (!loop->inner->inner || flag_tree_parallelize_loops > 1)
        && is_at_risk (loop, may_be_distributed))
      bar_distribution (loop->header);
  return 0;
}

/* Interchange leaves a loop with 'ivdep' or 'omp simd' alone, and its vectors
   are on the program's word, unless that sets a limit to their length.  */
unsigned
bar_interchange (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (loop->safelen != INT_MAX)
      keep_in_order (loop);
  return 0;
}

bool
may_distribute (function *fn)
{
  return (flag_tree_loop_distribution || flag_tree_loop_distribute_patterns)
         && is_changed (fn);
}

bool
may_jam (function *fn)
{
  return flag_unroll_jam && is_changed (fn);
}

bool
may_interchange (function *fn)
{
  return (flag_loop_interchange || flag_tree_loop_vectorize)
         && is_changed (fn);
}

bool
is_barred (function *fn)
{
  return fn == order_kept;
}

unsigned
unbar (function *)
{
  remove_asms (in_order_text);
  order_kept = nullptr;
  return 0;
}

}

const step bar_jam_step = { "*lw-bar-jam", PASS_POS_INSERT_BEFORE,
                            "tree-unrolljam", may_jam, bar_jam };
const step unbar_jam_step = { "*lw-unbar-jam", PASS_POS_INSERT_AFTER,
                              "tree-unrolljam", is_barred, unbar };
const step bar_distribution_step
    = { "*lw-bar-ldist", PASS_POS_INSERT_BEFORE, "tree-ldist", may_distribute,
        keep_together };
const step bar_interchange_step
    = { "lw-order", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        may_interchange, bar_interchange };
const step unbar_interchange_step
    = { "*lw-unorder", PASS_POS_INSERT_AFTER, "tree-vect", is_barred, unbar };

}
