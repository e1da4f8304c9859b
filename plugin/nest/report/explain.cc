#include "plugin/nest/report/explain.h"

namespace loopwise
{

namespace
{

void
add_to_list (std::string &list, const std::string &item, const char *separator)
{
  if ((separator + list + separator).find (separator + item + separator)
      == std::string::npos)
    list += (list.empty () ? "" : separator) + item;
}

std::string
node_text (const description &d, int n)
{
  const lw_node &node = d.nodes[n];
  if (node.access != LW_NONE && node.loop != LW_NONE)
    return user_name (d.references[node.access].ref);
  if (node.operation == LW_BRANCH)
    return node_text (d, node.operand[0]) + " "
           + op_symbol_code (gimple_cond_code (d.sources[n].stmt)) + " "
           + node_text (d, node.operand[1]);
  if (d.sources[n].value)
    return user_name (d.sources[n].value);
  return node.operands ? node_text (d, node.operand[0]) : "...";
}

class narrator
{
public:
  narrator (const description &d, const lw_plan &plan, int leaf,
            const lw_action &action)
      : m_d (d), m_plan (plan), m_analysis (*plan.analysis), m_leaf (leaf),
        m_action (action)
  {
  }

  std::string widened () const;
  std::string versioned () const;
  std::string flattened () const;
  std::string split () const;

private:
  std::string symbol (int s) const;
  std::string poly (const lw_poly &p) const;
  std::string test (const lw_test &t) const;
  void add_tests (std::string &list, const lw_tests &tests,
                  const std::set<lw_purpose> &purposes) const;

