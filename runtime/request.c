/* Builds an event from its parts, in any order, and refuses parts that disagree. */
#include "request.h"

static const char *row_name(const struct evc_pmu *pmu, uint32_t row)
{
    return evc_text_of(pmu, evc_table_rows(pmu)[row].name);
}

int evc_start_request(struct evc_request *request, const struct evc_pmu *pmu,
                      struct evc_event *event, struct evc_error *error)
{
    if (!pmu)
        return evc_refuse(error, EVC_UNKNOWN, "no PMU is chosen");
    if (pmu->abi != EVC_TABLE_ABI)
        return evc_refuse(error, EVC_INVALID, "the tables have ABI %u and the runtime %u; %s",
                          (unsigned)pmu->abi, (unsigned)EVC_TABLE_ABI,
                          pmu->abi < EVC_TABLE_ABI ? "regenerate the tables with a newer evc"
                                                   : "update the evc runtime");
    request->pmu = pmu;
    request->event = event;
    request->error = error;
    for (int word = 0; word < EVC_WORDS; word++)
        request->defined[word] = request->given[word] = 0;
    request->levels_on = request->levels_off = request->modifiers_given = 0;
    request->groups_filled = request->groups_closed = 0;
    request->raw = false;

    evc_clear_event(event, pmu);
    return EVC_OK;
}

static EVC_COLD int refuse_two_values(const struct evc_request *request, const char *name,
                                      uint64_t first, uint64_t second)
{
    return evc_refuse(request->error, EVC_INVALID, "%s cannot be both %llu and %llu", name,
                      (unsigned long long)first, (unsigned long long)second);
}

static EVC_COLD int refuse_field_values(const struct evc_request *request,
                                        const struct evc_field *field, uint64_t first_bits,
                                        uint64_t second_bits)
{
    const struct evc_run *runs = evc_runs_of(request->pmu, field);

    return refuse_two_values(request, evc_text_of(request->pmu, field->name),
                             evc_extract(runs, first_bits), evc_extract(runs, second_bits));
}

/* A field that was set by name must agree with any value but 0 that the definition gives it. */
static EVC_OUT_OF_LINE int compare_given_fields(const struct evc_request *request)
{
    EVC_EACH_BIT (index, request->event->state.given_fields) {
        const struct evc_field *field = &evc_table_fields(request->pmu)[index];
        uint64_t defined = request->defined[field->word] & field->mask;
        uint64_t given = request->event->code.word[field->word] & field->mask;

        if (defined && defined != given)
            return refuse_field_values(request, field, defined, given);
    }
    return EVC_OK;
}

static inline int check_given_fields(const struct evc_request *request)
{
    uint64_t in_both = 0;

    if (!request->event->state.given_fields)
        return EVC_OK;
    for (int word = 0; word < EVC_WORDS; word++)
        in_both |= request->defined[word] & request->given[word];
    return in_both ? compare_given_fields(request) : EVC_OK;
}

static EVC_COLD int refuse_second_event(const struct evc_request *request)
{
    return evc_refuse(request->error, EVC_INVALID,
                      "an event has one name or one raw code, and a name takes only its modifiers");
}

static int add_event(struct evc_request *request, uint32_t row)
{
    struct evc_event_state *state = &request->event->state;

    if (request->raw || state->row != EVC_NO_ROW)
        return refuse_second_event(request);
    state->row = row;
    state->candidates = evc_detail_of(request->pmu, row)->counters;
    evc_merge_row(request->pmu, row, request->defined);
    return check_given_fields(request);
}

static EVC_COLD int refuse_mixed_masks(const struct evc_request *request)
{
    return evc_refuse(request->error, EVC_INVALID, "a raw mask cannot accompany a named one");
}

