/* Registers and their fields. */
#include <stdlib.h>
#include <string.h>

#include "resolve/resolver.h"

static const char *const register_keys[] = {"fields",  "address", "step", "virtual", "always",
                                            "enables", "strobe",  "doc",  "only",    NULL};
static const char *const cell_keys[] = {"bits",   "step", "default", "merge",
                                        "strobe", "doc",  "only",    NULL};

/* One entry of `registers`. */
struct declaration {
    struct array array;
    struct reg *regs;
};

/* One entry of its `fields`. */
struct field_declaration {
    struct array array;
    const struct bits *bits;
    struct span span;
    const char *doc;
    uint64_t default_value;
    bool merges;
    bool strobe;
};

static void widen_axis(struct axis *axis, bool is_first, unsigned index)
{
    if (is_first || index < axis->low)
        axis->low = index;
    if (is_first || index > axis->high)
        axis->high = index;
}

/* Slices share a target, so they must agree on what kind of thing it is. */
static struct target *target_for(struct resolver *resolver, const struct array *reg,
                                 const struct field_declaration *field)
{
    struct target *target = NEW(resolver->arena, struct target);

    *target = (struct target){
        .name = arena_printf(resolver->arena, "%s.%s", reg->name, field->array.name),
        .reg_name = reg->name,
        .field_name = field->array.name,
        .span = field->span,
        .reg_axis.indexed = reg->indexed,
        .field_axis.indexed = field->array.indexed,
        .merges = field->merges,
    };

    struct target *known =
        map_add_text(resolver->arena, &resolver->scope.targets, target->name, target);
    if (!known) {
        PUSH(resolver->arena, resolver->pmu->targets, target);
        return target;
    }
    if (known->reg_axis.indexed == reg->indexed &&
        known->field_axis.indexed == field->array.indexed && known->merges == field->merges)
        return known;
    report(resolver->diag, CHECK_NAME_COLLISION, field->span,
           "the slices of %s must agree on their indices and on 'merge'", known->name);
    note(resolver->diag, known->span, "the first slice is declared here");
    return NULL;
}

static void report_overlap(struct resolver *resolver, const struct cell *cell)
{
    FOR_EACH (target, resolver->pmu->targets) {
        FOR_EACH (other, (*target)->cells) {
            if (other->reg == cell->reg && other->bits.mask & cell->bits.mask) {
                report(resolver->diag, CHECK_FIELD_OVERLAP, cell->span,
                       "'%s' shares bits 0x%llx with '%s'; each bit of a register belongs to one "
                       "field",
                       cell->name, (unsigned long long)(other->bits.mask & cell->bits.mask),
                       other->name);
                note(resolver->diag, other->span, "'%s' is declared here", other->name);
                return;
            }
        }
    }
}

static bool add_cell(struct resolver *resolver, struct target *target, struct reg *reg,
                     struct cell cell, uint64_t default_value)
{
    if (default_value > evc_low_bits(cell.bits.width))
        report(resolver->diag, CHECK_FIELD_OVERFLOW, cell.span,
               "the default does not fit '%s', which holds at most 0x%llx", target->field_name,
               (unsigned long long)evc_low_bits(cell.bits.width));
    if (reg->declared & cell.bits.mask) {
        report_overlap(resolver, &cell);
        return false;
    }
    FOR_EACH (other, target->cells) {
        if (other->reg == reg && other->field_index == cell.field_index) {
            report(resolver->diag, CHECK_NAME_COLLISION, cell.span,
                   "'%s' is declared twice; give each slice indices of its own", cell.name);
            note(resolver->diag, other->span, "it is first declared here");
            return false;
        }
    }
    widen_axis(&target->reg_axis, !target->cells.count, cell.reg_index);
    widen_axis(&target->field_axis, !target->cells.count, cell.field_index);
    reg->declared |= cell.bits.mask;
    reg->defaults |= bits_deposit(&cell.bits, default_value);
    PUSH(resolver->arena, target->cells, cell);
    return true;
}

static void add_cells(struct resolver *resolver, const struct declaration *declaration,
                      const struct field_declaration *field)
{
    struct target *target = target_for(resolver, &declaration->array, field);

    for (size_t i = 0; target && i < declaration->array.elements.count; i++) {
        struct reg *reg = &declaration->regs[i];

        for (size_t j = 0; j < field->array.elements.count; j++) {
            struct array_element element = field->array.elements.items[j];
            struct cell cell = {
                .name = field->array.indexed ? arena_printf(resolver->arena, "%s[%u]",
                                                            field->array.name, element.index)
                                             : field->array.name,
                .doc = field->doc,
                .span = field->span,
                .reg = reg,
                .bits = field->bits[j],
                .reg_index = declaration->array.elements.items[i].index,
                .field_index = element.index,
                .counter = element.counter >= 0 ? element.counter : reg->counter,
            };

            if (!add_cell(resolver, target, reg, cell, field->default_value))
                return;
            reg->strobes |= field->strobe ? cell.bits.mask : 0;
        }
    }
}

