# No description is listed: whatever is in db/ is compiled, installed and distributed.
dbdir = $(pkgdatadir)/db
db_files = $(sort $(wildcard $(srcdir)/db/*.yaml))
db_common_files = $(sort $(wildcard $(srcdir)/db/common/*.yaml))
dist_db_DATA = db/evc.schema.json

install_targets += install-db
install-db:
	$(MKDIR_P) "$(DESTDIR)$(dbdir)/common"
	$(INSTALL_DATA) $(db_files) "$(DESTDIR)$(dbdir)"
	$(INSTALL_DATA) $(db_common_files) "$(DESTDIR)$(dbdir)/common"

uninstall_targets += uninstall-db
uninstall-db:
	test ! -d "$(DESTDIR)$(dbdir)" || { cd "$(DESTDIR)$(dbdir)" && \
	  rm -f $(notdir $(db_files)) $(addprefix common/,$(notdir $(db_common_files))); }

dist_targets += dist-db
dist-db:
	$(MKDIR_P) $(distdir)/db/common
	cp -p $(db_files) $(distdir)/db
	cp -p $(db_common_files) $(distdir)/db/common