static EVC_COLD int refuse_exclusive_masks(const struct evc_request *request, uint32_t row)
{
    const struct evc_row *rows = evc_table_rows(request->pmu);
    const struct evc_event_state *state = &request->event->state;
    const uint16_t *other = state->masks;

    while (rows[rows[state->row].link + *other].group != rows[row].group)
        other++;
    return evc_refuse(request->error, EVC_INVALID, "masks %s and %s of %s exclude each other",
                      row_name(request->pmu, rows[state->row].link + *other),
                      row_name(request->pmu, row), row_name(request->pmu, state->row));
}

int evc_add_mask(struct evc_request *request, uint32_t row)
{
    const struct evc_row *rows = evc_table_rows(request->pmu);
    struct evc_event_state *state = &request->event->state;
    uint16_t mask = (uint16_t)(row - rows[state->row].link);
    unsigned group = 1U << rows[row].group;
    unsigned closes = rows[row].flags & EVC_ROW_COMBINES ? 0 : group;
    unsigned place = state->mask_count;

    for (unsigned i = 0; i < state->mask_count; i++)
        if (state->masks[i] == mask)
            return EVC_OK;
    if (state->raw_mask)
        return refuse_mixed_masks(request);
    if (request->groups_filled & group & (request->groups_closed | closes))
        return refuse_exclusive_masks(request, row);
    if (place == EVC_MAX_MASKS)
        return evc_refuse(request->error, EVC_LIMIT, "an event takes at most %u masks",
                          (unsigned)EVC_MAX_MASKS);

    state->candidates =
        (place ? state->candidates : UINT64_MAX) & evc_detail_of(request->pmu, row)->counters;
    for (state->mask_count++; place && state->masks[place - 1] > mask; place--)
        state->masks[place] = state->masks[place - 1];
    state->masks[place] = mask;
    request->groups_filled |= group;
    request->groups_closed |= closes;
    evc_merge_row(request->pmu, row, request->defined);
    return check_given_fields(request);
}

int evc_add_name(struct evc_request *request, uint32_t row)
{
    int status = add_event(request, evc_event_of(request->pmu, row));

    return status == EVC_OK && row >= request->pmu->event_count ? evc_add_mask(request, row)
                                                                : status;
}

int evc_add_default_masks(struct evc_request *request)
{
    const struct evc_row *rows = evc_table_rows(request->pmu);
    uint32_t event = request->event->state.row;
    unsigned groups = (1U << rows[event].group) - 1;

    if (request->event->state.raw_mask)
        return EVC_OK;
    for (uint32_t row = rows[event].link; request->groups_filled != groups; row++) {
        if (row == evc_masks_end(request->pmu, event))
            return evc_refuse_missing_mask(request, evc_lowest_bit(~request->groups_filled));
        if (rows[row].flags & EVC_ROW_DEFAULT && !(request->groups_filled >> rows[row].group & 1)) {
            int status = evc_add_mask(request, row);

            if (status < 0)
                return status;
        }
    }
    return EVC_OK;
}

static EVC_COLD int refuse_range(const struct evc_request *request, const char *name,
                                 unsigned least, uint64_t most, uint64_t value)
{
    return evc_refuse(request->error, EVC_INVALID, "%s takes %u to %llu (0x%llx), not %llu", name,
                      least, (unsigned long long)most, (unsigned long long)most,
                      (unsigned long long)value);
}

