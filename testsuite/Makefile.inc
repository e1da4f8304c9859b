# `make check' runs the DejaGnu suite; docs/testing.md describes it.

# The suite's last line is its verdict.
AM_MAKEFLAGS = --no-print-directory

TEST_ENVIRONMENT = TARGET_GCC='$(TARGET_GCC)' TARGET_GXX='$(TARGET_GXX)' \
  LW_SOURCE='$(abs_top_srcdir)' LW_BUILD='$(abs_top_builddir)' \
  LW_REPORT='$(bin_PROGRAMS:%=$(abs_top_builddir)/%)' \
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

check_PROGRAMS += testsuite/core/record
testsuite_core_record_SOURCES = testsuite/core/record.c
testsuite_core_record_LDADD = libcore.a

# The readers of a run's record, in text and as a dump of memory.
RECORD_FUZZERS = fuzz-record fuzz-dump
.PHONY: $(RECORD_FUZZERS)
fuzz: $(RECORD_FUZZERS)
$(RECORD_FUZZERS): fuzz-%:
	$(MKDIR_P) fuzz/$*-corpus
	$(FUZZ_CC) -std=c11 -D_GNU_SOURCE -O1 -g -I$(srcdir) -o fuzz/$* \
	  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	  $(srcdir)/testsuite/fuzz/$*.c $(srcdir)/lib/record/*.c \
	  $(addprefix $(srcdir)/tools/,dump.c observed.c support.c)
	fuzz/$* -max_total_time=$(FUZZ_SECONDS) -timeout=5 \
	  -max_len=2048 -dict=$(srcdir)/testsuite/fuzz/record.dict \
	  -artifact_prefix=fuzz/ -verbosity=0 -print_funcs=0 \
	  -print_final_stats=1 fuzz/$*-corpus

check-local: loopwise.so $(bin_PROGRAMS)
	@$(TEST_ENVIRONMENT) $(srcdir)/testsuite/check $(RUNTESTFLAGS)

clean-local: clean-results
.PHONY: clean-results
clean-results:
	rm -rf testsuite/results campaign-results

EXTRA_DIST += testsuite/boards testsuite/check testsuite/config testsuite/lib \
  testsuite/loopwise.core testsuite/loopwise.dg testsuite/loopwise.harness \
  testsuite/loopwise.docs testsuite/loopwise.flags \
  testsuite/loopwise.gcc-bugs testsuite/loopwise.report \
  testsuite/loopwise.scaling testsuite/test.h

include testsuite/campaigns/Makefile.inc
