# The benchmark; docs/performance.md describes it.

bench_results = $(abs_top_builddir)/bench-results
BENCH_ENVIRONMENT = TARGET_GCC='$(TARGET_GCC)' \
  LW_PLUGIN='$(abs_top_builddir)/loopwise.so' LW_RESULTS='$(bench_results)'

.PHONY: bench bench-blocks bench-cross bench-publish clean-bench
bench: loopwise.so
	@$(BENCH_ENVIRONMENT) $(srcdir)/testsuite/bench/bench $(BENCHFLAGS)

bench-blocks:
	@$(BENCH_ENVIRONMENT) $(srcdir)/testsuite/bench/cross --blocks

bench-cross:
	@$(BENCH_ENVIRONMENT) $(srcdir)/testsuite/bench/cross $(BENCHFLAGS)

# Puts the last reports at the end of the manual's page.
bench-publish:
	cp '$(bench_results)/report.svg' $(srcdir)/docs/performance.svg
	sed -i '/^## Results$$/q' $(srcdir)/docs/performance.md
	{ echo; find '$(bench_results)' -maxdepth 2 -name report.md \
	    -printf '%d %p\n' | LC_ALL=C sort | cut -d' ' -f2- | xargs -d'\n' cat; \
	} | sed '$$d' >> $(srcdir)/docs/performance.md

distclean-local: clean-bench
clean-bench:
	rm -rf '$(bench_results)'

EXTRA_DIST += $(addprefix testsuite/bench/, bench blocks chart.awk cost.c cross \
  everyday extra fetch from-programs kernel.c kernel.h kernels lib programs race.c \
  rows.awk stopwatch.cc table.awk whole workload.c workload.h) \
  testsuite/loopwise.bench
