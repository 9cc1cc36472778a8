/* Text that the build puts into evc. Both kinds of list end with NULL. */
#ifndef EVC_EMIT_EMBEDDED_H
#define EVC_EMIT_EMBEDDED_H

struct embedded_file {
    const char *name;
    const char *const *lines;
};

extern const struct embedded_file embedded_api[];
extern const struct embedded_file embedded_runtime[];
extern const struct embedded_file embedded_metrics[];
extern const struct embedded_file embedded_page[];

#endif
