#include "plugin/nest/read/region.h"
#include "plugin/calls.h"
#include "plugin/nest/read/conditions.h"
#include "plugin/observe/slots.h"
#include "plugin/workarounds.h"
#include "plugin/hoisting.h"

extern "C"
{
#include "lib/nest/model/nest.h"
}

namespace loopwise
{

namespace
{

const unsigned max_blocks = 200;

/* Whether the reference or the value OPERAND is of a kind that is understood.
 */
bool
is_known_operand (tree operand)
{
  for (; !is_gimple_val (operand); operand = TREE_OPERAND (operand, 0))
    switch (TREE_CODE (operand))
      {
      case COMPONENT_REF:
      case ARRAY_REF:
      case REALPART_EXPR:
      case IMAGPART_EXPR:
      case BIT_FIELD_REF:
      case VIEW_CONVERT_EXPR:
        break;
      case MEM_REF:
      case VAR_DECL:
      case PARM_DECL:
      case RESULT_DECL:
      case STRING_CST:
      case CONSTRUCTOR:
        return true;
      default:
        return false;
      }
  return true;
}

/* Whether the assignment STMT, if it touches memory, moves a whole value that
   is a register, a constant or in memory itself.  */
bool
is_plain_move (gimple *stmt)
{
  tree from = gimple_assign_rhs1 (stmt);
  if (!gimple_vuse (stmt))
    return true;
  return is_known_operand (gimple_assign_lhs (stmt)) && is_known_operand (from)
         && (loads_from_memory (stmt) || is_gimple_val (from)
             || (TREE_CODE (from) == CONSTRUCTOR
                 && !CONSTRUCTOR_NELTS (from)));
}

/* Whether the target may hold a value of TYPE in more bits than TYPE has.  */
bool
has_excess_precision (tree type)
{
  if (TREE_CODE (type) == COMPLEX_TYPE || VECTOR_TYPE_P (type))
    type = TREE_TYPE (type);
  if (!SCALAR_FLOAT_TYPE_P (type))
    return false;
  switch (targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT))
    {
    case FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16:
      return false;
    case FLT_EVAL_METHOD_PROMOTE_TO_FLOAT:
      return TYPE_PRECISION (type) < TYPE_PRECISION (float_type_node);
    default:
      return TYPE_PRECISION (type) < TYPE_PRECISION (long_double_type_node);
    }
}

/* Whether CALL, which touches no memory, only computes its result.  */
bool
is_computation (gcall *call)
{
  if (!gimple_call_internal_p (call))
    return gimple_call_flags (call) & ECF_CONST;
  internal_fn code = gimple_call_internal_fn (call);
  return direct_internal_fn_p (code) || code == IFN_ADD_OVERFLOW
         || code == IFN_SUB_OVERFLOW || code == IFN_MUL_OVERFLOW;
}

bool
is_describable (gimple *stmt)
{
  switch (gimple_code (stmt))
    {
    case GIMPLE_DEBUG:
    case GIMPLE_LABEL:
    case GIMPLE_PREDICT:
    case GIMPLE_NOP:
      return true;
    case GIMPLE_COND:
      return !stmt_could_throw_p (cfun, stmt);
    case GIMPLE_ASSIGN:
      return gimple_clobber_p (stmt)
             || (!gimple_has_volatile_ops (stmt) && is_plain_move (stmt)
                 && !is_misread_access (stmt)
                 && !stmt_could_throw_p (cfun, stmt));
    case GIMPLE_CALL:
      return !stmt_could_throw_p (cfun, stmt) && !stmt_ends_bb_p (stmt)
             && (is_call_in_place (stmt)
                 || (!gimple_vuse (stmt) && !gimple_has_side_effects (stmt)
                     && gimple_call_lhs (stmt)
                     && is_computation (as_a<gcall *> (stmt))));
    default:
      return is_tally (stmt);
    }
}

/* Whether STMT calls a maths function that would be 'const' but for errno.  */
bool
only_sets_errno (gimple *stmt)
{
  if (!flag_errno_math || !gimple_call_builtin_p (stmt, BUILT_IN_NORMAL)
      || !gimple_vdef (stmt))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    if (!FLOAT_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, i))))
      return false;
  return gimple_call_num_args (stmt) > 0;
}

/* The one edge that R's mode leaves STMT, if that is a switch; or null.  */
edge
chosen_case (const region &r, gimple *stmt)
{
  edge chosen = nullptr;
  if (is_a<gswitch *> (stmt))
    for (edge e : *gimple_bb (stmt)->succs)
      if (!r.other_modes.count (e))
        {
          if (chosen)
            return nullptr;
          chosen = e;
        }
  return chosen && cases_of (chosen).known ? chosen : nullptr;
}

