/* Lays the vendors' events over those of a list. No name is ever taken away. */
#include <ctype.h>
#include <string.h>

#include "import/write/writer.h"

/* The mask that stands for a vendor's plain event, where the list has masks under that name. */
#define PLAIN_MASK ".DEFAULT"

bool leave_out(struct draft *draft, const struct record *record, struct span span,
               const char *format, ...)
{
    va_list args;

    if (draft->is_trial)
        return false;
    va_start(args, format);
    const char *reason = arena_vprintf(draft->arena, format, args);
    va_end(args);

    report(draft->writer->diag, CHECK_IMPORT, span, "%s of %s is left out: %s",
           record->name ? record->name : "an event", draft->job->name, reason);
    draft->left_out++;
    return false;
}

struct event *find_event(const struct draft *draft, const char *name)
{
    return map_find_text(&draft->events_by_name, lower_case(draft->arena, name));
}

struct event *add_event(struct draft *draft, const char *name)
{
    struct event *event = NEW(draft->arena, struct event);

    event->name = name;
    PUSH(draft->arena, draft->events, event);
    map_add_text(draft->arena, &draft->events_by_name, lower_case(draft->arena, name), event);
    return event;
}

void add_word(struct draft *draft, const char *name, const char *doc)
{
    if (doc &&
        !map_add_text(draft->arena, &draft->words_by_name, lower_case(draft->arena, name), doc))
        PUSH(draft->arena, draft->words, (struct word){name, doc});
}

void add_credit(struct draft *draft, struct credit credit)
{
    FOR_EACH (known, draft->credits) {
        if (strcmp(known->source, credit.source) == 0 &&
            strcmp(known->origin, credit.origin) == 0) {
            *known = credit;
            return;
        }
    }
    PUSH(draft->arena, draft->credits, credit);
}

void add_licenses(struct arena *arena, string_list *licenses, const char *expression)
{
    static const char and[] = " AND ";

    while (expression) {
        const char *end = strstr(expression, and);

        add_once(arena, licenses,
                 end ? arena_strndup(arena, expression, (size_t)(end - expression)) : expression);
        expression = end ? end + strlen(and) : NULL;
    }
}

void note_our_names(struct draft *draft, const struct pmu *pmu, const struct node *aliases)
{
    struct entry_list entries = node_entries(aliases);

    FOR_EACH (alias, entries)
        map_add_text(draft->arena, &draft->our_aliases, lower_case(draft->arena, alias->key.text),
                     &alias->value);
    for (size_t i = 0; pmu && i < pmu->names.count; i++) {
        const struct name *name = pmu->names.items[i];
        struct family *family = name->event ? NULL : find_family(draft, name->full);

        if (family)
            family->has_default |= name->complete;
        else if (!name->broken && !find_event(draft, name->full))
            map_add_text(draft->arena, &draft->our_names, lower_case(draft->arena, name->full),
                         name);
    }
}

/* Text that can stand between the semicolons of a comment. */
static const char *credit_part(struct arena *arena, const char *text)
{
    char *copy = arena_strdup(arena, text && *text ? text : "no version");

    for (char *at = copy; *at; at++)
        if (!isprint((unsigned char)*at) || *at == ';')
            *at = '?';
    return copy;
}

static bool has_primary_source(const struct draft *draft)
{
    struct entry_list sources = node_entries(node_get(draft->writer->catalog->root, "sources"));

    FOR_EACH (credit, draft->credits)
        FOR_EACH (source, sources)
            if (!is_secondary(&source->value) &&
                node_is(node_get(&source->value, "title"), credit->source))
                return true;
    return false;
}

/* Whether a source differs only in lacking bits that its format is known to lose. */
static bool lacks_known_bits(const struct unit *unit, const struct encoding *theirs,
                             const struct encoding *ours)
{
    uint64_t words[EVC_WORDS];
    uint64_t lost = 0;

    memcpy(words, ours->word, sizeof words);
    parse_numbers(text_of(node_get(unit->model->source, "uncore_loses")), &lost, 1);
    if (!is_core(unit))
        words[EVC_CONFIG] &= ~lost;
    if (unit->model->is_exported)
        words[EVC_EXTRA] = 0;
    return !same_words(words, ours->word) && same_words(words, theirs->word);
}

static void take_encoding(const struct draft *draft, struct event *event,
                          const struct record *record, struct encoding encoding)
{
    const struct hardware *hardware = &draft->hardware;
    uint64_t earlier = event->encoding.counters;

    /* What a source does not say of the counters, with SMT on or off, stays as it was. */
    if (event->before && same_words(encoding.word, event->encoding.word) && !record->is_fixed &&
        (!record->counters || (!record->counters_smt_off && !encoding.counters &&
                               (earlier & hardware->with_smt) == hardware->with_smt)))
        encoding.counters = earlier;

    /* A source may give as one word what the list has in fields, which its event shares. */
    if (event->before && same_words(encoding.word, event->encoding.word))
        event->encoding.counters = encoding.counters;
    else
        event->encoding = encoding;
}

