loopwise_so_SOURCES += plugin/annotate/tag.cc plugin/annotate/tag.h

libcore_a_SOURCES += \
  lib/annotation/expression.c lib/annotation/expression.h \
  lib/annotation/request.c lib/annotation/request.h \
  lib/annotation/spelling.c lib/annotation/spelling.h \
  lib/annotation/token.c lib/annotation/token.h

loopwise_so_SOURCES += \
  plugin/annotate/annotate.cc plugin/annotate/annotate.h \
  plugin/annotate/attribute.cc plugin/annotate/attribute.h \
  plugin/annotate/bind.cc \
  plugin/annotate/complain.cc plugin/annotate/complain.h \
  plugin/annotate/language-c.cc plugin/annotate/language-cxx.cc \
  plugin/annotate/language.h \
  plugin/annotate/lines.cc plugin/annotate/lines.h \
  plugin/annotate/marker.cc plugin/annotate/marker.h \
  plugin/annotate/plant.cc plugin/annotate/plant.h \
  plugin/annotate/pragma.cc plugin/annotate/pragma.h \
  plugin/annotate/statement.cc plugin/annotate/statement.h

gccinclude_HEADERS = plugin/loopwise.h

check_PROGRAMS += testsuite/core/annotation-grammar \
  testsuite/core/annotation-request
testsuite_core_annotation_grammar_SOURCES = \
  testsuite/core/annotation-grammar.c testsuite/core/annotation-tokens.h
testsuite_core_annotation_grammar_LDADD = libcore.a
testsuite_core_annotation_request_SOURCES = testsuite/core/annotation-request.c
testsuite_core_annotation_request_LDADD = libcore.a

# `make fuzz' needs Clang with libFuzzer, and leaves what it finds in fuzz/.
FUZZ_CC = clang-19
FUZZ_SECONDS = 600

.PHONY: fuzz clean-fuzz
distclean-local: clean-fuzz
clean-fuzz:
	rm -rf fuzz

fuzz:
	$(MKDIR_P) fuzz/corpus
	$(FUZZ_CC) -std=c11 -O1 -g -I$(srcdir) -o fuzz/annotation \
	  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	  $(srcdir)/testsuite/fuzz/annotation.c $(srcdir)/lib/annotation/*.c
	fuzz/annotation -max_total_time=$(FUZZ_SECONDS) -timeout=5 \
	  -max_len=2048 -dict=$(srcdir)/testsuite/fuzz/annotation.dict \
	  -artifact_prefix=fuzz/ -verbosity=0 -print_funcs=0 \
	  -print_final_stats=1 fuzz/corpus

EXTRA_DIST += testsuite/fuzz testsuite/loopwise.annotate
