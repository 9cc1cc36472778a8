#include "model/model.h"

const char *const word_keys[EVC_WORDS + 1] = {"config",  "config1", "config2",
                                              "config3", "extra",   NULL};
const char *const modifier_names[] = {"user",    "kernel", "hypervisor", "period", "interrupt",
                                      "precise", "host",   "guest",      NULL};
const char *const kind_names[] = {"core", "uncore", "system", NULL};
const char *const scope_names[] = {"thread", "core", "cluster", "die", "package", NULL};
const char *const id_keys[] = {
    "family",    "model",   "stepping", "core_type", "native_model", "implementer", "part", "pvr",
    "mvendorid", "marchid", "mimpid",   "machine",   "vendor",       "fallback",    "only", NULL};
