# `make check' runs the DejaGnu suite; docs/testing.md describes it.

# The suite's last line is its verdict.
AM_MAKEFLAGS = --no-print-directory

TEST_ENVIRONMENT = TARGET_GCC='$(TARGET_GCC)' TARGET_GXX='$(TARGET_GXX)' \
  LW_SOURCE='$(abs_top_srcdir)' LW_BUILD='$(abs_top_builddir)' \
  LW_CORE_TESTS='$(filter testsuite/core/%,$(check_PROGRAMS))'

check_PROGRAMS += testsuite/core/refusal-sentences
testsuite_core_refusal_sentences_SOURCES = testsuite/core/refusal-sentences.c
testsuite_core_refusal_sentences_LDADD = libcore.a

check_PROGRAMS += testsuite/core/unroll
testsuite_core_unroll_SOURCES = testsuite/core/unroll.c \
  testsuite/core/nest-builder.c testsuite/core/nest-builder.h \
  testsuite/core/nest-model.h
testsuite_core_unroll_LDADD = libcore.a

testsuite_core_nest_plans_SOURCES += testsuite/core/nest-kernels.c \
  testsuite/core/nest-kernels.h testsuite/core/nest-idioms.c \
  testsuite/core/nest-idioms.h

check_PROGRAMS += testsuite/core/nest-forks
testsuite_core_nest_forks_SOURCES = testsuite/core/nest-forks.c
testsuite_core_nest_forks_LDADD = libcore.a

check-local: loopwise.so
	@$(TEST_ENVIRONMENT) $(srcdir)/testsuite/check $(RUNTESTFLAGS)

clean-local: clean-results
.PHONY: clean-results
clean-results:
	rm -rf testsuite/results campaign-results

EXTRA_DIST += testsuite/boards testsuite/check testsuite/config testsuite/lib \
  testsuite/loopwise.core testsuite/loopwise.dg testsuite/loopwise.harness \
  testsuite/loopwise.docs testsuite/loopwise.flags \
  testsuite/loopwise.gcc-bugs \
  testsuite/loopwise.scaling testsuite/test.h

include testsuite/campaigns/Makefile.inc
