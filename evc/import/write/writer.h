/*
 * The writer's parts. A job is one event list, with the vendors' units that go into it.
 *
 *   write.c      finds each unit's job, and takes the jobs in turn
 *   database.c   knows the shipped files and PMUs, and compiles text on them, with shelf.c
 *   shipped.c    does the job for a PMU that ships, and unknown.c for any other
 *   list.c       reads what a list has already, and merge.c lays the vendors' events over that
 *   encode.c     turns a record into fields of the hardware, with settings.c and place.c
 *   families.c   groups names into events and masks, and twins.c settles what they share
 *   print.c      prints a list, changes.c says what is new in it, and save.c stores files
 *
 * metrics.h has the parts for metrics.
 */
#ifndef EVC_IMPORT_WRITE_WRITER_H
#define EVC_IMPORT_WRITE_WRITER_H

#include "import/write/write.h"
#include "io/output.h"
#include "model/model.h"

/* An import's descriptions find the database's files in this folder, beside themselves. */
#define DB_PREFIX "db/"

struct shipped_pmu {
    const char *name;
    const char *file;
    const char *variant;         /* That its file chooses, or NULL */
    const struct node *tree;     /* Merged, without lists and words */
    const struct node *identity; /* Holds its names and ids */
    string_list lists;
    bool is_written;
};

/* A PMU that does not ship, once it is written. */
struct unknown_pmu {
    const char *name;
    const char *model;
    const char *perf;
    const char *text;
};

struct shelf {
    struct arena arena;
    struct map by_path; /* The last text that each had */
    size_t bytes;
};

struct writer {
    struct arena *arena; /* Lasts for the whole run */
    struct diag *diag;
    const struct catalog *catalog;
    struct write_options options;
    struct tally *tally;
    struct output output;
    FILE *nowhere; /* For the messages of trials */

    struct map files; /* By their path in the database; a new list replaces its old self */
    struct shelf shelf;
    VEC(struct shipped_pmu) pmus;
    VEC(struct unknown_pmu) unknown_pmus;
    VEC(struct sheet *) sheets;
    string_list used_files; /* That the written descriptions include */
    struct map id_claims;
};

struct job {
    const char *list;          /* events/MODEL/UNIT.yaml */
    const char *name;          /* Of its PMU */
    struct shipped_pmu *owner; /* NULL for a PMU that does not ship */
    VEC(const struct unit *) units;
};

/* A value in a field of the hardware, or in a whole word. */
struct setting {
    const struct field *field;
    uint64_t value;
};

/* What a list gives a name. */
struct encoding {
    VEC(struct setting) settings;
    uint64_t word[EVC_WORDS];
    uint64_t counters; /* 0 if it needs no list */
};

/* An event with masks. What they share never changes, since corrections build on it. */
struct family {
    const char *name;
    struct encoding shared;
    bool has_default;
    bool is_empty;  /* No mask has what it shares any more */
    bool is_closed; /* The description gives it sets of masks, which hide those of the list */
};

/* A plain event or a mask. */
struct event {
    const char *name;      /* In full */
    struct family *family; /* Of a mask */
    struct encoding encoding;
    struct notes notes;
    bool is_default;
    bool is_alone;
    const char *same_as;
    const char *symbol;

    const struct encoding *before; /* In the old list, or NULL for a new name */
    const struct record *record;   /* The first that a source of this run has for it, or NULL */
    const struct unit *unit;       /* Of that record */
    bool is_grouped;               /* Whether it is a mask has been decided */
    bool is_secondary;             /* Only a secondary source has it */
};

/* A line in the header of a list. */
struct credit {
    const char *source;
    const char *origin;
    const char *version;
};

struct word {
    const char *name;
    const char *doc;
};

struct hardware {
    const struct pmu *pmu;
    const char *name;        /* For messages */
    const struct bank *bank; /* That counter lists refer to, or NULL */
    uint64_t with_smt;       /* The counters of that bank that a thread always has */
};

/* A list on its way to its file. Maps are by name in lower case. */
struct draft {
    struct writer *writer;
    struct arena *arena;
    const struct job *job;
    const char *head; /* A description of the PMU, which includes the list */
    struct hardware hardware;
    bool is_trial; /* Nothing is reported */
    bool had_list;
    size_t left_out;
    size_t record_limit;               /* Only so many of the vendors' records are merged, */
    VEC(const struct record *) barred; /* and not these */
    const struct record *last_record;  /* That was merged */

    VEC(struct event *) events;
    struct map events_by_name;
    struct map families;
    struct map our_names;   /* What the PMU has outside the list: a struct name each */
    struct map our_aliases; /* The node of each */
    VEC(struct word) words; /* The vendor's, for those names */
    struct map words_by_name;
    VEC(struct event) withheld; /* The vendor's events of those names */
    VEC(struct credit) credits;
    string_list licenses; /* Of the descriptions */
};

/* write.c */
struct job job_of(const struct writer *writer, const struct unit *unit);

/* database.c */

