/*
 * What the readers share.
 *
 *   walk.c         finds the JSON files, and tree.c the map file above them
 *   map_file.c     reads that, with id_patterns.c
 *   units.c        sorts records into models and units
 *   amendments.c   changes a record where the catalog says so
 *   record.c       reads its encoding by the catalog's keys, and notes.c its words
 *   metrics.c      starts a metric, and formula.c reads its formulas
 */
#ifndef EVC_IMPORT_INPUT_INPUT_H
#define EVC_IMPORT_INPUT_INPUT_H

#include "import/input/formula.h"
#include "import/input/json.h"
#include "import/model/catalog.h"

/* Set the members before `models`, and leave the rest zeroed. */
struct reading {
    struct arena *arena;
    struct diag *diag;
    const struct catalog *catalog;
    const char *vendor;  /* The user's word for it, or NULL */
    const char *release; /* The user's version of a source that states none, or NULL */
    bool without_descriptions;

    model_list models;
    size_t other_files; /* With no events of a model */
    struct map trees;   /* By folder */
    struct map remarks; /* Unknown keys that were found harmless */
};

struct map_row {
    struct span span;
    const char *name;    /* The last part of the folder or file that it names */
    const char *vendor;  /* As the catalog spells it, or NULL */
    const char *version; /* These two may be empty */
    const char *role;    /* Of a core in a hybrid */
    bool understood;
    id_list ids;
};

/* A folder with a map file, or one that is named after an architecture. */
struct tree {
    const char *path;
    const char *vendor;   /* Or NULL */
    const char *map_file; /* Or NULL */
    VEC(struct map_row) rows;
    bool has_models_below;
    struct map *own_events; /* For its reader to fill */
};

struct folder {
    const char *path; /* Absolute */
    string_list files;
    struct tree *tree; /* Or NULL */
    bool is_walked;
};

typedef VEC(struct folder *) folder_list;

/* One JSON file, while it is read. A reader sets `model` and `origin` before it adds to them. */
struct input {
    struct reading *reading;
    struct arena *scratch; /* Lasts for this file */
    const struct folder *folder;
    const char *name;
    const struct node *root;

    struct model *model;
    struct origin origin; /* Named as a map file would */
};

/* walk.c */
void find_files(struct reading *reading, const char *path, folder_list *folders);
string_list list_folder(struct reading *reading, const char *path, bool must_be_readable);
bool is_json(const char *path);
const char *folder_of(struct arena *arena, const char *path);

/* tree.c */
void find_trees(struct reading *reading, folder_list folders);

/* The next row of the map file for the input's origin. NULL stands before the first and after the
 * last. */
const struct map_row *next_row(const struct input *input, const struct map_row *row);

/* map_file.c */
void read_map_file(struct reading *reading, struct tree *tree);

/* id_patterns.c. Sets the row's `vendor`, `understood` and `ids`. */
void expand_ids(struct reading *reading, const char *pattern, struct map_row *row);
struct cpu_id arm_id(uint64_t implementer, uint64_t part);

/* units.c. `source` is a key of the catalog's `sources`. A model may span the files of a folder. */
void start_model(struct input *input, const char *source, const char *name, bool spans_files);
struct unit *unit_named(struct input *input, const char *name);

/* perf's name for the unit in a record's Unit key, or NULL. */
const char *unit_in(struct input *input, const struct node *json);

/* The unit that a record's Unit key names, or else `core`. It gets the map file's ids. */
struct unit *unit_of(struct input *input, const struct node *json, const char *core);
void state_counters(struct input *input, struct unit *unit, const struct node *figure);

/* One record on its way to the model. Functions return false once it has a fault. */
struct record_reader {
    struct input *input;
    struct record record;
    const struct node *value[KEY_ROLES]; /* Of the keys that set no field themselves */
};

/* amendments.c */
const struct node *amended(struct record_reader *reader, const struct node *json);

/* record.c. `encodes` is false for keys that are laid over another record's encoding. */
bool read_keys(struct record_reader *reader, const struct node *json, bool encodes);
bool read_number_of(struct record_reader *reader, const struct node *value, uint64_t *number);
void add_term(struct record_reader *reader, const struct node *at, const char *field,
              uint64_t value);
bool refuse(struct record_reader *reader, const struct node *at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reads what the keys left in `value`, apart from filters, and adds the record to the unit. */
void finish_record(struct record_reader *reader, const struct node *json, struct unit *unit);

/* notes.c */
bool read_name(struct record_reader *reader, const struct node *json);
bool read_notes(struct record_reader *reader);
bool split_scale(struct arena *arena, const struct node *node, struct notes *notes);
const char *description_of(struct input *input, const struct node *brief,
                           const struct node *details);

/* metrics.c. `at` stands for a name that is NULL. */
struct vendor_metric *add_metric(struct input *input, const char *unit, const struct node *name,
                                 const struct node *at);
void add_groups(struct arena *arena, struct vendor_metric *metric, const struct node *names);
const struct calculation *lacking(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* These return NULL for nothing, and for a name that the catalog's `operands` lack. */
const struct calculation *formula_in(const struct dialect *dialect, const struct node *node);
const struct calculation *known_operand(const struct reading *reading, const char *name);
const char *unit_of_measure(const struct reading *reading, const char *text);

#endif