int evc_add_raw_mask(struct evc_request *request, uint64_t value)
{
    const struct evc_pmu *pmu = request->pmu;
    const struct evc_field *field = evc_table_fields(pmu);
    const struct evc_field *end = field + pmu->fields.count;
    struct evc_event_state *state = &request->event->state;

    while (field < end && !(field->flags & EVC_FIELD_RAW_MASK))
        field++;
    if (field == end)
        return evc_refuse(request->error, EVC_INVALID, "%s has no raw masks", evc_name_of(pmu));
    if (value > evc_low_bits(field->width))
        return refuse_range(request, "a raw mask", 0, evc_low_bits(field->width), value);
    if (state->mask_count)
        return refuse_mixed_masks(request);
    if (state->raw_mask && request->raw_mask != value)
        return refuse_two_values(request, "the raw mask", request->raw_mask, value);
    if (state->row != EVC_NO_ROW && evc_table_rows(pmu)[state->row].flags & EVC_ROW_NO_RAW_MASK)
        return evc_refuse(request->error, EVC_INVALID,
                          "the masks of %s set more than %s, so name one or give a raw code",
                          row_name(pmu, state->row), evc_text_of(pmu, field->name));
    state->raw_mask = true;
    request->raw_mask = value;
    request->defined[field->word] |= evc_deposit(evc_runs_of(pmu, field), value);
    return check_given_fields(request);
}

/* After a name, a whole word can only stand for its modifier fields. */
static EVC_COLD int set_word_by_fields(struct evc_request *request, enum evc_word word,
                                       uint64_t value)
{
    const struct evc_pmu *pmu = request->pmu;
    int status = EVC_OK;

    if (word == EVC_CONFIG || value & ~pmu->modifier_bits[word])
        return refuse_second_event(request);
    for (uint32_t i = 0; i < pmu->fields.count && status == EVC_OK; i++) {
        const struct evc_field *field = &evc_table_fields(pmu)[i];

        if (field->word == word && field->flags & EVC_FIELD_MODIFIER)
            status = evc_set_field(request, field, evc_extract(evc_runs_of(pmu, field), value));
    }
    return status;
}

int evc_set_word(struct evc_request *request, enum evc_word word, uint64_t value)
{
    int status = evc_clean_word(request->pmu, word, &value, request->error);

    if (status < 0)
        return status;
    if (request->event->state.row != EVC_NO_ROW)
        return set_word_by_fields(request, word, value);
    if (request->defined[word] && request->defined[word] != value)
        return refuse_two_values(request, evc_word_name(word), request->defined[word], value);
    request->raw = true;
    request->defined[word] = value;
    return check_given_fields(request);
}

int evc_set_field(struct evc_request *request, const struct evc_field *field, uint64_t value)
{
    const struct evc_pmu *pmu = request->pmu;
    struct evc_event *event = request->event;
    uint64_t *word = &event->code.word[field->word];
    uint64_t bits = evc_deposit(evc_runs_of(pmu, field), value);

    if (value > evc_low_bits(field->width))
        return refuse_range(request, evc_text_of(pmu, field->name), 0, evc_low_bits(field->width),
                            value);
    if (!(field->flags & EVC_FIELD_MODIFIER)) {
        if (field->flags & EVC_FIELD_DROP || field->word == EVC_EXTRA)
            return evc_refuse(request->error, EVC_INVALID, "an event string cannot set %s",
                              evc_text_of(pmu, field->name));
        if (event->state.row != EVC_NO_ROW)
            return field->flags & EVC_FIELD_RAW_MASK ? evc_add_raw_mask(request, value)
                                                     : refuse_second_event(request);
        request->raw = true;
    }
    if ((*word ^ bits) & field->mask & request->given[field->word])
        return refuse_field_values(request, field, *word, bits);
    *word |= bits;
    request->given[field->word] |= field->mask;
    event->state.given_fields |= evc_bit((uint64_t)(field - evc_table_fields(pmu)));
    return request->defined[field->word] & field->mask ? compare_given_fields(request) : EVC_OK;
}

