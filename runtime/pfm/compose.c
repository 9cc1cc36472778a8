/* Builds an encoding from libpfm4's event, masks and modifiers. */
#include "pfm/view.h"

enum {
    EQUIV_DEPTH = 4
};

static bool is_pfm_name(const struct evc_tables *tables, const struct evc_pfm_name *name,
                        const char *text, size_t length)
{
    return name->length == length && evc_spells(evc_text_of(tables, name->name), text, length);
}

int evc_pfm_find_event(const struct evc_tables *tables, const char *name, size_t length)
{
    const uint16_t *slots = evc_table_pfm_slots(tables);
    uint32_t count = tables->pfm_slots.count;

    if (!count)
        return EVC_UNKNOWN;
    for (uint32_t i = evc_place_of_hash(evc_hash_name(name, length), count); slots[i];
         i = i + 1 < count ? i + 1 : 0)
        if (is_pfm_name(tables, &evc_table_pfm_events(tables)[slots[i] - 1].self, name, length))
            return slots[i] - 1;
    return EVC_UNKNOWN;
}

static const struct evc_pfm_trait *event_trait(const struct evc_tables *tables,
                                               const struct evc_pfm_request *request)
{
    return evc_pfm_trait_of(tables, &evc_table_pfm_events(tables)[request->event].self);
}

static enum evc_pfm_fault insert_pfm_mask(struct evc_pfm_request *request, uint16_t mask)
{
    size_t place = request->mask_count;

    for (size_t i = 0; i < request->mask_count; i++)
        if (request->masks[i] == mask)
            return EVC_PFM_OK;
    if (place == EVC_MAX_MASKS)
        return EVC_PFM_TOO_MANY;
    for (request->mask_count++; place && request->masks[place - 1] > mask; place--)
        request->masks[place] = request->masks[place - 1];
    request->masks[place] = mask;
    return EVC_PFM_OK;
}

static bool has_hex_prefix(const char *text, const char *end)
{
    return end - text >= 2 && text[0] == '0' && (text[1] | 0x20) == 'x';
}

/* A number as C writes it, or for a flag one of the letters of yes, no, true and false. */
static bool read_pfm_value(const char *text, const char *end, bool is_flag, uint64_t *value)
{
    if (is_flag) {
        int letter = end - text == 1 ? *text | 0x20 : 0;

        *value = letter == '1' || letter == 'y' || letter == 't';
        return *value || letter == '0' || letter == 'n' || letter == 'f';
    }
    if (has_hex_prefix(text, end))
        return evc_read_digits(text + 2, end, 16, value);
    return evc_read_digits(text, end, text < end && *text == '0' ? 8 : 10, value);
}

/* `equals` is `end` if the part has no value. */
static enum evc_pfm_fault add_pfm_modifier(const struct evc_tables *tables,
                                           struct evc_pfm_request *request, size_t index,
                                           const char *equals, const char *end)
{
    const struct evc_pfm_modifier *modifier = &evc_table_pfm_modifiers(tables)[index];
    bool is_flag = modifier->width == 1;
    uint64_t value = 1;

    if (equals == end ? !is_flag : !read_pfm_value(equals + 1, end, is_flag, &value))
        return EVC_PFM_BAD_VALUE;
    if (request->given >> index & 1 && request->values[index] != value)
        return EVC_PFM_TWO_VALUES;
    if (value < modifier->least || value > evc_low_bits(modifier->width))
        return EVC_PFM_BAD_VALUE;
    request->given |= 1U << index;
    request->values[index] = value;
    return EVC_PFM_OK;
}

static enum evc_pfm_fault add_pfm_raw_mask(struct evc_pfm_request *request, const char *digits,
                                           const char *end)
{
    uint64_t value;

    if (request->has_raw_mask || !evc_read_digits(digits, end, 16, &value))
        return EVC_PFM_NO_PART;
    request->has_raw_mask = true;
    request->raw_mask = value;
    return EVC_PFM_OK;
}

static const char *end_at(const char *text, const char *end, char sign)
{
    while (text != end && *text && *text != sign)
        text++;
    return text;
}

static enum evc_pfm_fault add_equivalent(const struct evc_tables *tables,
                                         struct evc_pfm_request *request, const char *parts,
                                         unsigned depth);

