#define LOOPWISE_FRONT_END
#include "plugin/annotate/plant.h"
#include "plugin/annotate/attribute.h"
#include "plugin/annotate/language.h"
#include "plugin/annotate/lines.h"
#include "plugin/annotate/marker.h"
#include "plugin/annotate/statement.h"
#include "plugin/annotate/tag.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* The call of a KIND marker that STMT amounts to, or null.  */
tree
marker_in (tree stmt, marker_kind kind)
{
  if (TREE_CODE (stmt) == IF_STMT)
    {
      statements then = statements_in (&TREE_OPERAND (stmt, 1));
      if (then.size () != 1)
        return NULL_TREE;
      stmt = *then[0];
    }
  while (TREE_CODE (stmt) == CLEANUP_POINT_EXPR
         || TREE_CODE (stmt) == EXPR_STMT || CONVERT_EXPR_P (stmt))
    stmt = TREE_OPERAND (stmt, 0);
  return TREE_CODE (stmt) == CALL_EXPR && CALL_EXPR_FN (stmt)
                 && marker_kind_of (get_callee_fndecl (stmt)) == kind
             ? stmt
             : NULL_TREE;
}

bool
is_marker (tree *stmt)
{
  return marker_in (*stmt, MARK_PRAGMA) || marker_in (*stmt, MARK_ARGUMENT);
}

int
tag_of (tree marker)
{
  return tree_to_shwi (
      tree_strip_any_location_wrapper (CALL_EXPR_ARG (marker, 0)));
}

struct pragma
{
  lw_spelling spelling;
  location_t location;
  std::vector<tree> arguments; /* Their markers.  */
};

/* All that is said about one loop.  */
struct annotated_loop
{
  tree *place;
  location_t location; /* Of the first promise, or else the first request.  */
  lw_request request;
};

class planter
{
public:
  explicit planter (tree function) : m_function (function) {}
  void run ();

private:
  void visit (tree *node);
  void refuse_pragma_as_body (const statements &body);
  void scan (const statements &all);
  void bind_pragmas (const statements &markers, const statements &rest);
  void bind_pragma (const pragma &p, tree *loop);
  void bind_attributes (tree decl, tree *loop);
  void bind_unroll_pragma (tree *loop);
  void update (tree *loop, location_t at, const lw_request &request);
  const char *obstacle (tree loop) const;
  lw_request request_for (tree *loop) const;
  void plant (const annotated_loop &loop, int id) const;

  tree m_function;
  std::vector<annotated_loop> m_loops;
  std::map<tree *, size_t> m_index; /* Into M_LOOPS.  */
  std::set<tree *> m_markers;
};

lw_request
planter::request_for (tree *loop) const
{
  auto found = m_index.find (loop);
  return found == m_index.end () ? lw_request_empty ()
                                 : m_loops[found->second].request;
}

void
planter::update (tree *loop, location_t at, const lw_request &request)
{
  if (m_index.emplace (loop, m_loops.size ()).second)
    m_loops.push_back ({ loop, at, lw_request_empty () });
  annotated_loop &entry = m_loops[m_index[loop]];
  if (lw_promise_binds (request.promise)
      && !lw_promise_binds (entry.request.promise))
    entry.location = at;
  entry.request = request;
}

/* Why LOOP has no trip count to speak of, or null.  */
const char *
planter::obstacle (tree loop) const
{
  if (is_openmp_construct (loop) && !is_single_simd_loop (loop))
    return "OpenMP decides how often this loop runs";
  if (has_side_entrance (m_function, loop))
    return "a jump can enter the loop";
  return nullptr;
}

/* A pragma counts whole or not at all.  */
void
planter::bind_pragma (const pragma &p, tree *loop)
{
  rich_location at (line_table, p.location);
  if (!loop)
    return complain (p.spelling, &at, "no loop follows");
  if (const char *why = obstacle (*loop))
    return warn_ignored (p.spelling, &at, "%s", why);
  lw_request request = request_for (loop);
  for (tree marker : p.arguments)
    if (!add_argument (request, p.spelling, lw_role (tag_of (marker)),
                       CALL_EXPR_ARG (marker, 1), EXPR_LOCATION (marker)))
      return;
  update (loop, p.location, request);
}

void
planter::bind_pragmas (const statements &markers, const statements &rest)
{
  std::vector<pragma> pragmas;
  for (tree *stmt : markers)
    if (tree call = marker_in (*stmt, MARK_PRAGMA))
      pragmas.push_back (
          { lw_spelling (tag_of (call)), EXPR_LOCATION (call), {} });
    else if (!pragmas.empty ())
      pragmas.back ().arguments.push_back (marker_in (*stmt, MARK_ARGUMENT));
  m_markers.insert (markers.begin (), markers.end ());

  /* Braces leave no trace in the tree, but they part a pragma from a loop.  */
  tree *loop = loop_at_start (rest);
  std::vector<tree *> loops (pragmas.size ());
  for (size_t i = pragmas.size (); i--; loops[i] = loop)
    {
      cpp_ttype next = token_after (pragmas[i].location);
      if (next == CPP_OPEN_BRACE || next == CPP_CLOSE_BRACE)
        loop = nullptr;
    }
  for (size_t i = 0; i < pragmas.size (); i++)
    if (!pragmas[i].arguments.empty ())
      bind_pragma (pragmas[i], loops[i]);
}

