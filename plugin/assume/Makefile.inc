libcore_a_SOURCES += lib/annotation/promise.c lib/annotation/promise.h \
  lib/count/congruence.c lib/count/congruence.h \
  lib/count/count.c lib/count/count.h \
  lib/count/divisible.c lib/count/divisible.h \
  lib/count/low-bits.c lib/count/low-bits.h lib/count/refusals.def

loopwise_so_SOURCES += plugin/assume/assume.cc plugin/assume/assume.h \
  plugin/assume/attach.cc plugin/assume/attach.h \
  plugin/assume/blocks.cc plugin/assume/blocks.h \
  plugin/assume/check.cc plugin/assume/check.h \
  plugin/assume/gap.cc plugin/assume/gap.h \
  plugin/assume/marker.cc plugin/assume/marker.h \
  plugin/assume/obstacle.h plugin/assume/stability.cc plugin/assume/ways-out.cc \
  plugin/assume/remind.cc plugin/assume/rewrite.cc plugin/assume/rewrite.h \
  plugin/assume/shape.cc plugin/assume/shape.h \
  plugin/assume/values/carrier.cc plugin/assume/values/carrier.h \
  plugin/assume/values/condition.cc plugin/assume/values/count-down.cc \
  plugin/assume/values/fact.cc plugin/assume/values/fact.h \
  plugin/assume/values/hoist.cc plugin/assume/values/hoist.h \
  plugin/assume/values/implied.cc plugin/assume/values/implied.h \
  plugin/assume/values/multiple.cc plugin/assume/values/multiple.h \
  plugin/assume/values/overreach.cc plugin/assume/values/overreach.h \
  plugin/assume/values/unreachable.cc plugin/assume/values/unreachable.h \
  plugin/assume/values/recount.cc plugin/assume/values/recount.h \
  plugin/assume/values/streaming.cc plugin/assume/values/streaming.h \
  plugin/assume/values/spread.cc plugin/assume/values/steps.h

check_PROGRAMS += testsuite/core/congruence testsuite/core/count \
  testsuite/core/low-bits testsuite/core/promise
testsuite_core_congruence_SOURCES = testsuite/core/congruence.c
testsuite_core_congruence_LDADD = libcore.a
testsuite_core_count_SOURCES = testsuite/core/count.c
testsuite_core_count_LDADD = libcore.a
testsuite_core_low_bits_SOURCES = testsuite/core/low-bits.c
testsuite_core_low_bits_LDADD = libcore.a
testsuite_core_promise_SOURCES = testsuite/core/promise.c
testsuite_core_promise_LDADD = libcore.a

EXTRA_DIST += testsuite/loopwise.lto
