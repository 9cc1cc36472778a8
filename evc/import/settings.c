/* The values that an event gives the fields of its base. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "import/encoder.h"

static struct evc_run whole[] = {{.width = 64}, {0}};
static const struct field words[] = {
    {.name = "config", .word = EVC_CONFIG, .bits = {UINT64_MAX, 64, {whole, 1, 1}}},
    {.name = "config1", .word = EVC_CONFIG1, .bits = {UINT64_MAX, 64, {whole, 1, 1}}},
    {.name = "config2", .word = EVC_CONFIG2, .bits = {UINT64_MAX, 64, {whole, 1, 1}}},
};

const struct field *field_named(const struct encoder *encoder, const char *name)
{
    FOR_EACH (field, encoder->draft->base.pmu->fields)
        if (!field->drop && strcmp(field->name, name) == 0)
            return field;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(words[i].name, name) == 0)
            return &words[i];
    return NULL;
}

bool set_field(struct encoder *encoder, const struct node *at, const struct field *field,
               uint64_t value)
{
    struct event *event = encoder->event;

    if (value > evc_low_bits(field->bits.width))
        return REFUSE(encoder, at, "0x%" PRIx64 " needs %d bits, but the field '%s' of %s has %u",
                      value, 64 - __builtin_clzll(value), field->name, encoder->draft->base.file,
                      field->bits.width);
    event->word[field->word] |= bits_deposit(&field->bits, value);
    FOR_EACH (setting, event->settings) {
        if (setting->field == field) {
            setting->value |= value;
            return true;
        }
    }
    if (value)
        PUSH(encoder->arena, event->settings, (struct setting){field, value});
    return true;
}

bool set_named(struct encoder *encoder, const struct node *at, const char *name, uint64_t value)
{
    const struct field *field = field_named(encoder, name);

    if (!field)
        return !value ||
               REFUSE(encoder, at, "%s has no field '%s'", encoder->draft->base.file, name);

    uint64_t earlier = bits_extract(&field->bits, encoder->event->word[field->word]);
    if (earlier & ~value)
        return REFUSE(encoder, at, "this makes '%s' 0x%" PRIx64 ", and another key 0x%" PRIx64,
                      name, value, earlier);
    return set_field(encoder, at, field, value);
}

bool set_code(struct encoder *encoder, const struct node *at, uint64_t code)
{
    struct event *event = encoder->event;
    const struct field *fields[] = {field_named(encoder, "event"), field_named(encoder, "umask")};
    size_t kept = 0;

    FOR_EACH (setting, event->settings)
        if (setting->field != fields[0] && setting->field != fields[1])
            event->settings.items[kept++] = *setting;
    event->settings.count = kept;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        event->word[EVC_CONFIG] &= fields[i] ? ~fields[i]->bits.mask : UINT64_MAX;
    return set_named(encoder, at, "event", code & 0xff) &&
           set_named(encoder, at, "umask", code >> 8);
}

static int by_place(const void *left, const void *right)
{
    const struct field *a = ((const struct setting *)left)->field;
    const struct field *b = ((const struct setting *)right)->field;

    if (a->word != b->word)
        return (int)a->word - (int)b->word;
    return __builtin_ctzll(a->bits.mask) - __builtin_ctzll(b->bits.mask);
}

void tidy_settings(struct encoder *encoder)
{
    struct event *event = encoder->event;
    uint64_t taken[EVC_WORDS] = {0};
    bool overlaps[EVC_WORDS] = {false};
    size_t kept = 0;

    FOR_EACH (setting, event->settings) {
        overlaps[setting->field->word] |=
            (taken[setting->field->word] & setting->field->bits.mask) != 0;
        taken[setting->field->word] |= setting->field->bits.mask;
    }
    FOR_EACH (setting, event->settings)
        if (!overlaps[setting->field->word])
            event->settings.items[kept++] = *setting;
    event->settings.count = kept;
    for (size_t word = 0; word < COUNT_OF(words); word++)
        if (overlaps[word])
            PUSH(encoder->arena, event->settings,
                 (struct setting){&words[word], event->word[word]});
    if (event->settings.count)
        qsort(event->settings.items, event->settings.count, sizeof(struct setting), by_place);
}