void
planter::bind_attributes (tree decl, tree *loop)
{
  if (!decl || !has_trip_count (decl))
    return;
  location_t at = DECL_SOURCE_LOCATION (decl);
  lw_request request = request_for (loop);
  if (!loop)
    misplaced_attribute (at);
  else if (const char *why = obstacle (*loop))
    warning_at (at, OPT_Wattributes, "ignoring %<trip_count%>: %s", why);
  else if (add_attributes (request, decl))
    update (loop, at, request);
  remove_trip_count (decl);
}

/* The count reaches the loop by GCC's own means.  */
void
planter::bind_unroll_pragma (tree *loop)
{
  location_t at = EXPR_LOCATION (*loop);
  if ((options.trust & TRUST_UNROLL) && has_unroll_pragma (*loop)
      && !in_system_header_at (at) && !obstacle (*loop))
    update (loop, at, request_for (loop));
}

void
planter::scan (const statements &all)
{
  for (auto i = all.begin (); i != all.end (); ++i)
    if (is_marker (*i) && !m_markers.count (*i))
      {
        auto end = std::find_if_not (i, all.end (), is_marker);
        bind_pragmas ({ i, end },
                      { end, std::find_if (end, all.end (), is_marker) });
      }
    else if (is_loop (**i) || is_openmp_construct (**i))
      {
        bind_attributes (variable_in_head (**i), *i);
        bind_unroll_pragma (*i);
      }
    else if (tree decl = declared_by (**i))
      if (has_trip_count (decl))
        bind_attributes (decl, loop_at_start ({ i, all.end () }, true));
}

/* GCC 11's C parser takes a pragma for the whole of an unbraced body, and so
   runs the statement after it unconditionally.  */
void
planter::refuse_pragma_as_body (const statements &body)
{
  auto first = std::find_if (body.begin (), body.end (), [] (tree *stmt) {
    return TREE_CODE (*stmt) != LABEL_EXPR
           && TREE_CODE (*stmt) != CASE_LABEL_EXPR;
  });
  if (first == body.end () || !std::all_of (first, body.end (), is_marker))
    return;
  tree call = marker_in (**first, MARK_PRAGMA);
  if (token_after (EXPR_LOCATION (call)) == CPP_CLOSE_BRACE)
    return;
  error_at (EXPR_LOCATION (call),
            "loopwise: this GCC takes %<#pragma %s%> for a whole statement; "
            "put braces around it and its loop",
            lw_spelling_name (lw_spelling (tag_of (call))));
  m_markers.insert (first, body.end ());
}

void
planter::visit (tree *node)
{
  if (c_pragma_is_a_statement && !c_dialect_cxx () && EXPR_P (*node)
      && TREE_CODE (*node) != BIND_EXPR)
    for (int i = 0; i < TREE_OPERAND_LENGTH (*node); i++)
      refuse_pragma_as_body (statements_in (&TREE_OPERAND (*node, i)));
  scan (statements_in (node));
}

void
planter::plant (const annotated_loop &loop, int id) const
{
  const lw_request &r = loop.request;
  lw_promise p = lw_request_promise (&r);
  unsigned tags = r.flatten * TAG_FLATTEN | r.disable * TAG_DISABLE;
  location_t at = EXPR_LOCATION (*loop.place);
  if (!mark_loop (m_function, loop.place,
                  build_marker (loop.location, MARK_LOOP, id,
                                { p.min, p.max, p.multiple, p.avg, r.unroll,
                                  tags, !is_loop (*loop.place) }),
                  build_marker (at, MARK_BODY, id),
                  build_marker (at, MARK_END, id)))
    warning_at (loop.location, OPT_Wpragmas,
                "ignoring the annotation: without exact source locations the "
                "condition cannot be told from the body");
}

void
planter::run ()
{
  if (m_function == current_function_decl)
    current_language ().preserve (m_function);
  auto visit = [] (tree *node, int *descend, void *self) {
    *descend = !TYPE_P (*node) && !is_marker (node);
    static_cast<planter *> (self)->visit (node);
    return NULL_TREE;
  };
  walk_tree_without_duplicates (&DECL_SAVED_TREE (m_function), visit, this);
  for (tree *marker : m_markers)
    *marker = build_empty_stmt (UNKNOWN_LOCATION);
  if (seen_error ())
    return;
  /* Inner loops first: planting moves a loop, and its body, to a new place. */
  for (size_t i = m_loops.size (); i--;)
    plant (m_loops[i], i);
}

/* No flag can spare this walk: a precompiled header brings annotated templates
   that this run has never parsed.  */
tree
find_annotation (tree *node, int *descend, void *)
{
  *descend = !TYPE_P (*node);
  tree decl = declared_by (*node);
  return marker_in (*node, MARK_PRAGMA) || (decl && has_trip_count (decl))
                 || ((options.trust & TRUST_UNROLL)
                     && has_unroll_pragma (*node))
             ? *node
             : NULL_TREE;
}

}

void
plant_markers (tree function)
{
  if (walk_tree_without_duplicates (&DECL_SAVED_TREE (function),
                                    find_annotation, nullptr))
    planter (function).run ();
  for (tree part : current_language ().parts (function))
    plant_markers (part);
}

}
