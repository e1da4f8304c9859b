libcore_a_SOURCES += \
  lib/nest/analyse/analysis.c lib/nest/analyse/analysis.h \
  lib/nest/analyse/cell.c lib/nest/analyse/check.c lib/nest/analyse/count.c \
  lib/nest/analyse/clearing.c \
  lib/nest/analyse/stretch.c lib/nest/choose/forks.c lib/nest/choose/forks.h \
  lib/nest/analyse/period.c lib/nest/propose/periods.c \
  lib/nest/analyse/count.h lib/nest/analyse/counter.c \
  lib/nest/analyse/extent.c lib/nest/analyse/footprint.c \
  lib/nest/analyse/groups.c lib/nest/propose/jam.c lib/nest/propose/lanes.c \
  lib/nest/analyse/kept.c lib/nest/analyse/overlap.c \
  lib/nest/analyse/overlap.h lib/nest/analyse/recurrence.c \
  lib/nest/analyse/speculation.c lib/nest/analyse/vectors.c \
  lib/nest/analyse/widen.c lib/nest/choose/candidates.c \
  lib/nest/choose/checks.c lib/nest/choose/checks.h lib/nest/choose/choice.c \
  lib/nest/choose/choice.h lib/nest/choose/cost.c lib/nest/choose/cost.h \
  lib/nest/choose/object-size.c lib/nest/choose/parameters.def \
  lib/nest/choose/savings.c lib/nest/choose/search.c lib/nest/choose/search.h \
  lib/nest/choose/trips.c lib/nest/choose/verify.c lib/nest/model/bounds.c \
  lib/nest/model/bounds.h lib/nest/model/guard.c lib/nest/model/guard.h \
  lib/nest/model/nest.h lib/nest/model/poly.c lib/nest/model/poly.h \
  lib/nest/propose/flatten.c lib/nest/propose/length.c \
  lib/nest/propose/mark.c lib/nest/propose/plan.c lib/nest/propose/plan.h \
  lib/nest/propose/split.c lib/nest/propose/transformation.h \
  lib/nest/propose/transformations.def lib/nest/propose/vectorise.c \
  lib/nest/refusals.def

loopwise_so_SOURCES += \
  plugin/nest/emit/body.cc plugin/nest/emit/body.h \
  plugin/nest/emit/fast-nest.cc plugin/nest/emit/fast-nest.h \
  plugin/nest/emit/guards.cc plugin/nest/emit/guards.h \
  plugin/nest/emit/invariants.cc plugin/nest/emit/invariants.h \
  plugin/nest/emit/jam.cc plugin/nest/emit/jam.h \
  plugin/nest/emit/loop-info.cc plugin/nest/emit/loop-info.h \
  plugin/nest/emit/motion.cc plugin/nest/emit/motion.h \
  plugin/nest/emit/recurrences.cc plugin/nest/emit/recurrences.h \
  plugin/nest/emit/slp.cc plugin/nest/emit/slp.h \
  plugin/nest/emit/statements.cc plugin/nest/emit/statements.h \
  plugin/nest/objections.cc plugin/nest/objections.h \
  plugin/nest/pass.cc plugin/nest/pass.h plugin/nest/read/conditions.cc \
  plugin/nest/read/conditions.h plugin/nest/read/conflicts.cc \
  plugin/nest/read/conflicts.h plugin/nest/read/description.cc \
  plugin/nest/read/contents.cc plugin/nest/read/contents.h \
  plugin/nest/read/description.h plugin/nest/read/dominators.cc \
  plugin/nest/read/dominators.h plugin/nest/read/exits.cc \
  plugin/nest/read/exits.h plugin/nest/read/niter.cc plugin/nest/read/niter.h \
  plugin/nest/read/region.cc plugin/nest/read/region.h \
  plugin/nest/read/target.cc plugin/nest/read/target.h \
  plugin/nest/read/values.cc plugin/nest/read/values.h \
  plugin/nest/read/variation.cc plugin/nest/read/variation.h \
  plugin/nest/read/borders.cc plugin/nest/read/borders.h \
  plugin/nest/read/modes.cc plugin/nest/read/modes.h \
  plugin/nest/emit/stretch.cc plugin/nest/emit/stretch.h \
  plugin/nest/emit/period.cc plugin/nest/emit/period.h \
  plugin/nest/report/dump.cc plugin/nest/report/dump.h \
  plugin/nest/report/explain.cc plugin/nest/report/explain.h \
  plugin/nest/report/outcome.cc plugin/nest/report/outcome.h \
  plugin/nest/review/counts.cc plugin/nest/review/counts.h \
  plugin/nest/review/marks.cc plugin/nest/review/marks.h \
  plugin/nest/review/review.cc plugin/nest/review/review.h \
  plugin/nest/review/switch.cc plugin/nest/review/switch.h \
  plugin/nest/trials.cc plugin/nest/trials.h

check_PROGRAMS += testsuite/core/nest-bounds testsuite/core/nest-guard \
  testsuite/core/nest-plans testsuite/core/nest-poly
testsuite_core_nest_bounds_SOURCES = testsuite/core/nest-bounds.c \
  testsuite/core/nest-model.h testsuite/core/nest-scene.h
testsuite_core_nest_bounds_LDADD = libcore.a
testsuite_core_nest_guard_SOURCES = testsuite/core/nest-guard.c \
  testsuite/core/nest-model.h testsuite/core/nest-scene.h
testsuite_core_nest_guard_LDADD = libcore.a
testsuite_core_nest_plans_SOURCES = testsuite/core/nest-plans.c \
  testsuite/core/nest-ahead.c testsuite/core/nest-ahead.h \
  testsuite/core/nest-builder.c testsuite/core/nest-builder.h \
  testsuite/core/nest-checks.c testsuite/core/nest-checks.h \
  testsuite/core/nest-escapes.c testsuite/core/nest-escapes.h \
  testsuite/core/nest-fast.c testsuite/core/nest-fast.h \
  testsuite/core/nest-model.h \
  testsuite/core/nest-original.c testsuite/core/nest-original.h \
  testsuite/core/nest-shapes.c testsuite/core/nest-shapes.h
testsuite_core_nest_plans_LDADD = libcore.a
testsuite_core_nest_poly_SOURCES = testsuite/core/nest-poly.c \
  testsuite/core/nest-model.h
testsuite_core_nest_poly_LDADD = libcore.a
