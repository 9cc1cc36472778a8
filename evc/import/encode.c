/* Turns one record into the fields of a base. What cannot be said in them leaves the event out. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "import/encoder.h"

enum {
    MOST_CODES = 8,
    EXTENSION_SHIFT = 8,
    HIGH_HALF = 32
};

/* Returns how many numbers a value lists, or 0 after leaving the event out. */
static size_t read_numbers(struct encoder *encoder, const struct node *value,
                           uint64_t numbers[MOST_CODES])
{
    size_t count = parse_numbers(json_text(value), numbers, MOST_CODES);

    if (!count)
        REFUSE(encoder, value, "this should be a number of up to 64 bits, in decimal or after 0x");
    return count;
}

static bool read_field_key(struct encoder *encoder, const struct entry *entry,
                           const struct key *key)
{
    const struct field *field = NULL;
    uint64_t numbers[MOST_CODES];
    size_t count = read_numbers(encoder, &entry->value, numbers);

    if (!count)
        return false;
    if (count > encoder->code_count)
        encoder->code_count = count;
    FOR_EACH (name, key->fields)
        if (!field)
            field = field_named(encoder, name->text);
    if (!field)
        return REFUSE(encoder, &entry->key, "%s has no field '%s' for %s%s",
                      encoder->draft->base.file, key->fields.items[0].text, entry->key.text,
                      encoder->draft->model->vendor ? ""
                                                    : "; say with --vendor whose events these are");

    uint64_t value = numbers[0];
    if (key->role == KEY_EXTENSION) {
        if (value >> (64 - EXTENSION_SHIFT))
            return REFUSE(encoder, &entry->value, "this does not fit the field '%s'", field->name);
        value <<= EXTENSION_SHIFT;
    }
    if (field->raw_mask && value >> EXTENSION_SHIFT && field_named(encoder, "ch_mask")) {
        encoder->excess_at = &entry->value;
        encoder->excess_bits |= value >> EXTENSION_SHIFT;
        value &= evc_low_bits(EXTENSION_SHIFT);
    }
    return set_field(encoder, &entry->value, field, value);
}

/* Intel's extended unit mask is the high half of the register, so for I/O it repeats two other
 * keys. */
static bool set_umask_excess(struct encoder *encoder)
{
    const struct node *at = encoder->excess_at;
    const struct field *fields[] = {field_named(encoder, "ch_mask"),
                                    field_named(encoder, "fc_mask")};
    uint64_t bits = encoder->excess_bits << HIGH_HALF;

    if (encoder->excess_bits >> HIGH_HALF || bits & ~(fields[0]->bits.mask | fields[1]->bits.mask))
        return REFUSE(encoder, at,
                      "above its low byte, this has bits outside 'ch_mask' and 'fc_mask'");
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (bits & fields[i]->bits.mask & ~encoder->event->word[EVC_CONFIG] &&
            !set_named(encoder, at, fields[i]->name, bits_extract(&fields[i]->bits, bits)))
            return false;
    return true;
}

/* Only a sentence is sure to hold no bits: one word could name a mode. */
static bool is_sentence(const char *text)
{
    return text && isalpha((unsigned char)*text) && matches("* * *", text) && !strchr(text, '=') &&
           !strcasestr(text, "0x");
}

static bool read_unknown_key(struct encoder *encoder, const struct entry *entry)
{
    struct importer *importer = encoder->draft->importer;

    if (!is_sentence(json_text(&entry->value)))
        return REFUSE(encoder, &entry->key,
                      "evc does not know the key '%s', which may carry encoding bits",
                      entry->key.text);
    if (!encoder->draft->is_trial && !map_find_text(&importer->remarks, entry->key.text)) {
        map_add_text(importer->arena, &importer->remarks,
                     arena_strdup(importer->arena, entry->key.text), importer);
        report(importer->diag, CHECK_IMPORT, entry->key.span,
               "evc does not know the key '%s', and passes over it wherever it holds a sentence",
               entry->key.text);
    }
    return true;
}

/* Reads the keys of a record. `encodes` is false for one that takes its encoding from elsewhere. */
static bool read_keys(struct encoder *encoder, const struct node *json, bool encodes)
{
    struct entry_list entries = node_entries(json);
    bool has_whole_code = node_get(json, "ConfigCode") != NULL;

    FOR_EACH (entry, entries) {
        const struct key *key = catalog_key(&encoder->draft->importer->catalog, entry->key.text);

        if (key && key->role == KEY_REMARK)
            continue;
        if (key && key->role > KEY_REMARK) {
            if (entry->value.kind != NODE_TEXT)
                return REFUSE(encoder, &entry->value, "%s should be text", entry->key.text);
            if (!json_is_blank(&entry->value))
                encoder->value[key->role] = &entry->value;
        } else if (json_is_zero(&entry->value)) {
            continue;
        } else if (!key) {
            if (!read_unknown_key(encoder, entry))
                return false;
        } else if (encodes && !(has_whole_code && node_is(&entry->key, "EventCode")) &&
                   !read_field_key(encoder, entry, key)) {
            return false;
        }
    }
    return true;
}

