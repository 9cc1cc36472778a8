backend_sources = \
	evc/emit/c/c.c \
	evc/emit/c/c.h \
	evc/emit/c/checker.c \
	evc/emit/c/code.c \
	evc/emit/c/code.h \
	evc/emit/c/expr.c \
	evc/emit/c/tables.c \
	evc/emit/c/text.c \
	evc/emit/c/text.h \
	evc/emit/depfile.c \
	evc/emit/depfile.h \
	evc/io/checks.def \
	evc/io/diag.c \
	evc/io/diag.h \
	evc/io/input_limits.h \
	evc/io/output.c \
	evc/io/output.h \
	evc/io/source.c \
	evc/io/source.h \
	evc/layout/claims.c \
	evc/layout/evaluator.c \
	evc/layout/program.c \
	evc/layout/program.h
