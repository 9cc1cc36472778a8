dist_man_MANS = \
	docs/man/evc.1 \
	docs/man/evc.5 \
	docs/man/evq.1

manual_pages = $(sort $(wildcard $(srcdir)/docs/*.md $(srcdir)/docs/*.png))
difference_pages = $(sort $(wildcard $(srcdir)/docs/differences/*.md))

install_targets += install-manual
install-manual:
	$(MKDIR_P) "$(DESTDIR)$(docdir)/differences"
	$(INSTALL_DATA) $(manual_pages) "$(DESTDIR)$(docdir)"
	$(INSTALL_DATA) $(difference_pages) "$(DESTDIR)$(docdir)/differences"

uninstall_targets += uninstall-manual
uninstall-manual:
	test ! -d "$(DESTDIR)$(docdir)" || \
	  { cd "$(DESTDIR)$(docdir)" && rm -f $(patsubst $(srcdir)/docs/%,%,$(manual_pages) $(difference_pages)); }

dist_targets += dist-manual
dist-manual:
	cp -p $(manual_pages) $(distdir)/docs
	$(MKDIR_P) $(distdir)/docs/differences
	cp -p $(difference_pages) $(distdir)/docs/differences

# Section 3 comes from the comments of the headers that programs include.
api_headers = $(filter-out %/tables.h %/checker.h,$(pkginclude_HEADERS))
api_pages = docs/man3
EXTRA_DIST += docs/man/from-headers.awk

all-local: $(api_pages)/libevc.3
$(api_pages)/libevc.3: docs/man/from-headers.awk $(api_headers)
	@rm -rf $(@D) && $(MKDIR_P) $(@D)
	$(AM_V_GEN)$(AWK) -v folder=$(@D) -v version=$(PACKAGE_VERSION) -f $< \
	  $(filter %/evc.h,$^) $(filter-out $< %/evc.h,$^)

install_targets += install-api-pages
install-api-pages: $(api_pages)/libevc.3
	$(MKDIR_P) "$(DESTDIR)$(mandir)/man3"
	$(INSTALL_DATA) $(api_pages)/*.3 "$(DESTDIR)$(mandir)/man3"

uninstall_targets += uninstall-api-pages
uninstall-api-pages: $(api_pages)/libevc.3
	for page in $(api_pages)/*.3; do rm -f "$(DESTDIR)$(mandir)/man3/$${page##*/}"; done

clean_targets += clean-api-pages
clean-api-pages:
	rm -rf $(api_pages)
