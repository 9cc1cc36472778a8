/* The fields of an encoding, and the encodings that are given by them. */
#include <string.h>
#include <strings.h>

#include "resolve/resolver.h"

const char *const word_keys[EVC_WORDS + 1] = {"config", "config1", "config2", "extra", NULL};
const char *const modifier_names[] = {"user",      "kernel",  "hypervisor", "period",
                                      "interrupt", "precise", NULL};

static const char *const field_keys[] = {"bits",     "in",   "modifier", "raw_mask",
                                         "overlaps", "drop", "level",    "not_level",
                                         "doc",      "only", NULL};

static void declare_builtin(struct resolver *resolver, const char *name, enum op op,
                            uint64_t number)
{
    const struct expr *value =
        expr_make(resolver->arena, (struct expr){.op = op, .number = number, .name = name});

    declare_symbol(&resolver->scope, (struct symbol){.name = name, .value = value});
}

static void read_modifier(struct resolver *resolver, const struct node *node, struct field *field)
{
    struct node_list names = read_set(resolver->diag, flag_value(node) < 0 ? node : NULL);

    field->modifier = node && flag_value(node) != 0;
    FOR_EACH (name, names)
        if (read_text(resolver->diag, name, "true, or a name for the modifier") &&
            room_for(resolver, field->spellings.count, LIMIT_FIELDS, name->span,
                     "spellings of a modifier") &&
            check_identifier(resolver->diag, name->span, name->text) &&
            strcasecmp(name->text, field->name) != 0)
            PUSH(resolver->arena, field->spellings, name->text);
}

static struct field read_field(struct resolver *resolver, const struct entry *entry,
                               const struct node *definition)
{
    static const char *const levels[] = {"user", "kernel", "hypervisor", NULL};
    struct diag *diag = resolver->diag;
    struct field field = {.name = entry->key.text, .span = entry->key.span};

    read_bits(resolver, main_value(resolver, entry, definition, field_keys), &field.bits);

    int word = read_choice(diag, node_get(definition, "in"), word_keys);
    const struct node *not_level = node_get(definition, "not_level");
    int level = read_choice(diag, not_level ? not_level : node_get(definition, "level"), levels);
    if (word < 0 && node_get(definition, "in"))
        field.bits = (struct bits){0};
    field.word = word < 0 ? EVC_CONFIG : (enum evc_word)word;
    field.level = level < 0 ? 0 : 1U << level;
    field.excludes = not_level != NULL;
    field.doc = read_doc(resolver, definition);
    field.raw_mask = read_flag(diag, node_get(definition, "raw_mask"));
    field.drop = read_flag(diag, node_get(definition, "drop"));
    read_modifier(resolver, node_get(definition, "modifier"), &field);
    if (field.drop && (field.modifier || field.raw_mask))
        report(diag, CHECK_BAD_VALUE, field.span,
               "'%s' is dropped, so an event string cannot set it", field.name);
    if (field.level && !field.drop)
        report(diag, CHECK_MISSING_KEY, field.span, "'%s' is for a field with 'drop: true'",
               not_level ? "not_level" : "level");
    if (not_level && node_get(definition, "level"))
        report(diag, CHECK_BAD_VALUE, not_level->span,
               "a field has 'level' or 'not_level', not both");
    return field;
}

static bool is_key_of_event(const char *name)
{
    for (const char *const *key = event_keys; *key; key++)
        if (strcmp(name, *key) == 0)
            return true;
    for (const char *const *key = mask_keys; *key; key++)
        if (strcmp(name, *key) == 0)
            return true;
    return false;
}

static bool check_field_name(struct resolver *resolver, const struct node *key)
{
    if (!is_key_of_event(key->text) || is_measure_key(key->text))
        return check_identifier(resolver->diag, key->span, key->text);
    report(resolver->diag, CHECK_NAME_COLLISION, key->span,
           "'%s' is a key of events and masks, so it cannot name a field; choose another name",
           key->text);
    return false;
}

/* Event strings match fields in any letter case, and the standard modifiers first. */
static void claim_spelling(struct resolver *resolver, struct map *taken, const struct field *field,
                           const char *spelling)
{
    const struct field *other =
        map_add_text(resolver->arena, taken, symbol_from(resolver->arena, spelling), field);
    struct evc_token token;

    evc_lex(spelling, &token);
    if (other) {
        report(resolver->diag, CHECK_NAME_COLLISION, field->span,
               "'%s' in an event string could mean '%s' or '%s'; rename one", spelling, other->name,
               field->name);
        note(resolver->diag, other->span, "'%s' is declared here", other->name);
    } else if (field->modifier &&
               (token.kind == EVC_TOKEN_LETTERS || token.kind >= EVC_TOKEN_USER ||
                strcasecmp(spelling, "name") == 0)) {
        report(resolver->diag, CHECK_NAME_COLLISION, field->span,
               "'%s' is a standard modifier in event strings, so it could never set '%s'; "
               "choose another spelling",
               spelling, field->name);
    }
}

