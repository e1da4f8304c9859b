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

/* GCC deletes a fact about a value that nothing else uses, such as `hi - lo'.
   If FACT is about the bits of such a sum, this repeats it in a form that only
   implications_of can read.  */
void preserve_bits_of_sum (edge fact);

/* The positive constant that STMT takes a remainder by, or 0.  */
uint64_t modulus_of (const gimple *stmt);

}

#endif
