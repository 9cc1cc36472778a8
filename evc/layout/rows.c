/* Lays out events, masks and aliases, and the hash tables that find them by name and by code. */
#include <string.h>

#include "io/input_limits.h"
#include "layout/program.h"
#include "layout/tables.h"

static unsigned row_flags(const struct evc_tables *tables, const struct name *name)
{
    unsigned flags = (name->complete ? EVC_ROW_COMPLETE : 0U) |
                     (name->event && name->combine ? EVC_ROW_COMBINES : 0U) |
                     (name->is_default ? EVC_ROW_DEFAULT : 0U) |
                     ((name->event ? name->event : name)->perf ? EVC_ROW_FOREIGN : 0U);

    FOR_EACH (mask, name->masks) {
        for (int word = 0; word < EVC_WORDS; word++)
            if (mask->word[word] &
                ~(tables->raw_mask_bits[word] | tables->modifier_bits[word] | name->word[word]))
                flags |= EVC_ROW_NO_RAW_MASK;
        if (mask->counters != name->counters)
            flags |= EVC_ROW_MASK_COUNTERS;
    }
    return flags;
}

/* The number that these bytes were given before, or else `next`. */
static uint32_t number_of(struct builder *builder, struct map *known, const void *key, size_t size,
                          size_t next)
{
    const uint32_t *found = map_find(known, key, size);
    uint32_t number = (uint32_t)next;

    if (found)
        return *found;
    map_add(builder->arena, known, arena_copy(builder->arena, key, 1, size), size,
            arena_copy(builder->arena, &number, 1, sizeof number));
    return number;
}

/* A mask's bits with its event's. */
static uint64_t word_of(const struct name *name, enum evc_word word)
{
    return name->word[word] | (name->event ? name->event->word[word] : 0);
}

/* The items of each table that rows share, by their bytes. */
struct pools {
    struct map rare_words;
    struct map details;
    struct map filters;
};

static uint32_t pool_rare_words(struct builder *builder, struct map *known, const struct name *name)
{
    struct evc_rare_words words = {word_of(name, EVC_CONFIG2), word_of(name, EVC_CONFIG3),
                                   word_of(name, EVC_EXTRA)};

    if (!(words.config2 | words.config3 | words.extra))
        return 0;

    uint32_t index = number_of(builder, known, &words, sizeof words, builder->rare_words.count);
    if (index == builder->rare_words.count)
        PUSH(builder->arena, builder->rare_words, words);
    return index + 1;
}

static uint32_t pool_detail(struct builder *builder, struct pools *pools, const struct name *name)
{
    const struct name *event = name->event ? name->event : name;
    struct evc_detail detail;

    /* Its padding is compared too. */
    memset(&detail, 0, sizeof detail);
    detail.counters = name->counters;
    detail.rare_words = pool_rare_words(builder, &pools->rare_words, name);
    detail.same_as = pool_name(builder, name->twin ? name->twin->full : NULL);
    detail.errata =
        pool_text(builder, name->errata ? name->errata : event->errata, "errata", name->full);
    detail.deprecated = pool_text(builder, name->deprecated ? name->deprecated : event->deprecated,
                                  "deprecated", name->full);
    detail.perf = pool_text(builder, event->perf, "perf", name->full);
    detail.scale = pool_text(builder, name->scale, "scale", name->full);
    detail.unit = pool_text(builder, name->unit, "unit", name->full);

    uint32_t index =
        number_of(builder, &pools->details, &detail, sizeof detail, builder->details.count);
    if (index == builder->details.count)
        PUSH(builder->arena, builder->details, detail);
    return index;
}

static uint32_t pool_filter(struct builder *builder, struct pools *pools, const struct name *name)
{
    struct evc_filter filter = {word_of(name, EVC_CONFIG1),
                                (uint32_t)(word_of(name, EVC_CONFIG) >> 32),
                                pool_detail(builder, pools, name)};
    uint32_t index =
        number_of(builder, &pools->filters, &filter, sizeof filter, builder->filters.count);

    if (index == builder->filters.count)
        PUSH(builder->arena, builder->filters, filter);
    return index;
}

