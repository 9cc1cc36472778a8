EVC_DBDIR := $(shell pkg-config --variable=dbdir evc)
EVC_FILES = acme_m1.yaml $(EVC_DBDIR)/software.yaml
include $(shell pkg-config --variable=makefile evc)

CPPFLAGS += -MMD -I$(EVC_DIR) $(shell pkg-config --cflags evc)
LDLIBS += $(shell pkg-config --libs evc)

main: main.o $(EVC_SOURCES:.c=.o)

clean:
	rm -rf main main.[do] $(EVC_DIR)

-include $(wildcard main.d $(EVC_DIR)/*.d)
