# loopwise-report; docs/report.md describes it.

if REPORT
bin_PROGRAMS = loopwise-report
man_MANS = docs/loopwise-report.1
endif

loopwise_report_SOURCES = tools/describe.c tools/describe.h tools/digest.c \
  tools/digest.h tools/dump.c tools/dump.h tools/gcc-json.c tools/gcc-json.h \
  tools/html.c tools/inputs.c tools/inputs.h tools/json.c tools/loops.c \
  tools/loops.h tools/main.c tools/observed.c tools/observed.h tools/output.h \
  tools/page.c tools/page.h tools/patch.c tools/remarks.c tools/remarks.h \
  tools/source.c tools/source.h tools/suggest.c tools/suggest.h \
  tools/support.c tools/support.h tools/syntax.c tools/syntax.h tools/text.c \
  tools/tokens.c tools/tokens.h
loopwise_report_CPPFLAGS = $(AM_CPPFLAGS) -D_GNU_SOURCE \
  -DLOOPWISE_VERSION='"$(VERSION)"'
loopwise_report_LDADD = libcore.a -ljansson -lz

EXTRA_DIST += docs/loopwise-report.1
