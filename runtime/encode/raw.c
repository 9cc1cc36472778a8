/* Raw codes, which are held to the same rules as the names that they resemble. */
#include "encode/encode.h"

int evc_clean_word(const struct evc_tables *tables, enum evc_word word, uint64_t *value,
                   struct evc_error *error)
{
    uint64_t stray = *value & ~tables->field_bits[word];

    if (stray)
        return evc_refuse(error, EVC_INVALID,
                          "bits 0x%llx of %s are outside every field of %s, which has 0x%llx",
                          (unsigned long long)stray, evc_word_name(word), evc_name_of(tables),
                          (unsigned long long)tables->field_bits[word]);
    for (uint32_t i = 0; *value & tables->drop_bits[word] && i < tables->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];

        if (field->flags & EVC_FIELD_DROP && field->partner && field->word == word &&
            *value & field->mask)
            return evc_refuse(
                error, EVC_INVALID, "only the register has %s in bits 0x%llx; give it by name",
                evc_text_of(tables, evc_table_fields(tables)[field->partner - 1].name),
                (unsigned long long)field->mask);
    }
    *value &= ~tables->drop_bits[word];
    return EVC_OK;
}

/* What the names that resemble a code say about it. */
struct likeness {
    unsigned distance; /* UINT32_MAX until a name is found */
    uint64_t counters;
    uint64_t extra;
};

static unsigned differing_modifiers(const struct evc_tables *tables,
                                    const uint64_t difference[EVC_WORDS])
{
    const struct evc_field *fields = evc_table_fields(tables);
    unsigned count = 0;

    for (uint32_t i = 0; i < tables->fields.count; i++)
        count +=
            fields[i].flags & EVC_FIELD_MODIFIER && difference[fields[i].word] & fields[i].mask;
    return count;
}

/* `close` takes names equal apart from modifiers, and `loose` those apart from the raw mask too. */
static void compare_names(const struct evc_tables *tables, const uint64_t words[EVC_WORDS],
                          struct likeness *close, struct likeness *loose)
{
    const uint32_t *end;

    for (const uint32_t *row = evc_find_bucket(tables, words, &end); row < end; row++) {
        if ((evc_config_of(tables, *row) ^ words[EVC_CONFIG]) & tables->key_bits[EVC_CONFIG])
            continue;

        uint64_t name[EVC_WORDS];
        uint64_t counters = evc_row_code(tables, *row, name);
        uint64_t extra = name[EVC_EXTRA];
        uint64_t beyond_modifiers = 0;
        uint64_t beyond_mask = 0;

        for (int word = 0; word < EVC_WORDS; word++)
            name[word] ^= words[word];
        for (int word = 0; word < EVC_EXTRA; word++) {
            beyond_modifiers |= name[word] & ~tables->modifier_bits[word];
            beyond_mask |= name[word] & ~tables->modifier_bits[word] & ~tables->raw_mask_bits[word];
        }
        if (!beyond_modifiers) {
            unsigned distance = differing_modifiers(tables, name);

            if (distance < close->distance)
                *close = (struct likeness){distance, 0, extra};
            if (distance == close->distance)
                close->counters |= counters;
        } else if (!beyond_mask) {
            if (loose->distance)
                *loose = (struct likeness){0, UINT64_MAX, extra};
            loose->counters &= counters;
        }
    }
}

static struct likeness find_likeness(const struct evc_tables *tables, const struct evc_event *event)
{
    struct likeness close = {UINT32_MAX, 0, 0};
    struct likeness first_loose = {UINT32_MAX, evc_low_bits(tables->counters.count), 0};

    for (unsigned i = 0; i < evc_state(event)->alternative_count && close.distance == UINT32_MAX;
         i++) {
        struct likeness loose = {UINT32_MAX, 0, 0};
        struct evc_code space;

        compare_names(tables, evc_alternative(event, i, &space)->word, &close, &loose);
        if (loose.distance < first_loose.distance)
            first_loose = loose;
    }
    return close.distance < UINT32_MAX ? close : first_loose;
}