static bool read_msr(struct encoder *encoder)
{
    const struct node *index = encoder->value[KEY_MSR_INDEX];
    const struct node *value = encoder->value[KEY_MSR_VALUE];
    uint64_t addresses[MOST_CODES];
    uint64_t numbers[MOST_CODES] = {0};

    if (json_is_zero(index))
        return json_is_zero(value) ||
               REFUSE(encoder, value, "no MSRIndex says where this value goes");

    size_t count = read_numbers(encoder, index, addresses);
    if (!count)
        return false;
    if (value && !parse_numbers(value->text, numbers, 1))
        return REFUSE(encoder, value, "this should be one number of up to 64 bits");

    const char *name = catalog_msr_field(&encoder->draft->importer->catalog, addresses[0]);
    if (!name)
        return REFUSE(encoder, index, "evc does not know the MSR 0x%" PRIx64, addresses[0]);

    /* The first offcore filter has an even address. */
    if (count == 1 && matches("offcore_rsp", name) && field_named(encoder, "only_filter"))
        set_named(encoder, index, "only_filter", 1 + (addresses[0] & 1));
    return set_named(encoder, value ? value : index, name, numbers[0]);
}

/* In perf's files a filter is terms such as `filter_opc=0x180,filter_nc=1`. */
static bool read_terms(struct encoder *encoder, const struct node *filter)
{
    char *rest = arena_strdup(encoder->arena, filter->text);

    for (char *term; (term = strsep(&rest, ","));) {
        const char *name = strsep(&term, "=");
        uint64_t value = 1;

        if (term && !parse_numbers(term, &value, 1))
            return REFUSE(encoder, filter, "the term '%s' should have a number as its value", name);
        if (!set_named(encoder, filter, name + strspn(name, " "), value))
            return false;
    }
    return true;
}

/* In Intel's files a filter is a hint for people, and only a value for Filter1 is an encoding. */
static bool read_filter(struct encoder *encoder)
{
    const struct node *filter = encoder->value[KEY_FILTER];
    const struct node *value = encoder->value[KEY_FILTER_VALUE];
    uint64_t number;

    if (json_is_zero(value))
        return encoder->draft->model->format == FORMAT_INTEL || json_is_zero(filter) ||
               read_terms(encoder, filter);
    if (!matches("*[Ff]ilter1", json_text(filter)) || !parse_numbers(value->text, &number, 1) ||
        number >> HIGH_HALF)
        return REFUSE(encoder, value, "evc can place only a value of 32 bits for Filter1");
    return set_named(encoder, value, "config1", number << HIGH_HALF);
}

/* Intel gives the events of fixed counters codes that no register takes. These are Linux's. */
static bool set_fixed_code(struct encoder *encoder)
{
    enum {
        INSTRUCTIONS = 0x100,
        CYCLES = 0x200,
        OF_BONNELL = 0x0a,
        OF_UNCORE = 0xff
    };
    const struct node *counter = encoder->value[KEY_COUNTER];
    uint64_t code = encoder->event->word[EVC_CONFIG] & 0xffff;
    uint64_t number;

    if (!counter || !matches("intel", encoder->draft->model->vendor))
        return true;
    if (node_is(encoder->value[KEY_COUNTER_TYPE], "FREERUN")) {
        struct node_list codes = node_items(node_get(encoder->draft->entry, "codes"));

        if (!parse_numbers(counter->text, &number, 1) || number >= codes.count)
            return REFUSE(encoder, counter,
                          "evc does not know Linux's code for this free-running counter");
        parse_numbers(codes.items[number].text, &code, 1);
        return set_code(encoder, counter, code);
    }
    if (!names_fixed_counter(counter))
        return true;
    if (!is_core(encoder->draft->unit))
        return set_code(encoder, counter, OF_UNCORE);

    /* The oldest files give no code, and number these counters from 1. */
    if ((code == 0 || code == OF_BONNELL) && matches("Fixed counter [123]", counter->text))
        code = (uint64_t)(counter->text[counter->count - 1] - '0') << 8;
    if (code == INSTRUCTIONS && !strcasestr(encoder->event->name, "PREC_DIST"))
        code = 0xc0;
    return set_code(encoder, counter, code == CYCLES ? 0x3c : code);
}

/* An import of perf's files encodes as perf does. */
static bool set_perf_code(struct encoder *encoder)
{
    const struct draft *draft = encoder->draft;
    const struct node *codes = node_get(draft->importer->catalog.root, "perf_codes");
    const struct node *given = node_get(codes, encoder->event->name);
    uint64_t code;

    if (draft->model->format != FORMAT_PERF || !matches("intel", draft->model->vendor) ||
        !parse_numbers(json_text(given), &code, 1))
        return true;

    /* Event code 0 stands for a fixed counter, so a list of general ones no longer holds. */
    if (!(code & 0xff) && !names_fixed_counter(encoder->value[KEY_COUNTER]))
        encoder->value[KEY_COUNTER] = NULL;
    return set_code(encoder, given, code);
}

bool encode_record(const struct draft *draft, const struct record *record, struct event *event)
{
    struct encoder encoder = {
        .draft = draft, .arena = draft->arena, .event = event, .code_count = 1};
    const struct node *standard_name = node_get(record->json, "ArchStdEvent");

    if (standard_name && !record->standard)
        return leave_out(draft, json_text(standard_name), standard_name->span,
                         "no file in its architecture's folder, beside mapfile.csv, defines it");
    if (!name_event(draft, record, event))
        return false;
    if (draft->model->format == FORMAT_ARM && json_is_blank(node_get(record->json, "code")))
        return leave_out(draft, event->name, event->span, "it has no code");
    if (!read_keys(&encoder, record->standard, true) ||
        !read_keys(&encoder, record->json, !record->standard) ||
        (encoder.excess_bits && !set_umask_excess(&encoder)) || !read_msr(&encoder) ||
        !read_filter(&encoder) || !set_fixed_code(&encoder) || !set_perf_code(&encoder))
        return false;
    tidy_settings(&encoder);
    describe_event(draft, encoder.value, event);
    return place_event(draft, encoder.value[KEY_COUNTER], encoder.value[KEY_COUNTER_SMT_OFF],
                       encoder.code_count, event);
}
