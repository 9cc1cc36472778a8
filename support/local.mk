# What the compiler and evq share.
support_sources = \
	support/arena.c \
	support/arena.h \
	support/buffer.c \
	support/buffer.h \
	support/json.c \
	support/json.h \
	support/map.c \
	support/map.h \
	support/streams.c \
	support/streams.h \
	support/utf8.c \
	support/utf8.h