static enum evc_pfm_fault add_pfm_part(const struct evc_tables *tables,
                                       struct evc_pfm_request *request, const char *part,
                                       const char *end, unsigned depth)
{
    const struct evc_pfm_name *masks = evc_pfm_masks_of(tables, request->event);
    uint16_t mask_count = evc_table_pfm_events(tables)[request->event].mask_count;
    const char *equals = end_at(part, end, '=');
    size_t length = (size_t)(equals - part);

    for (uint16_t i = 0; i < mask_count; i++) {
        if (!is_pfm_name(tables, &masks[i], part, length))
            continue;
        if (equals != end)
            break;

        evc_string equiv = evc_pfm_trait_of(tables, &masks[i])->equiv;
        return equiv ? add_equivalent(tables, request, evc_text_of(tables, equiv), depth + 1)
                     : insert_pfm_mask(request, i);
    }
    EVC_EACH_BIT (i, event_trait(tables, request)->modifiers)
        if (evc_same_name(evc_text_of(tables, evc_table_pfm_modifiers(tables)[i].name), part,
                          length))
            return add_pfm_modifier(tables, request, (size_t)i, equals, end);
    return has_hex_prefix(part, end) ? add_pfm_raw_mask(request, part + 2, end) : EVC_PFM_NO_PART;
}

static enum evc_pfm_fault add_equivalent(const struct evc_tables *tables,
                                         struct evc_pfm_request *request, const char *parts,
                                         unsigned depth)
{
    enum evc_pfm_fault fault = depth > EQUIV_DEPTH ? EVC_PFM_TOO_MANY : EVC_PFM_OK;

    for (const char *end; !fault && *parts; parts = end + (*end == ':')) {
        end = end_at(parts, NULL, ':');
        fault = add_pfm_part(tables, request, parts, end, depth);
    }
    return fault;
}

enum evc_pfm_fault evc_pfm_start(const struct evc_pmu *pmu, const char *name, size_t length,
                                 struct evc_pfm_request *request)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    int event = tables ? evc_pfm_find_event(tables, name, length) : EVC_UNKNOWN;
    const char *parts = "";

    request->pmu = NULL;
    request->event = request->mask_count = 0;
    request->raw_mask = request->given = 0;
    request->has_raw_mask = false;
    EVC_CLEAR_SPARE(request);
    if (event < 0)
        return EVC_PFM_NO_EVENT;
    request->event = (size_t)event;
    if (event_trait(tables, request)->equiv) {
        name = evc_text_of(tables, event_trait(tables, request)->equiv);
        parts = end_at(name, NULL, ':');
        if ((event = evc_pfm_find_event(tables, name, (size_t)(parts - name))) < 0)
            return EVC_PFM_NO_EVENT;
        request->event = (size_t)event;
    }
    request->pmu = pmu;
    return add_equivalent(tables, request, parts + (*parts == ':'), 0);
}

enum evc_pfm_fault evc_pfm_add(struct evc_pfm_request *request, const char *part, size_t length)
{
    const struct evc_tables *tables = evc_tables_of(request->pmu);

    return tables ? add_pfm_part(tables, request, part, part + length, 0) : EVC_PFM_NO_EVENT;
}

/* What the masks so far add up to. All but `needs` are sets of groups. */
struct pfm_tally {
    unsigned filled;
    unsigned shared; /* By several masks */
    unsigned closed; /* By a mask that stands alone */
    unsigned excluded;
    unsigned skipped;
    unsigned needs;
};

static void count_pfm_mask(const struct evc_tables *tables, const struct evc_pfm_name *mask,
                           struct pfm_tally *tally, uint64_t words[EVC_PFM_WORDS])
{
    const struct evc_pfm_trait *trait = evc_pfm_trait_of(tables, mask);

    tally->shared |= tally->filled & trait->groups;
    tally->filled |= trait->groups;
    tally->closed |= trait->flags & EVC_PFM_ALONE ? trait->groups : 0U;
    tally->excluded |= trait->excludes;
    tally->skipped |= trait->skips;
    tally->needs |= trait->needs;
    evc_pfm_merge(tables, mask, words);
}

/* The groups go in order, since one's default can make a later one needless. */
static enum evc_pfm_fault add_pfm_defaults(const struct evc_tables *tables,
                                           struct evc_pfm_request *request, struct pfm_tally *tally)
{
    const struct evc_pfm_name *masks = evc_pfm_masks_of(tables, request->event);
    uint16_t mask_count = evc_table_pfm_events(tables)[request->event].mask_count;

