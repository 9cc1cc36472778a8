/* The fields of an encoding. */
#include <string.h>
#include <strings.h>

#include "resolve/resolver.h"

static const char *const field_keys[] = {"bits", "in",    "modifier",  "raw_mask", "overlaps",
                                         "drop", "level", "not_level", "implies",  "stands_for",
                                         "doc",  "only",  NULL};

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
    static const char *const levels[] = {"user", "kernel", "hypervisor", "host", "guest", NULL};
    static const unsigned level_bits[] = {EVC_USER, EVC_KERNEL, EVC_HYPERVISOR, EVC_HOST,
                                          EVC_GUEST};
    struct diag *diag = resolver->diag;
    struct field field = {.name = entry->key.text, .span = entry->key.span};

    read_bits(resolver, main_value(resolver, entry, definition, field_keys), &field.bits);

    int word = read_choice(diag, node_get(definition, "in"), word_keys);
    const struct node *not_level = node_get(definition, "not_level");
    int level = read_choice(diag, not_level ? not_level : node_get(definition, "level"), levels);
    if (word < 0 && node_get(definition, "in"))
        field.bits = (struct bits){0};
    field.word = word < 0 ? EVC_CONFIG : (enum evc_word)word;
    field.level = level < 0 ? 0 : level_bits[level];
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
    unsigned modifiers;
    enum evc_meaning meaning = evc_classify_word(spelling, &modifiers);

    if (other) {
        report(resolver->diag, CHECK_NAME_COLLISION, field->span,
               "'%s' in an event string could mean '%s' or '%s'; rename one", spelling, other->name,
               field->name);
        note(resolver->diag, other->span, "'%s' is declared here", other->name);
    } else if (field->modifier && (meaning == EVC_MEANS_MODIFIERS || meaning == EVC_MEANS_KEYWORD ||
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

static const struct field *field_named(struct resolver *resolver, const struct node *node)
{
    const char *name = read_text(resolver->diag, node, "a field");
    const struct field *field = name ? map_find_text(&resolver->fields, name) : NULL;

    if (name && !field && !resolver->fields_missing)
        report(resolver->diag, CHECK_UNKNOWN_NAME, node->span, "no field is called '%.80s'", name);
    return field;
}

static void read_partners(struct resolver *resolver, struct field *field,
                          const struct node *definition)
{
    const struct field *implied = field_named(resolver, node_get(definition, "implies"));
    const struct field *meant = field_named(resolver, node_get(definition, "stands_for"));

    if (implied && (!field->modifier || implied->drop || implied->bits.width != 1))
        report(resolver->diag, CHECK_BAD_VALUE, field->span,
               "'implies' is for a modifier, and names a field of one bit that is not dropped");
    else if (meant && (!field->drop || meant->drop || meant->word == EVC_EXTRA ||
                       meant->bits.width != field->bits.width))
        report(resolver->diag, CHECK_BAD_VALUE, field->span,
               "'stands_for' is for dropped bits, and names a field of perf's with as many bits");
    else
        field->partner = implied ? implied : meant;
}

static bool has_field_in(const struct pmu *pmu, enum evc_word word)
{
    FOR_EACH (field, pmu->fields)
        if (field->word == word)
            return true;
    return false;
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

    /* config3, host and guest are free names for a description that has no use for them. */
    declare_builtin(resolver, "n", OP_INDEX, 0);
    for (unsigned word = 0; word < EVC_WORDS; word++)
        if (word != EVC_CONFIG3)
            declare_builtin(resolver, word_keys[word], OP_WORD, word);
    for (unsigned bit = 0; modifier_names[bit]; bit++)
        if (!(evc_bit(bit) & EVC_SIDES & ~pmu->supports))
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
    if (has_field_in(pmu, EVC_CONFIG3))
        declare_builtin(resolver, word_keys[EVC_CONFIG3], OP_WORD, EVC_CONFIG3);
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
    FOR_EACH (field, pmu->fields)
        read_partners(resolver, field, definitions[field - pmu->fields.items]);
}
