/* Annotations travel from the parser to the CFG as calls of functions that do
   not exist:

     #pragma loopwise trip_count min(N)     PRAGMA (spelling);
                                            ARGUMENT (role, N);
     for (i = 0; i < n; i++) body;          for (i = 0; i < n; i++) body;

   Once the function is complete, and any template instantiated, that becomes

     i = 0;
     LOOP (id, request...);
     for (; i < n; i++) { BODY (id); body; }
     END (id);

   where a "break" jumps over END.  Markers are told by name, as a precompiled
   header brings its own declarations.  */

#ifndef LOOPWISE_MARKER_H
#define LOOPWISE_MARKER_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/annotation/promise.h"
}

namespace loopwise
{

enum marker_kind
{
  NO_MARKER,
  MARK_PRAGMA,
  MARK_ARGUMENT,
  MARK_LOOP,
  MARK_BODY,
  MARK_END
};

/* The arguments of MARK_LOOP.  */
enum loop_marker_argument
{
  LOOP_ID,
  LOOP_MIN,
  LOOP_MAX,
  LOOP_MULTIPLE,
  LOOP_AVG,
  LOOP_UNROLL,
  LOOP_TAGS,
  LOOP_IS_SIMD
};

tree declare_marker (marker_kind kind);

/* CALLEE may be null.  */
marker_kind marker_kind_of (const_tree callee);

/* A call that the middle end can take as it is.  */
tree build_marker (location_t at, marker_kind kind, int id,
                   const std::vector<uint64_t> &rest = {});

/* "min(8) max(64) avg(16)"  */
std::string clauses_of (const lw_promise &promise);

}

#endif
