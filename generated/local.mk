# db/*.yaml -> generated/PMU.[ch] -> libevc-db, with an object for each PMU.
#
# Only evc knows which PMUs the files yield, so three records lead from one step to the next:
#   generated/inputs   a checksum of each description; it changes when one is added or removed too
#   generated/outputs  the files that evc wrote
#   generated/objects  touched when a second make, which can read that list, has compiled any of them

db_outputs = $(shell cat generated/outputs 2>/dev/null)
db_headers = $(filter %.h,$(db_outputs))
db_objects = $(patsubst %.c,%.lo,$(filter %.c,$(db_outputs)))

# A program of ours that uses the shipped PMUs links $(db_libs). If it includes <evc/PMU.h>, its
# objects depend on generated/outputs.
db_cppflags = -Igenerated/include
db_libs = generated/libtables.la runtime/libruntime.la

if OWN_EVC
db_compiler = evc/evc$(EXEEXT)
db_compiler_dependency = $(db_compiler)
else
db_compiler = $(EVC)
endif

if SHIPPED_TABLES
db_inputs = $(sort $(wildcard $(srcdir)/generated/shipped/*))
db_generate = cp -f $(db_inputs) generated
db_list_outputs = printf 'generated/%s\n' $(notdir $(db_inputs))
else
db_inputs = $(addprefix $(srcdir)/db/,$(db_tree))
db_generate = $(db_compiler) --no-installed-db $(if $(CHOSEN_PMUS),--only '$(CHOSEN_PMUS)') \
	-o generated $(vendor_arguments) $(db_files)
db_list_outputs = $(db_generate) --list-outputs -w
endif

if WITH_VENDOR_EVENTS
vendor_sums = find -L "$(VENDOR_EVENTS)" \( -name '*.json' -o -name '*.csv' \) -exec cksum {} +
vendor_import = rm -rf generated/vendor && $(db_compiler) import "$(VENDOR_EVENTS)" -o generated/vendor
vendor_arguments = --first-wins generated/vendor/*.yaml
else
vendor_sums = true
endif

evc_says = $(evc_says_$(V))
evc_says_ = $(evc_says_$(AM_DEFAULT_VERBOSITY))
evc_says_0 = @echo "  EVC      db/*.yaml";

generated/inputs: FORCE
	@$(MKDIR_P) generated
	@sums=$$(echo '$(CHOSEN_PMUS)' && cksum $(db_inputs) && $(vendor_sums)) && \
	if test "$$sums" != "$$(cat $@ 2>/dev/null)" || ! ls $(db_outputs) >/dev/null 2>&1; then \
	  echo "$$sums" >$@; \
	fi

generated/outputs: generated/inputs $(db_compiler_dependency)
	$(AM_V_at)$(vendor_import)
	$(evc_says)$(db_generate)
	$(AM_V_at)$(db_list_outputs) >$@.new
	@for file in $(db_outputs); do \
	  grep -qxF $$file $@.new || rm -f $$file $${file%.?}.lo $${file%.?}.o; \
	done
	@rm -rf generated/include && $(MKDIR_P) generated/include/evc
	@$(LN_S) $$(sed -n 's|^generated/\(.*\.h\)$$|../../\1|p' $@.new) generated/include/evc
	@mv $@.new $@

generated/objects: generated/outputs FORCE
	@test ! $< -nt $@ || rm -f $@
	@$(MAKE) $(AM_MAKEFLAGS) --no-print-directory db-objects

.PHONY: db-objects
db-objects: $(db_objects)
	@test -f generated/objects || touch generated/objects

generated/%.lo: generated/%.c $(pkginclude_HEADERS)
	@rm -f generated/objects
	$(AM_V_CC)$(LIBTOOL) $(AM_V_lt) --tag=CC --mode=compile $(CC) -I$(srcdir)/runtime/include \
	  $(CPPFLAGS) $(AM_CFLAGS) -ffreestanding -fvisibility=hidden $(CFLAGS) -c -o $@ $<

noinst_LTLIBRARIES += generated/libtables.la
generated_libtables_la_SOURCES =
generated_libtables_la_LIBADD = $(db_objects)
generated_libtables_la_DEPENDENCIES = generated/objects

lib_LTLIBRARIES += generated/libevc-db.la
generated_libevc_db_la_SOURCES =
# It holds the freestanding runtime too: loading a second library would take as long as all the rest.
generated_libevc_db_la_LIBADD = generated/libtables.la runtime/libcore.la
generated_libevc_db_la_LDFLAGS = -version-info $(LIBRARY_VERSION) -no-undefined

pkgconfig_DATA += generated/evc-db.pc

install_targets += install-db-headers
install-db-headers: generated/outputs
	$(MKDIR_P) "$(DESTDIR)$(pkgincludedir)"
	$(INSTALL_DATA) $(db_headers) "$(DESTDIR)$(pkgincludedir)"

uninstall_targets += uninstall-db-headers
uninstall-db-headers:
	test ! -d "$(DESTDIR)$(pkgincludedir)" || \
	  { cd "$(DESTDIR)$(pkgincludedir)" && rm -f $(notdir $(db_headers)); }

# The tarball's copy has a folder of its own, where neither VPATH nor `make clean` finds it.
dist_targets += dist-generated
dist-generated: generated/outputs
	@test -z "$(VENDOR_EVENTS)" || { echo "make the tarball without --with-vendor-events" >&2; exit 1; }
	$(MKDIR_P) $(distdir)/generated/shipped
	cp -p $(db_outputs) $(distdir)/generated/shipped

clean_targets += clean-generated
clean-generated:
	rm -f generated/*.[cho] generated/*.lo generated/inputs generated/outputs* generated/objects
	rm -rf generated/include generated/vendor generated/.libs