typedef std::map<basic_block, gimple *> obstacles;

/* The blocks of BODY that hold or must reach a statement that cannot be
   described, each with that statement.  */
obstacles
find_obstacles (const region &r)
{
  const std::vector<basic_block> &body = r.body;
  obstacles found;
  for (basic_block bb : body)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (!is_describable (gsi_stmt (gsi)) && !chosen_case (r, gsi_stmt (gsi)))
        found.emplace (bb, gsi_stmt (gsi));

  for (size_t before = 0; before != found.size ();)
    {
      before = found.size ();
      for (auto bb = body.rbegin (); bb != body.rend (); ++bb)
        {
          gimple *ahead = nullptr;
          bool way_on = false;
          for (edge e : *(*bb)->succs)
            if (!loop_exit_edge_p ((*bb)->loop_father, e)
                && !r.other_modes.count (e))
              {
                auto obstacle = found.find (e->dest);
                way_on |= obstacle == found.end ();
                ahead = obstacle != found.end () ? obstacle->second : ahead;
              }
          if (!way_on && ahead)
            found.emplace (*bb, ahead);
        }
    }
  return found;
}

/* Why there is no way round the nest.  */
refusal
blocked_way (const std::vector<basic_block> &body, const obstacles &blocked)
{
  for (basic_block bb : body)
    if (blocked.count (bb))
      return refusal_for (blocked.at (bb));
  /* Backstop: with no obstacle, only a cycle that is no loop bars the way.  */
  return { LW_NEST_JUMPS, "" };
}

/* For each inner loop, the blocks of its parent from which an iteration goes
   on to it.  */
typedef std::map<class loop *, std::set<basic_block>> approach_map;

std::set<basic_block>
approaches_to (class loop *loop, const obstacles &blocked)
{
  class loop *outer = loop_outer (loop);
  std::set<basic_block> approaches;
  std::vector<basic_block> pending = { loop_preheader_edge (loop)->src };
  while (!pending.empty ())
    {
      basic_block bb = pending.back ();
      pending.pop_back ();
      if (blocked.count (bb) || !approaches.insert (bb).second
          || bb == outer->header)
        continue;
      for (edge e : *bb->preds)
        if (e->src->loop_father == outer)
          pending.push_back (e->src);
        else if (flow_loop_nested_p (outer, e->src->loop_father))
          pending.push_back (
              loop_preheader_edge (
                  superloop_at_depth (e->src->loop_father, loop_depth (loop)))
                  ->src);
    }
  return approaches;
}

/* Adds LOOP and those inside it to R.  Of two loops that run one after the
   other, the second is approached from more blocks.  */
void
add_loops (region &r, class loop *loop, const obstacles &blocked,
           approach_map &approaches)
{
  r.loops.push_back (loop);
  std::vector<class loop *> children;
  for (class loop *child = loop->inner; child; child = child->next)
    {
      approaches[child] = approaches_to (child, blocked);
      children.push_back (child);
    }
  std::stable_sort (children.begin (), children.end (),
                    [&] (class loop *a, class loop *b) {
                      return approaches[a].size () < approaches[b].size ();
                    });
  for (class loop *child : children)
    add_loops (r, child, blocked, approaches);
}

/* Whether E turns away from an inner loop.  */
bool
skips_a_loop (edge e, const approach_map &approaches)
{
  class loop *loop = e->src->loop_father;
  for (class loop *child = loop->inner; child && e->dest->loop_father == loop;
       child = child->next)
    if (approaches.at (child).count (e->src)
        && !approaches.at (child).count (e->dest))
      return true;
  return false;
}

region_block
classify (const region &r, basic_block bb, const obstacles &blocked,
          const approach_map &approaches)
{
  region_block block = { bb, r.loop_id_of (bb), false, 0, nullptr, nullptr };
  if (gimple *last = last_statement (bb))
    if ((block.forced = chosen_case (r, last)))
      return block;
  for (edge e : *bb->succs)
    {
      auto obstacle = blocked.find (e->dest);
      if (obstacle == blocked.end () && !skips_a_loop (e, approaches)
          && !r.cold_edges.count (e))
        continue;
      block.forced = EDGE_SUCC (bb, EDGE_SUCC (bb, 0) == e);
      block.avoided = obstacle == blocked.end () ? nullptr : obstacle->second;
    }
  return block;
}

bool
is_back_edge (edge e)
{
  return e->src == e->dest->loop_father->latch
         && e->dest == e->dest->loop_father->header;
}

bool
leads_on (const region &r, const region_block &from, edge e)
{
  return (!from.forced || from.forced == e) && !is_back_edge (e)
         && r.loop_id_of (e->dest) >= 0;
}