enum depth {
    DEPTH_HARDWARE, /* Without any names, and laid out */
    DEPTH_NAMES,    /* Resolved, faults and all */
    DEPTH_TABLES,   /* Laid out too */
    DEPTH_CHECKED
};

struct compilation {
    enum depth depth;
    bool reports;
    const char *list; /* The text of the draft's list, or NULL for none */

    struct pmu *pmu;         /* NULL if there is none to be had */
    const struct node *tree; /* Likewise */
    string_list files;       /* Of the database, that it includes */
    bool is_clean;           /* Of errors and warnings */
};

void index_database(struct writer *writer);

/* These return NULL for a file that is not there. */
const struct source *database_file(struct writer *writer, const char *path);
const struct source *earlier_output(struct writer *writer, const char *name);

void replace_file(struct writer *writer, const char *path, const char *text);
void compile_text(const struct draft *draft, const char *text, struct compilation *compilation);

/* Compiles a file of the database as `evc --check` does. */
void check_file(struct writer *writer, const char *path);

/* Compiles the hardware of a description. Returns false after reporting a fault in it. */
bool load_hardware(struct draft *draft, const char *text, const char *name);

/* What is left of the ids after those that shipped PMUs claim, of all or of the written ones. */
id_list unclaimed_ids(const struct draft *draft, id_list ids, bool of_all);

/* shelf.c. What is on the shelf lasts until it is tidied, which is done between jobs. */
const struct source *shelved(struct shelf *shelf, const char *path, const char *text, size_t size);
void tidy_shelf(struct shelf *shelf);

/* shipped.c, unknown.c */
void write_shipped(struct draft *draft);
void write_unknown(struct draft *draft);
const char *overlay_of(const struct draft *draft, const struct shipped_pmu *pmu);

/* sheets.c. Their files are planned before any description is written, and filled after all are. */
void plan_sheets(struct writer *writer, model_list models);
void write_sheets(struct writer *writer);

/* Appends a PMU's files of metrics, and their licences. Any of the last three may be NULL. */
void include_sheets(const struct draft *draft, const struct shipped_pmu *pmu, string_list *files,
                    string_list *licenses);

/* list.c. Adds the events, words and credits of a file, which may be NULL, to the draft. */
void read_list(struct draft *draft, const struct source *file);

/* merge.c */
struct event *find_event(const struct draft *draft, const char *name);
struct event *add_event(struct draft *draft, const char *name);
void add_word(struct draft *draft, const char *name, const char *doc);
void add_credit(struct draft *draft, struct credit credit);
void add_licenses(struct arena *arena, string_list *licenses, const char *expression);
void merge_units(struct draft *draft);

/* Notes the names of a compiled PMU that its list lacks. Either may be NULL. */
void note_our_names(struct draft *draft, const struct pmu *pmu, const struct node *aliases);

/* Reports a record that is not imported. Returns false. */
bool leave_out(struct draft *draft, const struct record *record, struct span span,
               const char *format, ...) PRINTF_LIKE(4, 5);

/* encode.c. Returns false if the record is left out. */
bool encode_record(struct draft *draft, const struct record *record, struct encoding *encoding);

/* place.c. Sets the counters of an encoding. */
bool place_record(struct draft *draft, const struct record *record, struct encoding *encoding);

/* settings.c */
const struct field *field_named(const struct pmu *pmu, const char *name); /* Or a whole word */
const struct field *selector_of(const struct pmu *pmu); /* That tells masks apart, or NULL */
uint64_t setting_of(const struct encoding *encoding, const struct field *field);
void add_bits(struct arena *arena, struct encoding *encoding, const struct field *field,
              uint64_t value);
void tidy_settings(struct arena *arena, const struct pmu *pmu, struct encoding *encoding);

static inline bool same_words(const uint64_t *a, const uint64_t *b)
{
    return __builtin_memcmp(a, b, EVC_WORDS * sizeof *a) == 0;
}

/* families.c */
struct family *find_family(const struct draft *draft, const char *name);
struct family *add_family(struct draft *draft, const char *name);
bool looks_like_raw_code(const char *name);
void group_events(struct draft *draft, const struct unit *unit);

/* twins.c */
void sort_events(struct draft *draft);
void settle_twins(struct draft *draft);

/* print.c */
const char *events_text(const struct draft *draft);
const char *credits_text(const struct draft *draft);
const char *list_text(const struct draft *draft);
const char *scalar_text(struct arena *arena, const char *text);
const char *joined_text(struct arena *arena, string_list parts, const char *between);

#define CREDIT_LEAD "# Source: "

/* changes.c. `pmu` has the new list, and may be NULL. */
bool is_overruled(const struct pmu *pmu, const struct event *event); /* Its numbers differ there */
void print_changes(const struct draft *draft, const struct pmu *pmu);

/* save.c */
void use_files(struct writer *writer, string_list paths); /* They are copied at the end */
const char *stamped(struct arena *arena, const char *text);
void save_file(struct writer *writer, const char *name, const char *text);

#endif
