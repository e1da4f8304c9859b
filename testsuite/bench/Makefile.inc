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

bench-publish:
	$(srcdir)/testsuite/bench/publish '$(bench_results)' $(srcdir)/docs

distclean-local: clean-bench
clean-bench:
	rm -rf '$(bench_results)'

EXTRA_DIST += $(addprefix testsuite/bench/, bench blocks chart.awk cost.c cross \
  data.awk everyday extra fetch figures.awk from-programs kernel.c kernel.h \
  kernels lib programs publish race.c rows.awk stopwatch.cc table.awk whole \
  workload.c workload.h) \
  testsuite/loopwise.bench
