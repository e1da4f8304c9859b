/* Keeps the trips of a nest in order where GCC would reorder them wrongly.
   docs/gcc-bugs.md names the reproducers.  */

#ifndef LOOPWISE_TRIP_ORDER_H
#define LOOPWISE_TRIP_ORDER_H

#include "plugin/pass.h"

namespace loopwise
{

/* They come before and after unroll-and-jam.  */
extern const step bar_jam_step, unbar_jam_step;

/* It comes before loop distribution.  lift_bars_step undoes it.  */
extern const step bar_distribution_step;

/* They come before loop interchange and after the vectoriser.  */
extern const step bar_interchange_step, unbar_interchange_step;

}

#endif
