# What users' builds and distributions need; docs/packaging.md describes it.

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = loopwise.pc

aclocaldir = $(datadir)/aclocal
dist_aclocal_DATA = packaging/loopwise.m4

exampledir = $(docdir)/example
dist_example_DATA = packaging/example.c
dist_example_SCRIPTS = packaging/try-example packaging/try-report

# Automake removes files only.
uninstall-hook:
	for own in '$(pagesdir)' '$(exampledir)' '$(docdir)' \
	    $(if $(INCLUDE_FLAG),'$(plugindir)' \
	      '$(libdir)/loopwise/$(TARGET_TRIPLE)' '$(libdir)/loopwise'); do \
	  test ! -d "$(DESTDIR)$$own" || \
	    rmdir --ignore-fail-on-non-empty "$(DESTDIR)$$own" || exit; \
	done

# The tarball depends on no user, file system or, given a date, clock.
TAR_OPTIONS = --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX \
  $(if $(SOURCE_DATE_EPOCH),--mtime=@$(SOURCE_DATE_EPOCH))
export TAR_OPTIONS

AM_DISTCHECK_CONFIGURE_FLAGS = --with-target-gcc='$(TARGET_GCC)'

.PHONY: check-release check-fresh check-icecream
check-release: dist
	$(srcdir)/packaging/check-release $(distdir).tar.gz $(CHECKS)

check-fresh:
	$(srcdir)/packaging/check-fresh $(abs_builddir)/fresh-root

check-icecream: loopwise.so
	TARGET_GCC='$(TARGET_GCC)' $(srcdir)/packaging/check-icecream loopwise.so

EXTRA_DIST += packaging/check-fresh packaging/check-icecream \
  packaging/check-release packaging/debian \
  packaging/loopwise.spec packaging/quickstart testsuite/loopwise.install
