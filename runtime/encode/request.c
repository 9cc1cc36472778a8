/* Builds an event from its parts, in any order, and refuses parts that disagree. */
#include "encode/strings.h"

static const char *row_name(const struct evc_tables *tables, uint32_t row)
{
    return evc_text_of(tables, evc_table_rows(tables)[row].name);
}

int evc_start_request(struct evc_request *request, const struct evc_pmu *pmu,
                      struct evc_event *event, struct evc_error *error)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables)
        return evc_refuse_pmu(pmu, error);
    evc_clear_event(event, pmu);
    evc_clear_request(request, tables, event, error);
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
    const struct evc_run *runs = evc_runs_of(request->tables, field);

    return refuse_two_values(request, evc_text_of(request->tables, field->name),
                             evc_extract(runs, first_bits), evc_extract(runs, second_bits));
}

/* A field that was set by name must agree with any value but 0 that the definition gives it. */
static EVC_OUT_OF_LINE int compare_given_fields(const struct evc_request *request)
{
    EVC_EACH_BIT (index, evc_state(request->event)->given_fields) {
        const struct evc_field *field = &evc_table_fields(request->tables)[index];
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

    if (!evc_state(request->event)->given_fields)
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

static EVC_COLD int refuse_mixed_masks(const struct evc_request *request)
{
    return evc_refuse(request->error, EVC_INVALID, "a raw mask cannot accompany a named one");
}

static EVC_COLD int refuse_exclusive_masks(const struct evc_request *request, uint32_t row)
{
    const struct evc_row *rows = evc_table_rows(request->tables);
    const struct evc_event_state *state = evc_state(request->event);
    const uint16_t *other = request->masks;

    while (rows[rows[state->row].link + *other].group != rows[row].group)
        other++;
    return evc_refuse(request->error, EVC_INVALID, "masks %s and %s of %s exclude each other",
                      row_name(request->tables, rows[state->row].link + *other),
                      row_name(request->tables, row), row_name(request->tables, state->row));
}

int evc_add_mask(struct evc_request *request, uint32_t row)
{
    const struct evc_row *rows = evc_table_rows(request->tables);
    struct evc_event_state *state = evc_edit_state(request->event);
    uint16_t mask = (uint16_t)(row - rows[state->row].link);
    unsigned group = 1U << rows[row].group;
    unsigned closes = rows[row].flags & EVC_ROW_COMBINES ? 0 : group;
    unsigned place = state->mask_count;

    for (unsigned i = 0; i < state->mask_count; i++)
        if (request->masks[i] == mask)
            return EVC_OK;
    if (state->raw_mask)
        return refuse_mixed_masks(request);
    if (request->groups_filled & group & (request->groups_closed | closes))
        return refuse_exclusive_masks(request, row);
    if (place == EVC_MAX_MASKS)
        return evc_refuse(request->error, EVC_LIMIT, "an event takes at most %u masks",
                          (unsigned)EVC_MAX_MASKS);

    state->candidates =
        (place ? state->candidates : UINT64_MAX) & evc_detail_of(request->tables, row)->counters;
    for (state->mask_count++; place && request->masks[place - 1] > mask; place--)
        request->masks[place] = request->masks[place - 1];
    request->masks[place] = mask;
    request->groups_filled |= group;
    request->groups_closed |= closes;
    evc_merge_row(request->tables, row, request->defined);
    return check_given_fields(request);
}

/* A mask's row has its event's bits too. */
int evc_add_name(struct evc_request *request, uint32_t row)
{
    const struct evc_tables *tables = request->tables;
    const struct evc_row *rows = evc_table_rows(tables);
    struct evc_event_state *state = evc_edit_state(request->event);
    uint32_t event = evc_event_of(tables, row);

    if (request->raw || state->row != EVC_NO_ROW)
        return refuse_second_event(request);
    state->row = event;
    state->candidates = evc_detail_of(tables, row)->counters;
    request->groups = (1U << rows[event].group) - 1;
    evc_merge_row(tables, row, request->defined);
    if (row != event) {
        state->mask_count = 1;
        request->masks[0] = (uint16_t)(row - rows[event].link);
        request->groups_filled = 1U << rows[row].group;
        request->groups_closed = rows[row].flags & EVC_ROW_COMBINES ? 0 : request->groups_filled;
    }
    return EVC_OK;
}

int evc_add_default_masks(struct evc_request *request)
{
    const struct evc_row *rows = evc_table_rows(request->tables);
    uint32_t event = evc_state(request->event)->row;

    if (evc_state(request->event)->raw_mask)
        return EVC_OK;
    for (uint32_t row = rows[event].link; request->groups_filled != request->groups; row++) {
        if (row == evc_masks_end(request->tables, event))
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
    const struct evc_tables *tables = request->tables;
    const struct evc_field *field = evc_table_fields(tables);
    const struct evc_field *end = field + tables->fields.count;
    struct evc_event_state *state = evc_edit_state(request->event);

    while (field < end && !(field->flags & EVC_FIELD_RAW_MASK))
        field++;
    if (field == end)
        return evc_refuse(request->error, EVC_INVALID, "%s has no raw masks", evc_name_of(tables));
    if (value > evc_low_bits(field->width))
        return refuse_range(request, "a raw mask", 0, evc_low_bits(field->width), value);
    if (state->mask_count)
        return refuse_mixed_masks(request);
    if (state->raw_mask && request->raw_mask != value)
        return refuse_two_values(request, "the raw mask", request->raw_mask, value);
    if (state->row != EVC_NO_ROW && evc_table_rows(tables)[state->row].flags & EVC_ROW_NO_RAW_MASK)
        return evc_refuse(request->error, EVC_INVALID,
                          "the masks of %s set more than %s, so name one or give a raw code",
                          row_name(tables, state->row), evc_text_of(tables, field->name));

    /* A mask can add to the bits that an event shares with its masks, but not to a whole event's.
     */
    uint64_t own = evc_extract(evc_runs_of(tables, field), request->defined[field->word]);
    if (own && own != value && !request->own_string &&
        (state->row == EVC_NO_ROW || !evc_table_rows(tables)[state->row].group))
        return refuse_two_values(request, evc_text_of(tables, field->name), own, value);
    state->raw_mask = true;
    request->raw_mask = value;
    request->defined[field->word] |= evc_deposit(evc_runs_of(tables, field), value);
    return check_given_fields(request);
}

/* After a name, a whole word can only stand for its modifier fields. */
static EVC_COLD int set_word_by_fields(struct evc_request *request, enum evc_word word,
                                       uint64_t value)
{
    const struct evc_tables *tables = request->tables;
    int status = EVC_OK;

    if (word == EVC_CONFIG || value & ~tables->modifier_bits[word])
        return refuse_second_event(request);
    for (uint32_t i = 0; i < tables->fields.count && status == EVC_OK; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];

        if (field->word == word && field->flags & EVC_FIELD_MODIFIER)
            status = evc_set_field(request, field, evc_extract(evc_runs_of(tables, field), value));
    }
    return status;
}

int evc_set_word(struct evc_request *request, enum evc_word word, uint64_t value)
{
    const struct evc_tables *tables = request->tables;

    if (value & (~tables->field_bits[word] | tables->drop_bits[word])) {
        int status = evc_clean_word(tables, word, &value, request->error);

        if (status < 0)
            return status;
    }
    if (evc_state(request->event)->row != EVC_NO_ROW)
        return set_word_by_fields(request, word, value);
    if (request->defined[word] && request->defined[word] != value)
        return refuse_two_values(request, evc_word_name(word), request->defined[word], value);
    request->raw = true;
    request->defined[word] = value;
    return check_given_fields(request);
}

static EVC_INLINE void put_field(struct evc_request *request, const struct evc_field *field,
                                 uint64_t bits)
{
    request->event->code.word[field->word] |= bits;
    request->given[field->word] |= field->mask;
    evc_edit_state(request->event)->given_fields |= evc_bit(field->index);
}

static EVC_OUT_OF_LINE int set_any_field(struct evc_request *request, const struct evc_field *field,
                                         uint64_t value)
{
    const struct evc_tables *tables = request->tables;
    struct evc_event *event = request->event;
    const uint64_t *word = &event->code.word[field->word];
    uint64_t bits = evc_deposit(evc_runs_of(tables, field), value);

    if (value > evc_low_bits(field->width))
        return refuse_range(request, evc_text_of(tables, field->name), 0,
                            evc_low_bits(field->width), value);
    if (!(field->flags & EVC_FIELD_MODIFIER)) {
        if (field->flags & EVC_FIELD_DROP || field->word == EVC_EXTRA)
            return evc_refuse(request->error, EVC_INVALID, "an event string cannot set %s",
                              evc_text_of(tables, field->name));
        if (evc_state(event)->row != EVC_NO_ROW)
            return field->flags & EVC_FIELD_RAW_MASK ? evc_add_raw_mask(request, value)
                                                     : refuse_second_event(request);
        request->raw = true;
    }
    if ((*word ^ bits) & field->mask & request->given[field->word])
        return refuse_field_values(request, field, *word, bits);
    if (value && field->partner) {
        const struct evc_field *implied = &evc_table_fields(tables)[field->partner - 1];

        request->defined[implied->word] |= implied->mask;
    }
    put_field(request, field, bits);
    return request->defined[field->word] & field->mask || field->partner
               ? compare_given_fields(request)
               : EVC_OK;
}

int evc_set_field(struct evc_request *request, const struct evc_field *field, uint64_t value)
{
    unsigned shift = evc_lowest_bit(field->mask);

    if (!(field->flags & EVC_FIELD_SIMPLE) || value > field->mask >> shift ||
        (request->given[field->word] | request->defined[field->word]) & field->mask)
        return set_any_field(request, field, value);
    put_field(request, field, value << shift);
    return EVC_OK;
}

int evc_make_way(struct evc_request *request, enum evc_word word, uint64_t mask, uint64_t bits)
{
    struct evc_event_state *state = evc_edit_state(request->event);
    const struct evc_tables *tables = request->tables;

    if (state->row != EVC_NO_ROW) {
        bool lacks_mask =
            evc_table_rows(tables)[state->row].group && !state->mask_count && !state->raw_mask;

        if (lacks_mask && mask == tables->raw_mask_bits[word])
            return EVC_OK;

        int status = evc_add_default_masks(request);
        if (status < 0)
            return status;
    }

    uint64_t own = request->defined[word] & mask;
    if (state->row != EVC_NO_ROW &&
        (mask & tables->field_bits[word] & ~tables->modifier_bits[word] || (own && own != bits))) {
        state->row = EVC_NO_ROW;
        request->groups = request->groups_filled = 0;
        state->mask_count = 0;
        state->raw_mask = false;
        request->defined[EVC_EXTRA] = 0;
        request->raw = true;
    }
    if (own != bits)
        request->defined[word] &= ~mask;
    request->event->code.word[word] &= ~mask;
    request->given[word] &= ~mask;
    EVC_EACH_BIT (index, state->given_fields)
        if (evc_table_fields(tables)[index].word == word &&
            evc_table_fields(tables)[index].mask & mask)
            state->given_fields &= ~evc_bit(index);
    return EVC_OK;
}

static EVC_OUT_OF_LINE int set_any_modifier(struct evc_request *request, enum evc_modifier modifier,
                                            uint64_t value)
{
    struct evc_code *code = &request->event->code;
    unsigned bit = (unsigned)modifier;
    uint64_t most = evc_modifier_max(modifier);
    uint64_t before;

    if (!(request->tables->supports & bit))
        return evc_refuse(request->error, EVC_INVALID, "%s does not support the modifier '%s'",
                          evc_name_of(request->tables), evc_modifier_name(modifier));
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

int evc_set_modifier(struct evc_request *request, enum evc_modifier modifier, uint64_t value)
{
    unsigned new_levels = EVC_LEVELS & request->tables->supports & ~request->modifiers_given;

    if (!(modifier & new_levels) || value > 1)
        return set_any_modifier(request, modifier, value);
    *(value ? &request->levels_on : &request->levels_off) |= modifier;
    request->modifiers_given |= modifier;
    return EVC_OK;
}

int evc_pin(struct evc_request *request, unsigned counter)
{
    const struct evc_counter *counters = evc_table_counters(request->tables);
    uint8_t *pinned = &evc_edit_state(request->event)->pinned;

    if (*pinned != EVC_NO_COUNTER && *pinned != counter)
        return evc_refuse(request->error, EVC_INVALID, "counter cannot be both %s and %s",
                          evc_text_of(request->tables, counters[*pinned].name),
                          evc_text_of(request->tables, counters[counter].name));
    *pinned = (uint8_t)counter;
    return EVC_OK;
}
