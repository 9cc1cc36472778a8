/* From numbers back to names, masks and modifiers. */
#include "request.h"

struct decoder {
    const struct evc_pmu *pmu;
    uint64_t words[EVC_WORDS];
    unsigned levels; /* As the dropped bits of a register value tell them, or 0 */
    struct evc_event *matches;
    size_t capacity;
    size_t count;
};

/* Whether the row has no bit that the code lacks. */
static bool is_within(const struct decoder *decoder, uint32_t row)
{
    const struct evc_detail *detail = evc_detail_of(decoder->pmu, row);

    return !(evc_table_rows(decoder->pmu)[row].config & ~decoder->words[EVC_CONFIG]) &&
           !(detail->config1 & ~decoder->words[EVC_CONFIG1]) &&
           !(detail->config2 & ~decoder->words[EVC_CONFIG2]);
}

/* Makes up the difference with modifiers, and keeps the event if it then is the code exactly. */
static bool keep_if_exact(struct decoder *decoder, struct evc_request *request, bool with_modifiers)
{
    const struct evc_pmu *pmu = decoder->pmu;
    struct evc_event *event = request->event;
    int status = evc_add_default_masks(request);

    for (uint32_t i = 0; i < pmu->fields.count && status == EVC_OK; i++) {
        const struct evc_field *field = &evc_table_fields(pmu)[i];
        uint64_t wanted = decoder->words[field->word];

        /* Where the definition has a value, an overlapping field may still fit. */
        if (field->flags & EVC_FIELD_MODIFIER && !(request->defined[field->word] & field->mask) &&
            wanted & field->mask & ~request->given[field->word])
            status = evc_set_field(request, field, evc_extract(evc_runs_of(pmu, field), wanted));
    }
    request->levels_on = decoder->levels;
    if (status < 0 || (event->state.given_fields != 0) != with_modifiers ||
        evc_finish_request(request) < 0 || event->config != decoder->words[EVC_CONFIG] ||
        event->config1 != decoder->words[EVC_CONFIG1] ||
        event->config2 != decoder->words[EVC_CONFIG2])
        return false;

    /* Default masks can lead two rows to one string. */
    for (const struct evc_event *earlier = decoder->matches; earlier < event; earlier++) {
        bool same = earlier->state.row == event->state.row &&
                    earlier->state.mask_count == event->state.mask_count;

        for (unsigned i = 0; same && i < event->state.mask_count; i++)
            same = earlier->state.masks[i] == event->state.masks[i];
        if (same)
            return true;
    }
    decoder->count++;
    return true;
}

static unsigned bits_in_row(const struct evc_pmu *pmu, uint32_t row, uint64_t words[EVC_WORDS])
{
    evc_merge_row(pmu, row, words);
    return evc_count_bits(words[EVC_CONFIG]) + evc_count_bits(words[EVC_CONFIG1]) +
           evc_count_bits(words[EVC_CONFIG2]);
}

