/* Lays out everything but the names, and joins the tables into one block. */
#include "layout/tables.h"

#include <string.h>

#include "layout/program.h"

/* Most codes are in no class, and an empty slot says so at once. */
enum {
    MEMBER_SLOTS_EACH = 8
};

evc_string pool_text(struct builder *builder, const char *text, const char *role, const char *owner)
{
    if (!text || !*text)
        return 0;

    size_t length = strlen(text);
    evc_string *offset = NEW(builder->arena, evc_string);
    const evc_string *known = map_add(builder->arena, &builder->pool, text, length, offset);
    if (known)
        return *known;
    *offset = (evc_string)builder->pool_bytes;
    builder->pool_bytes += length + 1;
    PUSH(builder->arena, builder->layout->strings,
         (struct pooled_string){text, *offset, role, owner});
    return *offset;
}

evc_string pool_name(struct builder *builder, const char *name)
{
    return pool_text(builder, name, NULL, name);
}

evc_string pool_doc(struct builder *builder, const char *doc, const char *owner)
{
    return builder->layout->with_descriptions ? pool_text(builder, doc, "doc", owner) : 0;
}

/* Many fields have the same bits, as the elements of a register array do. */
static uint16_t pool_runs(struct builder *builder, const struct bits *bits)
{
    static const struct evc_run none = {0, 0};
    const struct evc_run *runs = bits->width ? bits->runs.items : &none;
    size_t count = bits->runs.count + 1;

    for (size_t at = 0; at + count <= builder->runs.count; at++)
        if (memcmp(&builder->runs.items[at], runs, count * sizeof *runs) == 0)
            return (uint16_t)at;
    for (size_t i = 0; i < count; i++)
        PUSH(builder->arena, builder->runs, runs[i]);
    return (uint16_t)(builder->runs.count - count);
}

static uint8_t counter_or_none(int counter)
{
    return counter < 0 ? EVC_NO_COUNTER : (uint8_t)counter;
}

static void lay_out_identity(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;
    struct evc_tables *tables = &builder->head;

    FOR_EACH (name, pmu->identity.names)
        PUSH(builder->arena, builder->pmu_names, pool_name(builder, name->text));
    tables->title = pool_text(builder, pmu->title, "title", pmu->name);
    tables->license = pool_text(builder, pmu->license, "license", pmu->name);
    tables->family = pool_name(builder, pmu->family);
    tables->perf_name = pool_name(builder, pmu->identity.perf_name);
    tables->perf_prefix = pool_name(builder, pmu->perf_prefix);
    tables->kind = (uint8_t)pmu->kind;
    tables->scope = (uint8_t)pmu->scope;
    tables->perf_type = pmu->perf_type;
    tables->supports = (uint8_t)pmu->supports;
    FOR_EACH (id, pmu->identity.ids) {
        PUSH(builder->arena, builder->id_patterns,
             (struct evc_id_pattern){pool_name(builder, id->vendor),
                                     (uint16_t)builder->id_ranges.count, (uint16_t)id->ranges.count,
                                     id->fallback});
        FOR_EACH (range, id->ranges)
            PUSH(builder->arena, builder->id_ranges, *range);
    }
}

static bool is_simple(const struct field *field)
{
    return field->modifier && !field->partner && field->bits.runs.count == 1;
}

static void note_letter(struct evc_tables *tables, const char *name, uint8_t field)
{
    unsigned letter = (unsigned)EVC_FOLDED(*name) - 'a';

    if (letter < EVC_LETTERS && !name[1])
        tables->letter_fields[letter] = field + 1;
}

static void lay_out_fields(struct builder *builder)
{
    struct evc_tables *tables = &builder->head;

    FOR_EACH (field, builder->pmu->fields) {
        struct evc_field item = {
            .mask = field->bits.mask,
            .word = (uint8_t)field->word,
            .width = (uint8_t)field->bits.width,
            .flags = (uint8_t)((field->modifier ? EVC_FIELD_MODIFIER : 0) |
                               (field->raw_mask ? EVC_FIELD_RAW_MASK : 0) |
                               (field->drop ? EVC_FIELD_DROP : 0) |
                               (field->excludes ? EVC_FIELD_EXCLUDES : 0) |
                               (is_simple(field) ? EVC_FIELD_SIMPLE : 0)),
            .level = (uint8_t)field->level,
            .partner =
                (uint8_t)(field->partner ? field->partner - builder->pmu->fields.items + 1 : 0),
            .index = (uint8_t)builder->fields.count,
        };

        item.name = pool_name(builder, field->name);
        item.doc = pool_doc(builder, field->doc, field->name);
        item.runs = pool_runs(builder, &field->bits);
        note_letter(tables, field->name, item.index);
        FOR_EACH (spelling, field->spellings) {
            PUSH(builder->arena, builder->spellings,
                 (struct evc_spelling){pool_name(builder, *spelling), item.index});
            note_letter(tables, *spelling, item.index);
        }
        PUSH(builder->arena, builder->fields, item);
        tables->field_bits[field->word] |= item.mask;
        tables->drop_bits[field->word] |= field->drop ? item.mask : 0;
        tables->modifier_bits[field->word] |= field->modifier ? item.mask : 0;
        tables->raw_mask_bits[field->word] |= field->raw_mask ? item.mask : 0;
    }
}

