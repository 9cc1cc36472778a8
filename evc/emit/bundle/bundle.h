/* The runtime and some PMUs as one header and one source file, which need nothing else. */
#ifndef EVC_EMIT_BUNDLE_H
#define EVC_EMIT_BUNDLE_H

#include <stdbool.h>

bool is_bundle_name(const char *name);

#endif
