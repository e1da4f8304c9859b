libcore_a_SOURCES += lib/annotation/promise.c lib/annotation/promise.h \
  lib/count/count.c lib/count/count.h \
  lib/count/divisible.c lib/count/divisible.h lib/count/refusals.def

loopwise_so_SOURCES += plugin/assume/assume.cc plugin/assume/assume.h \
  plugin/assume/attach.cc plugin/assume/attach.h \
  plugin/assume/check.cc plugin/assume/check.h \
  plugin/assume/gap.cc plugin/assume/gap.h \
  plugin/assume/marker.cc plugin/assume/marker.h \
  plugin/assume/obstacle.h plugin/assume/stability.cc plugin/assume/ways-out.cc \
  plugin/assume/remind.cc plugin/assume/rewrite.cc plugin/assume/rewrite.h \
  plugin/assume/shape.cc plugin/assume/shape.h

check_PROGRAMS += testsuite/core/count testsuite/core/promise
testsuite_core_count_SOURCES = testsuite/core/count.c
testsuite_core_count_LDADD = libcore.a
testsuite_core_promise_SOURCES = testsuite/core/promise.c
testsuite_core_promise_LDADD = libcore.a

EXTRA_DIST += testsuite/loopwise.lto
