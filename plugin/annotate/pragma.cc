#define LOOPWISE_FRONT_END
#include "plugin/annotate/pragma.h"
#include "plugin/annotate/complain.h"
#include "plugin/annotate/language.h"
#include "plugin/annotate/lines.h"
#include "plugin/annotate/marker.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

tree
basic_type (lw_basic_type type)
{
  const tree nodes[] = { void_type_node,
                         boolean_type_node,
                         char_type_node,
                         signed_char_type_node,
                         unsigned_char_type_node,
                         short_integer_type_node,
                         short_unsigned_type_node,
                         integer_type_node,
                         unsigned_type_node,
                         long_integer_type_node,
                         long_unsigned_type_node,
                         long_long_integer_type_node,
                         long_long_unsigned_type_node,
                         float_type_node,
                         double_type_node,
                         long_double_type_node };
  return nodes[type];
}

lw_token
plain_token (const pragma_token &token)
{
  switch (token.type)
    {
    case CPP_EOF:
      return { LW_TOKEN_END, "" };
    case CPP_NAME:
      return { LW_TOKEN_WORD, IDENTIFIER_POINTER (token.value) };
    case CPP_NUMBER:
    case CPP_CHAR:
      return { LW_TOKEN_LITERAL, "" };
    default:
      return { LW_TOKEN_SYMBOL, token.type <= CPP_LAST_PUNCTUATOR
                                    ? cpp_type2name (token.type, 0)
                                    : "" };
    }
}

/* One pragma, from its tokens to its markers.  */
class reader
{
public:
  explicit reader (lw_spelling spelling);
  void read ();

private:
  entity build (const lw_phrase &syntax) const;
  void *record (const lw_phrase &syntax);
  bool parse ();
  bool check_values ();
  void add_markers () const;
  void report (const lw_cursor &cursor) const;
  void report_word (const lw_cursor &cursor) const;
  location_t place (size_t token) const;
  location_t place (const lw_argument &argument) const;

  lw_spelling m_spelling;
  location_t m_location = input_location;
  std::vector<pragma_token> m_tokens;
  std::vector<lw_token> m_plain;
  std::vector<std::unique_ptr<entity>> m_entities;
  std::vector<lw_argument> m_arguments;
  size_t m_last_token = 0; /* Of the phrase built last.  */
};

reader::reader (lw_spelling spelling) : m_spelling (spelling)
{
  pragma_token token;
  do
    {
      token.type = pragma_lex (&token.value, &token.location);
      m_tokens.push_back (token);
      m_plain.push_back (plain_token (token));
    }
  while (token.type != CPP_EOF);
}

location_t
reader::place (size_t token) const
{
  /* The end of the line has no place of its own that a caret could show.  */
  if (m_tokens[token].type == CPP_EOF)
    return token ? get_finish (place (token - 1)) : m_location;
  return m_tokens[token].location;
}

location_t
reader::place (const lw_argument &argument) const
{
  location_t first = place (argument.first);
  if (argument.first == argument.last)
    return first;
  return make_location (first, first, place (argument.last));
}

entity
reader::build (const lw_phrase &syntax) const
{
  auto operand = [] (void *built) {
    return built ? *static_cast<entity *> (built) : entity ();
  };
  parsed_phrase p = { syntax, &m_tokens[syntax.token], operand (syntax.a),
                      operand (syntax.b), operand (syntax.c) };
  switch (syntax.form)
    {
    case LW_FORM_LITERAL:
      return CONSTANT_CLASS_P (p.token->value) ? entity{ p.token->value }
                                               : invalid ();
    case LW_FORM_BASIC_TYPE:
      return { basic_type (syntax.basic_type), LW_MEANS_TYPE };
    case LW_FORM_LIST:
      return { chainon (p.a.node, build_tree_list (NULL_TREE, p.b.node)) };
    default:
      return current_language ().build (p);
    }
}

void *
reader::record (const lw_phrase &syntax)
{
  m_last_token = syntax.token;
  m_entities.push_back (std::make_unique<entity> (build (syntax)));
  entity *built = m_entities.back ().get ();
  return built->node && built->node != error_mark_node ? built : nullptr;
}

void
reader::report_word (const lw_cursor &cursor) const
{
  auto_vec<const char *> candidates;
  std::string all;
  for (const char *const *word = cursor.choices; *word; word++)
    {
      candidates.safe_push (*word);
      all += std::string (all.empty () ? "" : word[1] ? ", " : " or ") + *word;
    }
  const lw_token &token = m_plain[cursor.at];
  rich_location at (line_table, place (cursor.at));
  if (token.kind != LW_TOKEN_WORD)
    complain (m_spelling, &at, "expected %s", all.c_str ());
  else if (const char *hint = find_closest_string (token.text, &candidates))
    {
      at.add_fixit_replace (hint);
      complain (m_spelling, &at, "unknown clause %qs; did you mean %qs?",
                token.text, hint);
    }
  else
    complain (m_spelling, &at, "unknown clause %qs; expected %s", token.text,
              all.c_str ());
}

void
reader::report (const lw_cursor &cursor) const
{
  location_t at = place (cursor.at);
  switch (cursor.fault)
    {
    case LW_WELL_FORMED:
      break;
    case LW_EXPECTED_TOKEN:
      return complain (m_spelling, at, "expected %qs", cursor.expected);
    case LW_EXPECTED_WORD:
      return report_word (cursor);
    case LW_EXPECTED_EXPRESSION:
      return complain (m_spelling, at, "expected an expression");
    case LW_EXPECTED_NAME:
      return complain (m_spelling, at, "expected a name");
    case LW_EXPECTED_TYPE:
      return complain (m_spelling, at, "expected a type");
    case LW_EXPECTED_END:
      return complain (m_spelling, at, "expected the end of the pragma");
    case LW_TOO_MANY_ARGUMENTS:
      return complain (m_spelling, at, "too many arguments");
    case LW_TOO_DEEP:
      return complain (m_spelling, at,
                       "the expression is nested more than %d deep",
                       LW_MAX_NESTING);
    case LW_REJECTED:
      if (!m_entities.back ()->node)
        return complain (m_spelling, place (m_last_token),
                         "%qs is not declared", m_plain[m_last_token].text);
      return complain (m_spelling, place (m_last_token),
                       "a count must be an integer constant");
    }
}

