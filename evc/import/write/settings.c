/* The values that an encoding gives the fields of its hardware. */
#include <stdlib.h>
#include <string.h>

#include "import/write/writer.h"

static struct evc_run whole[] = {{.width = 64}, {0}};
static const struct field words[] = {
    {.name = "config", .word = EVC_CONFIG, .bits = {UINT64_MAX, 64, {whole, 1, 1}}},
    {.name = "config1", .word = EVC_CONFIG1, .bits = {UINT64_MAX, 64, {whole, 1, 1}}},
    {.name = "config2", .word = EVC_CONFIG2, .bits = {UINT64_MAX, 64, {whole, 1, 1}}},
};

const struct field *field_named(const struct pmu *pmu, const char *name)
{
    FOR_EACH (field, pmu->fields)
        if (!field->drop && strcmp(field->name, name) == 0)
            return field;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(words[i].name, name) == 0)
            return &words[i];
    return NULL;
}

const struct field *selector_of(const struct pmu *pmu)
{
    FOR_EACH (field, pmu->fields)
        if (field->raw_mask)
            return field;
    return NULL;
}

uint64_t setting_of(const struct encoding *encoding, const struct field *field)
{
    FOR_EACH (setting, encoding->settings)
        if (setting->field == field)
            return setting->value;
    return 0;
}

void add_bits(struct arena *arena, struct encoding *encoding, const struct field *field,
              uint64_t value)
{
    encoding->word[field->word] |= bits_deposit(&field->bits, value);
    FOR_EACH (setting, encoding->settings) {
        if (setting->field == field) {
            setting->value |= value;
            return;
        }
    }
    if (value)
        PUSH(arena, encoding->settings, (struct setting){field, value});
}

static int by_place(const void *left, const void *right)
{
    const struct field *a = ((const struct setting *)left)->field;
    const struct field *b = ((const struct setting *)right)->field;

    if (a->word != b->word)
        return (int)a->word - (int)b->word;
    return __builtin_ctzll(a->bits.mask) - __builtin_ctzll(b->bits.mask);
}

/* Whether it is only another name for `config`, which other fields divide. */
static bool stands_for_code(const struct pmu *pmu, const struct field *field)
{
    if (field->word != EVC_CONFIG || !(field->bits.mask & 1))
        return false;
    FOR_EACH (other, pmu->fields)
        if (other != field && other->word == EVC_CONFIG && other->bits.mask & field->bits.mask)
            return true;
    return false;
}

/* Puts the settings in the order of their bits, and makes a whole word of those that overlap. */
void tidy_settings(struct arena *arena, const struct pmu *pmu, struct encoding *encoding)
{
    uint64_t taken[EVC_WORDS] = {0};
    bool is_whole[EVC_WORDS] = {false};
    size_t kept = 0;

    FOR_EACH (setting, encoding->settings) {
        const struct field *field = setting->field;

        is_whole[field->word] |=
            field->word < COUNT_OF(words) &&
            (taken[field->word] & field->bits.mask || stands_for_code(pmu, field));
        taken[field->word] |= field->bits.mask;
    }
    FOR_EACH (setting, encoding->settings)
        if (!is_whole[setting->field->word])
            encoding->settings.items[kept++] = *setting;
    encoding->settings.count = kept;
    for (size_t word = 0; word < COUNT_OF(words); word++)
        if (is_whole[word])
            PUSH(arena, encoding->settings, (struct setting){&words[word], encoding->word[word]});
    if (encoding->settings.count)
        qsort(encoding->settings.items, encoding->settings.count, sizeof(struct setting), by_place);
}