int evc_set_modifier(struct evc_request *request, enum evc_modifier modifier, uint64_t value)
{
    struct evc_code *code = &request->event->code;
    unsigned bit = (unsigned)modifier;
    uint64_t most = evc_modifier_max(modifier);
    uint64_t before;

    if (!(request->pmu->supports & bit))
        return evc_refuse(request->error, EVC_INVALID, "%s does not support the modifier '%s'",
                          evc_name_of(request->pmu), evc_modifier_name(modifier));
    if (value > most || (modifier == EVC_PERIOD && !value))
        return refuse_range(request, evc_modifier_name(modifier), modifier == EVC_PERIOD, most,
                            value);

    if (modifier == EVC_PERIOD) {
        before = code->period;
        code->period = value;
    } else if (modifier == EVC_PRECISE) {
        before = code->precise;
        code->precise = (uint8_t)value;
    } else if (modifier == EVC_INTERRUPT) {
        before = code->interrupt;
        code->interrupt = value;
    } else {
        before = (request->levels_on & bit) != 0;
        *(value ? &request->levels_on : &request->levels_off) |= bit;
    }
    if (request->modifiers_given & bit && before != value)
        return refuse_two_values(request, evc_modifier_name(modifier), before, value);
    request->modifiers_given |= bit;
    return EVC_OK;
}

int evc_pin(struct evc_request *request, unsigned counter)
{
    const struct evc_counter *counters = evc_table_counters(request->pmu);
    uint8_t *pinned = &request->event->state.pinned;

    if (*pinned != EVC_NO_COUNTER && *pinned != counter)
        return evc_refuse(request->error, EVC_INVALID, "counter cannot be both %s and %s",
                          evc_text_of(request->pmu, counters[*pinned].name),
                          evc_text_of(request->pmu, counters[counter].name));
    *pinned = (uint8_t)counter;
    return EVC_OK;
}

static int settle_levels(struct evc_request *request)
{
    unsigned levels = request->levels_on ? request->levels_on : EVC_LEVELS & ~request->levels_off;

    if (request->levels_off && !(levels & request->pmu->supports))
        return evc_refuse(request->error, EVC_INVALID,
                          "the event would count at no privilege level");
    evc_set_levels(&request->event->code, levels);
    return EVC_OK;
}

static int settle_options(struct evc_request *request)
{
    struct evc_event *event = request->event;
    unsigned count = evc_cache_options(event);

    if (count > EVC_MAX_OPTIONS)
        return evc_refuse(request->error, EVC_LIMIT, "the event can be placed in more than %u ways",
                          (unsigned)EVC_MAX_OPTIONS);
    if (count == 0 && request->pmu->counters.count)
        return evc_refuse_placement(event, request->error);
    return EVC_OK;
}

/* The row, if the request is for one with only privilege levels added, and otherwise EVC_NO_ROW. */
static uint32_t sole_row(const struct evc_request *request)
{
    const struct evc_event_state *state = &request->event->state;

    if (state->row == EVC_NO_ROW || request->modifiers_given & ~(unsigned)EVC_LEVELS ||
        state->given_fields || state->raw_mask || state->pinned != EVC_NO_COUNTER ||
        state->mask_count > 1)
        return EVC_NO_ROW;
    return state->mask_count ? evc_table_rows(request->pmu)[state->row].link + state->masks[0]
                             : state->row;
}

int evc_finish_request(struct evc_request *request)
{
    struct evc_event *event = request->event;
    uint32_t row = sole_row(request);
    int status = settle_levels(request);

    if (status == EVC_OK && row != EVC_NO_ROW && evc_table_rows(request->pmu)[row].plain)
        return evc_encode_row(request->pmu, row, evc_levels_of(&event->code), event, NULL);
    row = event->state.row;
    if (status == EVC_OK && row != EVC_NO_ROW)
        status = evc_add_default_masks(request);
    if (status < 0)
        return status;

    for (int word = 0; word < EVC_WORDS; word++)
        event->code.word[word] |= request->defined[word];
    evc_publish_code(event);
    evc_find_alternatives(event);
    if (row == EVC_NO_ROW ||
        (event->state.raw_mask && evc_table_rows(request->pmu)[row].flags & EVC_ROW_MASK_COUNTERS))
        status = evc_resemble(request);
    return status < 0 ? status : settle_options(request);
}
