/*
 * What evq's files share. A function that takes a request and returns false, or NULL, has told the
 * user why, as that request's answer.
 */
#ifndef EVQ_EVQ_H
#define EVQ_EVQ_H

#include <evc/evc.h>

#include "support/json.h"
#include "text.h"

typedef VEC(const struct evc_pmu *) pmu_set;

struct options {
    const char *pmu;
    string_list descriptions;
    string_list include_path;
    string_list reserved; /* Counters' names */
    bool json;
    bool perf;
    bool aliases;
};

/* One question: the command line's arguments, or a line of standard input. */
struct request {
    const struct options *options;
    const struct evc_pmu *const *pmus; /* Ends with NULL. Is NULL if -d failed */
    struct arena *arena;               /* Lasts until it is answered */
    string_list args;
    bool one_answer; /* Its JSON must be one line */
    struct json json;
};

struct command {
    const char *name;
    const char *takes; /* Its arguments, in words */
    size_t least_args;
    size_t most_args;
    bool (*run)(struct request *request);
};

bool run_pmus(struct request *request);
bool run_list(struct request *request);
bool run_show(struct request *request);
bool run_encode(struct request *request);
bool run_decode(struct request *request);
bool run_schedule(struct request *request);
bool run_plan(struct request *request);
bool run_detect(struct request *request);

/* request.c. Each returns whether nothing was refused. */

bool answer(const struct command *command, struct request request);
bool answer_lines(const struct command *command, struct request request, FILE *input);

/* Bracket the objects of a command that gives many, to make one line of them where it must. */
void begin_items(struct request *request, const char *key);
void end_items(struct request *request);

/* load.c */

/* The PMUs of -d, then the built-in ones that they leave visible. NULL after a reported error. */
const struct evc_pmu *const *load_pmus(struct arena *arena, const struct options *options);

/* choose.c */

/* The request's arguments as events of one PMU. */
struct event_set {
    const struct evc_pmu *pmu;
    struct evc_event *events;
    size_t count;
    uint64_t reserved;
};

/* What follows a `pmu::` prefix, or all of the text. */
const char *without_prefix(const char *text);

/* The PMUs that answer to an id, or to the host's if `text` is NULL. Returns an enum evc_status. */
int detect_pmus(const struct request *request, const char *text, struct evc_id *id, pmu_set *found,
                bool *fallback, struct evc_error *error);

/* The PMU of -p, or else of the first prefix, or else those of the host. */
bool candidate_pmus(struct request *request, pmu_set *candidates);

/* The first candidate that takes the most arguments as events. */
const struct evc_pmu *choose_pmu(struct request *request);

bool encode_set(struct request *request, struct event_set *set);

/* aliases.c */

/* The alias with which an event string starts. Its name is NULL if there is none. */
struct evc_alias_info find_alias(const struct evc_pmu *pmu, const char *text);

/* Like evc_encode_among(), but an alias of a raw code yields a name where one counts the same. */
int encode_text(const struct request *request, const struct evc_pmu *pmu, const char *text,
                struct evc_event *event, struct evc_error *error);

/* refuse.c. Each returns false. */

bool refuse(struct request *request, enum evc_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Points at the offending part of `text`, which may be NULL. */
bool refuse_text(struct request *request, const char *text, const struct evc_error *error);

/* Lists the PMUs that the user could name. */
bool refuse_pmu(struct request *request, const char *message);

bool refuse_set(struct request *request, const struct event_set *set,
                const struct evc_error *error);

/* parts.c: pieces of several commands' answers */

extern const char *const word_names[EVC_WORDS];

struct evc_pmu_info pmu_info(const struct evc_pmu *pmu);
const char *counter_name(const struct evc_pmu *pmu, size_t index);
string_list counter_names(struct arena *arena, const struct evc_pmu *pmu, uint64_t counters);

/* "GP0..GP3, GP7" */
const char *counter_ranges(struct arena *arena, const struct evc_pmu *pmu, uint64_t counters);

const char *canonical_string(struct arena *arena, const struct evc_event *event);
const char *perf_string(struct arena *arena, const struct evc_event *event);

/* The description of its one mask, or else of the event. */
const char *event_doc(const struct evc_event *event);

/* Makes a raw event of three words. Returns false if it cannot be counted. */
bool encode_words(const struct evc_pmu *pmu, const uint64_t *words, struct evc_event *event);

/* "config=0x1b7 config1=0x10001" */
const char *words_text(struct arena *arena, const uint64_t *words);

void json_words(struct json *json, const uint64_t *words);
void json_name_notes(struct json *json, const struct evc_name_info *name);

/* fields.c */

/*
 * Where modifiers overlap and the code writes a register that is named after one of them, the
 * others mean nothing for it. Returns those, with bit i for field i.
 */
uint64_t idle_fields(struct arena *arena, const struct evc_pmu *pmu, const uint64_t *words);

/* Adds an indented row: name, value, bits and description. */
void add_field_row(struct arena *arena, table *rows, const struct evc_field_info *field,
                   uint64_t word);

/* The fields that are not 0 in config, config1 and config2. */
void add_field_rows(struct arena *arena, table *rows, const struct evc_pmu *pmu,
                    const uint64_t *words);
void json_fields(struct request *request, const struct evc_pmu *pmu, const uint64_t *words);

/* encode.c */

void json_encoding(struct request *request, const struct evc_event *event);
void add_encoding_rows(struct arena *arena, table *rows, const struct evc_event *event);

/* schedule.c */

typedef VEC(struct evc_write) write_list;

write_list get_writes(struct arena *arena, const struct event_set *set,
                      const struct evc_setup *setup);
void json_registers(struct request *request, const struct event_set *set,
                    const struct evc_setup *setup);
void put_registers(struct arena *arena, const struct event_set *set, const struct evc_setup *setup);

/* plan.c */

/* Returns an enum evc_status, and tells the user nothing. */
int plan_set(struct arena *arena, const struct event_set *set, struct evc_passes *passes,
             struct evc_error *error);

#endif
