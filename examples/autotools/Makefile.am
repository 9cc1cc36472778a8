EVC_FILES = $(srcdir)/acme_a1.yaml $(EVC_DBDIR)/software.yaml
include $(EVC_MAKEFILE)

bin_PROGRAMS = main
main_SOURCES = main.c
nodist_main_SOURCES = generated/acme_a1.c generated/software.c generated/evc-db.c
AM_CPPFLAGS = $(EVC_CFLAGS)
LDADD = $(EVC_LIBS)

EXTRA_DIST = acme_a1.yaml events.yaml
DISTCLEANFILES = $(EVC_CLEANFILES)
