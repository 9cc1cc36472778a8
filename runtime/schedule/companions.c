/* Finds events that meet the `needs` of a set: names, then the plan's own events, then raw codes.
 */
#include "schedule/schedule.h"

enum {
    WIDEST_VARIED = 4 /* Bits of a field whose every value is tried */
};

struct quest {
    struct evc_set *set;
    const struct evc_spares *spares;
    struct evc_event *companions;
};

static int add_companions(const struct quest *quest, int count, unsigned met);

/* Adds companion number `count` to the set. It must meet a need that none before it does. */
static int try_companion(const struct quest *quest, int count, unsigned met, unsigned need)
{
    if (!(evc_state(&quest->companions[count])->offers & need))
        return EVC_COMPANION;
    quest->set->events[quest->set->count++] = &quest->companions[count];

    int status = add_companions(quest, count + 1, met | need);
    quest->set->count--;
    return status;
}

static int try_names(const struct quest *quest, int count, unsigned met, unsigned need,
                     unsigned levels)
{
    const struct evc_tables *tables = quest->set->tables;
    int status = EVC_COMPANION;

    for (uint32_t row = 0; row < tables->rows.count && status < 0; row++)
        if (evc_table_rows(tables)[row].flags & EVC_ROW_COMPANION &&
            evc_encode_row(quest->set->pmu, row, levels, &quest->companions[count]) == EVC_OK)
            status = try_companion(quest, count, met, need);
    return status;
}

static int try_code(const struct quest *quest, int count, unsigned met, unsigned need,
                    const struct evc_code *code)
{
    if (evc_encode_raw(quest->set->pmu, code, &quest->companions[count], NULL) < 0)
        return EVC_COMPANION;
    return try_companion(quest, count, met, need);
}

/* The code itself, then with another value in one narrow field, such as that of its counter. */
static int try_near(const struct quest *quest, int count, unsigned met, unsigned need,
                    struct evc_code code)
{
    const struct evc_tables *tables = quest->set->tables;
    int status = try_code(quest, count, met, need, &code);

    for (uint32_t i = 0; i < tables->fields.count && status < 0; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];
        uint64_t word = code.word[field->word];

        if (field->width > WIDEST_VARIED || field->flags & EVC_FIELD_DROP)
            continue;
        for (uint64_t value = 0; value <= evc_low_bits(field->width) && status < 0; value++) {
            code.word[field->word] =
                (word & ~field->mask) | evc_deposit(evc_runs_of(tables, field), value);
            if (code.word[field->word] != word)
                status = try_code(quest, count, met, need, &code);
        }
        code.word[field->word] = word;
    }
    return status;
}

/*
 * A code like the needy event's shares its registers, so that comes first: as it is, then with the
 * bits that the need asks for. Those bits alone come last.
 */
static int try_raw_codes(const struct quest *quest, int count, unsigned met, unsigned need,
                         const struct evc_event *needy)
{
    const struct evc_need *asked = &evc_table_needs(quest->set->tables)[evc_lowest_bit(need)];
    struct evc_code own = needy->code;

    own.period = 0;
    own.precise = 0;
    own.interrupt = false;
    own.word[EVC_EXTRA] = 0;

    struct evc_code alike = own;
    struct evc_code bare = own;
    for (int word = 0; word < EVC_WORDS; word++) {
        alike.word[word] = (alike.word[word] & ~asked->mask[word]) | asked->value[word];
        bare.word[word] = asked->value[word];
    }

    int status = try_near(quest, count, met, need, own);
    if (status < 0)
        status = try_near(quest, count, met, need, alike);
    return status < 0 ? try_near(quest, count, met, need, bare) : status;
}

static int add_companions(const struct quest *quest, int count, unsigned met)
{
    struct evc_set *set = quest->set;
    int status = evc_search(set, NULL);

    if (status != EVC_COMPANION)
        return status < 0 ? status : count;

    unsigned needy = set->needy;
    uint16_t need = set->missing;
    unsigned levels_tried = 0;
    if (count == EVC_MAX_COMPANIONS || met & need)
        return status;

    /* Counters often share a privilege filter: try the levels in use, the needy event's first. */
    for (unsigned i = 0; i <= set->count && status < 0; i++) {
        unsigned index = i ? i - (i <= needy) : needy;
        unsigned levels = i < set->count ? evc_levels_of(&set->events[index]->code) : EVC_LEVELS;

        if (!(levels_tried & 1U << levels))
            status = try_names(quest, count, met, need, levels);
        levels_tried |= 1U << levels;
    }
    for (unsigned i = 0; quest->spares && i < quest->spares->count && status < 0; i++) {
        quest->companions[count] = *quest->spares->events[i];
        status = try_companion(quest, count, met, need);
    }
    if (status < 0)
        status = try_raw_codes(quest, count, met, need, set->events[needy]);
    set->needy = needy;
    set->missing = need;
    return status < 0 ? EVC_COMPANION : status;
}

int evc_find_companions(struct evc_set *set, const struct evc_spares *spares,
                        struct evc_event companions[EVC_MAX_COMPANIONS])
{
    return add_companions(&(struct quest){set, spares, companions}, 0, 0);
}
