/* for (i = 0; i < n; i++)              for (i = 0; i < n; i++)
     if (a[i] == key)                     if (a[i] == key)
       return i % n;              =>        return i;
   if (i > n)
     fail ();

   These are equal if the old and the new value are equal whenever the
   statement runs.  As no value changes, one replacement cannot spoil the proof
   of another.  */

#include "plugin/indvars/replace.h"
#include "plugin/remark.h"
#include "plugin/speculation.h"

namespace loopwise
{

namespace
{

/* Whether TEST only tells GCC something, by way of __builtin_unreachable.  */
bool
is_assumption (gcond *test)
{
  for (int i = 0; i < 2; i++)
    {
      gimple *first = gsi_stmt (gsi_start_nondebug_after_labels_bb (
          EDGE_SUCC (gimple_bb (test), i)->dest));
      if (first && gimple_call_builtin_p (first, BUILT_IN_UNREACHABLE))
        return true;
    }
  return false;
}

/* A - B in TYPE, where that cannot overflow.  Under -ftrapv a signed
   difference would be a call to libgcc.  */
tree
build_difference (gimple_seq *seq, location_t at, tree type, tree a, tree b)
{
  tree exact = TYPE_OVERFLOW_TRAPS (type) ? unsigned_type_for (type) : type;
  a = gimple_convert (seq, at, exact, a);
  b = gimple_convert (seq, at, exact, b);
  return gimple_convert (seq, at, type,
                         gimple_build (seq, at, MINUS_EXPR, exact, a, b));
}

/* The new value of STMT, whose statements go to SEQ.  */
tree
build_value (gimple_seq *seq, gassign *stmt, lw_replacement by, tree source)
{
  location_t at = gimple_location (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree a = gimple_assign_rhs1 (stmt);
  if (by == LW_BY_ZERO || by == LW_BY_ONE)
    return build_int_cst (type, by == LW_BY_ONE);
  if (by == LW_BY_SOURCE)
    return gimple_convert (seq, at, type, unshare_expr (source));
  if (by == LW_BY_NEGATION)
    return gimple_build (seq, at, NEGATE_EXPR, type,
                         gimple_convert (seq, at, type, a));

  tree b = gimple_assign_rhs2 (stmt);
  tree reached = gimple_build (seq, at, GE_EXPR, boolean_type_node, a, b);
  if (by == LW_BY_COMPARISON)
    return gimple_convert (seq, at, type, reached);
  /* Neither is negative, so this cannot overflow.  */
  tree rest = build_difference (seq, at, type, a, b);
  return gimple_build (seq, at, COND_EXPR, type, reached, rest, a);
}

phrase
value_phrase (const ssa_description &code, int value)
{
  tree name = value == LW_SSA_NONE ? NULL_TREE : code.origins[value].name;
  return name ? user_phrase (name) : phrase{};
}

/* The user V as an expression, or else as the kind of operation that it is. */
std::string
operation_text (const ssa_description &code, const lw_ssa_value &v)
{
  static const std::map<lw_ssa_op, std::pair<const char *, const char *>> signs
      = { { LW_SSA_DIVIDE, { "/", "the division" } },
          { LW_SSA_REMAINDER, { "%", "the remainder" } },
          { LW_SSA_AND, { "&", "the mask" } },
          { LW_SSA_LESS, { "<", "the comparison" } },
          { LW_SSA_LESS_EQUAL, { "<=", "the comparison" } },
          { LW_SSA_EQUAL, { "==", "the comparison" } },
          { LW_SSA_UNEQUAL, { "!=", "the comparison" } } };
  if (lw_ssa_is_connective (&v))
    return "the condition";
  phrase a = value_phrase (code, v.operand[0]);
  phrase b = value_phrase (code, v.operand[1]);
  auto sign = signs.find (v.op);
  if ((v.op == LW_SSA_LESS || v.op == LW_SSA_LESS_EQUAL)
      && code.ssa.values[v.operand[0]].op == LW_SSA_CONSTANT)
    return quoted (infix (b, v.op == LW_SSA_LESS ? ">" : ">=", a),
                   sign->second.second);
  if (sign != signs.end ())
    return quoted (infix (a, sign->second.first, b), sign->second.second);
  if (v.op == LW_SSA_ABS)
    return quoted (application ("abs", { a }), "the absolute value");
  if (v.op == LW_SSA_SUM)
    return "the extension of " + quoted (a, "a value");
  return v.op == LW_SSA_MIN
             ? quoted (application ("min", { a, b }), "the minimum")
             : quoted (application ("max", { a, b }), "the maximum");
}

/* The constant or the name that DEF only copies, or null.  A PHI that copies a
   name may be there for loop-closed SSA form.  */
tree
copied_value (gimple *def)
{
  gphi *phi = dyn_cast<gphi *> (def);
  tree value = phi                            ? degenerate_phi_result (phi)
               : gimple_assign_single_p (def) ? gimple_assign_rhs1 (def)
                                              : NULL_TREE;
  return value
                 && (TREE_CODE (value) == INTEGER_CST
                     || (!phi && TREE_CODE (value) == SSA_NAME))
             ? value
             : NULL_TREE;
}

}

bool
replaceable (const ssa_description &code, int value)
{
  gimple *stmt = code.origins[value].stmt;
  if (!stmt || gimple_code (stmt) == GIMPLE_PHI)
    return false;
  if (gcond *test = dyn_cast<gcond *> (stmt))
    return !is_assumption (test);
  return !stmt_could_throw_p (cfun, stmt);
}

bool
replaceable_by (const ssa_description &code, int value,
                const lw_simpler &simpler)
{
  if (simpler.by == LW_BY_SOURCE)
    return code.reusable (simpler.source);
  if (simpler.by == LW_BY_SUBTRACTION || simpler.by == LW_BY_COMPARISON)
    return optimize_bb_for_speed_p (gimple_bb (code.origins[value].stmt));
  return simpler.by != LW_BY_NOTHING;
}

void
replace_user (const ssa_description &code, int value,
              const lw_simpler &simpler)
{
  gimple *stmt = code.origins[value].stmt;
  bool truth = simpler.by == LW_BY_ONE;
  if (gcond *test = dyn_cast<gcond *> (stmt))
    (truth ? gimple_cond_make_true : gimple_cond_make_false) (test);
  else if (!code.origins[value].name)
    /* The comparison is the first operand of a COND_EXPR.  */
    gimple_assign_set_rhs1 (
        stmt,
        constant_boolean_node (truth, TREE_TYPE (gimple_assign_rhs1 (stmt))));
  else
    {
      gimple_seq seq = nullptr;
      tree source = simpler.by == LW_BY_SOURCE
                        ? code.origins[simpler.source].name
                        : NULL_TREE;
      tree result
          = build_value (&seq, as_a<gassign *> (stmt), simpler.by, source);
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
      gimple_assign_set_rhs_from_tree (&gsi, result);
      stmt = gsi_stmt (gsi);
    }
  update_stmt (stmt);
}

void
propagate_truths (std::vector<tree> names)
{
  while (!names.empty ())
    {
      tree name = names.back ();
      names.pop_back ();
      tree value = copied_value (SSA_NAME_DEF_STMT (name));
      if (!value || TREE_CODE (TREE_TYPE (name)) != BOOLEAN_TYPE
          || !may_propagate_copy (name, value))
        continue;
      imm_use_iterator uses;
      gimple *user;
      FOR_EACH_IMM_USE_STMT (user, uses, name)
        {
          bool computes = is_gimple_assign (user)
                          && TREE_CODE (TREE_TYPE (gimple_assign_lhs (user)))
                                 == BOOLEAN_TYPE
                          && is_total (user);
          if (!computes && !is_a<gphi *> (user) && !is_a<gcond *> (user))
            continue;
          use_operand_p use;
          FOR_EACH_IMM_USE_ON_STMT (use, uses)
            SET_USE (use, value);
          if (gphi *phi = dyn_cast<gphi *> (user))
            {
              names.push_back (gimple_phi_result (phi));
              continue;
            }
          gimple_stmt_iterator at = gsi_for_stmt (user);
          if (computes)
            names.push_back (gimple_assign_lhs (user));
          fold_stmt (&at);
          update_stmt (gsi_stmt (at));
        }
    }
}

std::string
user_text (const ssa_description &code, int value)
{
  return operation_text (code, code.ssa.values[value])
         + at_line (code.origins[value].stmt);
}

std::string
replacement_text (const ssa_description &code, int value,
                  const lw_simpler &simpler)
{
  const lw_ssa_value *v = &code.ssa.values[value];
  bool is_truth = lw_ssa_is_comparison (v) || lw_ssa_is_connective (v);
  switch (simpler.by)
    {
    case LW_BY_ZERO:
      return is_truth ? "false" : "0";
    case LW_BY_ONE:
      return is_truth ? "true" : "1";
    case LW_BY_SOURCE:
      return quoted (value_phrase (code, simpler.source), "an operand");
    case LW_BY_NEGATION:
      return "a negation";
    case LW_BY_COMPARISON:
      return "a comparison";
    default:
      return "a conditional subtraction";
    }
}

}