    EVC_EACH_BIT (group, event_trait(tables, request)->groups) {
        if ((tally->filled | tally->skipped) >> group & 1)
            continue;
        for (uint16_t i = 0; i < mask_count; i++) {
            const struct evc_pfm_trait *trait = evc_pfm_trait_of(tables, &masks[i]);

            if (!(trait->flags & EVC_PFM_DEFAULT) || !(trait->groups >> group & 1))
                continue;
            if (insert_pfm_mask(request, i))
                return EVC_PFM_TOO_MANY;
            count_pfm_mask(tables, &masks[i], tally, request->word);
        }
        if (!(tally->filled >> group & 1))
            return EVC_PFM_NEEDS_MASK;
    }
    return EVC_PFM_OK;
}

static enum evc_pfm_fault place_raw_mask(const struct evc_tables *tables,
                                         struct evc_pfm_request *request)
{
    if (event_trait(tables, request)->flags & EVC_PFM_RAW_IN_CONFIG1) {
        request->word[EVC_CONFIG1] |= request->raw_mask;
        return EVC_PFM_OK;
    }

    /* Where masks change the event's code too, a raw one would leave that half made. */
    uint64_t masked[EVC_PFM_WORDS] = {0};
    for (size_t i = 0; i < evc_table_pfm_events(tables)[request->event].mask_count; i++)
        evc_pfm_merge(tables, &evc_pfm_masks_of(tables, request->event)[i], masked);
    if (masked[EVC_CONFIG] & tables->key_bits[EVC_CONFIG])
        return EVC_PFM_NO_PART;
    for (uint32_t i = 0; i < tables->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];

        if (field->flags & EVC_FIELD_RAW_MASK && field->word < EVC_PFM_WORDS &&
            request->raw_mask <= evc_low_bits(field->width)) {
            request->word[field->word] |=
                evc_deposit(evc_runs_of(tables, field), request->raw_mask);
            return EVC_PFM_OK;
        }
    }
    return EVC_PFM_NO_PART;
}

static enum evc_pfm_fault place_modifiers(const struct evc_tables *tables,
                                          struct evc_pfm_request *request, unsigned needs)
{
    unsigned in_use = 0;
    unsigned needed_by_others = 0;

    EVC_EACH_BIT (i, event_trait(tables, request)->modifiers) {
        const struct evc_pfm_modifier *modifier = &evc_table_pfm_modifiers(tables)[i];
        uint64_t *word = &request->word[modifier->word];
        uint64_t bits = modifier->level ? 0 : evc_low_bits(modifier->width) << modifier->shift;
        uint64_t defined = (*word & bits) >> modifier->shift;

        if (!(request->given >> i & 1)) {
            request->values[i] = defined;
        } else if (defined && defined != request->values[i] && !modifier->replaces) {
            return EVC_PFM_TWO_VALUES;
        } else {
            *word = (*word & ~bits) | (request->values[i] << modifier->shift & bits);
            request->word[EVC_CONFIG] |= modifier->sets;
            needed_by_others |= request->values[i] ? modifier->needs : 0U;
        }
        in_use |= (unsigned)(request->values[i] != 0) << i;
    }
    return needs & ~request->given || needed_by_others & ~in_use ? EVC_PFM_NEEDS_MODIFIER
                                                                 : EVC_PFM_OK;
}

enum evc_pfm_fault evc_pfm_finish(struct evc_pfm_request *request)
{
    const struct evc_tables *tables = evc_tables_of(request->pmu);

    if (!tables)
        return EVC_PFM_NO_EVENT;

    const struct evc_pfm_name *masks = evc_pfm_masks_of(tables, request->event);
    struct pfm_tally tally = {.needs = event_trait(tables, request)->needs,
                              .skipped = event_trait(tables, request)->skips};

    request->word[EVC_CONFIG] = request->word[EVC_CONFIG1] = 0;
    evc_pfm_merge(tables, &evc_table_pfm_events(tables)[request->event].self, request->word);
    for (size_t i = 0; i < request->mask_count; i++)
        count_pfm_mask(tables, &masks[request->masks[i]], &tally, request->word);
    if (tally.shared & tally.closed || tally.filled & tally.excluded)
        return EVC_PFM_EXCLUSIVE;

    enum evc_pfm_fault fault = request->has_raw_mask ? place_raw_mask(tables, request)
                                                     : add_pfm_defaults(tables, request, &tally);
    return fault ? fault : place_modifiers(tables, request, tally.needs);
}
