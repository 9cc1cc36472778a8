/* From numbers back to names, masks and modifiers. */
#include "query/query.h"

enum {
    NAMES_TRIED = 8
};

struct decoder {
    const struct evc_pmu *pmu;
    const struct evc_tables *tables;
    uint64_t words[EVC_WORDS];
    unsigned levels; /* As the dropped bits of a register value tell them, or 0 */
    struct evc_event *matches;
    size_t capacity;
    size_t count;
};

/* Whether the row has no bit that the code lacks. */
static bool is_within(const struct decoder *decoder, uint32_t row)
{
    uint64_t words[EVC_WORDS] = {0};
    uint64_t beyond = 0;

    evc_merge_row(decoder->tables, row, words);
    for (int word = 0; word < EVC_EXTRA; word++)
        beyond |= words[word] & ~decoder->words[word];
    return !beyond;
}

/* Makes up the difference with modifiers, and keeps the event if it then is the code exactly. */
static bool keep_if_exact(struct decoder *decoder, struct evc_request *request, bool with_modifiers)
{
    const struct evc_tables *tables = decoder->tables;
    struct evc_event *event = request->event;
    int status = evc_add_default_masks(request);

    for (uint32_t i = 0; i < tables->fields.count && status == EVC_OK; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];
        uint64_t wanted = decoder->words[field->word];

        /* Where the definition has a value, an overlapping field may still fit. */
        if (field->flags & EVC_FIELD_MODIFIER && !(request->defined[field->word] & field->mask) &&
            wanted & field->mask & ~request->given[field->word])
            status = evc_set_field(request, field, evc_extract(evc_runs_of(tables, field), wanted));
    }
    request->levels_on = decoder->levels;
    if (status < 0 || (evc_state(event)->given_fields != 0) != with_modifiers ||
        evc_finish_request(request) < 0 || event->config != decoder->words[EVC_CONFIG] ||
        event->config1 != decoder->words[EVC_CONFIG1] ||
        event->config2 != decoder->words[EVC_CONFIG2] ||
        event->config3 != decoder->words[EVC_CONFIG3])
        return false;

    /* Default masks can lead two rows to one string. */
    for (const struct evc_event *earlier = decoder->matches; earlier < event; earlier++) {
        bool same = evc_state(earlier)->row == evc_state(event)->row &&
                    evc_state(earlier)->mask_count == evc_state(event)->mask_count;

        for (unsigned i = 0; same && i < evc_state(event)->mask_count; i++)
            same = evc_mask_at(earlier, i) == evc_mask_at(event, i);
        if (same)
            return true;
    }
    decoder->count++;
    return true;
}

static unsigned bits_in_row(const struct evc_tables *tables, uint32_t row,
                            uint64_t words[EVC_WORDS])
{
    evc_merge_row(tables, row, words);
    return evc_count_bits(words[EVC_CONFIG]) + evc_count_bits(words[EVC_CONFIG1]) +
           evc_count_bits(words[EVC_CONFIG2]) + evc_count_bits(words[EVC_CONFIG3]);
}

/* Adds the group's one mask, or all its combining masks, whichever explains more of the code. */
static int add_best_masks(const struct decoder *decoder, struct evc_request *request,
                          uint32_t event, unsigned group)
{
    const struct evc_tables *tables = decoder->tables;
    const struct evc_row *rows = evc_table_rows(tables);
    uint64_t combined[EVC_WORDS] = {0};
    unsigned combined_bits = 0;
    unsigned best_bits = 0;
    uint32_t best = EVC_NO_ROW;
    int status = EVC_OK;

    for (uint32_t row = rows[event].link; row < evc_masks_end(tables, event); row++) {
        if (rows[row].group != group || !is_within(decoder, row))
            continue;

        unsigned bits = bits_in_row(tables, row, (uint64_t[EVC_WORDS]){0});
        if (best == EVC_NO_ROW || bits > best_bits) {
            best = row;
            best_bits = bits;
        }
        if (rows[row].flags & EVC_ROW_COMBINES)
            combined_bits = bits_in_row(tables, row, combined);
    }
    if (best_bits >= combined_bits)
        return best == EVC_NO_ROW ? EVC_UNKNOWN : evc_add_mask(request, best);
    for (uint32_t row = rows[event].link; row < evc_masks_end(tables, event) && status == EVC_OK;
         row++)
        if (rows[row].group == group && rows[row].flags & EVC_ROW_COMBINES &&
            is_within(decoder, row))
            status = evc_add_mask(request, row);
    return status;
}

