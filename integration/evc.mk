# Compiles descriptions of performance events with evc, under GNU make or automake.
# SPDX-License-Identifier: MIT
#
# Set these, then include this file:
#   EVC_FILES       the descriptions, without the files that they only include
#   EVC_FLAGS       optional: more options, such as -I DIR or --bundle NAME
#   EVC_DIR         optional: where the output goes
#   EVC             optional: the compiler
# It sets:
#   EVC_SOURCES     the generated C files
#   EVC_OUTPUTS     those and the headers
#   EVC_CLEANFILES  all that it writes
#
# evc runs before any other rule, so the headers are there for the first compile. An output whose
# text stays the same keeps its time stamp, so make compiles only what an edit has changed.

ifeq ($(strip $(EVC_FILES)),)
$(error set EVC_FILES before including evc.mk)
endif

PKG_CONFIG ?= pkg-config
EVC_DIR ?= generated
ifndef EVC
EVC := $(or $(wildcard $(shell $(PKG_CONFIG) --variable=evc evc)),evc)
endif

EVC_SOURCES = $(filter %.c,$(EVC_OUTPUTS))
EVC_CLEANFILES = $(EVC_OUTPUTS) $(evc_record)

evc_default_goal := $(.DEFAULT_GOAL)
evc_command = $(strip $(EVC) $(EVC_FLAGS) -o $(EVC_DIR) $(EVC_FILES))

# The last run's inputs, outputs and command, as a makefile. make remakes it and then starts again.
evc_record := $(EVC_DIR)/evc-record.mk

# Cleaning needs no output. Nor does configure, which runs automake's goal am--depfiles.
ifeq ($(filter-out %clean %clean-am clean-% am--%,$(or $(MAKECMDGOALS),all)),)
include $(wildcard $(evc_record))
else
include $(evc_record)

# A description that is dated in the future must not make it start again for ever.
ifeq ($(filter-out 1 2,$(MAKE_RESTARTS)),)
ifneq ($(value evc_last_command),$(evc_command))
$(evc_record): evc-force
endif

$(evc_record): $(wildcard $(EVC))
	$(evc_command) --depfile $@.d --dep-target $@
	@outputs=$$($(evc_command) -w --list-outputs) && { \
	  cat $@.d && echo EVC_OUTPUTS := $$outputs && \
	  printf 'define evc_last_command\n%s\nendef\n' '$(subst ','\'',$(evc_command))'; \
	} >$@.new && mv $@.new $@ && rm $@.d
endif

# For an output that has been deleted since.
$(EVC_OUTPUTS):
	$(evc_command)
endif

.PHONY: evc-force
.DEFAULT_GOAL := $(evc_default_goal)
