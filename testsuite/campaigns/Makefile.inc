# Long runs, each a script in this folder; docs/testing.md describes them.

check_PROGRAMS += testsuite/generator/generate
testsuite_generator_generate_SOURCES = testsuite/generator/access.c \
  testsuite/generator/check.c testsuite/generator/dormant.c \
  testsuite/generator/fact.c testsuite/generator/function.c \
  testsuite/generator/input.c testsuite/generator/loop.c \
  testsuite/generator/border.c testsuite/generator/container.c \
  testsuite/generator/idiom.c testsuite/generator/ring.c \
  testsuite/generator/kernel.c \
  testsuite/generator/local.c testsuite/generator/record.c \
  testsuite/generator/promise.c testsuite/generator/sibling.c \
  testsuite/generator/main.c testsuite/generator/nest.h \
  testsuite/generator/shape.c testsuite/generator/statement.c \
  testsuite/generator/text.c testsuite/generator/text.h

CAMPAIGNS = check-core check-csmith check-debian check-generator \
  check-libraries check-matrix check-mutation check-torture

.PHONY: $(CAMPAIGNS)
$(CAMPAIGNS): loopwise.so testsuite/generator/generate$(EXEEXT)
	@$(TEST_ENVIRONMENT) $(srcdir)/testsuite/campaigns/$(@:check-%=%)

.PHONY: check-scaling
check-scaling: loopwise.so
	@$(TEST_ENVIRONMENT) LW_LOOPS=200 \
	  $(srcdir)/testsuite/check loopwise.scaling/scaling.exp \
	  loopwise.scaling/offsets.exp

EXTRA_DIST += testsuite/campaigns/common.sh testsuite/campaigns/mutant.h \
  testsuite/campaigns/mutate.awk testsuite/generator/runner \
  testsuite/campaigns/against-stock.sh testsuite/generator/stock \
  testsuite/campaigns/legality testsuite/debian \
  $(CAMPAIGNS:check-%=testsuite/campaigns/%)