/* Adds the group's one mask, or all its combining masks, whichever explains more of the code. */
static int add_best_masks(const struct decoder *decoder, struct evc_request *request,
                          uint32_t event, unsigned group)
{
    const struct evc_pmu *pmu = decoder->pmu;
    const struct evc_row *rows = evc_table_rows(pmu);
    uint64_t combined[EVC_WORDS] = {0};
    unsigned combined_bits = 0;
    unsigned best_bits = 0;
    uint32_t best = EVC_NO_ROW;
    int status = EVC_OK;

    for (uint32_t row = rows[event].link; row < evc_masks_end(pmu, event); row++) {
        if (rows[row].group != group || !is_within(decoder, row))
            continue;

        unsigned bits = bits_in_row(pmu, row, (uint64_t[EVC_WORDS]){0});
        if (best == EVC_NO_ROW || bits > best_bits) {
            best = row;
            best_bits = bits;
        }
        if (rows[row].flags & EVC_ROW_COMBINES)
            combined_bits = bits_in_row(pmu, row, combined);
    }
    if (best_bits >= combined_bits)
        return best == EVC_NO_ROW ? EVC_UNKNOWN : evc_add_mask(request, best);
    for (uint32_t row = rows[event].link; row < evc_masks_end(pmu, event) && status == EVC_OK;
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

    for (unsigned group = 0; group < evc_table_rows(decoder->pmu)[event].group && status == EVC_OK;
         group++)
        status = add_best_masks(decoder, &request, event, group);
    if (status == EVC_OK)
        keep_if_exact(decoder, &request, with_modifiers);
}

/* A bucket holds an event's rows side by side. Its masks are combined if no one of them will do. */
static void find_matches(struct decoder *decoder, bool with_modifiers)
{
    const struct evc_pmu *pmu = decoder->pmu;
    const uint32_t *end;
    bool possible = false;
    bool found = false;

    for (const uint32_t *row = evc_find_bucket(pmu, decoder->words, &end);
         row < end && decoder->count < decoder->capacity; row++) {
        uint32_t event = evc_event_of(pmu, *row);
        struct evc_request request;

        if (is_within(decoder, *row)) {
            possible = true;
            if (evc_request_row(&request, pmu, *row, &decoder->matches[decoder->count], NULL) ==
                EVC_OK)
                found |= keep_if_exact(decoder, &request, with_modifiers);
        }
        if (row + 1 < end && evc_event_of(pmu, row[1]) == event)
            continue;
        if (possible && !found && event != *row)
            try_combination(decoder, event, with_modifiers);
        possible = found = false;
    }
}

static unsigned levels_in(const struct evc_pmu *pmu, const uint64_t words[3])
{
    unsigned levels = 0;

    for (uint32_t i = 0; i < pmu->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(pmu)[i];

        if (field->level && field->word != EVC_EXTRA && words[field->word] & field->mask)
            levels |= field->level & pmu->supports;
    }
    return levels == (pmu->supports & EVC_LEVELS) ? 0 : levels;
}

int evc_decode(const struct evc_pmu *pmu, const uint64_t words[3], struct evc_event *matches,
               size_t capacity, struct evc_error *error)
{
    struct decoder decoder = {
        pmu, {words[0], words[1], words[2], 0}, levels_in(pmu, words), matches, capacity, 0};

    for (int word = 0; word < EVC_EXTRA; word++) {
        int status = evc_clean_word(pmu, (enum evc_word)word, &decoder.words[word], error);

        if (status < 0)
            return status;
    }
    find_matches(&decoder, false);
    find_matches(&decoder, true);
    return (int)decoder.count;
}

/* A different event counts for most, then a different mask, then a modifier; then come the bits. */
static uint32_t name_distance(const struct evc_pmu *pmu, uint32_t row,
                              const uint64_t words[EVC_WORDS])
{
    uint64_t name[EVC_WORDS];
    uint32_t distance = 0;

    evc_row_code(pmu, row, name);
    for (uint32_t i = 0; i < pmu->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(pmu)[i];
        uint64_t difference = (name[field->word] ^ words[field->word]) & field->mask;

        if (!difference || field->word == EVC_EXTRA || field->flags & EVC_FIELD_DROP)
            continue;
        if (field->flags & EVC_FIELD_MODIFIER)
            distance +=
                name[field->word] & field->mask ? 0x200 + 2 * evc_count_bits(difference) : 2;
        else
            distance += (field->flags & EVC_FIELD_RAW_MASK ? 0x4000U : 0x100000U) +
                        2 * evc_count_bits(difference);
    }
    return distance;
}

/* The same, or from the nearest of the code's alternatives. Ties go by row. */
static uint64_t rank_of(const struct evc_event *code, uint32_t row)
{
    uint32_t least = UINT32_MAX;

    for (unsigned i = 0; i < code->state.alternative_count; i++) {
        struct evc_code space;
        uint32_t distance =
            name_distance(code->pmu, row, evc_alternative(code, i, &space)->word) + (i != 0);

        if (distance < least)
            least = distance;
    }
    return (uint64_t)least << 32 | row;
}

int evc_nearest(const struct evc_pmu *pmu, const uint64_t words[3], struct evc_event *nearest,
                size_t capacity)
{
    struct evc_event code;
    uint64_t floor = 0;
    size_t count = 0;

    code.pmu = pmu;
    code.code = (struct evc_code){.word = {words[0] & ~pmu->drop_bits[0], words[1], words[2]}};
    evc_find_alternatives(&code);
    while (count < capacity) {
        uint64_t best = UINT64_MAX;

        for (uint32_t i = 0; i < pmu->code_rows.count; i++) {
            uint64_t rank = rank_of(&code, evc_table_code_rows(pmu)[i]);

            if (rank >= floor && rank < best &&
                evc_table_rows(pmu)[(uint32_t)rank].flags & EVC_ROW_COMPLETE)
                best = rank;
        }
        if (best == UINT64_MAX)
            break;
        count += evc_encode_row(pmu, (uint32_t)best, EVC_LEVELS, &nearest[count], NULL) == EVC_OK;
        floor = best + 1;
    }
    return (int)count;
}