  const description &m_d;
  const lw_plan &m_plan;
  const lw_analysis &m_analysis;
  int m_leaf;
  const lw_action &m_action;
};

std::string
bracketed (const std::string &text)
{
  return text.find (' ') == std::string::npos ? text : "(" + text + ")";
}

std::string
when (const std::string &conditions)
{
  return conditions.empty () ? "" : ", when " + conditions;
}

std::string
narrator::symbol (int s) const
{
  if (s >= LW_NODE_SYMBOL)
    return node_text (m_d, s - LW_NODE_SYMBOL);
  const lw_count &count = m_analysis.count[s - LW_QUOTIENT];
  return count.step == 1 ? poly (count.distance)
                         : bracketed (poly (count.distance)) + " / "
                               + std::to_string (count.step);
}

std::string
narrator::poly (const lw_poly &p) const
{
  if (lw_poly_as_symbol (&p))
    return symbol (lw_poly_as_symbol (&p));
  std::string text;
  for (bool negative : { false, true })
    for (int i = p.terms - 1; i >= 0; i--)
      {
        lw_term term = p.term[i];
        if ((term.factor < 0) != negative)
          continue;
        uint64_t size = negative ? -uint64_t (term.factor) : term.factor;
        std::string product
            = size != 1 || !term.monomial ? std::to_string (size) : "";
        for (lw_monomial m = term.monomial; m; m = lw_other_symbols (m))
          product += (product.empty () ? "" : " * ")
                     + bracketed (symbol (lw_first_symbol (m)));
        text += (text.empty () ? (negative ? "-" : "")
                 : negative    ? " - "
                               : " + ")
                + product;
      }
  return text.empty () ? "0" : text;
}

std::string
narrator::test (const lw_test &t) const
{
  static const char *const signs[]
      = { " < ", " <= ", " > ", " >= ", " == ", " != " };
  const lw_relation &relation = t.relation;
  if (t.purpose == LW_FOR_OVERLAP)
    return "'" + node_text (m_d, t.subject[0]) + "' is clear of '"
           + node_text (m_d, t.subject[1]) + "'";
  if (t.purpose == LW_FOR_COUNT && relation.comparison == LW_SAME)
    return "the step divides " + poly (relation.left);
  bool is_limit = lw_poly_is_constant (&relation.right)
                  && !relation.type.is_signed && relation.type.width == 64;
  return poly (relation.left) + signs[relation.comparison]
         + (is_limit ? std::to_string (
                uint64_t (lw_poly_constant_term (&relation.right)))
                     : poly (relation.right));
}

void
narrator::add_tests (std::string &list, const lw_tests &tests,
                     const std::set<lw_purpose> &purposes) const
{
  for (int i = 0; i < tests.count; i++)
    if (purposes.count (lw_test_in (&m_plan, &tests, i)->purpose))
      add_to_list (list, test (*lw_test_in (&m_plan, &tests, i)), " and ");
}

std::string
narrator::widened () const
{
  std::string indices, conditions;
  for (size_t n = 0; n < m_d.nodes.size (); n++)
    if (m_analysis.value[n].assumed
        && lw_contains (m_analysis.nest, m_d.nodes[n].loop, m_leaf))
      add_to_list (indices,
                   "'" + node_text (m_d, m_d.nodes[n].operand[0]) + "'", ", ");
  add_tests (conditions, m_plan.guard, { LW_FOR_COUNT, LW_FOR_WRAP });
  return "widened " + (indices.empty () ? "the counter" : indices)
         + when (conditions);
}

std::string
narrator::versioned () const
{
  std::string cells, conditions;
  for (int c = 0; c < m_analysis.cells; c++)
    add_to_list (
        cells,
        "'" + node_text (m_d, m_d.accesses[m_analysis.cell[c].first].node)
            + "'",
        ", ");
  if (m_analysis.unit_steps)
    add_tests (conditions, m_plan.guard, { LW_FOR_STRIDE });
  add_tests (conditions, m_plan.guard, { LW_FOR_CHECK, LW_FOR_OVERLAP });
  add_tests (conditions, m_action.gate, { LW_FOR_OVERLAP });
  std::string aim = cells.empty () ? "" : "to keep " + cells + " in registers";
  if (int checks = lw_checks_from (&m_analysis, 0))
    add_to_list (aim,
                 "to drop " + std::to_string (checks)
                     + (checks == 1 ? " check" : " checks"),
                 " and ");
  if (m_action.gate.count)
    add_to_list (aim, "for vectors", " and ");
  return "versioned " + aim + when (conditions);
}

std::string
narrator::flattened () const
{
  std::string conditions;
  add_tests (conditions, m_plan.guard, { LW_FOR_STRIDE, LW_FOR_WRAP });
  for (int id = m_leaf - 1; id >= m_action.merged; id--)
    add_tests (conditions, m_action.join[id], { LW_FOR_STRIDE, LW_FOR_TOTAL });
  return "flattened " + std::to_string (m_leaf + 1 - m_action.merged)
         + " loops into 1" + when (conditions);
}

std::string
narrator::split () const
{
  if (m_action.chunk <= 1)
    return "split into vectors of " + std::to_string (m_action.lanes)
           + " trips and no remainder";
  return "split into a multiple of " + std::to_string (m_action.chunk)
         + " trips and a remainder";
}

}

refusal
explain_verdict (const description &d, lw_verdict verdict)
{
  if (verdict.culprit == LW_NONE)
    return { verdict.why, "" };
  gimple *stmt = d.sources[verdict.culprit].stmt;
  if (verdict.why == LW_NEST_VARYING_BRANCH)
    if (gimple *avoided
        = d.shape.blocks[d.shape.index.at (gimple_bb (stmt))].avoided)
      return refusal_for (avoided);

  std::string name = node_text (d, verdict.culprit);
  std::string text = name == "..." ? "a value" : "'" + name + "'";
  if (stmt && LOCATION_LOCUS (gimple_location (stmt)) > BUILTINS_LOCATION)
    text += " at line " + std::to_string (gimple_lineno (stmt));
  return { verdict.why, text };
}

std::vector<remark>
explain_plan (const description &d, const lw_choice &choice, int leaf,
              bool with_split)
{
  lw_action action = choice.analysed ? choice.plan.action[leaf] : lw_action{};
  bool gated = action.gate.count;
  if (!with_split)
    action.chunk = action.gate.count = 0;
  narrator words (d, choice.plan, leaf, action);

  std::vector<remark> remarks;
  dump_user_location_t place = loop_place (d.shape.loops[leaf]);
  auto report = [&] (lw_effect effect, bool declined, const char *verb,
                     std::string (narrator::*text) () const) {
    const lw_outcome &outcome = choice.outcome[leaf][effect];
    refusal refused = declined && !outcome.verdict.why
                          ? refusal{ LW_VECTOR_DECLINED, "" }
                          : explain_verdict (d, outcome.verdict);
    if (outcome.candidate)
      remarks.push_back (
          { place, verb, refused, refused.why ? "" : (words.*text) () });
  };
  const lw_analysis *analysis = choice.plan.analysis;
  bool only_gate = gated && !analysis->cells && !lw_checks_from (analysis, 0);
  report (LW_WIDENED, false, "widened", &narrator::widened);
  report (LW_VERSIONED, !with_split && only_gate, "versioned",
          &narrator::versioned);
  if (choice.pays && action.merged < leaf)
    remarks.push_back ({ loop_place (d.shape.loops[action.merged]),
                         "flattened",
                         {},
                         words.flattened () });
  report (LW_SPLIT, !with_split, "split", &narrator::split);
  return remarks;
}

}
