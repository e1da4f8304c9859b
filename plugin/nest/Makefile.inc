libcore_a_SOURCES += \
  lib/nest/analysis.c lib/nest/analysis.h lib/nest/bounds.c \
  lib/nest/bounds.h lib/nest/cell.c lib/nest/check.c \
  lib/nest/cost.c lib/nest/count.c \
  lib/nest/extent.c lib/nest/flatten.c lib/nest/guard.c lib/nest/guard.h \
  lib/nest/kept.c lib/nest/nest.h lib/nest/overlap.c lib/nest/overlap.h \
  lib/nest/plan.c lib/nest/plan.h lib/nest/poly.c lib/nest/poly.h \
  lib/nest/recurrence.c lib/nest/refusals.def lib/nest/room.c \
  lib/nest/speculation.c lib/nest/streams.c lib/nest/trips.c \
  lib/nest/vector.c lib/nest/verify.c lib/nest/widen.c

loopwise_so_SOURCES += \
  plugin/nest/body.cc plugin/nest/body.h plugin/nest/checks.cc \
  plugin/nest/checks.h plugin/nest/conditions.cc \
  plugin/nest/conditions.h plugin/nest/conflicts.cc plugin/nest/conflicts.h \
  plugin/nest/context.cc plugin/nest/context.h plugin/nest/description.cc \
  plugin/nest/description.h plugin/nest/explain.cc plugin/nest/explain.h \
  plugin/nest/fast-nest.cc plugin/nest/fast-nest.h plugin/nest/guards.cc \
  plugin/nest/guards.h \
  plugin/nest/invariants.cc plugin/nest/invariants.h \
  plugin/nest/knowledge.cc plugin/nest/knowledge.h \
  plugin/nest/recurrences.cc plugin/nest/recurrences.h plugin/nest/region.cc \
  plugin/nest/region.h plugin/nest/vectoriser.cc plugin/nest/vectoriser.h \
  plugin/nest/statements.cc plugin/nest/statements.h \
  plugin/nest/step.cc plugin/nest/step.h plugin/nest/traits.cc \
  plugin/nest/traits.h plugin/nest/values.cc plugin/nest/values.h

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
