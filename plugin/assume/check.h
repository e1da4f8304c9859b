/* Tests promises at run time.  */

#ifndef LOOPWISE_ASSUME_CHECK_H
#define LOOPWISE_ASSUME_CHECK_H

#include "plugin/assume/marker.h"

namespace loopwise
{

/* Adds the tests of MARKED at its markers.  The caller updates SSA form.  */
void check_promise (const marked_promise &marked);

/* Adds after MARKER the report that the condition TEXT, a string, is false. */
void report_false_condition (gimple *marker, tree text);

}

#endif
