libcore_a_SOURCES += lib/unroll/refusals.def lib/unroll/specialise.c \
  lib/unroll/unroll.c lib/unroll/unroll.h

loopwise_so_SOURCES += \
  plugin/unroll/exposed.cc plugin/unroll/exposed.h \
  plugin/unroll/peel.cc plugin/unroll/short-nest.cc plugin/unroll/short-nest.h \
  plugin/unroll/specialise.cc plugin/unroll/steps.h \
  plugin/unroll/unroll.cc plugin/unroll/unroll.h
