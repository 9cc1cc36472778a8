# What the compiler and evq share.
support_sources = \
	support/arena.c \
	support/arena.h \
	support/json.c \
	support/json.h \
	support/map.c \
	support/map.h \
	support/utf8.c \
	support/utf8.h
