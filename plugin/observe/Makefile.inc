libcore_a_SOURCES += lib/record/hints.c lib/record/hints.h lib/record/record.c \
  lib/record/record.h lib/record/slot.h lib/record/tally.c lib/record/tally.h

loopwise_so_SOURCES += plugin/bisect.cc plugin/bisect.h \
  plugin/observe/generic.cc plugin/observe/generic.h \
  plugin/observe/guards.cc plugin/observe/guards.h \
  plugin/observe/runtime.cc plugin/observe/runtime.h \
  plugin/observe/slots.cc plugin/observe/slots.h \
  plugin/observe/source-loops.cc plugin/observe/source-loops.h \
  plugin/observe/trips.cc plugin/observe/trips.h \
  plugin/observe/use.cc plugin/observe/use.h

check_PROGRAMS += testsuite/core/hints
testsuite_core_hints_SOURCES = testsuite/core/hints.c
testsuite_core_hints_LDADD = libcore.a

EXTRA_DIST += testsuite/loopwise.observe
