# Each folder lists its own files in a Makefile.inc.

# Autoconf's PACKAGE_* macros clash with GCC's own.
DEFS =
WARNING_FLAGS = -Wall -Wextra
AM_CPPFLAGS = -I$(srcdir) $(PREFIX_MAPS)
AM_CFLAGS = -std=c11 -fPIC -fvisibility=hidden $(COPY_FLAGS) $(WARNING_FLAGS)

# Without time stamps, so that two builds are byte-identical.
ARFLAGS = crD

noinst_LIBRARIES = libcore.a
libcore_a_SOURCES = lib/definedness.h lib/heat.c lib/heat.h lib/gcd.h lib/refusal.c \
  lib/refusal.h lib/refusals.def

plugin_PROGRAMS = loopwise.so
loopwise_so_SOURCES = plugin/gcc.h plugin/loopwise.cc \
  plugin/asm.cc plugin/asm.h plugin/calls.cc plugin/calls.h \
  plugin/growth.cc plugin/growth.h plugin/heat.cc plugin/heat.h \
  plugin/hoisting.cc plugin/hoisting.h plugin/silence.cc plugin/silence.h \
  plugin/hold.cc plugin/hold.h plugin/interchange.cc plugin/interchange.h \
  plugin/arithmetic.cc plugin/arithmetic.h \
  plugin/slp-faults.cc plugin/slp-faults.h \
  plugin/speculation.cc plugin/speculation.h \
  plugin/trip-order.cc plugin/trip-order.h \
  plugin/vectors.cc plugin/vectors.h \
  plugin/workarounds.cc plugin/workarounds.h \
  plugin/low-zeros.cc plugin/low-zeros.h \
  plugin/options.cc plugin/options.h plugin/pass.h \
  plugin/version-check.cc plugin/version-check.h
plugin_cppflags = $(AM_CPPFLAGS) -isystem $(GCC_PLUGIN_INCLUDE) \
  -DLOOPWISE_VERSION='"$(VERSION)"'
loopwise_so_CPPFLAGS = $(plugin_cppflags) $(PRELUDE)
loopwise_so_CXXFLAGS = -std=gnu++14 -fPIC -fno-rtti -fno-exceptions $(WARNING_FLAGS)
loopwise_so_LDADD = libcore.a
loopwise_so_LINK = NM='$(NM)' OBJCOPY='$(OBJCOPY)' \
  PARTIAL_LINK_FLAGS='$(PARTIAL_LINK_FLAGS)' \
  $(SHELL) $(srcdir)/plugin/link.sh $@ \
  $(CXX) $(loopwise_so_CXXFLAGS) $(CXXFLAGS) -- \
  -shared $(STATIC_RUNTIME) -Wl,--gc-sections \
  -Wl,--version-script=$(srcdir)/plugin/exports.map $(LDFLAGS) --
EXTRA_loopwise_so_DEPENDENCIES = plugin/link.sh plugin/exports.map

install-data-hook:
	@echo
	@echo 'To use loopwise: ' $(TARGET_GCC) -O2 $(PLUGIN_FLAG) $(INCLUDE_FLAG)
	@echo

check_PROGRAMS =
EXTRA_PROGRAMS =
EXTRA_DIST = plugin/link.sh plugin/exports.map $(wildcard $(srcdir)/lib/*/*.def)
CLEANFILES =

# In a folder of the same name, so that the README's links hold.
pagesdir = $(docdir)/docs
dist_pages_DATA = $(sort $(wildcard $(addprefix $(srcdir)/docs/*,.md .csv .png .svg)))
dist_doc_DATA = README.md
dist_man_MANS = docs/loopwise.7

include plugin/annotate/Makefile.inc
include plugin/assume/Makefile.inc
include plugin/indvars/Makefile.inc
include plugin/nest/Makefile.inc
include plugin/observe/Makefile.inc
include plugin/remark/Makefile.inc
include plugin/unroll/Makefile.inc
include plugin/Makefile.inc
include tools/Makefile.inc
include testsuite/Makefile.inc
include testsuite/bench/Makefile.inc
include packaging/Makefile.inc
