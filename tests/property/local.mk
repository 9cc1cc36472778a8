# Random PMUs, on which brute force, the generated C and `evq -d` must agree. For other seeds and
# more rounds, run the launcher by hand: tests/property/run --seed 1000 --rounds 500

EXTRA_DIST += \
	tests/property/answers.py \
	tests/property/brute.py \
	tests/property/expression.py \
	tests/property/generate.py \
	tests/property/main.py \
	tests/property/model.py

if COMPILER
TESTS += tests/property/run
endif
CLEANFILES += tests/property/run

property_link = $(LIBTOOL) --quiet --tag=CC --mode=link $(CC) $(CFLAGS) $(LDFLAGS) \
	$(evq_evq_OBJECTS) evc/libcompiler.a runtime/libruntime.la $(YAML_LIBS)

tests/property/run: Makefile
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)printf '%s\n' '#!/bin/sh' \
	  'cd "$(abs_builddir)" && exec python3 -B "$(abs_srcdir)/tests/property/main.py" \' \
	  '  --evc evc/evc$(EXEEXT) --evq evq/evq$(EXEEXT) \' \
	  '  --compile "$(CC) -I$(srcdir)/runtime/include -std=c11 $(CFLAGS) $(WARN_CFLAGS) -Werror" \' \
	  '  --link "$(property_link)" "$$@"' >$@ && chmod +x $@
