/* The fields of an encoding that are worth showing. */
#include "evq.h"

/* The other modifiers that hold some of the bits that this one does. */
static uint64_t rivals_of(const struct evc_pmu *pmu, size_t index,
                          const struct evc_field_info *field, const uint64_t *words)
{
    struct evc_field_info other;
    uint64_t rivals = 0;

    for (size_t i = 0; field->modifier && evc_get_field(pmu, i, &other); i++)
        if (i != index && other.modifier && other.word == field->word && other.word < EVC_EXTRA &&
            other.mask & field->mask & words[other.word])
            rivals |= UINT64_C(1) << i;
    return rivals;
}

/* The fields that go into the registers when the code is counted alone. */
static uint64_t written_fields(struct arena *arena, const struct evc_pmu *pmu,
                               const uint64_t *words)
{
    struct evc_field_info field;
    struct evc_event event;
    struct evc_setup setup;
    uint64_t written = 0;

    if (!encode_words(pmu, words, &event) || evc_schedule(pmu, &event, 1, 0, &setup, NULL) < 0)
        return 0;

    write_list writes = get_writes(arena, &event, &setup);

    FOR_EACH (write, writes)
        for (size_t i = 0; get_write_field(pmu, write, i, &field); i++)
            if (write->value & field.mask)
                written |= field.sources;
    return written;
}

uint64_t idle_fields(struct arena *arena, const struct evc_pmu *pmu, const uint64_t *words)
{
    struct evc_field_info field;
    uint64_t written = 0;
    uint64_t idle = 0;

    for (size_t i = 0; evc_get_field(pmu, i, &field); i++) {
        uint64_t rivals = rivals_of(pmu, i, &field, words);

        if (rivals && !written)
            written = written_fields(arena, pmu, words);
        if (written >> i & 1)
            idle |= rivals;
    }
    return idle & ~written;
}

/* "bits 0..7, 32..35", as a description writes them. */
static const char *bits_text(struct arena *arena, uint64_t mask)
{
    string_list runs = {0};

    for (unsigned bit = 0; bit < 64; bit++) {
        unsigned low = bit;

        while (bit < 64 && mask >> bit & 1)
            bit++;
        if (bit > low)
            PUSH(arena, runs,
                 bit - low == 1 ? arena_printf(arena, "%u", low)
                                : arena_printf(arena, "%u..%u", low, bit - 1));
    }
    return arena_printf(arena, "bit%s %s", mask & (mask - 1) ? "s" : "",
                        join(arena, runs, ", ", ", "));
}

void add_field_row(struct arena *arena, table *rows, const struct evc_field_info *field,
                   uint64_t word)
{
    ADD_ROW(arena, *rows, arena_printf(arena, "  %s", field->name),
            number(arena, evc_field_value(field, word)), bits_text(arena, field->mask), field->doc);
}

void add_field_rows(struct arena *arena, table *rows, const struct evc_pmu *pmu,
                    const uint64_t *words)
{
    uint64_t idle = idle_fields(arena, pmu, words);
    struct evc_field_info field;

    for (enum evc_word word = EVC_CONFIG; word < EVC_EXTRA; word++) {
        if (word == EVC_CONFIG || words[word])
            ADD_ROW(arena, *rows, evc_word_name(word), hex(arena, words[word]));
        for (size_t i = 0; evc_get_field(pmu, i, &field); i++)
            if (field.word == word && words[word] & field.mask && !(idle >> i & 1))
                add_field_row(arena, rows, &field, words[word]);
    }
}

void json_fields(struct request *request, const struct evc_pmu *pmu, const uint64_t *words)
{
    struct json *json = &request->json;
    uint64_t idle = idle_fields(request->arena, pmu, words);
    struct evc_field_info field;

    json_open(json, "fields", '{');
    for (size_t i = 0; evc_get_field(pmu, i, &field); i++)
        if (field.word < EVC_EXTRA && words[field.word] & field.mask && !(idle >> i & 1))
            json_hex(json, field.name, evc_field_value(&field, words[field.word]));
    json_close(json, '}');
}