static void lay_out_counters(struct builder *builder)
{
    FOR_EACH (counter, builder->pmu->counters) {
        struct evc_counter item = {counter->address,
                                   pool_name(builder, counter->name),
                                   0,
                                   (uint16_t)counter->index,
                                   (uint8_t)counter->width,
                                   counter->bank->start != NULL,
                                   (uint8_t)counter->bank->probe};

        item.doc = pool_doc(builder, counter->bank->doc, counter->bank->name);
        PUSH(builder->arena, builder->counters, item);
    }
}

static uint64_t fields_read_by(const struct pmu *pmu, const struct expr *expr)
{
    uint64_t fields =
        expr->op == OP_FIELD ? evc_bit((uint64_t)(expr->field - pmu->fields.items)) : 0;

    FOR_EACH (part, expr->operands)
        fields |= fields_read_by(pmu, *part);
    return fields;
}

static uint64_t sources_of(const struct pmu *pmu, const struct target *target)
{
    uint64_t fields = 0;

    FOR_EACH (rule, pmu->rules)
        FOR_EACH (write, rule->writes)
            if (write->place.target == target)
                fields |= fields_read_by(pmu, write->value);
    return fields;
}

static struct evc_cell cell_item(struct builder *builder, const struct target *target,
                                 uint64_t sources, const struct cell *cell)
{
    struct evc_cell item = {
        .mask = cell->bits.mask,
        .sources = sources,
        .name = pool_name(builder, cell->name),
        .runs = pool_runs(builder, &cell->bits),
        .reg = (uint8_t)cell->reg->position,
        .shift = cell->bits.runs.items[0].shift,
        .counter = counter_or_none(cell->counter),
        .claim_word = (uint8_t)cell->claim_word,
        .claim_shift = (uint8_t)cell->claim_shift,
        .claim_width = (uint8_t)cell->claim_width,
    };

    item.doc = pool_doc(builder, cell->doc, target->name);
    return item;
}

static void lay_out_registers(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;

    FOR_EACH (each, pmu->regs) {
        const struct reg *reg = *each;
        struct evc_register item = {reg->address,
                                    reg->defaults,
                                    reg->strobes,
                                    pool_name(builder, reg->name),
                                    0,
                                    (uint8_t)((reg->is_virtual ? EVC_REGISTER_VIRTUAL : 0) |
                                              (reg->always ? EVC_REGISTER_ALWAYS : 0)),
                                    counter_or_none(reg->counter)};

        item.doc = pool_doc(builder, reg->doc, reg->name);
        PUSH(builder->arena, builder->registers, item);
    }
    builder->cells.items = NEW_ARRAY(builder->arena, struct evc_cell, pmu->slot_count);
    builder->cells.count = pmu->slot_count;
    FOR_EACH (target, pmu->targets) {
        uint64_t sources = sources_of(pmu, *target);

        FOR_EACH (cell, (*target)->cells)
            builder->cells.items[cell_slot(*target, cell)] =
                cell_item(builder, *target, sources, cell);
    }
}

static void lay_out_rules(struct builder *builder)
{
    const struct pmu *pmu = builder->pmu;
    struct evc_tables *tables = &builder->head;

    /* Refusals quote the rules, so their words stay when descriptions are left out. */
    FOR_EACH (label, pmu->program->labels) {
        evc_string name = pool_name(builder, label->name);

        PUSH(builder->arena, builder->rules,
             (struct evc_label){name,
                                pool_text(builder, label->doc,
                                          label->aspect ? label->aspect : "doc", label->name)});
    }
    FOR_EACH (value, pmu->values) {
        evc_string name = pool_name(builder, value->name);

        PUSH(builder->arena, builder->values,
             (struct evc_label){name, pool_doc(builder, value->doc, value->name)});
    }
    FOR_EACH (class, pmu->program->classes)
        PUSH(builder->arena, builder->classes, *class);
    tables->claim_words = (uint8_t)pmu->program->claim_words;
}

