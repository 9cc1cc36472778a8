/* Indexed keys, and the addresses and bits of their elements. */
#include <ctype.h>
#include <string.h>

#include "resolve/resolver.h"

static bool add_element(struct resolver *resolver, const struct node *key, struct array *array,
                        struct array_element element)
{
    FOR_EACH (known, array->elements) {
        if (known->index == element.index) {
            report(resolver->diag, CHECK_DUPLICATE_ITEM, key->span,
                   "index %u is given twice; correct one, or remove it", element.index);
            return false;
        }
    }
    PUSH(resolver->arena, array->elements, element);
    return true;
}

static bool add_bank(struct resolver *resolver, const struct node *key, const char *name,
                     struct array *array)
{
    const struct pmu *pmu = resolver->pmu;
    string_list banks = {0};
    size_t before = array->elements.count;

    for (size_t i = 0; i < pmu->counters.count; i++)
        if (strcmp(pmu->counters.items[i].bank->name, name) == 0 &&
            !add_element(resolver, key, array,
                         (struct array_element){pmu->counters.items[i].index, (int)i}))
            return false;
    if (array->elements.count > before || resolver->counters_broken)
        return !resolver->counters_broken;

    FOR_EACH (bank, pmu->banks)
        PUSH(resolver->arena, banks, (*bank)->name);
    report(resolver->diag, CHECK_UNKNOWN_NAME, key->span, "no bank of counters is called '%.80s'%s",
           name, what_would_fit(resolver->diag, name, banks.items, banks.count));
    return false;
}

static bool add_indices(struct resolver *resolver, const struct node *key, const char *text,
                        struct array *array)
{
    const char *ends[2];
    uint64_t low;
    uint64_t high;

    split_range(resolver->arena, text, &ends[0], &ends[1]);
    if (ends[0] == ends[1] && isalpha((unsigned char)*ends[0]))
        return add_bank(resolver, key, ends[0], array);
    if (!read_range(resolver->diag, key, text, &low, &high))
        return false;
    if (high > LIMIT_INDEX) {
        report(resolver->diag, CHECK_LIMIT, key->span, "an index is at most %d", LIMIT_INDEX);
        return false;
    }
    for (uint64_t index = low; index <= high; index++)
        if (!add_element(resolver, key, array, (struct array_element){(unsigned)index, -1}))
            return false;
    return true;
}

bool read_array(struct resolver *resolver, const struct node *key, struct array *array)
{
    size_t length = strcspn(key->text, "[");

    *array = (struct array){.name = arena_strndup(resolver->arena, key->text, length),
                            .indexed = length < key->count};
    if (!check_identifier(resolver->diag, key->span, array->name))
        return false;
    if (!array->indexed)
        return add_element(resolver, key, array, (struct array_element){0, -1});
    if (key->text[key->count - 1] != ']') {
        report(resolver->diag, CHECK_BAD_NAME, key->span, "the indices of '%s' must end with ']'",
               array->name);
        return false;
    }

    char *rest = arena_strndup(resolver->arena, key->text + length + 1, key->count - length - 2);
    while (rest)
        if (!add_indices(resolver, key, strsep(&rest, ","), array))
            return false;
    return true;
}

const char *element_name(struct arena *arena, const struct array *array, size_t element)
{
    return array->indexed
               ? arena_printf(arena, "%s%u", array->name, array->elements.items[element].index)
               : array->name;
}

