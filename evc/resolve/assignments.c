/* Encodings that are given by fields and whole words. */
#include "resolve/resolver.h"

/* A whole word may leave a field 0 for a key beside it to set. Otherwise the two must agree. */
static void check_agreement(struct resolver *resolver, const struct node *node,
                            const struct assignment *assignment, uint64_t disputed,
                            enum evc_word word)
{
    FOR_EACH (field, resolver->pmu->fields) {
        uint64_t in_word = assignment->whole[word] & field->bits.mask;

        if (field->word == word && in_word &&
            assignment->fields >> (field - resolver->pmu->fields.items) & 1)
            disputed |= in_word ^ (assignment->by_fields[word] & field->bits.mask);
    }
    if (disputed)
        report(resolver->diag, CHECK_FIELD_OVERLAP, node->span,
               "bits 0x%llx of %s are given two values; keep one", (unsigned long long)disputed,
               word_keys[word]);
}

void assign_word(struct resolver *resolver, enum evc_word word, const struct node *node,
                 struct assignment *assignment)
{
    uint64_t value;
    uint64_t usable = 0;

    assignment->in_doubt |= resolver->fields_missing;
    FOR_EACH (field, resolver->pmu->fields) {
        assignment->in_doubt |= !field->bits.width;
        if (field->word == word && !field->drop)
            usable |= field->bits.mask;
    }
    if (!read_number(resolver->diag, node, &value) || assignment->in_doubt)
        return;
    if (value & ~usable) {
        report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span,
               "bits 0x%llx are dropped or outside every field; %s has 0x%llx",
               (unsigned long long)(value & ~usable), word_keys[word], (unsigned long long)usable);
        return;
    }
    assignment->whole[word] = value;
    assignment->value[word] |= value;
    assignment->mask[word] = UINT64_MAX;
    check_agreement(resolver, node, assignment, 0, word);
}

static void set_field(struct resolver *resolver, const struct field *field, const struct node *node,
                      uint64_t bits, struct assignment *assignment)
{
    uint64_t disputed = 0;

    EVC_EACH_BIT (index, assignment->fields) {
        const struct field *other = &resolver->pmu->fields.items[index];

        if (other->word == field->word)
            disputed |=
                other->bits.mask & field->bits.mask & (assignment->by_fields[field->word] ^ bits);
    }
    assignment->fields |= evc_bit((uint64_t)(field - resolver->pmu->fields.items));
    assignment->by_fields[field->word] |= bits;
    assignment->value[field->word] |= bits;
    assignment->mask[field->word] |= field->bits.mask;
    check_agreement(resolver, node, assignment, disputed, field->word);
}

static void assign_field(struct resolver *resolver, const struct field *field,
                         const struct node *node, struct assignment *assignment)
{
    uint64_t value = flag_value(node) > 0;

    assignment->in_doubt |= !field->bits.width;
    if (((flag_value(node) < 0 || field->bits.width > 1) &&
         !read_number(resolver->diag, node, &value)) ||
        !field->bits.width)
        return;
    if (field->drop) {
        report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span,
               "'%s' is dropped, so it can hold no value; leave it out", field->name);
    } else if (value > evc_low_bits(field->bits.width)) {
        report(resolver->diag, CHECK_FIELD_OVERFLOW, node->span,
               "%s 0x%llx needs %d bits but the field has %u, so at most 0x%llx fits", field->name,
               (unsigned long long)value, 64 - __builtin_clzll(value), field->bits.width,
               (unsigned long long)evc_low_bits(field->bits.width));
        note(resolver->diag, field->span, "field '%s' is declared here", field->name);
    } else {
        set_field(resolver, field, node, bits_deposit(&field->bits, value), assignment);
    }
}

bool assign_entry(struct resolver *resolver, const struct entry *entry,
                  struct assignment *assignment)
{
    const struct field *field = map_find(&resolver->fields, entry->key.text, entry->key.count);
    int word = 0;

    while (!field && word < EVC_WORDS && !node_is(&entry->key, word_keys[word]))
        word++;
    if (word == EVC_WORDS)
        return false;
    if (field)
        assign_field(resolver, field, &entry->value, assignment);
    else
        assign_word(resolver, (enum evc_word)word, &entry->value, assignment);
    return true;
}

void report_unknown_field(struct resolver *resolver, const struct entry *entry,
                          const char *const *other_keys)
{
    const char *keys[LIMIT_FIELDS + 32];
    size_t count = 0;

    if (resolver->fields_missing) {
        resolver->diag->errors++;
        return;
    }
    FOR_EACH (field, resolver->pmu->fields)
        if (!field->drop)
            keys[count++] = field->name;
    for (const char *const *key = word_keys; *key; key++)
        keys[count++] = *key;
    for (; other_keys && *other_keys; other_keys++)
        keys[count++] = *other_keys;
    report_unknown_key(resolver->diag, entry, keys, count);
}
