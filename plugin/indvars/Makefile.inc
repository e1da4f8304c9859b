libcore_a_SOURCES += lib/facts/counter.c lib/facts/form.c lib/facts/form.h \
  lib/facts/induction.c lib/facts/meaning.c \
  lib/facts/prover.c lib/facts/prover.h lib/facts/reach.c lib/facts/reach.h \
  lib/facts/refusals.def lib/facts/search.c \
  lib/facts/series.c lib/facts/series.h lib/facts/ssa.c lib/facts/ssa.h \
  lib/facts/state.h lib/facts/system.c lib/facts/system.h \
  lib/facts/users.c lib/facts/users.h

loopwise_so_SOURCES += plugin/indvars/describe.cc plugin/indvars/describe.h \
  plugin/indvars/indvars.cc plugin/indvars/indvars.h \
  plugin/indvars/replace.cc plugin/indvars/replace.h \
  plugin/indvars/sums.cc plugin/indvars/sums.h

check_PROGRAMS += testsuite/core/facts-loops testsuite/core/facts-series \
  testsuite/core/facts-system
testsuite_core_facts_loops_SOURCES = testsuite/core/facts-loops.c \
  testsuite/core/facts-model.h
testsuite_core_facts_loops_LDADD = libcore.a
testsuite_core_facts_series_SOURCES = testsuite/core/facts-series.c \
  testsuite/core/facts-model.h
testsuite_core_facts_series_LDADD = libcore.a
testsuite_core_facts_system_SOURCES = testsuite/core/facts-system.c
testsuite_core_facts_system_LDADD = libcore.a
