# BENCH=SECTION runs a part of it.
.PHONY: bench
bench: all
	@bash -c '. $(srcdir)/scripts/common.sh && \
	  need_packages python3 libpfm4-dev linux-source-6.12 xz-utils time'
	@CC='$(CC)' CFLAGS='$(CFLAGS)' python3 -B $(srcdir)/bench/run.py . $(BENCH)

EXTRA_DIST += bench/growth.c bench/inputs.py bench/linux bench/lists.c bench/measure.h bench/metrics.c bench/run.py bench/schedule.c \
	bench/stack.c bench/standin.c bench/startup.c bench/static.c bench/strings.c bench/workshop.py

clean_targets += clean-bench
clean-bench:
	rm -rf bench/work