bool
reader::parse ()
{
  lw_builder builder
      = { [] (void *self, const lw_phrase *syntax) {
           return static_cast<reader *> (self)->record (*syntax);
         },
          [] (void *, void *built) {
            return static_cast<entity *> (built)->meaning;
          },
          this, bool (c_dialect_cxx ()) };
  lw_trust trust = { bool (options.trust & TRUST_INTEL),
                     bool (options.trust & TRUST_XTENSA),
                     bool (options.trust & TRUST_ADI),
                     bool (options.trust & TRUST_TACLE) };
  lw_cursor cursor = { m_plain.data (), 0, LW_WELL_FORMED, nullptr, nullptr };
  m_arguments.resize (m_plain.size ());
  m_arguments.resize (lw_parse_pragma (&cursor, m_spelling, trust, &builder,
                                       m_arguments.data ()));
  report (cursor);
  return !cursor.fault;
}

/* Checks and folds what does not wait for template arguments, so that a
   template gets each complaint once, whether it is instantiated or not.  */
bool
reader::check_values ()
{
  const language &lang = current_language ();
  lw_request request = lw_request_empty ();
  for (const lw_argument &argument : m_arguments)
    {
      auto *value = static_cast<entity *> (argument.value);
      if (!value || lang.dependent (value->node))
        continue;
      value->node = lang.evaluate (value->node);
      if (!add_argument (request, m_spelling, argument.role, value->node,
                         place (argument)))
        return false;
    }
  return true;
}

void
reader::add_markers () const
{
  auto add = [] (location_t at, marker_kind kind, int tag, tree value) {
    current_language ().add_call (at, declare_marker (kind),
                                  build_int_cst (integer_type_node, tag),
                                  value);
  };
  add (m_location, MARK_PRAGMA, m_spelling, integer_zero_node);
  for (const lw_argument &argument : m_arguments)
    add (place (argument), MARK_ARGUMENT, argument.role,
         argument.value ? static_cast<entity *> (argument.value)->node
                        : integer_zero_node);
}

/* Whether the parser is among statements, rather than in a local class.  */
bool
among_statements ()
{
  return current_function_decl && building_stmt_list_p ()
         && current_language ().in_block ();
}

/* A pragma that says nothing still leaves a marker, since on GCC 11 its mere
   presence can change the program.  */
void
reader::read ()
{
  if (!among_statements ())
    {
      if (m_spelling != LW_PRAGMA_CLANG_LOOP)
        complain (m_spelling, m_location, "no loop follows");
      return;
    }
  /* An overflow or a division by zero that matters leaves no constant.  */
  c_inhibit_evaluation_warnings++;
  if (!parse () || !check_values ())
    m_arguments.clear ();
  c_inhibit_evaluation_warnings--;
  add_markers ();
}

void
handle_pragma (cpp_reader *, void *spelling)
{
  reader (*static_cast<lw_spelling *> (spelling)).read ();
}

}

tree_code
binary_code (cpp_ttype token)
{
  static const std::map<cpp_ttype, tree_code> codes
      = { { CPP_MULT, MULT_EXPR },           { CPP_DIV, TRUNC_DIV_EXPR },
          { CPP_MOD, TRUNC_MOD_EXPR },       { CPP_PLUS, PLUS_EXPR },
          { CPP_MINUS, MINUS_EXPR },         { CPP_LSHIFT, LSHIFT_EXPR },
          { CPP_RSHIFT, RSHIFT_EXPR },       { CPP_LESS, LT_EXPR },
          { CPP_GREATER, GT_EXPR },          { CPP_LESS_EQ, LE_EXPR },
          { CPP_GREATER_EQ, GE_EXPR },       { CPP_EQ_EQ, EQ_EXPR },
          { CPP_NOT_EQ, NE_EXPR },           { CPP_AND, BIT_AND_EXPR },
          { CPP_XOR, BIT_XOR_EXPR },         { CPP_OR, BIT_IOR_EXPR },
          { CPP_AND_AND, TRUTH_ANDIF_EXPR }, { CPP_OR_OR, TRUTH_ORIF_EXPR } };
  return codes.find (token)->second;
}

tree_code
unary_code (cpp_ttype token)
{
  static const std::map<cpp_ttype, tree_code> codes
      = { { CPP_PLUS, UNARY_PLUS_EXPR },
          { CPP_MINUS, NEGATE_EXPR },
          { CPP_COMPL, BIT_NOT_EXPR },
          { CPP_NOT, TRUTH_NOT_EXPR },
          { CPP_MULT, INDIRECT_REF } };
  return codes.find (token)->second;
}

void
register_pragmas ()
{
  static lw_spelling spellings[LW_SPELLINGS];
  for (int i = 0; i < LW_SPELLINGS; i++)
    {
      lw_spelling &spelling = spellings[i] = lw_spelling (i);
      if (spelling != LW_PRAGMA_LOOPWISE && !options.enabled (VENDOR))
        continue;
      c_register_pragma_with_expansion_and_data (
          spelling == LW_PRAGMA_CLANG_LOOP ? "clang" : nullptr,
          last_word (spelling), handle_pragma, &spelling);
    }
  watch_lines ();
}

}
