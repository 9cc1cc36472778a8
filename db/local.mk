# No description is listed: db/*.yaml is compiled, and all below db/ is installed and distributed.
dbdir = $(pkgdatadir)/db
db_files = $(sort $(wildcard $(srcdir)/db/*.yaml))
db_common_files = $(sort $(wildcard $(srcdir)/db/common/*.yaml))
db_names = ! -type d ! -name '.*' \( -name '*.yaml' -o -name '*.json' -o -name '*.md' \)
db_tree = $(sort $(shell cd $(srcdir)/db && find * $(db_names)))

# Usage: $(call copy_db,COMMAND,FOLDER)
copy_db = printf '%s\n' $(sort $(dir $(db_tree))) | while read -r folder; do \
	  $(MKDIR_P) "$2/$$folder" && \
	  $1 $$(find $(srcdir)/db/$$folder -maxdepth 1 $(db_names)) "$2/$$folder" || exit; \
	done

install_targets += install-db
install-db:
	$(call copy_db,$(INSTALL_DATA),$(DESTDIR)$(dbdir))

uninstall_targets += uninstall-db
uninstall-db:
	test ! -d "$(DESTDIR)$(dbdir)" || { cd "$(DESTDIR)$(dbdir)" && rm -f $(db_tree); }

dist_targets += dist-db
dist-db:
	$(call copy_db,cp -pf,$(distdir)/db)
