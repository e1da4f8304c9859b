/* In the dump, nK is node K or its symbol, tK counts the trips of loop K, and
   qK is the quotient in that loop's count.  q8 is the length of a stretch.  */

#include "plugin/nest/report/dump.h"

namespace loopwise
{

namespace
{

void
dump_poly (const lw_poly &p)
{
  if (p.terms <= 0)
    fputs (p.terms ? "?" : "0", dump_file);
  for (int i = p.terms - 1; i >= 0; i--)
    {
      const lw_term &term = p.term[i];
      bool first = i == p.terms - 1;
      fputs (term.factor < 0 ? (first ? "-" : " - ") : (first ? "" : " + "),
             dump_file);
      bool bare = absu_hwi (term.factor) == 1 && term.monomial;
      if (!bare)
        fprintf (dump_file, HOST_WIDE_INT_PRINT_UNSIGNED,
                 absu_hwi (term.factor));
      for (lw_monomial m = term.monomial; m; m = lw_other_symbols (m))
        {
          int s = lw_first_symbol (m);
          int base = s >= LW_NODE_SYMBOL ? LW_NODE_SYMBOL
                     : s >= LW_QUOTIENT  ? LW_QUOTIENT
                                         : LW_TRIP;
          fprintf (dump_file, "%s%c%d", bare && m == term.monomial ? "" : "*",
                   base == LW_NODE_SYMBOL ? 'n'
                   : base == LW_QUOTIENT  ? 'q'
                                          : 't',
                   s - base);
        }
    }
}

void
dump_test (const char *role, const lw_test &test)
{
  static const char *const signs[]
      = { "<", "<=", ">", ">=", "==", "!=", "!&" };
  static const char *const purposes[]
      = { "entry", "border", "length", "count", "reload",     "stride",
          "total", "wrap",   "cycle",  "check", "arithmetic", "overlap" };
  static_assert (ARRAY_SIZE (purposes) == LW_FOR_OVERLAP + 1,
                 "a name for each purpose");
  const lw_relation &relation = test.relation;
  fprintf (dump_file, "    %s for %s: (%c%d) ", role, purposes[test.purpose],
           relation.type.is_signed ? 's' : 'u', relation.type.width);
  dump_poly (relation.left);
  fprintf (dump_file, " %s ", signs[relation.comparison]);
  dump_poly (relation.right);
  fputc ('\n', dump_file);
}

void
dump_tests (const char *role, const lw_plan &plan, const lw_tests &tests)
{
  for (int i = 0; i < tests.count; i++)
    dump_test (role, *lw_test_in (&plan, &tests, i));
}

/* Ends the line with the sentence for VERDICT.  */
void
dump_verdict (lw_verdict verdict)
{
  std::string text = lw_refusal_sentence (verdict.why);
  size_t subject = text.find ("%s");
  if (subject != std::string::npos)
    text.replace (subject, 2, "n" + std::to_string (verdict.culprit));
  fprintf (dump_file, "%s\n", text.c_str ());
}

void
dump_counts (const lw_analysis &analysis)
{
  for (int loop = 0; loop < analysis.nest->loops; loop++)
    {
      const lw_count &count = analysis.count[loop];
      fprintf (dump_file, "    loop %d runs ", loop);
      dump_poly (count.whole);
      fprintf (dump_file, " trips, by %s",
               count.by_niter ? "niter" : "its counter");
      if (lw_poly_mentions (&count.whole, LW_QUOTIENT + loop,
                            LW_QUOTIENT + loop))
        {
          fprintf (dump_file, "; q%d = (u%d) (", loop, count.width);
          dump_poly (count.distance);
          fprintf (dump_file, ") / " HOST_WIDE_INT_PRINT_DEC, count.step);
        }
      fputc ('\n', dump_file);
    }
  for (int i = 0; i < analysis.stretch.limits; i++)
    {
      const lw_limit &limit = analysis.stretch.limit[i];
      fprintf (dump_file, "    a stretch ends by (u%d) (", limit.width);
      dump_poly (limit.distance);
      fprintf (dump_file, ") / " HOST_WIDE_INT_PRINT_DEC "\n", limit.step);
    }
}

void
dump_accesses (const lw_analysis &analysis)
{
  const lw_nest *nest = analysis.nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      const lw_footprint &footprint = analysis.footprint[a];
      fprintf (dump_file,
               "    n%d %s within " HOST_WIDE_INT_PRINT_DEC " bytes of ",
               nest->access[a].node,
               lw_is_store (nest, a) ? "stores" : "loads", footprint.size);
      dump_poly (footprint.start);
      if (analysis.cell_of[a] != LW_NONE)
        fprintf (dump_file, ", a cell of loop %d",
                 analysis.cell[analysis.cell_of[a]].scope);
      fputc ('\n', dump_file);
    }
}

void
dump_analysis (void *, const lw_analysis *analysis, lw_verdict verdict)
{
  fprintf (dump_file,
           "  Analysis%s%s: ", analysis->guard.proofs_only ? " by proofs" : "",
           analysis->unit_strides || analysis->unit_steps ? " with units"
                                                          : "");
  if (verdict.why)
    return dump_verdict (verdict);
  fputs ("accepted\n", dump_file);
  dump_counts (*analysis);
  for (int n = 0; n < analysis->nest->nodes; n++)
    if (analysis->nest->node[n].loop != LW_NONE
        && lw_is_recurrence (analysis, n))
      {
        fprintf (dump_file, "    n%d = ", n);
        dump_poly (*lw_poly_of (analysis, n));
        fputs (analysis->value[n].assumed ? ", if it does not wrap\n" : "\n",
               dump_file);
      }
  dump_accesses (*analysis);
  LW_FOR_EACH_LEAF (leaf, analysis->nest)
    if (analysis->body[leaf].scalar.why)
      {
        fprintf (dump_file, "    leaf %d has no lanes: ", leaf);
        dump_verdict (analysis->body[leaf].scalar);
      }
  for (int t = 0; t < analysis->guard.tests; t++)
    dump_test ("guard", analysis->guard.test[t]);
}

void
dump_action (const lw_plan &plan, int leaf)
{
  const lw_action &action = plan.action[leaf];
  fprintf (dump_file,
           "leaf %d: joins %d, lanes %d, independent %d, chunk %d%s\n", leaf,
           leaf - action.merged, action.lanes, action.independent,
           action.chunk, action.force_vectorize ? ", marked" : "");
  if (action.period)
    fprintf (dump_file, "    period %d\n", action.period);
  if (lw_needs_slp (&action))
    fprintf (dump_file, "    group %d, rows %d\n", action.group, action.rows);
  for (int loop = leaf - 1; loop >= action.merged; loop--)
    dump_tests ("join", plan, action.join[loop]);
  dump_tests ("gate", plan, action.gate);
}

void
dump_candidate (void *, const lw_plan *plan, int leaf, const lw_cost *cost)
{
  fputs ("  Candidate for ", dump_file);
  dump_action (*plan, leaf);
  fprintf (dump_file, "    saved %d, gain %d, growth %d: ", cost->saved,
           cost->gain, cost->growth);
  if (cost->fault == LW_NO_FAULT || cost->fault == LW_POINTLESS)
    fputs (cost->fault ? "a part of it does no good\n" : "pays\n", dump_file);
  else
    dump_verdict (lw_verdict_on (cost->why, LW_NONE));
}

void
dump_refusal (void *, const char *transformation, int leaf, lw_verdict verdict)
{
  fprintf (dump_file, "  Cannot %s leaf %d: ", transformation, leaf);
  dump_verdict (verdict);
}

}

