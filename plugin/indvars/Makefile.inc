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
