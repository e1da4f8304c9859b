pkgconfigdir = $(datadir)/pkgconfig
pkgconfig_DATA = loopwise.pc

exampledir = $(docdir)/example
dist_example_DATA = packaging/example.c
dist_example_SCRIPTS = packaging/try-example

EXTRA_DIST += packaging/quickstart
