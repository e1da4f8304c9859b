/* Three of GCC's passes run a later row of a nest before they have finished an
   earlier one: unroll-and-jam, loop interchange, and the vectoriser when it
   takes an outer loop.  Their dependence tests miss two things.

     out[y + x] = ...                    a store meets itself in another row
     to[y * 16 + x].v = from[...].v      only ".v" is compared

   A wider index, a promised count or a folded test can be all that lets them
   at such a nest.  So in a function that loopwise has changed, they keep only
   the nests in which the subscripts tell the trips apart.  The others get a
   volatile asm, which none of the three will move, while those passes run.  */

#include "plugin/trip-order.h"
#include "plugin/asm.h"
#include "plugin/growth.h"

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

/* In how many loops of the nest TOP two trips can differ, and yet have STORE
   write the same bytes.  The trips of one loop keep their order in any case.
 */
unsigned
count_free_loops (data_reference *store, class loop *top)
{
  class loop *innermost = loop_containing_stmt (DR_STMT (store));
  unsigned loops = loop_depth (innermost) - loop_depth (top) + 1;
  tree base = DR_BASE_OBJECT (store);
  if (TREE_CODE (base) != MEM_REF
      || chrec_contains_symbols_defined_in_loop (TREE_OPERAND (base, 0),
                                                 top->num))
    return loops;

  /* The last subscript may be a pointer's offset in bytes.  */
  loop_group known;
  unsigned subscripts = DR_NUM_DIMENSIONS (store);
  for (unsigned i = 0; i < subscripts; i++)
    add_determined_loops (known, DR_ACCESS_FN (store, i),
                          DR_UNCONSTRAINED_BASE (store) && i == subscripts - 1
                              ? int_size_in_bytes (TREE_TYPE (base))
                              : 1,
                          top);
  return loops - known.size ();
}

/* Whether GCC's passes draw the right conclusion from RELATION, which is
   between a store and another reference in the nest TOP.  */
bool
is_reliable (data_dependence_relation *relation, class loop *top)
{
  /* The two never meet, or GCC knows that it cannot tell.  */
  if (DDR_ARE_DEPENDENT (relation))
    return true;

  /* Only the paths within two structs were compared, and the structs move.  */
  if (DDR_COULD_BE_INDEPENDENT_P (relation) && !DDR_OBJECT_A (relation))
    return false;

  /* GCC may give a free loop the distance 0, for any.  That is harmless only
     if the distance is 0 in the other loops.  */
  data_reference *store
      = DR_IS_WRITE (DDR_A (relation)) ? DDR_A (relation) : DDR_B (relation);
  if (count_free_loops (store, top) > 0)
    for (subscript_p subscript : DDR_SUBSCRIPTS (relation))
      if (!eq_evolutions_p (SUB_ACCESS_FN (subscript, 0),
                            SUB_ACCESS_FN (subscript, 1)))
        return false;
  return true;
}

/* Whether GCC can be left to judge in which order to run NEST, which lists
   loops from the outermost on.  */
bool
may_be_reordered (const vec<loop_p> &nest)
{
  class loop *top = nest[0];
  vec<data_reference_p> references = vNULL;
  vec<ddr_p> relations = vNULL;
  bool safe
      = find_data_references_in_loop (top, &references) != chrec_dont_know
        && references.length () <= max_references;
  for (data_reference *reference : references)
    safe = safe
           && (DR_IS_READ (reference)
               || count_free_loops (reference, top) <= 1);
  safe = safe && compute_all_dependences (references, &relations, nest, false);
  for (data_dependence_relation *relation : relations)
    safe = safe && is_reliable (relation, top);
  free_dependence_relations (relations);
  free_data_refs (references);
  return safe;
}

/* The function that has bars.  GCC takes one at a time through these passes.
 */
function *barred;

/* Bars the loop TOP, unless it is safe or holds no perfect nest.  */
void
bar_if_unsafe (class loop *top)
{
  auto_vec<loop_p, 4> nest;
  if (top->inner && find_loop_nest (top, &nest) && !may_be_reordered (nest))
    {
      add_volatile_asm (top->header, in_order_text);
      barred = cfun;
    }
}

unsigned
bar_jam (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (loop->inner && !loop->inner->inner)
      bar_if_unsafe (loop);
  return 0;
}

/* Interchange leaves a loop with 'ivdep' or 'omp simd' alone, and its vectors
   are on the program's word.  */
unsigned
bar_interchange (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (loop->safelen <= 0)
      bar_if_unsafe (loop);
  return 0;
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
  return fn == barred;
}

unsigned
unbar (function *)
{
  remove_asms (in_order_text);
  barred = nullptr;
  return 0;
}

}

const step bar_jam_step = { "*lw-bar-jam", PASS_POS_INSERT_BEFORE,
                            "tree-unrolljam", may_jam, bar_jam };
const step unbar_jam_step = { "*lw-unbar-jam", PASS_POS_INSERT_AFTER,
                              "tree-unrolljam", is_barred, unbar };
const step bar_interchange_step
    = { "lw-order", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        may_interchange, bar_interchange };
const step unbar_interchange_step
    = { "*lw-unorder", PASS_POS_INSERT_AFTER, "tree-vect", is_barred, unbar };

}