int evc_resemble(struct evc_request *request)
{
    struct evc_event *event = request->event;
    struct likeness likeness = find_likeness(request->tables, event);

    if (!likeness.counters && request->tables->counters.count) {
        if (evc_state(event)->pinned == EVC_NO_COUNTER)
            return evc_refuse(
                request->error, EVC_INVALID,
                "the names that resemble this code share no counter; choose one with counter=");
        likeness.counters = evc_bit(evc_state(event)->pinned);
    }
    evc_edit_state(event)->candidates = likeness.counters;
    if (evc_state(event)->row == EVC_NO_ROW && likeness.extra) {
        event->code.word[EVC_EXTRA] |= likeness.extra & ~request->given[EVC_EXTRA];
        evc_find_alternatives(request->tables, event);
    }
    return EVC_OK;
}

/* Names the levels that count where the PMU can tell them all apart, and else those that do not. */
static int set_levels(struct evc_request *request, unsigned levels)
{
    bool by_exclusion = levels & ~(unsigned)request->tables->supports;
    int status = EVC_OK;

    EVC_EACH_BIT (level, by_exclusion ? EVC_LEVELS & ~levels : levels)
        if (status == EVC_OK)
            status = evc_set_modifier(request, (enum evc_modifier)evc_bit(level), !by_exclusion);
    return status;
}

static EVC_OUT_OF_LINE int set_modifiers(struct evc_request *request, const struct evc_code *code)
{
    int status = set_levels(request, evc_levels_of(code));

    if (status == EVC_OK && code->host != code->guest)
        status = evc_set_modifier(request, code->host ? EVC_HOST : EVC_GUEST, 1);
    if (status == EVC_OK && code->period)
        status = evc_set_modifier(request, EVC_PERIOD, code->period);
    if (status == EVC_OK && code->interrupt)
        status = evc_set_modifier(request, EVC_INTERRUPT, 1);
    if (status == EVC_OK && code->precise)
        status = evc_set_modifier(request, EVC_PRECISE, code->precise);
    return status;
}

static EVC_OUT_OF_LINE int set_further_words(struct evc_request *request,
                                             const uint64_t words[EVC_WORDS])
{
    const struct evc_tables *tables = request->tables;
    int status = EVC_OK;

    for (int word = EVC_CONFIG1; word < EVC_EXTRA && status == EVC_OK; word++)
        if (words[word])
            status = evc_set_word(request, (enum evc_word)word, words[word]);
    for (uint32_t i = 0; words[EVC_EXTRA] && i < tables->fields.count && status == EVC_OK; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];

        if (field->word == EVC_EXTRA && field->flags & EVC_FIELD_MODIFIER &&
            words[EVC_EXTRA] & field->mask)
            status = evc_set_field(request, field,
                                   evc_extract(evc_runs_of(tables, field), words[EVC_EXTRA]));
    }
    return status;
}

static int encode_code(const struct evc_pmu *pmu, const struct evc_code *code,
                       struct evc_event *event, struct evc_error *error)
{
    const uint64_t *words = code->word;
    struct evc_request request;
    int status = evc_start_request(&request, pmu, event, error);

    if (status == EVC_OK)
        status = evc_set_word(&request, EVC_CONFIG, words[EVC_CONFIG]);
    if (status == EVC_OK &&
        (words[EVC_CONFIG1] | words[EVC_CONFIG2] | words[EVC_CONFIG3] | words[EVC_EXTRA]))
        status = set_further_words(&request, words);
    if (status == EVC_OK && (code->user || code->kernel || code->hypervisor || code->interrupt ||
                             code->precise || code->host || code->guest || code->period))
        status = set_modifiers(&request, code);
    if (status == EVC_OK)
        status = evc_finish_request(&request);
    if (status == EVC_OK && words[EVC_EXTRA] & ~event->code.word[EVC_EXTRA])
        return evc_refuse(error, EVC_INVALID, "only a name can set bits 0x%llx of extra",
                          (unsigned long long)(words[EVC_EXTRA] & ~event->code.word[EVC_EXTRA]));
    return status;
}

int evc_encode_raw(const struct evc_pmu *pmu, const struct evc_code *code, struct evc_event *event,
                   struct evc_error *error)
{
    struct evc_code copy;

    if (code == &event->code) {
        copy = *code;
        code = &copy;
    }
    return encode_code(pmu, code, event, error);
}
