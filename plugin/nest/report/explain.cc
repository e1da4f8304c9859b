#include "plugin/nest/report/explain.h"
#include "plugin/nest/read/conditions.h"

namespace loopwise
{

namespace
{

typedef std::vector<std::string> strings;

void
add_once (strings &list, const std::string &item)
{
  if (!std::count (list.begin (), list.end (), item))
    list.push_back (item);
}

phrase
node_phrase (const description &d, int n)
{
  const lw_node &node = d.nodes[n];
  if (node.access != LW_NONE && node.loop != LW_NONE)
    return user_phrase (d.references[node.access].ref);
  if (node.operation == LW_BRANCH)
    return infix (node_phrase (d, node.operand[0]),
                  op_symbol_code (node.function
                                      ? code_of (node.comparison)
                                      : gimple_cond_code (d.sources[n].stmt)),
                  node_phrase (d, node.operand[1]));
  if (d.sources[n].value)
    return user_phrase (d.sources[n].value);
  return node.operands && node.operation != LW_FUNCTION
             ? node_phrase (d, node.operand[0])
             : phrase{};
}

/* Node N in quotes, or else what kind of thing it is.  */
std::string
node_text (const description &d, int n)
{
  lw_operation operation = d.nodes[n].operation;
  return quoted (node_phrase (d, n), operation == LW_STORE    ? "a store"
                                     : operation == LW_LOAD   ? "a load"
                                     : operation == LW_HEADER ? "a variable"
                                                              : "a value");
}

/* Names the nodes that have names, and sums up the others as OTHERWISE.  */
strings
names_of (const description &d, const std::vector<int> &nodes,
          const char *otherwise)
{
  strings names;
  for (int n : nodes)
    add_once (names, quoted (node_phrase (d, n), otherwise));
  std::stable_partition (names.begin (), names.end (),
                         [] (const std::string &s) { return s[0] == '\''; });
  return names;
}

/* What a test for PURPOSE shows, for when its operands have no names.  */
const char *
gist_of (lw_purpose purpose)
{
  switch (purpose)
    {
    case LW_FOR_STRIDE:
      return "the elements follow each other";
    case LW_FOR_ENTRY:
      return "its branch goes that way";
    case LW_FOR_TOTAL:
      return "the total count fits";
    case LW_FOR_WRAP:
      return "no index wraps";
    case LW_FOR_CHECK:
      return "no check fails";
    default:
      return "the counter reaches its bound";
    }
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

  change_text widened () const;
  change_text versioned () const;
  change_text flattened () const;
  change_text split () const;
  change_text stretched () const;
  std::string test (const lw_test &t) const;

private:
  phrase symbol (int s) const;
  phrase poly (const lw_poly &p) const;
  phrase relation (const lw_test &t) const;
  void add_tests (strings &list, const lw_tests &tests,
                  const std::set<lw_purpose> &purposes) const;

  const description &m_d;
  const lw_plan &m_plan;
  const lw_analysis &m_analysis;
  int m_leaf;
  const lw_action &m_action;
};

phrase
narrator::symbol (int s) const
{
  if (s >= LW_NODE_SYMBOL)
    return node_phrase (m_d, s - LW_NODE_SYMBOL);
  if (s == LW_STRETCH)
    return {};
  const lw_count &count = m_analysis.count[s - LW_QUOTIENT];
  phrase distance = poly (count.distance);
  return count.step == 1
             ? distance
             : infix (distance, "/", { std::to_string (count.step) });
}

phrase
narrator::poly (const lw_poly &p) const
{
  phrase_sum sum;
  sum.add_constant (lw_poly_constant_term (&p));
  for (int i = p.terms - 1; i >= 0; i--)
    if (lw_monomial m = p.term[i].monomial)
      {
        phrase product = symbol (lw_first_symbol (m));
        while ((m = lw_other_symbols (m)))
          product = infix (product, "*", symbol (lw_first_symbol (m)));
        sum.add (product, p.term[i].factor);
      }
  return sum.spell ();
}

phrase
narrator::relation (const lw_test &t) const
{
  static const char *const signs[] = { "<", "<=", ">", ">=", "==", "!=", "" };
  const lw_relation &r = t.relation;
  phrase left = poly (r.left), right = poly (r.right);
  if (t.purpose == LW_FOR_COUNT && r.comparison == LW_SAME)
    return left ? phrase{ "the step divides " + left.text } : left;
  if (lw_poly_is_constant (&r.right) && !r.type.is_signed
      && r.type.width == 64)
    right = { std::to_string (uint64_t (lw_poly_constant_term (&r.right))) };
  return infix (left, signs[r.comparison], right);
}

std::string
narrator::test (const lw_test &t) const
{
  const size_t longest_test = 80;
  if (t.purpose == LW_FOR_OVERLAP)
    return node_text (m_d, t.subject[0]) + " is clear of "
           + node_text (m_d, t.subject[1]);
  phrase words = relation (t);
  return words && words.text.size () <= longest_test ? words.text
                                                     : gist_of (t.purpose);
}

void
narrator::add_tests (strings &list, const lw_tests &tests,
                     const std::set<lw_purpose> &purposes) const
{
  for (int i = 0; i < tests.count; i++)
    if (purposes.count (lw_test_in (&m_plan, &tests, i)->purpose))
      add_once (list, test (*lw_test_in (&m_plan, &tests, i)));
}

change_text
narrator::widened () const
{
  std::vector<int> indices;
  for (size_t n = 0; n < m_d.nodes.size (); n++)
    if (m_analysis.value[n].assumed
        && lw_contains (m_analysis.nest, m_d.nodes[n].loop, m_leaf))
      indices.push_back (m_d.nodes[n].operand[0]);
  change_text text = { "widened",
                       names_of (m_d, indices, "an index"),
                       indices.empty () ? "the counter" : "",
                       {} };
  add_tests (text.conditions, m_plan.guard,
             { m_d.in_stretches ? LW_FOR_WRAP : LW_FOR_COUNT, LW_FOR_WRAP });
  return text;
}

change_text
narrator::versioned () const
{
  std::vector<int> cells (m_analysis.cells);
  for (int c = 0; c < m_analysis.cells; c++)
    cells[c] = m_d.accesses[m_analysis.cell[c].first].node;
  change_text text = { cells.empty () ? "versioned" : "versioned to keep",
                       names_of (m_d, cells, "a value"),
                       cells.empty () ? "" : "in registers",
                       {} };
  auto add_purpose = [&] (const std::string &purpose) {
    text.purpose += (text.purpose.empty () ? "" : " and ") + purpose;
  };
  if (int checks = lw_dropped_checks (&m_analysis))
    add_purpose ("to drop " + std::to_string (checks)
                 + (checks == 1 ? " check" : " checks"));
  if (lw_has_mode (m_analysis.nest))
    add_purpose ("for one mode");
  for (int i = 0; i < m_plan.guard.count; i++)
    {
      const lw_test &t = *lw_test_in (&m_plan, &m_plan.guard, i);
      if (t.purpose == LW_FOR_ENTRY && m_d.nodes[t.subject[0]].selects_mode)
        add_once (text.conditions, test (t));
    }
  if (m_action.gate.count)
    add_purpose ("for vectors");
  if (m_action.group)
    add_purpose ("for vectors within a trip");
  if (m_action.rows)
    add_purpose ("to run " + std::to_string (m_action.rows) + " rows at once");
  if (m_analysis.unit_steps)
    add_tests (text.conditions, m_plan.guard, { LW_FOR_STRIDE });
  add_tests (text.conditions, m_plan.guard, { LW_FOR_CHECK, LW_FOR_OVERLAP });
  add_tests (text.conditions, m_action.gate, { LW_FOR_OVERLAP });
  return text;
}

change_text
narrator::flattened () const
{
  int loops = m_leaf + 1 - m_action.merged;
  change_text text
      = { "flattened", {}, std::to_string (loops) + " loops into 1", {} };
  add_tests (text.conditions, m_plan.guard, { LW_FOR_STRIDE, LW_FOR_WRAP });
  for (int id = m_leaf - 1; id >= m_action.merged; id--)
    add_tests (text.conditions, m_action.join[id],
               { LW_FOR_STRIDE, LW_FOR_TOTAL });
  return text;
}

change_text
narrator::stretched () const
{
  std::vector<int> counters;
  for (size_t n = 0; n < m_d.nodes.size (); n++)
    if (lw_is_border (&m_analysis, n))
      {
        const int *operand = m_d.nodes[n].operand;
        counters.push_back (
            operand[lw_is_invariant (lw_poly_of (&m_analysis, operand[0]))]);
      }
  return { m_analysis.stretch.has_ring ? "split at each wrap of"
                                       : "split at the borders of",
           names_of (m_d, counters, "an index"),
           "",
           {} };
}

change_text
narrator::split () const
{
  std::string parts
      = m_action.chunk <= 1 && !lw_fills_whole_vectors (&m_plan, m_leaf)
            ? "into vectors and an epilogue"
        : m_action.chunk <= 1
            ? "into vectors of " + std::to_string (m_action.lanes)
                  + " trips and no remainder"
            : "into a multiple of " + std::to_string (m_action.chunk)
                  + " trips and a remainder";
  if (m_action.period)
    parts += ", to unroll a period of " + std::to_string (m_action.period);
  return { "split", {}, parts, {} };
}

}

std::string
explain_test (const description &d, const lw_plan &plan, const lw_test &test)
{
  return narrator (d, plan, 0, plan.action[0]).test (test);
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
  return { verdict.why, node_text (d, verdict.culprit) + at_line (stmt) };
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
  remark_place place = loop_place (d.shape.loops[leaf]);
  auto report = [&] (lw_effect effect, bool declined, const char *verb,
                     change_text (narrator::*text) () const) {
    const lw_outcome &outcome = choice.outcome[leaf][effect];
    refusal refused = declined && !outcome.verdict.why
                          ? refusal{ LW_VECTOR_DECLINED, "" }
                          : explain_verdict (d, outcome.verdict);
    if (outcome.candidate)
      remarks.push_back ({ place, verb, refused,
                           refused.why ? change_text{} : (words.*text) () });
  };
  const lw_analysis *analysis = choice.plan.analysis;
  bool only_gate = gated && !analysis->cells && !lw_dropped_checks (analysis)
                   && !lw_has_mode (analysis->nest);
  if (choice.pays && d.in_stretches)
    remarks.push_back ({ place, "split", {}, words.stretched () });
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
