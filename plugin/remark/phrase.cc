#include "plugin/remark/phrase.h"

namespace loopwise
{

namespace
{

const size_t longest_index = 28;

/* The text of OPERAND for a place that needs it to bind as LEVEL does.  */
std::string
bound_as (const phrase &operand, int level)
{
  return operand.level >= level ? operand.text : "(" + operand.text + ")";
}

binding
binding_of (const std::string &sign)
{
  if (sign == "+" || sign == "-")
    return ADDITIVE;
  return sign == "*" || sign == "/" || sign == "%" ? MULTIPLICATIVE : LOOSE;
}

int64_t
plus_product (int64_t sum, int64_t a, int64_t b)
{
  return uint64_t (sum) + uint64_t (a) * uint64_t (b);
}

phrase
magnitude (int64_t value)
{
  return { std::to_string (absu_hwi (value)) };
}

}

phrase
infix (const phrase &left, const std::string &sign, const phrase &right)
{
  if (!left || !right)
    return {};
  binding level = binding_of (sign);
  bool compares = sign != "<<" && sign != ">>"
                  && sign.find_first_of ("<=>") != std::string::npos;
  int on_left = compares ? ADDITIVE : level == LOOSE ? PREFIX : level;
  int on_right = level == LOOSE ? on_left : level + 1;
  return { bound_as (left, on_left) + " " + sign + " "
               + bound_as (right, on_right),
           level };
}

phrase
prefix (const char *sign, const phrase &operand)
{
  return operand ? phrase{ sign + bound_as (operand, PREFIX), PREFIX }
                 : phrase{};
}

phrase
postfix (const phrase &operand, const std::string &suffix)
{
  return operand ? phrase{ bound_as (operand, POSTFIX) + suffix } : phrase{};
}

phrase
subscript (const phrase &array, const phrase &index)
{
  bool shown = index && index.text.size () <= longest_index;
  return postfix (array, "[" + (shown ? index.text : "...") + "]");
}

phrase
application (const char *function, const std::vector<phrase> &operands)
{
  std::string list;
  for (const phrase &operand : operands)
    {
      if (!operand)
        return {};
      list += (list.empty () ? "" : ", ") + operand.text;
    }
  return { function + (" (" + list + ")") };
}

void
phrase_sum::add (const phrase &term, int64_t factor)
{
  /* Two terms with no text need not be equal.  */
  auto like = std::find_if (m_terms.begin (), m_terms.end (), [&] (auto &t) {
    return term && t.first.text == term.text;
  });
  if (like == m_terms.end ())
    like = m_terms.insert (like, { term, 0 });
  like->second = plus_product (like->second, factor, 1);
  if (like->second == 0)
    m_terms.erase (like);
}

void
phrase_sum::add (const phrase_sum &other, int64_t factor)
{
  for (const auto &term : other.m_terms)
    add (term.first, plus_product (0, term.second, factor));
  m_constant = plus_product (m_constant, other.m_constant, factor);
}

void
phrase_sum::add_constant (int64_t value)
{
  m_constant = plus_product (m_constant, value, 1);
}

phrase_sum
phrase_sum::take_units (int64_t unit)
{
  gcc_assert (unit > 0);
  phrase_sum units;
  auto all = std::move (m_terms);
  m_terms.clear ();
  for (const auto &term : all)
    if (term.second % unit == 0)
      units.add (term.first, term.second / unit);
    else
      m_terms.push_back (term);
  units.m_constant = m_constant / unit - (m_constant % unit < 0);
  m_constant = plus_product (m_constant, units.m_constant, -unit);
  return units;
}

bool
phrase_sum::is_constant () const
{
  return m_terms.empty ();
}

bool
phrase_sum::is_zero () const
{
  return is_constant () && m_constant == 0;
}

int64_t
phrase_sum::constant () const
{
  return m_constant;
}

/* What is added comes ahead of what is subtracted: "n - 1", "255 - x".  */
phrase
phrase_sum::spell () const
{
  /* A factor that every term has was most likely written once.  */
  int64_t shared = m_terms.size () > 1 ? m_terms[0].second : 1;
  if (shared > 1)
    {
      phrase_sum rest = *this, inner = rest.take_units (shared);
      if (rest.is_zero ())
        return infix (inner.spell (), "*", magnitude (shared));
    }

  std::vector<std::pair<phrase, bool>> parts;
  for (const auto &term : m_terms)
    parts.emplace_back (absu_hwi (term.second) == 1
                            ? term.first
                            : infix (term.first, "*", magnitude (term.second)),
                        term.second > 0);
  if (m_constant != 0 || parts.empty ())
    parts.emplace_back (magnitude (m_constant), m_constant >= 0);
  std::stable_partition (parts.begin (), parts.end (),
                         [] (auto &part) { return part.second; });

  phrase all = parts[0].second ? parts[0].first : prefix ("-", parts[0].first);
  for (size_t i = 1; i < parts.size (); i++)
    all = infix (all, parts[i].second ? "+" : "-", parts[i].first);
  return all;
}

}