static void lay_out_rows(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;
    uint32_t next_mask = (uint32_t)pmu->events.count;
    struct pools pools = {0};

    builder->rows.items = NEW_ARRAY(builder->arena, struct evc_row, pmu->names.count);
    FOR_EACH (each, pmu->names) {
        const struct name *name = *each;
        struct evc_row *row = &builder->rows.items[builder->rows.count++];

        row->config = (uint32_t)word_of(name, EVC_CONFIG);
        row->name = pool_name(builder, name->name);
        row->link = (name->event ? name->event->row : next_mask) & 0x7ffff;
        row->length = (uint8_t)strlen(name->name);
        row->group = (name->event ? name->group : name->group_count) & 0x7;
        row->flags = row_flags(&builder->head, name) & 0xff;
        row->filter = pool_filter(builder, &pools, name) & 0x1fffff;
        next_mask += (uint32_t)name->masks.count;
        builder->head.names_bind |= name->counters != all_counters(pmu) || word_of(name, EVC_EXTRA);
    }
    FOR_EACH (alias, pmu->aliases) {
        struct evc_alias item = {pool_name(builder, alias->name), 0, 0};

        item.event = pool_name(builder, alias->event->text);
        item.doc = pool_doc(builder, alias->doc, alias->name);
        PUSH(builder->arena, builder->aliases, item);
    }
}

static void index_name(struct builder *builder, const char *name, size_t entry)
{
    struct evc_tables *tables = &builder->head;
    uint32_t *slots = builder->name_slots.items;
    uint32_t size = (uint32_t)builder->name_slots.count;
    uint32_t hash = evc_hash_name(name, strlen(name));
    uint32_t slot = evc_place_of_hash(hash, size);
    uint8_t parts = 1;

    while (slots[slot])
        slot = (slot + 1) % size;
    slots[slot] = hash << EVC_SLOT_ENTRY_BITS | (uint32_t)(entry + 1);
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        size_t length = strcspn(dot + 1, ".");

        parts++;
        if (length < 2)
            tables->short_words |= evc_short_word_bit(length ? (unsigned char)dot[1] : 0);
    }
    tables->name_parts = parts > tables->name_parts ? parts : tables->name_parts;
}

/* An entry of the name slots is a row, or after the rows an alias. */
static const char *entry_name(const struct pmu *pmu, size_t entry)
{
    return entry < pmu->names.count ? pmu->names.items[entry]->full
                                    : pmu->aliases.items[entry - pmu->names.count].name;
}

static void index_names(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;
    size_t count = pmu->names.count + pmu->aliases.count;

    builder->name_slots.count = count + count / 3 + 1;
    builder->name_slots.items = NEW_ARRAY(builder->arena, uint32_t, builder->name_slots.count);
    for (size_t entry = 0; entry < count; entry++)
        index_name(builder, entry_name(pmu, entry), entry);
}

/* Codes that a name can be turned into, by modifiers or further masks, must share its bucket. */
static void choose_key_bits(struct builder *builder)
{
    struct evc_tables *tables = &builder->head;

    for (int word = 0; word < EVC_EXTRA; word++) {
        tables->key_bits[word] =
            tables->field_bits[word] &
            ~(tables->drop_bits[word] | tables->modifier_bits[word] | tables->raw_mask_bits[word]);
        FOR_EACH (name, builder->pmu->names)
            if ((*name)->event && ((*name)->combine || (*name)->event->group_count > 1))
                tables->key_bits[word] &= ~((*name)->word[word] & ~(*name)->event->word[word]);
    }
}

static bool stands_for_code(const struct name *name)
{
    return !name->masks.count && !(name->event ? name->event : name)->perf;
}