static void take_notes(struct notes *notes, struct notes given, bool wins)
{
    if (given.doc && (wins || !notes->doc))
        notes->doc = given.doc;
    if (given.errata && wins)
        notes->errata = given.errata;
    if (given.deprecated && wins)
        notes->deprecated = given.deprecated;
    if (given.scale && (wins || !notes->scale)) {
        notes->scale = given.scale;
        notes->unit = given.unit;
    }
}

/* Whether the description, outside the list, has a name for itself. */
static bool is_ours(struct draft *draft, const struct record *record,
                    const struct encoding *encoding)
{
    const char *key = lower_case(draft->arena, record->name);
    const struct node *alias = map_find_text(&draft->our_aliases, key);
    const struct name *name = map_find_text(&draft->our_names, key);
    const struct family *family = find_family(draft, record->name);

    if (!name && !(alias && !node_get(alias, "first_of")) && !(family && family->has_default))
        return false;
    if (name && !draft->job->owner && !same_words(name->code, encoding->word))
        leave_out(draft, record, record->span, "%s has another event of this name",
                  draft->hardware.name);
    PUSH(draft->arena, draft->withheld,
         (struct event){record->name, .encoding = *encoding, .notes = record->notes});
    return true;
}

/* Numbers that the hardware refuses are no loss where the description has put the name right. */
static bool encode_unless_corrected(struct draft *draft, const struct record *record,
                                    struct encoding *encoding)
{
    bool was_trial = draft->is_trial;
    bool is_corrected = draft->job->owner && !record->fault &&
                        map_find_text(&draft->our_names, lower_case(draft->arena, record->name));

    draft->is_trial |= is_corrected;

    bool encodes = encode_record(draft, record, encoding);
    draft->is_trial = was_trial;
    return encodes || is_corrected;
}

/* `wins` is false for a source that only adds. Returns whether the list takes anything from it. */
static bool merge_record(struct draft *draft, const struct unit *unit, const struct record *record,
                         bool wins)
{
    struct encoding encoding = {0};

    if (!encode_unless_corrected(draft, record, &encoding))
        return false;
    if (looks_like_raw_code(record->name))
        return leave_out(draft, record, record->span, "its name is how a raw code is written");

    bool is_default = find_family(draft, record->name) != NULL;
    const char *name =
        is_default ? arena_printf(draft->arena, "%s" PLAIN_MASK, record->name) : record->name;
    struct event *event = find_event(draft, name);
    if (!event && is_ours(draft, record, &encoding))
        return false;
    if (!event) {
        event = add_event(draft, name);
        event->is_default = is_default;
        event->is_secondary = is_secondary(unit->model->source);
        wins = true;
    } else if (event->record) {
        bool is_same = same_words(event->encoding.word, encoding.word);

        if (!is_same && event->unit == unit) {
            leave_out(draft, record, record->span, "an earlier event has this name");
            if (!draft->is_trial)
                note(draft->writer->diag, event->record->span, "that one is here, and is imported");
        }
        wins = false;
    }

    bool had_scale = event->notes.scale != NULL;
    if (wins && !(event->before && lacks_known_bits(unit, &encoding, &event->encoding)))
        take_encoding(draft, event, record, encoding);
    if (wins || same_words(event->encoding.word, encoding.word))
        take_notes(&event->notes, record->notes, wins);
    if (!event->record) {
        event->record = record;
        event->unit = unit;
    }
    return wins || (!had_scale && event->notes.scale);
}

static bool is_credited(const struct draft *draft, const char *source)
{
    FOR_EACH (credit, draft->credits)
        if (strcmp(credit->source, source) == 0)
            return true;
    return false;
}

static bool is_admitted(struct draft *draft, const struct record *record)
{
    if (!draft->record_limit)
        return false;
    draft->record_limit--;
    draft->last_record = record;
    FOR_EACH (barred, draft->barred)
        if (*barred == record)
            return false;
    return true;
}

static void merge_unit(struct draft *draft, const struct unit *unit)
{
    const struct node *source = unit->model->source;
    const char *title = node_get(source, "title")->text;
    bool wins =
        !(draft->writer->options.refreshes && is_secondary(source) && has_primary_source(draft));
    bool is_used = !is_secondary(source) || is_credited(draft, title);
    bool has_words = false;

    FOR_EACH (record, unit->records) {
        is_used |= is_admitted(draft, record) && merge_record(draft, unit, record, wins);
        has_words |= record->notes.doc != NULL;
    }
    group_events(draft, unit);
    if (has_words)
        add_once(draft->arena, &draft->licenses, node_get(source, "license")->text);
    FOR_EACH (origin, unit->origins) {
        const char *version = credit_part(draft->arena, origin->version);

        if (has_words && origin->copyright)
            version = arena_printf(draft->arena, "%s, %s", version,
                                   credit_part(draft->arena, origin->copyright));
        if (is_used || has_words)
            add_credit(draft,
                       (struct credit){title, credit_part(draft->arena, origin->name), version});
    }
}

void merge_units(struct draft *draft)
{
    FOR_EACH (unit, draft->job->units)
        merge_unit(draft, *unit);
}
