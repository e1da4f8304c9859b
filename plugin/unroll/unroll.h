/* Has GCC unroll chosen loops completely.  */

#ifndef LOOPWISE_UNROLL_UNROLL_H
#define LOOPWISE_UNROLL_UNROLL_H

#include "plugin/unroll/short-nest.h"

namespace loopwise
{

/* The numbers of innermost loops, each with the most trips that it runs.  */
typedef std::map<int, int> short_loops;

/* Whether LOOP is innermost, and may have few enough trips to unroll.  */
bool is_short (class loop *loop);

/* The core's answer for such a loop; it has no trips if there is none.  */
lw_unrolling choose_unrolling (class loop *loop,
                               const definedness_map &definedness);

/* Does all but the unrolling: tells the user, and pays for it.  */
void take_unrolling (class loop *loop, const lw_unrolling &u);

/* Unrolls CHOSEN.  The loops must not be in normal form.  */
void unroll_completely (const short_loops &chosen);

}

#endif
