/*
 * The importer's steps, in order. A model goes through all of them before the next is read.
 *
 *   walk.c     finds the JSON files, and tree.c what their folders say about them
 *   read.c     sorts their records into models and units
 *   model.c    takes each unit through the rest, on the base that the catalog gives it
 *   base.c     compiles that base with the unit's counters
 *   encode.c   turns each record into fields of that base, with describe.c and place.c
 *   arrange.c  groups the names, and settles where they collide
 *   write.c    prints the description, and save.c stores it
 */
#ifndef EVC_IMPORT_IMPORTER_H
#define EVC_IMPORT_IMPORTER_H

#include "import/catalog.h"
#include "import/ids.h"
#include "io/output.h"
#include "model.h"

/* In a counter list, Intel numbers the fixed counters from here. */
enum {
    FIRST_FIXED = 32
};

struct importer {
    struct arena *arena; /* Lasts for the whole run */
    struct diag *diag;
    struct output output;
    struct catalog catalog;

    const char *vendor; /* The user's word for it, or NULL */
    bool force;
    bool without_descriptions;
    bool shows_progress;

    struct map trees;       /* By folder */
    struct map pmu_names;   /* Those that are taken */
    struct map id_claims;   /* See claim_ids() */
    struct map saved_bases; /* By name */
    struct map remarks;     /* Unknown keys that were found harmless */

    struct {
        size_t events; /* Read; each is then imported or left out */
        size_t imported;
        size_t left_out;
        size_t metrics;
        size_t files;
        size_t files_read;
        size_t other_files;
        size_t pmus;
    } count;
};

/* A folder with a map file, or one of perf's architectures. */
struct tree {
    const char *path;
    const char *vendor; /* Or NULL */
    bool has_map_file;
    VEC(struct map_row) rows;
    struct map standard_events; /* By name in lower case */
    bool has_read_standard_events;
    bool has_models_below; /* So its own files hold standard events */
};

struct folder {
    const char *path; /* Absolute */
    string_list files;
    struct tree *tree;
    bool is_walked;
};

typedef VEC(struct folder *) folder_list;

/* One event as its vendor wrote it. */
struct record {
    const struct node *json;
    const struct node *standard; /* What its ArchStdEvent names, or NULL */
};

/* What becomes one PMU. */
struct unit {
    const char *perf_name; /* "cpu" for the one core unit, whatever Linux calls it */
    VEC(struct record) records;
    id_list ids;
    unsigned stated_counters; /* General ones, or 0 if the source has no figure */
    string_list origins;      /* Names of files or of a folder */
};

enum format {
    FORMAT_PERF,
    FORMAT_INTEL,
    FORMAT_ARM
};

struct model {
    struct arena arena;
    VEC(struct arena) files; /* That hold its JSON */
    enum format format;
    const char *name;
    const char *vendor; /* These three may be NULL */
    const char *title;
    const char *architecture;
    const char *license;
    VEC(struct unit *) units;
};

/* A value in a field of the base, or in a whole word. */
struct setting {
    const struct field *field;
    uint64_t value;
};

struct event {
    const char *name; /* In full */
    struct span span;
    VEC(struct setting) settings;
    uint64_t word[EVC_WORDS];
    uint64_t counters; /* 0 if it needs no list */
    const char *doc;   /* These five may be NULL */
    const char *errata;
    const char *deprecated; /* Empty if the vendor names no successor */
    const char *same_as;
    const char *symbol;
    bool is_in_base;
    size_t order; /* In the vendor's files */
    size_t stem;  /* Of a mask: the length of its event's name. Otherwise 0 */
};

struct base {
    const char *file; /* As an imported file includes it */
    const struct pmu *pmu;
    string_list files;       /* All that it is made of */
    const char *counters;    /* Lines that fit its counters to the unit's, or "" */
    const struct bank *bank; /* That counter lists refer to, or NULL */
    uint64_t smt_off;        /* The indices of that bank with SMT off, if there are more then */
};

struct new_alias {
    const char *name;
    const char *event; /* NULL to remove the base's */
};

/* A unit on its way to a description. */
struct draft {
    struct importer *importer;
    struct arena *arena;
    const struct model *model;
    const struct unit *unit;
    const char *name;
    const struct node *entry; /* Of the catalog */
    struct base base;
    bool is_trial; /* Nothing is reported, and no descriptions are printed */
    VEC(struct event) events;
    VEC(struct new_alias) aliases;
};

/* import.c */
void show_progress(const struct importer *importer, const char *text);

/* walk.c */
void find_files(struct importer *importer, const char *path, folder_list *folders);
string_list list_folder(struct importer *importer, const char *path);
bool is_json(const char *path);
const char *last_part(const char *path);
const char *folder_of(struct arena *arena, const char *path);

/* tree.c */
bool is_architecture(const char *name); /* In perf's spelling */
void find_trees(struct importer *importer, folder_list folders);
const struct node *standard_event(struct importer *importer, struct tree *tree, const char *name);

/* read.c. Each model goes to import_model(). */
void read_folder(struct importer *importer, const struct folder *folder);

/* model.c */
void import_model(struct importer *importer, struct model *model);

/* Reports an event that is not imported. Returns false. */
bool leave_out(const struct draft *draft, const char *name, struct span span, const char *format,
               ...) PRINTF_LIKE(4, 5);

/* base.c. Compiles the catalog's `name` as the draft's base, with the unit's counters. */
bool load_base(struct draft *draft, const char *name);

/* Compiles a description on the built-in bases, and lists those that it includes. */
pmu_list compile_text(const struct draft *draft, const char *text, string_list *includes);

/* encode.c. Returns false if the record is left out. */
bool encode_record(const struct draft *draft, const struct record *record, struct event *event);

/* describe.c. `values` has the record's value, or NULL, for each enum key_role. */
bool name_event(const struct draft *draft, const struct record *record, struct event *event);
void describe_event(const struct draft *draft, const struct node *const *values,
                    struct event *event);

/* place.c. `listed` is the record's Counter key, and `listed_smt_off` its CounterHTOff, or NULL. */
bool place_event(const struct draft *draft, const struct node *listed,
                 const struct node *listed_smt_off, size_t code_count, struct event *event);

bool names_fixed_counter(const struct node *listed);

/* arrange.c */
void arrange_events(struct draft *draft);

/* How many events from number `first` on are masks of one event; 1 if that is no mask. */
size_t masks_in_run(const struct draft *draft, size_t first);

/* write.c */
void write_description(FILE *out, const struct draft *draft, string_list names, id_list ids);

/* save.c */
void save_file(struct importer *importer, const char *name, const char *text, size_t size);
void save_base(struct importer *importer, const char *name);

static inline bool is_core(const struct unit *unit)
{
    return matches("cpu*", unit->perf_name);
}

#endif