static void lay_out_members(struct builder *builder)
{
    struct evc_tables *tables = &builder->head;
    uint32_t size = (uint32_t)(MEMBER_SLOTS_EACH * builder->pmu->members.count);
    uint16_t *slots = NEW_ARRAY(builder->arena, uint16_t, size);

    tables->member_bits = size ? UINT64_MAX : 0;
    FOR_EACH (member, builder->pmu->members)
        tables->member_bits &= member->bits.mask[EVC_CONFIG];
    FOR_EACH (member, builder->pmu->members) {
        uint32_t slot = evc_first_member_slot(tables, member->bits.value[EVC_CONFIG], size);

        while (slots[slot])
            slot = (slot + 1) % size;
        PUSH(builder->arena, builder->members, member->bits);
        slots[slot] = (uint16_t)builder->members.count;
    }
    builder->member_slots.items = slots;
    builder->member_slots.count = size;
}

static void join_strings(struct builder *builder)
{
    builder->strings.count = builder->pool_bytes;
    builder->strings.items = NEW_ARRAY(builder->arena, char, builder->strings.count);
    FOR_EACH (string, builder->layout->strings)
        memcpy(builder->strings.items + string->offset, string->text, strlen(string->text));
}

/* Returns where the table ends. With no block yet, it only measures. */
static size_t place_table(char *block, size_t offset, struct evc_table *table, const void *items,
                          size_t count, size_t size)
{
    *table = (struct evc_table){(uint32_t)offset, (uint32_t)count};
    if (block && count)
        memcpy(block + offset, items, count * size);
    return offset + (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
}

static size_t place_tables(struct builder *builder, char *block)
{
    size_t size = sizeof(struct evc_tables);

#define PLACE_TABLE(name, type)                                                                    \
    size = place_table(block, size, &builder->head.name, builder->name.items, builder->name.count, \
                       sizeof(type));
    EVC_TABLES(PLACE_TABLE)
#undef PLACE_TABLE
    return size;
}

static void join_tables(struct builder *builder)
{
    join_strings(builder);

    char *block = NEW_ARRAY(builder->arena, char, place_tables(builder, NULL));

    place_tables(builder, block);
    builder->layout->tables = memcpy(block, &builder->head, sizeof builder->head);
}

/* Takes back what has been noted in the joined tables. */
static void reopen_tables(struct builder *builder)
{
    const struct evc_tables *tables = builder->layout->tables;

    builder->head = *tables;
#define TAKE_BACK(name, type) \
    if (builder->name.count)  \
        memcpy(builder->name.items, evc_table_##name(tables), builder->name.count * sizeof(type));
    EVC_ITEM_TABLES(TAKE_BACK)
#undef TAKE_BACK
}

static const struct evc_tables *open_layout(const struct evc_pmu *handle,
                                            struct evc_checker *checker)
{
    if (checker)
        *checker = evaluator;
    return layout_of(handle)->tables;
}

void lay_out(struct arena *arena, struct diag *diag, struct pmu *pmu, bool with_descriptions)
{
    struct layout *layout = NEW(arena, struct layout);
    struct builder builder = {arena, pmu, layout, .pool_bytes = 1};

    pmu->program = lower_rules(arena, diag, pmu);
    layout->pmu = pmu;
    layout->with_descriptions = with_descriptions;
    layout->handle = (struct evc_pmu){.abi = EVC_TABLE_ABI, .open = open_layout};
    lay_out_identity(&builder);
    lay_out_fields(&builder);
    lay_out_counters(&builder);
    lay_out_registers(&builder);
    lay_out_rules(&builder);
    lay_out_members(&builder);
    lay_out_needs(&builder);
    lay_out_names(&builder);
    lay_out_pfm(&builder, diag);
    if (builder.runs.count > UINT16_MAX) {
        report(diag, CHECK_LIMIT, pmu->identity.names.items[0].span,
               "the fields of %s are split into more than %d pieces", pmu->name, UINT16_MAX);
        pmu->rules_broken = true;
    }
    join_tables(&builder);
    fill_filters(layout->tables, &layout->handle);
    pmu->tables = &layout->handle;
    apply_rules_to_names(&builder);

    /* Only finished tables can tell which metrics there are, so those join them afterwards. */
    if (pmu->metrics.count && !pmu->rules_broken) {
        bind_metrics(arena, diag, pmu);
        reopen_tables(&builder);
        lay_out_metrics(&builder, pmu);
        join_tables(&builder);
    }
}
