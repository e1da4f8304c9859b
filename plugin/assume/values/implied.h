/* Reads what a fact says of the remainders and the low bits of values.  */

#ifndef LOOPWISE_ASSUME_VALUES_IMPLIED_H
#define LOOPWISE_ASSUME_VALUES_IMPLIED_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/count/low-bits.h"
}

namespace loopwise
{

/* What holds of SSA names wherever a fact has been passed.  */
struct implications
{
  struct low_bits
  {
    tree name;
    lw_low_bits known;
    bool is_last; /* Nothing follows for what NAME is made from.  */
  };

  /* NAME % MODULUS compares with 0 by SIGN, which is EQ_EXPR or LE_EXPR.  */
  struct remainder
  {
    tree name;
    uint64_t modulus;
    tree_code sign;
  };

  std::vector<low_bits> bits;
  std::vector<remainder> remainders;
};

implications implications_of (edge fact);

/* GCC deletes a fact once it has marked the value that it tests, though that
   may be one that nothing else uses, such as `hi - lo'.  This repeats the bits
   that would be lost so, in facts that only implications_of can read.  */
void preserve_bits (edge fact);

/* Whether FACT is one of those.  */
bool is_preserved (edge fact);

/* The positive constant that STMT takes a remainder by, or 0.  */
uint64_t modulus_of (const gimple *stmt);

}

#endif