static void try_combination(struct decoder *decoder, uint32_t event, bool with_modifiers)
{
    struct evc_request request;
    int status =
        evc_request_row(&request, decoder->pmu, event, &decoder->matches[decoder->count], NULL);

    for (unsigned group = 0;
         group < evc_table_rows(decoder->tables)[event].group && status == EVC_OK; group++)
        status = add_best_masks(decoder, &request, event, group);
    if (status == EVC_OK)
        keep_if_exact(decoder, &request, with_modifiers);
}

/* A bucket holds an event's rows side by side. Its masks are combined if no one of them will do. */
static void find_matches(struct decoder *decoder, bool with_modifiers)
{
    const struct evc_tables *tables = decoder->tables;
    const uint32_t *end;
    bool possible = false;
    bool found = false;

    for (const uint32_t *row = evc_find_bucket(tables, decoder->words, &end);
         row < end && decoder->count < decoder->capacity; row++) {
        uint32_t event = evc_event_of(tables, *row);
        struct evc_request request;

        if (is_within(decoder, *row)) {
            possible = true;
            if (evc_request_row(&request, decoder->pmu, *row, &decoder->matches[decoder->count],
                                NULL) == EVC_OK)
                found |= keep_if_exact(decoder, &request, with_modifiers);
        }
        if (row + 1 < end && evc_event_of(tables, row[1]) == event)
            continue;
        if (possible && !found && event != *row)
            try_combination(decoder, event, with_modifiers);
        possible = found = false;
    }
}

int evc_decode_code(const struct evc_pmu *pmu, const struct evc_code *code,
                    struct evc_event *matches, size_t capacity, struct evc_error *error)
{
    struct decoder decoder = {pmu, evc_tables_of(pmu), .matches = matches, .capacity = capacity};

    if (!decoder.tables)
        return evc_refuse_pmu(pmu, error);
    decoder.levels = evc_read_dump(decoder.tables, code->word, decoder.words);
    for (int word = 0; word < EVC_EXTRA; word++) {
        int status =
            evc_clean_word(decoder.tables, (enum evc_word)word, &decoder.words[word], error);

        if (status < 0)
            return status;
    }
    find_matches(&decoder, false);
    find_matches(&decoder, true);
    return (int)decoder.count;
}

int evc_decode(const struct evc_pmu *pmu, const uint64_t words[3], struct evc_event *matches,
               size_t capacity, struct evc_error *error)
{
    struct evc_code code = {.word = {words[0], words[1], words[2]}};

    return evc_decode_code(pmu, &code, matches, capacity, error);
}

/* Gives a name that was decoded the modifiers of the event that it is to stand for. */
static bool can_stand_for(struct evc_event *name, const struct evc_event *event)
{
    /* NOLINTNEXTLINE(*UndefinedBinaryOperatorResult): it takes a refusal for a count of names */
    if (name->code.word[EVC_EXTRA] != event->code.word[EVC_EXTRA])
        return false;
    name->code = event->code;
    evc_publish_words(name);
    evc_publish_levels(name);
    evc_edit_state(name)->pinned = evc_state(event)->pinned;
    return evc_cache_options(name) <= EVC_MAX_OPTIONS && name->counters == event->counters;
}

bool evc_name_event(struct evc_event *event)
{
    struct evc_event names[NAMES_TRIED];

    if (evc_state(event)->row != EVC_NO_ROW)
        return true;

    int count = evc_decode_code(event->pmu, &event->code, names, NAMES_TRIED, NULL);
    for (int i = 0; i < count; i++) {
        if (can_stand_for(&names[i], event)) {
            *event = names[i];
            return true;
        }
    }
    return false;
}