static void read_register_field(struct resolver *resolver, const struct declaration *declaration,
                                const struct entry *entry)
{
    static const char *const merges[] = {"or", NULL};
    const struct node *definition = definition_of(resolver, entry);
    struct field_declaration field = {.span = entry->key.span};

    if (!definition || !read_array(resolver, &entry->key, &field.array))
        return;

    size_t errors = resolver->diag->errors;
    const struct node *bits = main_value(resolver, entry, definition, cell_keys);
    if (resolver->diag->errors == errors)
        field.bits = read_element_bits(resolver, &field.array, bits, node_get(definition, "step"));
    field.doc = read_doc(resolver, definition);
    field.strobe = read_flag(resolver->diag, node_get(definition, "strobe"));
    field.merges = read_choice(resolver->diag, node_get(definition, "merge"), merges) == 0;
    read_number(resolver->diag, node_get(definition, "default"), &field.default_value);
    if (field.bits)
        add_cells(resolver, declaration, &field);
}

static bool add_register(struct resolver *resolver, struct map *names, struct reg *reg)
{
    const struct reg *other =
        map_add_text(resolver->arena, names, symbol_from(resolver->arena, reg->name), reg);

    if (other) {
        report(resolver->diag, CHECK_NAME_COLLISION, reg->span,
               "register '%s' is declared twice; rename one, or change its indices", reg->name);
        note(resolver->diag, other->span, "it is first declared here");
        return false;
    }
    if (!room_for(resolver, resolver->pmu->regs.count, EVC_MAX_REGISTERS, reg->span, "registers"))
        return false;
    reg->position = resolver->pmu->regs.count;
    PUSH(resolver->arena, resolver->pmu->regs, reg);
    return true;
}

static void read_register(struct resolver *resolver, struct map *names, const struct entry *entry)
{
    struct diag *diag = resolver->diag;
    const struct node *definition = definition_of(resolver, entry);
    struct declaration declaration;

    if (!definition || !read_array(resolver, &entry->key, &declaration.array) ||
        !read_map(diag, definition, "a register"))
        return;

    const struct node *fields = main_value(resolver, entry, definition, register_keys);
    const uint64_t *addresses = read_addresses(resolver, &declaration.array, definition);
    struct reg reg = {
        .doc = read_doc(resolver, definition),
        .span = entry->key.span,
        .has_address = addresses && node_get(definition, "address"),
        .is_virtual = read_flag(diag, node_get(definition, "virtual")),
        .always = read_flag(diag, node_get(definition, "always")),
        .enables = read_flag(diag, node_get(definition, "enables")),
        .strobes = read_flag(diag, node_get(definition, "strobe")) ? UINT64_MAX : 0,
        .declaration = resolver->pmu->regs.count,
    };

    if (reg.is_virtual && (reg.always || reg.enables))
        report(diag, CHECK_BAD_VALUE, reg.span,
               "a virtual register is never output, so '%s' has no use; remove one of the two",
               reg.always ? "always" : "enables");
    declaration.regs = NEW_ARRAY(resolver->arena, struct reg, declaration.array.elements.count);
    for (size_t i = 0; i < declaration.array.elements.count; i++) {
        struct array_element element = declaration.array.elements.items[i];

        reg.name = element_name(resolver->arena, &declaration.array, i);
        reg.address = addresses ? addresses[i] : 0;
        reg.counter = element.counter;
        declaration.regs[i] = reg;
        if (!add_register(resolver, names, &declaration.regs[i]))
            return;
    }

    struct entry_list entries = node_entries(fields);
    read_map(diag, fields, "fields");
    FOR_EACH (field, entries)
        read_register_field(resolver, &declaration, field);
}

static int by_writing_order(const void *left, const void *right)
{
    const struct reg *a = *(const struct reg *const *)left;
    const struct reg *b = *(const struct reg *const *)right;

    if (a->enables != b->enables)
        return a->enables - b->enables;

    /* Hardware that shares an enable bit keeps it in the array's first element. */
    int order = (int)a->position - (int)b->position;
    return a->enables && a->declaration == b->declaration ? -order : order;
}

static void assign_slots(struct resolver *resolver)
{
    struct pmu *pmu = resolver->pmu;
    size_t kept = 0;

    FOR_EACH (each, pmu->targets) {
        struct target *target = *each;
        size_t slots = (size_t)axis_size(target->reg_axis) * axis_size(target->field_axis);

        if (!target->cells.count ||
            !room_for(resolver, pmu->slot_count + slots - 1, LIMIT_REGISTER_FIELDS, target->span,
                      "register fields, counting the gaps in arrays")) {
            target->cells.count = 0;
            continue;
        }
        target->first_slot = pmu->slot_count;
        pmu->slot_count += slots;
        pmu->targets.items[kept++] = target;
    }
    pmu->targets.count = kept;
}

void resolve_registers(struct resolver *resolver)
{
    size_t errors = resolver->diag->errors;
    struct entry_list entries = section(resolver, "registers");
    struct pmu *pmu = resolver->pmu;
    struct map names = {0};

    FOR_EACH (entry, entries)
        read_register(resolver, &names, entry);
    assign_slots(resolver);
    if (pmu->regs.count)
        qsort(pmu->regs.items, pmu->regs.count, sizeof(struct reg *), by_writing_order);
    for (size_t i = 0; i < pmu->regs.count; i++)
        pmu->regs.items[i]->position = i;
    resolver->scope.symbols_missing = resolver->counters_broken || resolver->fields_missing;
    resolver->scope.targets_missing = resolver->counters_broken || resolver->diag->errors > errors;
}