/* Leaves `step` as it is if the node is NULL. */
static bool read_step(struct resolver *resolver, const struct node *node, const struct array *array,
                      int64_t *step)
{
    uint64_t size;

    if (!node)
        return true;
    if (!read_text(resolver->diag, node, "a number"))
        return false;

    bool negative = node->text[0] == '-';
    const char *problem = number_problem(node->text + negative, &size);
    if (problem || size > INT32_MAX || !array->indexed) {
        report(resolver->diag, CHECK_BAD_VALUE, node->span, "step '%.80s' %s", node->text,
               problem          ? problem
               : array->indexed ? "is too large"
                                : "has no array to step through");
        return false;
    }
    *step = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

/* How far an element is from the first. */
static int64_t offset_of(const struct array *array, size_t element, int64_t step)
{
    return ((int64_t)array->elements.items[element].index - array->elements.items[0].index) * step;
}

static bool has_one_each(struct resolver *resolver, const struct array *array,
                         const struct node *list, const struct node *step)
{
    if (list->count != array->elements.count)
        report(resolver->diag, CHECK_INDEX_RANGE, list->span,
               "the list has %u values, and '%s' has %zu elements; give one for each", list->count,
               array->name, array->elements.count);
    else if (step)
        report(resolver->diag, CHECK_BAD_VALUE, step->span,
               "a list gives every element its value, so 'step' has no use");
    return list->count == array->elements.count && !step;
}

uint64_t *read_addresses(struct resolver *resolver, const struct array *array,
                         const struct node *definition)
{
    const struct node *node = node_get(definition, "address");
    const struct node *step_node = node_get(definition, "step");
    uint64_t *addresses = NEW_ARRAY(resolver->arena, uint64_t, array->elements.count);
    int64_t step = 1;

    if (!node && step_node && !definition->flawed)
        report(resolver->diag, CHECK_MISSING_KEY, step_node->span,
               "'step' leads from one address to the next, so it needs 'address'");
    if (!node)
        return addresses;
    if (node->kind == NODE_LIST) {
        bool valid = has_one_each(resolver, array, node, step_node);

        for (size_t i = 0; valid && i < node->count; i++)
            valid = read_number(resolver->diag, &node->items[i], &addresses[i]);
        return valid ? addresses : NULL;
    }
    if (!read_number(resolver->diag, node, &addresses[0]) ||
        !read_step(resolver, step_node, array, &step))
        return NULL;
    for (size_t i = 1; i < array->elements.count; i++) {
        if (__builtin_add_overflow(addresses[0], offset_of(array, i, step), &addresses[i])) {
            report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span,
                   "the address of %s[%u] is below 0 or above 64 bits", array->name,
                   array->elements.items[i].index);
            return NULL;
        }
    }
    return addresses;
}

static void add_run(struct arena *arena, struct bits *bits, unsigned shift, unsigned width)
{
    struct evc_run *last = bits->runs.count ? &bits->runs.items[bits->runs.count - 1] : NULL;

    bits->mask |= evc_low_bits(width) << shift;
    bits->width += width;
    if (last && last->shift + last->width == shift) {
        last->width = (uint8_t)(last->width + width);
        return;
    }
    PUSH(arena, bits->runs, (struct evc_run){(uint8_t)shift, (uint8_t)width});
    PUSH(arena, bits->runs, (struct evc_run){0, 0});
    bits->runs.count--;
}

bool read_bits(struct resolver *resolver, const struct node *node, struct bits *bits)
{
    struct node_list items = node_items(node);
    struct bits result = {0};

    if (node && !items.count)
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span, "a field needs at least one bit");
    FOR_EACH (item, items) {
        uint64_t low;
        uint64_t high;

        if (!read_text(resolver->diag, item, "a bit or a range of bits") ||
            !read_range(resolver->diag, item, item->text, &low, &high))
            return false;
        if (high > 63) {
            report(resolver->diag, CHECK_FIELD_OVERFLOW, item->span,
                   "bit %llu is outside a word, which has bits 0..63", (unsigned long long)high);
            return false;
        }
        if (result.mask & evc_low_bits((unsigned)(high - low) + 1) << low) {
            report(resolver->diag, CHECK_FIELD_OVERLAP, item->span,
                   "the field already has some of these bits; list each once");
            return false;
        }
        add_run(resolver->arena, &result, (unsigned)low, (unsigned)(high - low) + 1);
    }
    *bits = result;
    return result.width != 0;
}

struct bits *read_element_bits(struct resolver *resolver, const struct array *array,
                               const struct node *node, const struct node *step_node)
{
    struct bits *bits = NEW_ARRAY(resolver->arena, struct bits, array->elements.count);

    if (!node)
        return NULL;
    if (array->indexed && node->kind == NODE_LIST) {
        bool valid = has_one_each(resolver, array, node, step_node);

        for (size_t i = 0; valid && i < node->count; i++)
            valid = read_bits(resolver, &node->items[i], &bits[i]);
        return valid ? bits : NULL;
    }
    if (!read_bits(resolver, node, &bits[0]))
        return NULL;

    int64_t step = bits[0].width;
    if (!read_step(resolver, step_node, array, &step))
        return NULL;
    for (size_t i = 1; i < array->elements.count; i++) {
        int64_t shift = bits[0].runs.items[0].shift + offset_of(array, i, step);

        if (shift < 0 || shift + bits[0].width > 64) {
            report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span,
                   "%s[%u] would start at bit %lld, and a register has bits 0..63", array->name,
                   array->elements.items[i].index, (long long)shift);
            return NULL;
        }
        add_run(resolver->arena, &bits[i], (unsigned)shift, bits[0].width);
    }
    return bits;
}