/* Orders the blocks so that each comes after those that lead to it, and a
   loop's blocks stand together.  Fails on a cycle that is no loop.  */
bool
order_blocks (region &r, const obstacles &blocked,
              const approach_map &approaches)
{
  std::map<basic_block, region_block> reached;
  std::map<basic_block, int> waiting;
  std::vector<basic_block> pending = { r.loops[0]->header };
  while (!pending.empty ())
    {
      region_block block = classify (r, pending.back (), blocked, approaches);
      pending.pop_back ();
      reached.emplace (block.bb, block);
      for (edge e : *block.bb->succs)
        if (leads_on (r, block, e) && waiting[e->dest]++ == 0)
          pending.push_back (e->dest);
    }

  for (pending = { r.loops[0]->header }; !pending.empty ();)
    {
      auto deepest = std::max_element (
          pending.begin (), pending.end (), [] (basic_block a, basic_block b) {
            return bb_loop_depth (a) < bb_loop_depth (b);
          });
      region_block block = reached.at (*deepest);
      pending.erase (deepest);
      r.index[block.bb] = r.blocks.size ();
      r.blocks.push_back (block);
      for (edge e : *block.bb->succs)
        if (leads_on (r, block, e) && --waiting[e->dest] == 0)
          pending.push_back (e->dest);
    }
  return r.blocks.size () == reached.size ();
}

/* A block runs in every iteration unless an edge leaps over it.  */
void
find_certain_blocks (region &r)
{
  std::vector<unsigned> leap (r.loops.size ());
  std::vector<bool> left (r.loops.size ());
  for (unsigned i = 0; i < r.blocks.size (); i++)
    {
      region_block &block = r.blocks[i];
      block.always = leap[block.loop_id] <= i;
      block.certain_from = LW_UNCERTAIN;
      for (int id = block.loop_id; block.always && id >= 0 && !left[id];
           id = r.parent_of (id))
        block.certain_from = id;

      for (edge e : *block.bb->succs)
        if (r.takes (e) && !is_back_edge (e))
          {
            int id = r.loop_id_of (e->dest);
            for (int inner = block.loop_id; inner > id;
                 inner = r.parent_of (inner))
              left[inner] = true;
            if (id >= 0)
              leap[id] = std::max (leap[id], r.index.at (e->dest));
          }
    }
}

/* Whether LOOP's latch has at most loads that do not move with it, such as
   redundancy elimination puts there for the next trip.  */
bool
only_reloads (class loop *loop)
{
  for (auto gsi = gsi_start_nondebug_bb (loop->latch); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    {
      ssa_op_iter iter;
      tree operand;
      if (gimple_vdef (gsi_stmt (gsi)) || !is_gimple_assign (gsi_stmt (gsi)))
        return gimple_code (gsi_stmt (gsi)) == GIMPLE_LABEL
               && empty_block_p (loop->latch);
      FOR_EACH_SSA_TREE_OPERAND (operand, gsi_stmt (gsi), iter, SSA_OP_USE)
        if (gimple_bb (SSA_NAME_DEF_STMT (operand)) != loop->latch
            && !expr_invariant_in_loop_p (loop, operand))
          return false;
    }
  return gimple_seq_empty_p (phi_nodes (loop->latch));
}

/* Whether each iteration runs all its inner loops, in the order of R.  */
bool
runs_loops_in_turn (const region &r)
{
  for (size_t id = 1; id < r.loops.size (); id++)
    {
      unsigned ahead = r.index.at (loop_preheader_edge (r.loops[id])->src);
      if (!r.blocks[ahead].always
          || ahead < r.index.at (r.loops[id - 1]->header))
        return false;
    }
  return true;
}

}

int
region::loop_id_of (basic_block bb) const
{
  auto found = std::find (loops.begin (), loops.end (),
                          bb ? bb->loop_father : nullptr);
  return found == loops.end () ? -1 : found - loops.begin ();
}

int
region::parent_of (int id) const
{
  return loop_id_of (loop_outer (loops[id])->header);
}

bool
region::takes (edge e) const
{
  auto from = index.find (e->src);
  return from != index.end ()
         && (!blocks[from->second].forced || blocks[from->second].forced == e);
}

std::vector<edge>
region::exits_of (int id) const
{
  std::vector<edge> exits;
  for (edge e : get_loop_exit_edges (loops[id]))
    if (takes (e))
      exits.push_back (e);
  return exits;
}

/* Only checks that are left out may lie between the exit and the latch.  */
bool
region::exits_at_latch (int id) const
{
  std::vector<edge> exits = exits_of (id);
  class loop *loop = loops[id];
  for (basic_block after = loop->latch;
       exits.size () == 1 && single_pred_p (after);)
    {
      after = single_pred (after);
      if (after == exits[0]->src)
        return after->loop_father == loop && only_reloads (loop);
      auto is_cold = [this] (edge e) { return cold_edges.count (e); };
      if (has_store (after)
          || std::none_of (after->succs->begin (), after->succs->end (),
                           is_cold))
        break;
    }
  return false;
}

