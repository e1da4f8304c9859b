pkgconfigdir = $(datadir)/pkgconfig
pkgconfig_DATA = loopwise.pc
