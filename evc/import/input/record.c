/* Reads a record's encoding and counters. What is not understood is a fault, and never a 0. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "import/input/input.h"

enum {
    MOST_CODES = 8,
    EXTENSION_SHIFT = 8,
    FIRST_FIXED = 32 /* A counter list numbers the fixed counters from here */
};

bool refuse(struct record_reader *reader, const struct node *at, const char *format, ...)
{
    va_list args;

    if (reader->record.fault)
        return false;
    va_start(args, format);
    reader->record.fault = arena_vprintf(reader->input->reading->arena, format, args);
    va_end(args);
    reader->record.fault_span = at->span;
    return false;
}

/* Returns how many numbers a value lists, or 0 with a fault. */
static size_t read_numbers(struct record_reader *reader, const struct node *value,
                           uint64_t *numbers, size_t capacity)
{
    size_t count = parse_numbers(text_of(value), numbers, capacity);

    if (!count)
        refuse(reader, value, "this should be a number of up to 64 bits, in decimal or after 0x");
    return count;
}

bool read_number_of(struct record_reader *reader, const struct node *value, uint64_t *number)
{
    *number = 0;
    return !value || read_numbers(reader, value, number, 1);
}

void add_term(struct record_reader *reader, const struct node *at, const char *field,
              uint64_t value)
{
    struct arena *arena = reader->input->reading->arena;
    struct term term = {.value = value, .span = at->span, .is_whole = true};

    PUSH(arena, term.fields, arena_strdup(arena, field));
    PUSH(arena, reader->record.terms, term);
}

static bool read_field_key(struct record_reader *reader, const struct node *value,
                           const struct key *key)
{
    uint64_t numbers[MOST_CODES];
    size_t count = read_numbers(reader, value, numbers, MOST_CODES);
    unsigned shift = key->role == KEY_EXTENSION ? EXTENSION_SHIFT : 0;

    if (!count)
        return false;
    if (count > reader->record.code_count)
        reader->record.code_count = count;
    if (numbers[0] << shift >> shift != numbers[0])
        return refuse(reader, value, "this does not fit the field '%s'", key->fields.items[0]);
    if (numbers[0])
        PUSH(reader->input->reading->arena, reader->record.terms,
             (struct term){key->fields, numbers[0] << shift, .span = value->span});
    return true;
}

/* Only a sentence is sure to hold no bits: one word could name a mode. */
static bool is_sentence(const char *text)
{
    return text && isalpha((unsigned char)*text) && matches("* * *", text) && !strchr(text, '=') &&
           !strcasestr(text, "0x");
}

static bool read_unknown_key(struct record_reader *reader, const struct entry *entry)
{
    struct reading *reading = reader->input->reading;

    if (json_is_zero(&entry->value))
        return true;
    if (!is_sentence(text_of(&entry->value)))
        return refuse(reader, &entry->key,
                      "evc does not know the key '%s', which may carry encoding bits",
                      entry->key.text);
    if (!map_find_text(&reading->remarks, entry->key.text)) {
        map_add_text(reading->arena, &reading->remarks,
                     arena_strdup(reading->arena, entry->key.text), reading);
        report(reading->diag, CHECK_IMPORT, entry->key.span,
               "evc does not know the key '%s', and passes over it wherever it holds a sentence",
               entry->key.text);
    }
    return true;
}

bool read_keys(struct record_reader *reader, const struct node *json, bool encodes)
{
    struct entry_list entries = node_entries(json);

    FOR_EACH (entry, entries) {
        const struct key *key = catalog_key(reader->input->reading->catalog, entry->key.text);

        if (!key)
            read_unknown_key(reader, entry);
        else if (key->role == KEY_REMARK)
            continue;
        else if (json_get(json, entry->key.text) != &entry->value)
            refuse(reader, &entry->key, "an earlier key differs from this in letter case alone");
        else if (key->role > KEY_REMARK && !text_of(&entry->value))
            refuse(reader, &entry->value, "%s should be text", entry->key.text);
        else if (key->role > KEY_REMARK)
            reader->value[key->role] = &entry->value;
        else if (encodes)
            read_field_key(reader, &entry->value, key);
    }
    return !reader->record.fault;
}

static const struct node *msr_entry(const struct catalog *catalog, uint64_t address)
{
    struct node_list entries = node_items(node_get(catalog->root, "msrs"));
    uint64_t known;

    FOR_EACH (entry, entries)
        if (parse_numbers(node_get(entry, "address")->text, &known, 1) && known == address)
            return entry;
    return NULL;
}

static bool read_msr(struct record_reader *reader)
{
    const struct node *index = reader->value[KEY_MSR_INDEX];
    const struct node *value = reader->value[KEY_MSR_VALUE];
    uint64_t addresses[MOST_CODES] = {0};
    size_t count = index ? read_numbers(reader, index, addresses, MOST_CODES) : 1;
    uint64_t number;

    if (!count || !read_number_of(reader, value, &number))
        return false;
    if (!index || !addresses[0])
        return !number || refuse(reader, value, "no MSRIndex says where this value goes");

    const struct node *msr = msr_entry(reader->input->reading->catalog, addresses[0]);
    if (!msr)
        return refuse(reader, index, "evc does not know the MSR 0x%" PRIx64, addresses[0]);
    add_term(reader, value ? value : index, node_get(msr, "field")->text, number);

    struct entry_list bindings = node_entries(count == 1 ? node_get(msr, "alone") : NULL);
    FOR_EACH (binding, bindings) {
        parse_numbers(binding->value.text, &number, 1);
        add_term(reader, index, binding->key.text, number);
        reader->record.terms.items[reader->record.terms.count - 1].is_optional = true;
    }
    return true;
}

static bool read_counters(struct record_reader *reader, const struct node *list, uint64_t *set)
{
    uint64_t indices[FIRST_FIXED];
    size_t count = parse_numbers(text_of(list), indices, COUNT_OF(indices));

    if (!list)
        return true;
    if (matches("fixed*", list->text) ||
        (count == 1 && indices[0] >= FIRST_FIXED && indices[0] < 64)) {
        reader->record.is_fixed = true;
        return true;
    }
    for (size_t i = 0; i < count; i++)
        *set |= indices[i] < FIRST_FIXED ? UINT64_C(1) << indices[i] : UINT64_MAX;
    if (*set == UINT64_MAX)
        *set = 0;
    return *set || refuse(reader, list, "this should be a list of counters, such as \"0,1,2,3\"");
}

void finish_record(struct record_reader *reader, const struct node *json, struct unit *unit)
{
    struct record *record = &reader->record;
    const struct node *listed = reader->value[KEY_COUNTER];

    record->counters_span = listed ? listed->span : json->span;
    if (read_name(reader, json) && read_msr(reader) &&
        read_counters(reader, listed, &record->counters) &&
        read_counters(reader, reader->value[KEY_COUNTER_SMT_OFF], &record->counters_smt_off))
        read_notes(reader);
    PUSH(reader->input->reading->arena, unit->records, *record);
}