bool
loads_from_memory (gimple *stmt)
{
  tree from = gimple_assign_rhs1 (stmt);
  if (!gimple_assign_single_p (stmt) || TREE_CODE (from) == WITH_SIZE_EXPR)
    return false;
  return gimple_assign_load_p (stmt)
         || (handled_component_p (from)
             && TREE_CODE (get_base_address (from)) == STRING_CST);
}

bool
is_pure_call (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  if (!call || gimple_call_internal_p (call) || !gimple_vuse (call)
      || gimple_vdef (call) || gimple_has_side_effects (call)
      || gimple_call_flags (call) & (ECF_RETURNS_TWICE | ECF_NORETURN)
      || !gimple_call_lhs (call) || is_register_intrinsic (call))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (!is_gimple_val (gimple_call_arg (call, i)))
      return false;
  return true;
}

bool
is_call_in_place (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  return call && gimple_vuse (call)
         && (is_register_intrinsic (call) || is_pure_call (call));
}

bool
uses_excess_precision (gimple *stmt)
{
  tree name;
  ssa_op_iter iter;
  if (!gimple_vuse (stmt) && !is_gimple_debug (stmt))
    FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_USE | SSA_OP_DEF)
      if (has_excess_precision (TREE_TYPE (name)))
        return true;
  return false;
}

bool
bounds_a_lifetime (gimple *stmt)
{
  return gimple_clobber_p (stmt) && DECL_P (gimple_assign_lhs (stmt));
}

bool
has_store (basic_block bb)
{
  for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    if (gimple_vdef (gsi_stmt (gsi)))
      return true;
  return false;
}

refusal
refusal_for (gimple *stmt)
{
  if (is_misread_access (stmt))
    return { LW_NEST_HAZARD, culprit (stmt) };
  if (uses_excess_precision (stmt))
    return { LW_NEST_EXCESS_PRECISION, culprit (stmt) };
  if (is_pin (stmt))
    return { LW_NEST_MISJUDGED, "a floating-point value" };
  if (only_sets_errno (stmt))
    return { LW_NEST_ERRNO, culprit (stmt) };
  return { is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
               ? LW_NEST_CALL
               : LW_NEST_EFFECT,
           culprit (stmt) };
}

refusal
find_blocks (region &r, class loop *top)
{
  if (top->num_nodes > max_blocks)
    return { LW_NEST_TOO_LARGE, "" };
  std::vector<basic_block> &body = r.body;
  body.resize (top->num_nodes);
  get_loop_body_with_size (top, body.data (), body.size ());

  obstacles blocked = find_obstacles (r);

  /* Even the fallback may then keep other values in its registers.  */
  for (basic_block bb : body)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (uses_excess_precision (gsi_stmt (gsi)) || is_pin (gsi_stmt (gsi)))
        return refusal_for (gsi_stmt (gsi));
  if (gimple *conversion = conversion_hoisted_from (top))
    return { LW_NEST_MISJUDGED, culprit (conversion) };

  approach_map approaches;
  add_loops (r, top, blocked, approaches);
  if (r.loops.size () > LW_MAX_LOOPS)
    return { LW_NEST_TOO_LARGE, "" };
  for (auto loop = r.loops.rbegin (); loop != r.loops.rend (); ++loop)
    {
      if (blocked.count ((*loop)->header))
        return refusal_for (blocked.at ((*loop)->header));
      if (*loop == top)
        break;
      if (!approaches[*loop].count (loop_outer (*loop)->header))
        return blocked_way (body, blocked);
    }

  for (basic_block bb : body)
    for (edge e : *bb->succs)
      /* Backstop: no statement that is described makes such an edge.  */
      if (e->flags & EDGE_COMPLEX && !blocked.count (bb))
        return { LW_NEST_JUMPS, "" };
  /* Backstop: a cycle on the way to a latch is also found below.  */
  if (!order_blocks (r, blocked, approaches))
    return { LW_NEST_JUMPS, "" };
  for (const region_block &block : r.blocks)
    if (blocked.count (block.bb)
        || (block.forced
            && loop_exit_edge_p (block.bb->loop_father, block.forced)))
      return blocked_way (body, blocked);
  for (class loop *loop : r.loops)
    if (!r.index.count (loop->latch))
      return blocked_way (body, blocked);
  find_certain_blocks (r);
  return { runs_loops_in_turn (r) ? LW_ACCEPTED : LW_FLATTEN_SIBLINGS, "" };
}

}
