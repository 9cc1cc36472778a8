/* One record on its way to an event. Functions return false after leaving the event out. */
#ifndef EVC_IMPORT_ENCODER_H
#define EVC_IMPORT_ENCODER_H

#include "import/importer.h"

struct encoder {
    const struct draft *draft;
    struct arena *arena;
    struct event *event;
    const struct node *value[KEY_ROLES]; /* Of the keys that the importer reads itself */
    size_t code_count;                   /* The longest list of codes */
    const struct node *excess_at;        /* See set_umask_excess() */
    uint64_t excess_bits;
};

#define REFUSE(encoder, node, ...) \
    leave_out((encoder)->draft, (encoder)->event->name, (node)->span, __VA_ARGS__)

/* A field of the base, or a whole word. NULL if there is none. */
const struct field *field_named(const struct encoder *encoder, const char *name);

/* Adds bits to a field. */
bool set_field(struct encoder *encoder, const struct node *at, const struct field *field,
               uint64_t value);

/* Sets a field that another key may have set already, but only to some of the same bits. */
bool set_named(struct encoder *encoder, const struct node *at, const char *name, uint64_t value);

/* Replaces the event code and the unit mask with the two bytes of `code`. */
bool set_code(struct encoder *encoder, const struct node *at, uint64_t code);

/* Puts the settings in the order of their bits, and makes a whole word of those that overlap. */
void tidy_settings(struct encoder *encoder);

#endif