lw_observer
dump_nest (const description &d)
{
  fprintf (dump_file, "\nNest%s\n",
           d.in_stretches                  ? " in stretches"
           : !d.shape.other_modes.empty () ? " in one mode"
           : d.shape.cold_edges.empty ()   ? ""
                                           : " without its checks");
  for (size_t id = 0; id < d.shape.loops.size (); id++)
    {
      const class loop *loop = d.shape.loops[id];
      fprintf (dump_file, "  %*sloop %d is GCC's %d: exits %d, size %d\n",
               2 * int (loop_depth (loop) - loop_depth (d.shape.loops[0])), "",
               int (id), loop->num, d.loops[id].exits, d.loops[id].size);
    }
  for (size_t n = 0; n < d.nodes.size (); n++)
    {
      const node_source &source = d.sources[n];
      if (!source.stmt && (!source.value || CONSTANT_CLASS_P (source.value)))
        continue;
      fprintf (dump_file, "  n%d: ", int (n));
      if (source.stmt)
        print_gimple_stmt (dump_file, source.stmt, 0, TDF_SLIM);
      else
        print_generic_stmt (dump_file, source.value, TDF_SLIM);
    }
  return { nullptr, dump_analysis, dump_candidate, dump_refusal };
}

void
dump_choice (const lw_choice &choice)
{
  if (!choice.pays)
    {
      fputs ("  No plan\n", dump_file);
      return;
    }
  fprintf (dump_file, "  Best plan%s\n",
           choice.needs_vectors ? ", if it gets vectors" : "");
  dump_tests ("guard", choice.plan, choice.plan.guard);
  LW_FOR_EACH_LEAF (leaf, choice.plan.analysis->nest)
    {
      fputs ("    ", dump_file);
      dump_action (choice.plan, leaf);
    }
}

}