static bool lists_overlap(const struct node *definition, const char *name)
{
    struct node_list names = node_items(node_get(definition, "overlaps"));

    FOR_EACH (each, names)
        if (node_is(each, name))
            return true;
    return false;
}

static void check_overlap_names(struct resolver *resolver, const struct node *list)
{
    const struct node *fields = node_get(resolver->tree, "fields");
    struct node_list names = read_set(resolver->diag, list);
    const char *known[LIMIT_FIELDS];
    size_t count = 0;

    for (; count < fields->count && count < LIMIT_FIELDS; count++)
        known[count] = fields->entries[count].key.text;
    FOR_EACH (name, names)
        if (read_text(resolver->diag, name, "a field") && !node_get(fields, name->text))
            report(resolver->diag, CHECK_UNKNOWN_NAME, name->span, "no field is called '%.80s'%s",
                   name->text, what_would_fit(resolver->diag, name->text, known, count));
}

static void check_overlaps(struct resolver *resolver, const struct node *const *definitions,
                           size_t index, size_t errors)
{
    const struct field *fields = resolver->pmu->fields.items;
    const struct field *field = &fields[index];

    check_overlap_names(resolver, node_get(definitions[index], "overlaps"));

    /* A fault since `errors` were counted may be in its `in` or its `overlaps`. */
    bool in_doubt = resolver->diag->errors > errors;
    for (size_t i = 0; i < index; i++) {
        uint64_t shared =
            fields[i].word == field->word ? fields[i].bits.mask & field->bits.mask : 0;
        bool declared = in_doubt || lists_overlap(definitions[index], fields[i].name) ||
                        lists_overlap(definitions[i], field->name);

        if (field->raw_mask && fields[i].raw_mask)
            report(resolver->diag, CHECK_BAD_VALUE, field->span,
                   "'%s' is the raw mask already, and there can be only one", fields[i].name);
        if (shared && (!declared || field->drop != fields[i].drop)) {
            report(resolver->diag, CHECK_FIELD_OVERLAP, field->span,
                   "'%s' shares bits 0x%llx of %s with '%s'; %s", field->name,
                   (unsigned long long)shared, word_keys[field->word], fields[i].name,
                   field->drop != fields[i].drop ? "dropped bits belong to no other field"
                                                 : "move it, or name the other under 'overlaps'");
            note(resolver->diag, fields[i].span, "'%s' is declared here", fields[i].name);
        }
    }
}

void resolve_fields(struct resolver *resolver)
{
    size_t errors = resolver->diag->errors;
    struct entry_list entries = section(resolver, "fields");
    struct pmu *pmu = resolver->pmu;
    const struct node *definitions[LIMIT_FIELDS];
    struct map spellings = {0};

    resolver->fields_missing =
        resolver->diag->errors > errors || !node_get(resolver->tree, "fields");
    if (!entries.count && !resolver->fields_missing && !must_stop(resolver)) {
        report(resolver->diag, CHECK_EMPTY_VALUE, node_get(resolver->tree, "fields")->span,
               "a PMU needs at least one field, such as 'event: 0..7'");
        resolver->fields_missing = true;
    }
    declare_builtin(resolver, "n", OP_INDEX, 0);
    for (unsigned word = 0; word < EVC_WORDS; word++)
        declare_builtin(resolver, word_keys[word], OP_WORD, word);
    for (unsigned bit = 0; modifier_names[bit]; bit++)
        declare_builtin(resolver, modifier_names[bit], OP_MODIFIER, evc_bit(bit));

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);

        if (!definition)
            continue;
        if (!room_for(resolver, pmu->fields.count, LIMIT_FIELDS, entry->key.span, "fields"))
            break;
        if (!check_field_name(resolver, &entry->key)) {
            resolver->fields_missing = true;
            continue;
        }
        errors = resolver->diag->errors;
        definitions[pmu->fields.count] = definition;
        PUSH(resolver->arena, pmu->fields, read_field(resolver, entry, definition));
        check_overlaps(resolver, definitions, pmu->fields.count - 1, errors);
    }
    FOR_EACH (field, pmu->fields) {
        const struct expr *value = expr_make(
            resolver->arena, (struct expr){.op = OP_FIELD, .field = field, .name = field->name});

        map_add_text(resolver->arena, &resolver->fields, field->name, field);
        if (!declare_symbol(
                &resolver->scope,
                (struct symbol){field->name, field->span, field->bits.width ? value : NULL, NULL}))
            continue;
        claim_spelling(resolver, &spellings, field, field->name);
        FOR_EACH (spelling, field->spellings)
            claim_spelling(resolver, &spellings, field, *spelling);
    }
}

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
