/* The text of C expressions, with no more parentheses than a reader needs.  */

#ifndef LOOPWISE_REMARK_PHRASE_H
#define LOOPWISE_REMARK_PHRASE_H

#include "plugin/gcc.h"

namespace loopwise
{

/* How tightly an expression holds together.  Operators that bind less than '+'
   count as one, as few readers know their order.  */
enum binding
{
  LOOSE,
  ADDITIVE,
  MULTIPLICATIVE,
  PREFIX,
  POSTFIX
};

/* An expression.  It has no text if the program has no words for it, and then
   neither has any that is made from it.  */
struct phrase
{
  std::string text;
  binding level = POSTFIX;

  explicit operator bool () const { return !text.empty (); }
};

phrase infix (const phrase &left, const std::string &sign,
              const phrase &right);
phrase prefix (const char *sign, const phrase &operand);
phrase postfix (const phrase &operand, const std::string &suffix);

/* "ARRAY[INDEX]", or "ARRAY[...]" if INDEX is long or has no text.  */
phrase subscript (const phrase &array, const phrase &index);

/* "FUNCTION (A, B)".  */
phrase application (const char *function, const std::vector<phrase> &operands);

/* A constant plus multiples of expressions, modulo 2^64.  */
class phrase_sum
{
public:
  void add (const phrase &term, int64_t factor);
  void add (const phrase_sum &other, int64_t factor);
  void add_constant (int64_t value);

  /* Removes the terms whose factors UNIT divides and the whole UNITs of the
     constant, rounding down.  Returns what was removed, over UNIT.  */
  phrase_sum take_units (int64_t unit);

  bool is_constant () const;
  bool is_zero () const;
  int64_t constant () const;
  phrase spell () const;

private:
  std::vector<std::pair<phrase, int64_t>> m_terms;
  int64_t m_constant = 0;
};

}

#endif
