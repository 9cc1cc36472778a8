/*
 * What evq's files share. A function that takes a request and returns false, or NULL, has told the
 * user why, as that request's answer.
 */
#ifndef EVQ_EVQ_H
#define EVQ_EVQ_H

#include <evc/perf.h>

#include "support/json.h"
#include "text.h"

typedef VEC(const struct evc_pmu *) pmu_set;
typedef VEC(struct evc_event) event_list;

struct options {
    const char *pmu;
    string_list descriptions;
    string_list include_path;
    string_list reserved; /* Counters' names */
    bool json;
    bool perf;
    bool aliases;
    bool units;
    bool split;

    const char *from;
    bool each;

    string_list events;  /* Those of -e */
    string_list metrics; /* Those of -M */
    const char *output;
    bool whole_machine;
    bool rerun;
};

/* A processor, or why none was found. */
struct finding {
    struct evc_processor processor;
    int status;
    struct evc_error error;
};

/* What lasts from one request to the next. */
struct session {
    struct arena *arena;
    const struct evc_pmu *const *pmus; /* Ends with NULL. Is NULL if -d failed */
    struct loader *loader;             /* NULL without -d */

    /* Most requests are about the same processor as the one before. */
    bool has_last;
    const char *last_name;
    struct finding last;
    struct evc_host *host; /* NULL until a command needs it */

    int command_status; /* Of what stat ran, as waitpid() gives it */
};

/* What follows a group's brace that only perf reads, for one of its events. */
struct group_letters {
    const char *text;
    const char *letters;
};

/* One question: the command line's arguments, or a line of standard input. */
struct request {
    const struct options *options;
    struct session *session;
    struct arena *arena; /* Lasts until it is answered */
    string_list args;
    bool one_answer; /* Its JSON must be one line */
    struct json json;
    VEC(struct group_letters) group_letters;

