dist_man_MANS = \
	docs/man/evc.1 \
	docs/man/evc.5 \
	docs/man/evq.1

manual_pages = $(sort $(wildcard $(srcdir)/docs/*.md $(srcdir)/docs/*.png))

install_targets += install-manual
install-manual:
	$(MKDIR_P) "$(DESTDIR)$(docdir)"
	$(INSTALL_DATA) $(manual_pages) "$(DESTDIR)$(docdir)"

uninstall_targets += uninstall-manual
uninstall-manual:
	test ! -d "$(DESTDIR)$(docdir)" || \
	  { cd "$(DESTDIR)$(docdir)" && rm -f $(notdir $(manual_pages)); }

dist_targets += dist-manual
dist-manual:
	cp -p $(manual_pages) $(distdir)/docs