static void index_codes(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;
    uint32_t buckets = (uint32_t)(pmu->names.count / 6 + 1);
    uint32_t *starts = NEW_ARRAY(builder->arena, uint32_t, buckets + 1);
    uint32_t *bucket_of = NEW_ARRAY(builder->arena, uint32_t, pmu->names.count);
    uint32_t *rows = NEW_ARRAY(builder->arena, uint32_t, pmu->names.count);

    /* A counting sort. Each bucket fills from its end, so that its rows stay in order. */
    FOR_EACH (name, pmu->names) {
        bucket_of[(*name)->row] =
            evc_place_of_hash(evc_hash_code(builder->head.key_bits, (*name)->code), buckets);
        starts[bucket_of[(*name)->row]] += stands_for_code(*name);
    }
    for (size_t bucket = 0; bucket < buckets; bucket++)
        starts[bucket + 1] += starts[bucket];
    builder->code_rows.count = starts[buckets];
    for (size_t row = pmu->names.count; row--;)
        if (stands_for_code(pmu->names.items[row]))
            rows[--starts[bucket_of[row]]] = (uint32_t)row;
    builder->code_rows.items = rows;
    builder->code_starts.items = starts;
    builder->code_starts.count = buckets + 1;
}

void lay_out_names(struct builder *builder)
{
    builder->head.event_count = (uint32_t)builder->pmu->events.count;
    lay_out_rows(builder);
    index_names(builder);
    choose_key_bits(builder);
    index_codes(builder);
    builder->plain_sets.items = NEW_ARRAY(builder->arena, uint64_t, EVC_PLAIN_SETS);
    builder->plain_sets.count = EVC_PLAIN_SETS;
}

/* The runtime would search the event's masks for the defaults, for each mask in turn. */
int encode_name(const struct pmu *pmu, const struct name *name, struct evc_event *event,
                struct evc_error *error)
{
    const struct name *whole = name->event ? name->event : name;
    size_t masks[LIMIT_MASK_GROUPS];
    size_t count = 0;

    for (unsigned group = 0; group < whole->group_count; group++) {
        const struct name *mask =
            name != whole && group == name->group ? name : whole->defaults[group];

        if (mask)
            masks[count++] = (size_t)(mask - whole->masks.items);
    }
    return evc_encode_listed(pmu->tables, whole->row, masks, count, event, error);
}

/* Whether a name is an event by itself, of which the rules ask nothing but some counters. */
static bool is_plain(const struct pmu *pmu, const struct name *name, const struct evc_event *event)
{
    return event->counters && (name->event ? name->event->group_count == 1 : !name->group_count) &&
           !evc_find_member(tables_of(pmu), event->code.word) &&
           !makes_demands(pmu, &event->code, event->counters);
}

/* Returns 1 + the set's place, or 0 if there is no room for it. */
static uint32_t pool_plain_set(struct evc_tables *tables, uint64_t counters)
{
    uint64_t *sets = (uint64_t *)((char *)tables + tables->plain_sets.offset);
    uint32_t place = 0;

    while (place < tables->plain_sets.count && sets[place] != counters)
        place++;
    if (place == EVC_PLAIN_SETS)
        return 0;
    sets[place] = counters;
    tables->plain_sets.count += place == tables->plain_sets.count;
    return place + 1;
}

void apply_rules_to_names(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;
    struct evc_tables *tables = builder->layout->tables;
    struct evc_row *rows = (struct evc_row *)((char *)tables + tables->rows.offset);

    tables->plain_sets.count = 0;
    FOR_EACH (each, pmu->names) {
        struct name *name = *each;
        struct evc_event event;

        if (pmu->rules_broken || !name->complete || encode_name(pmu, name, &event, NULL) < 0)
            continue;
        name->usable = event.counters;
        if (event.companion)
            rows[name->row].flags |= EVC_ROW_COMPANION;
        if (is_plain(pmu, name, &event))
            rows[name->row].plain = pool_plain_set(tables, event.counters) & EVC_PLAIN_SETS;
    }
    builder->plain_sets.count = tables->plain_sets.count;
}