    struct evc_processor *processor; /* NULL until it is chosen */
    const char *unknown_host;        /* Why the processor has no core, if it is the host's */
    const char *fallback_note;       /* Set once a generic description has answered */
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
bool run_metrics(struct request *request);
bool run_eval(struct request *request);
bool run_eval_from(struct request *request);
bool run_stat(struct request *request);
bool run_attr(struct request *request);
bool run_detect(struct request *request);

/* request.c */

/* Each returns whether nothing was refused. */
bool answer(const struct command *command, struct request request);
bool answer_lines(const struct command *command, struct request request, FILE *input);

/* Bracket the objects of a command that gives many, to make one line of them where it must. */
void begin_items(struct request *request, const char *key);
void end_items(struct request *request, bool fallback);

/* Closes an answer's object, after saying whether a fallback gave it. */
void end_answer(struct request *request, bool fallback);

/* Returns whether the PMU stands in for an exact one, and sees that the user is told. */
bool is_fallback(struct request *request, const struct evc_pmu *pmu);

/* load.c. Errors in descriptions go to standard error, and leave the session with no PMUs. */

/* Lists the PMUs of -d, then the built-in ones that they leave visible. */
void start_session(struct session *session, const struct options *options);

/* The PMUs of a folder have only their names and ids until they are loaded. Returns if any was. */
bool load_pmu(struct session *session, const struct evc_pmu *pmu);

/* choose.c */

/* What follows a `pmu::` prefix, or all of the text. */
const char *without_prefix(const char *text);

/* The PMU that a prefix names, or NULL. */
const struct evc_pmu *prefix_pmu(struct request *request, const char *text);

/* Sets the request's processor to that of a PMU's name or an id, or to the host's for NULL. */
bool take_processor(struct request *request, const char *name);

/* Sets it to that of -p, or else of the first prefix, or else to the host's, known or not. */
bool choose_processor(struct request *request, string_list texts);

/* The same for a command that cannot do without a PMU to start from. Lists those. */
bool choose_pmus(struct request *request, pmu_set *chosen);

/* The units at which look-up starts, and those to which it goes on. */
pmu_set chosen_pmus(struct arena *arena, const struct evc_processor *processor);
pmu_set later_pmus(struct request *request);

/* A copy in which look-up starts at this unit alone. */
struct evc_processor *narrowed(struct request *request, const struct evc_pmu *pmu);

/* attr.c */

/* The kernel's PMUs, with the processor of -p or else the host's, and --reserve applied. */
const struct evc_host *host_of(struct request *request);

/* groups.c */

/* Event strings, and how many of them each group has in turn. A lone one is a group of one. */
struct grouping {
    string_list texts;
    VEC(size_t) sizes;
    bool beside_metrics; /* Those have events of the core too */
};

/* Reads the arguments as lists, such as `{a,b}:u,c`. */
bool read_groups(struct request *request, struct grouping *grouping);
bool read_list(struct request *request, const char *text, struct grouping *grouping);

/* `text` is one of a grouping's own. */
const char *letters_of_group(const struct request *request, const char *text);

/* As evc_split_string() gives them. */
struct perf_parts {
    const char *event;
    const char *terms;
    const char *letters;
};

struct perf_parts split_string(struct arena *arena, const char *text);

/* Only then are letters such as `S` perf's. After a name in libpfm4's style they are bad masks. */
bool is_in_perf_spelling(const char *text);

/* events.c */

/* Where an event of a set comes from. */
struct origin {
    size_t position;  /* Among the request's event strings */
    const char *text; /* As given */
    bool shared;      /* It stands for an event on another type of core too */
};

/* The request's events, in groups that lie one after the other. */
struct event_set {
    event_list events;
    VEC(struct origin) origins;
    VEC(size_t) sizes;
};

/* Appends the event of each type of core that has it, or the one of another unit. */
bool encode_text(struct request *request, const char *text, event_list *events);

/* Gives each type of core its own copy of a group, and applies --reserve. */
bool encode_set(struct request *request, const struct grouping *grouping, struct event_set *set);

bool set_has_fallback(struct request *request, const struct event_set *set);

/* The string as given, with a prefix if it stands for other events too. */
const char *own_text(struct arena *arena, const struct event_set *set, size_t index);

/* refuse.c. Each that returns a bool returns false. */

/* Further keys of the JSON, or remarks for people, go between these two. */
void open_refusal(struct request *request, enum evc_status status, const char *message);
bool close_refusal(struct request *request);
void put_remark(const char *text);

bool refuse(struct request *request, enum evc_status status, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Points at the offending part of `text`, which may be NULL. */
bool refuse_text(struct request *request, const char *text, const struct evc_error *error);

/* The same, but of a long list it shows only that part. */
bool refuse_in_list(struct request *request, const char *text, const struct evc_error *error);

/* The same, with the PMUs that the user could name. */
bool refuse_pmu(struct request *request, const char *text, const struct evc_error *error);

bool refuse_unknown_host(struct request *request);
bool refuse_unloaded(struct request *request);

/* conflict.c */

bool refuse_set(struct request *request, const struct event_set *set,
                const struct evc_error *error);

/* parts.c: pieces of several commands' answers */

struct evc_pmu_info pmu_info(const struct evc_pmu *pmu);
const char *pmu_name(const struct evc_pmu *pmu);
const char *kind_name(const struct evc_pmu *pmu);
const char *scope_name(const struct evc_pmu *pmu);

/* All zeros but its PMU, if that is not the processor's. */
struct evc_unit_info unit_of(const struct evc_processor *processor, const struct evc_pmu *pmu);

const char *counter_name(const struct evc_pmu *pmu, size_t index);
string_list counter_names(struct arena *arena, const struct evc_pmu *pmu, uint64_t counters);

/* "GP0..GP3, GP7" */
const char *counter_ranges(struct arena *arena, const struct evc_pmu *pmu, uint64_t counters);

/* Those of its counters that the machine has. */
uint64_t usable_counters(const struct request *request, const struct evc_event *event);

const char *id_text(struct arena *arena, const struct evc_id *id);
const char *canonical_string(struct arena *arena, const struct evc_event *event);

/* Linux's names for a PMU, or a lone NULL if the description's will do. */
string_list perf_sources(const struct request *request, const struct evc_pmu *pmu);
const char *perf_string(struct arena *arena, const struct evc_event *event, const char *source);

/* The description of its one mask, or else of the event. */
const char *event_doc(const struct evc_event *event);

/* A code with perf's words, and nothing else. */
struct evc_code perf_code(const uint64_t *words);

/* Makes a raw event of them. Returns false if it cannot be counted. */
bool encode_words(const struct evc_pmu *pmu, const uint64_t *words, struct evc_event *event);

/* "config=0x1b7 config1=0x10001" */
const char *words_text(struct arena *arena, const uint64_t *words);

void json_words(struct json *json, const uint64_t *words);
void json_kind(struct json *json, const struct evc_pmu *pmu);
void json_measure(struct json *json, const char *scale, const char *unit);
void json_name_notes(struct json *json, const struct evc_name_info *name);

/* fields.c */

/*
 * Where modifiers overlap and the code's registers are made from one of them, the others mean
 * nothing for it. Returns those, with bit i for field i.
 */
uint64_t idle_fields(struct arena *arena, const struct evc_pmu *pmu, const uint64_t *words);

/* Adds an indented row: name, value, bits and description. */
void add_field_row(struct arena *arena, table *rows, const struct evc_field_info *field,
                   uint64_t word);

/* The fields that are not 0 in perf's words. */
void add_field_rows(struct arena *arena, table *rows, const struct evc_pmu *pmu,
                    const uint64_t *words);
void json_fields(struct request *request, const struct evc_pmu *pmu, const uint64_t *words);

/* registers.c */

typedef VEC(struct evc_write) write_list;

write_list get_writes(struct arena *arena, const struct evc_event *events,
                      const struct evc_setup *setup);
bool get_write_field(const struct evc_pmu *pmu, const struct evc_write *write, size_t index,
                     struct evc_field_info *field);

/* Adds an object for each register to the open list. */
void json_registers(struct request *request, const struct evc_event *events,
                    const struct evc_setup *setup);
void put_registers(struct arena *arena, const struct evc_event *events,
                   const struct evc_setup *setup);

/* encode.c */

void json_encoding(struct request *request, const struct evc_event *event);
void add_encoding_rows(struct request *request, table *rows, const struct evc_event *event);

/* perf.c */

/*
 * Appends perf's group for one unit's events, under each of Linux's names for the unit. Those that
 * lie in `set`, which may be NULL, keep the labels and modifiers that they were typed with.
 */
void add_perf_groups(struct request *request, const struct event_set *set,
                     const struct evc_event **events, size_t count, string_list *groups);

/* watchdog.c */

/* Whether this machine's watchdog would keep one of these groups for perf from running. */
bool crowds_out_watchdog(struct request *request, string_list groups);
void leave_room_for_watchdog(struct request *request);

/* plan.c */

bool check_perf_has(struct request *request, const struct evc_event *event, const char *text);
void put_plan_length(size_t count, size_t lower_bound);

/* Returns an enum evc_status, and tells the user nothing. */
int plan_set(struct request *request, const struct event_set *set, struct evc_joint_passes *passes,
             struct evc_error *error);

#endif
