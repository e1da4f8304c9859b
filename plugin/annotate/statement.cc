#define LOOPWISE_FRONT_END
#include "plugin/annotate/statement.h"

namespace loopwise
{

namespace
{

tree *
body_of (tree loop)
{
  switch (TREE_CODE (loop))
    {
    case FOR_STMT:
      return &FOR_BODY (loop);
    case WHILE_STMT:
      return &WHILE_BODY (loop);
    case DO_STMT:
      return &DO_BODY (loop);
    default:
      return &OMP_FOR_BODY (loop);
    }
}

/* Null for an OpenMP construct and for "for (;;)".  */
tree
condition_of (tree loop)
{
  return TREE_CODE (loop) == FOR_STMT     ? FOR_COND (loop)
         : TREE_CODE (loop) == WHILE_STMT ? WHILE_COND (loop)
         : TREE_CODE (loop) == DO_STMT    ? DO_COND (loop)
                                          : NULL_TREE;
}

bool
never_false (tree loop)
{
  tree condition = condition_of (loop);
  while (condition && TREE_CODE (condition) == ANNOTATE_EXPR)
    condition = TREE_OPERAND (condition, 0);
  return !condition || integer_nonzerop (condition);
}

tree
sequence (std::initializer_list<tree> parts)
{
  tree list = NULL_TREE;
  for (tree part : parts)
    append_to_statement_list_force (part, &list);
  return list;
}

/* What STMT holds, if it is only a scope or the lifetime of an object.  */
tree *
inside_scope (tree stmt)
{
  switch (TREE_CODE (stmt))
    {
    case BIND_EXPR:
      return &BIND_EXPR_BODY (stmt);
    case CLEANUP_STMT:
    case TRY_FINALLY_EXPR:
      return &TREE_OPERAND (stmt, 0);
    case CLEANUP_POINT_EXPR:
      return TREE_CODE (TREE_OPERAND (stmt, 0)) == STATEMENT_LIST
                 ? &TREE_OPERAND (stmt, 0)
                 : nullptr;
    default:
      return nullptr;
    }
}

/* The statements at BODY in order, with every scope opened.  */
void
flatten_scopes (tree *body, statements &all)
{
  for (tree *stmt : statements_in (body))
    if (tree *inner = inside_scope (*stmt))
      flatten_scopes (inner, all);
    else
      all.push_back (stmt);
}

location_t
place_of (tree stmt)
{
  if (TREE_CODE (stmt) == CLEANUP_POINT_EXPR && !EXPR_HAS_LOCATION (stmt))
    stmt = TREE_OPERAND (stmt, 0);
  return EXPR_LOCATION (stmt);
}

/* After "#pragma GCC unroll" and the like, C++ places a "for" at the end of
   its first clause rather than at its keyword.  */
bool
placed_late (tree loop)
{
  tree condition = condition_of (loop);
  return c_dialect_cxx () && condition
         && TREE_CODE (condition) == ANNOTATE_EXPR;
}

/* Whether STMT, which the parser put before LOOP, is its label or is written
   in its head.  */
bool
is_in_head (tree stmt, tree loop, bool in_scope)
{
  if (TREE_CODE (stmt) == LABEL_EXPR)
    return true;
  if (TREE_CODE (loop) != FOR_STMT)
    return is_openmp_construct (loop) && in_scope;
  location_t at = place_of (stmt), keyword = EXPR_LOCATION (loop);
  if (at == UNKNOWN_LOCATION)
    return in_scope;
  if (linemap_location_before_p (line_table, keyword, at))
    return true;
  return placed_late (loop) && TREE_CODE (stmt) != BIND_EXPR
         && (in_scope || LOCATION_LINE (at) == LOCATION_LINE (keyword));
}

/* Older GCCs hold "while (T x = e) body" as
     while (true) { T x = e; if (!x) break; body }
   Returns the place of that "if".  It differs from one in the source in that
   its "break" has no location of its own.  */
tree *
test_inside_body (tree loop)
{
  if (!c_dialect_cxx () || TREE_CODE (loop) == DO_STMT || !condition_of (loop)
      || !never_false (loop))
    return nullptr;
  statements body;
  flatten_scopes (body_of (loop), body);
  if (body.empty () || !declared_by (*body[0]))
    return nullptr;
  for (tree *stmt : body)
    if (TREE_CODE (*stmt) == IF_STMT)
      {
        statements then = statements_in (&TREE_OPERAND (*stmt, 1));
        return then.size () == 1 && TREE_CODE (*then[0]) == BREAK_STMT
                       && EXPR_LOCATION (*then[0]) == EXPR_LOCATION (*stmt)
                   ? stmt
                   : nullptr;
      }
  return nullptr;
}

bool
is_range_for (tree loop)
{
  auto is_iterator = [] (tree *node, int *, void *) {
    return VAR_P (*node) && DECL_NAME (*node)
                   && id_equal (DECL_NAME (*node), "__for_begin")
               ? *node
               : NULL_TREE;
  };
  return TREE_CODE (loop) == FOR_STMT
         && walk_tree_without_duplicates (&FOR_EXPR (loop), is_iterator,
                                          nullptr);
}

/* The "break" statements that leave LOOP, but for the one in OWN_TEST.  */
struct breaks
{
  tree loop, own_test;
  statements places;
  bool unsure; /* One stands in the head of a loop or of a "switch".  */
};

enum class region
{
  body,
  head,
  inner_body
};

void find_breaks (tree *, breaks &, region);

/* STMT is a loop or a "switch" in region OUTER, or the loop itself.  */
void
find_breaks_in_parts (tree stmt, breaks &found, region outer)
{
  tree *body = is_loop (stmt) ? body_of (stmt) : &SWITCH_STMT_BODY (stmt);
  for (int i = 0; i < TREE_OPERAND_LENGTH (stmt); i++)
    {
      tree *part = &TREE_OPERAND (stmt, i);
      find_breaks (part, found,
                   outer == region::inner_body ? outer
                   : part != body              ? region::head
                   : stmt == found.loop        ? region::body
                                               : region::inner_body);
    }
}

void
find_breaks (tree *within, breaks &found, region where)
{
  std::pair<breaks *, region> context (&found, where);
  auto visit = [] (tree *node, int *descend, void *data) {
    breaks &b = *static_cast<decltype (context) *> (data)->first;
    region in = static_cast<decltype (context) *> (data)->second;
    bool breakable = is_loop (*node) || TREE_CODE (*node) == SWITCH_STMT;
    *descend = !breakable && *node != b.own_test;
    if (breakable)
      find_breaks_in_parts (*node, b, in);
    else if (TREE_CODE (*node) == BREAK_STMT)
      {
        tree name = jump_name (*node);
        if (name ? name == jump_name (b.loop) : in == region::body)
          b.places.push_back (node);
        b.unsure |= !name && in == region::head;
      }
    return NULL_TREE;
  };
  walk_tree_without_duplicates (within, visit, &context);
}

struct entrances
{
  tree loop;
  std::set<tree> labels; /* Defined in the loop.  */
};

tree
collect_label (tree *node, int *, void *data)
{
  if (TREE_CODE (*node) != LABEL_EXPR)
    return NULL_TREE;
  tree label = LABEL_EXPR_LABEL (*node);
  /* GCC's own labels resume a coroutine, which the CFG shows.  */
  if (!DECL_ARTIFICIAL (label))
    static_cast<entrances *> (data)->labels.insert (label);
  return FORCED_LABEL (label) || DECL_NONLOCAL (label) ? label : NULL_TREE;
}

tree
find_jump (tree *node, int *descend, void *data)
{
  const auto *in = static_cast<entrances *> (data);
  *descend = *node != in->loop;
  return in->labels.count (*node) ? *node : NULL_TREE;
}

tree
find_case_label (tree *node, int *descend, void *)
{
  *descend = TREE_CODE (*node) != SWITCH_STMT;
  return TREE_CODE (*node) == CASE_LABEL_EXPR ? *node : NULL_TREE;
}

}

statements
statements_in (tree *body)
{
  statements all;
  if (!*body || TREE_CODE (*body) == DEBUG_BEGIN_STMT || IS_EMPTY_STMT (*body))
    return all;
  if (TREE_CODE (*body) != STATEMENT_LIST)
    return { body };
  for (tree_stmt_iterator i = tsi_start (*body); !tsi_end_p (i); tsi_next (&i))
    for (tree *stmt : statements_in (tsi_stmt_ptr (i)))
      all.push_back (stmt);
  return all;
}

bool
is_loop (tree stmt)
{
  return TREE_CODE (stmt) == FOR_STMT || TREE_CODE (stmt) == WHILE_STMT
         || TREE_CODE (stmt) == DO_STMT;
}

bool
is_openmp_construct (tree stmt)
{
  return TREE_CODE (stmt) >= OACC_PARALLEL && TREE_CODE (stmt) <= OMP_SCAN;
}

bool
is_single_simd_loop (tree stmt)
{
  return TREE_CODE (stmt) == OMP_SIMD && OMP_FOR_INIT (stmt)
         && TREE_VEC_LENGTH (OMP_FOR_INIT (stmt)) == 1;
}

tree
declared_by (tree stmt)
{
  if (TREE_CODE (stmt) == CLEANUP_POINT_EXPR)
    stmt = TREE_OPERAND (stmt, 0);
  if (TREE_CODE (stmt) == DECL_EXPR && VAR_P (DECL_EXPR_DECL (stmt)))
    return DECL_EXPR_DECL (stmt);
  return NULL_TREE;
}

tree *
loop_at_start (const statements &rest, bool in_scope)
{
  auto loop = std::find_if (rest.begin (), rest.end (), [] (tree *stmt) {
    return is_loop (*stmt) || is_openmp_construct (*stmt);
  });
  auto all_in_head = [&] (statements::const_iterator end, tree of) {
    return std::all_of (rest.begin (), end, [&] (tree *stmt) {
      return is_in_head (*stmt, of, in_scope);
    });
  };
  if (loop != rest.end () && all_in_head (loop, **loop))
    return *loop;

  auto scope = std::find_if (rest.begin (), loop, [] (tree *stmt) {
    return inside_scope (*stmt) != nullptr;
  });
  if (scope == loop)
    return nullptr;
  tree *inner = loop_at_start (statements_in (inside_scope (**scope)),
                               in_scope || TREE_CODE (**scope) == BIND_EXPR);
  return inner && all_in_head (scope, *inner) ? inner : nullptr;
}

tree
variable_in_head (tree loop)
{
  statements first;
  if (TREE_CODE (loop) >= OMP_FOR && TREE_CODE (loop) <= OACC_LOOP)
    flatten_scopes (&OMP_FOR_PRE_BODY (loop), first);
  else if (tree *declaration = condition_declaration (loop))
    flatten_scopes (declaration, first);
  else if (is_range_for (loop) || test_inside_body (loop))
    flatten_scopes (body_of (loop), first);
  return first.empty () ? NULL_TREE : declared_by (*first[0]);
}

bool
has_unroll_pragma (tree loop)
{
  for (tree c = condition_of (loop); c && TREE_CODE (c) == ANNOTATE_EXPR;
       c = TREE_OPERAND (c, 0))
    if (tree_to_shwi (TREE_OPERAND (c, 1)) == annot_expr_unroll_kind)
      return true;
  return false;
}

bool
mark_loop (tree function, tree *place, tree before, tree body, tree end)
{
  tree loop = *place, *test = test_inside_body (loop);
  /* Without columns, or without the tracking of macros, a "break" that the
     programmer wrote can share its location with its "if" too.  */
  if (test
      && (!LOCATION_COLUMN (EXPR_LOCATION (*test))
          || !cpp_get_options (parse_in)->track_macro_expansion))
    return false;

  breaks found = { loop, test ? *test : NULL_TREE, {}, false };
  if (is_loop (loop))
    find_breaks_in_parts (loop, found, region::body);
  tree past_end = NULL_TREE;
  if (found.unsure || (!test && is_loop (loop) && never_false (loop)))
    end = NULL_TREE;
  else if (!found.places.empty ())
    {
      tree label = create_artificial_label (EXPR_LOCATION (loop));
      DECL_CONTEXT (label) = function;
      past_end = build1 (LABEL_EXPR, void_type_node, label);
      for (tree *jump : found.places)
        *jump = build1_loc (EXPR_LOCATION (*jump), GOTO_EXPR, void_type_node,
                            label);
    }

  if (test)
    *test = sequence ({ *test, body });
  else
    *body_of (loop) = sequence ({ body, *body_of (loop) });
  *place = sequence ({ before, loop, end, past_end });
  return true;
}

bool
has_side_entrance (tree function, tree loop)
{
  entrances in = { loop, {} };
  return walk_tree_without_duplicates (&loop, collect_label, &in)
         || walk_tree_without_duplicates (&loop, find_case_label, nullptr)
         || (!in.labels.empty ()
             && walk_tree_without_duplicates (&DECL_SAVED_TREE (function),
                                              find_jump, &in));
}

}
