/* Prints a PMU's tables as one constant struct, so that they can refer to each other by offsets. */
#include <stdlib.h>
#include <string.h>

#include "emit/c/c.h"
#include "emit/c/text.h"
#include "io/input_limits.h"
#include "layout/layout.h"

/* What generated C calls each pooled string. */
struct string_names {
    const struct layout *layout;
    const char **items;
};

struct printer {
    FILE *out;
    struct arena *arena;
    const struct pmu *pmu;
    const struct string_names *names;
};

static int by_offset(const void *offset, const void *string)
{
    evc_string a = *(const evc_string *)offset;
    evc_string b = ((const struct pooled_string *)string)->offset;

    return (a > b) - (a < b);
}

static void put_text(const struct printer *printer, evc_string offset)
{
    const struct layout *layout = printer->names->layout;
    const struct pooled_string *string =
        bsearch(&offset, layout->strings.items, layout->strings.count, sizeof *string, by_offset);

    if (string)
        PUT(printer->out, "TEXT(", printer->names->items[string - layout->strings.items], ")");
    else
        putc('0', printer->out);
}

#define WORD_KINDS "xxxxx"

/*
 * Prints `{...}` with an item for each letter of `kinds`: x is a number in hex, d one in decimal,
 * b a flag, c a counter, t a string, n a name of libpfm4's, and w the words of an encoding.
 */
static void put_items(const struct printer *printer, const char *kinds, const uint64_t *values)
{
    FILE *out = printer->out;

    putc('{', out);
    for (const char *kind = kinds; *kind; kind++, values++) {
        if (kind > kinds)
            PUT(out, ", ");
        if (*kind == 't') {
            put_text(printer, (evc_string)*values);
        } else if (*kind == 'w') {
            put_items(printer, WORD_KINDS, values);
            values += EVC_WORDS - 1;
        } else if (*kind == 'n') {
            put_items(printer, "tddd", values);
            values += 3;
        } else if (*kind == 'b') {
            fputs(*values ? "true" : "false", out);
        } else if (*kind == 'c' && *values == EVC_NO_COUNTER) {
            fputs("EVC_NO_COUNTER", out);
        } else {
            put_number(out, *values, *kind == 'x' && *values);
        }
    }
    putc('}', out);
}

#define PUT_ITEMS(kinds, ...) put_items(printer, kinds, (const uint64_t[]){__VA_ARGS__})
#define WORDS(array) (array)[0], (array)[1], (array)[2], (array)[3], (array)[4]

/* Defines the function that prints one item of a table, and the comment that heads the table. */
#define FORMAT(table, type, heading, kinds, ...)                              \
    static const char table##_heading[] = heading;                            \
    static void put_##table(const struct printer *printer, const void *entry) \
    {                                                                         \
        const type *item = entry;                                             \
        PUT_ITEMS(kinds, __VA_ARGS__);                                        \
    }

FORMAT(rows, struct evc_row,
       "config's low half, name, first mask or event, length, group(s), flags, filter, plain",
       "xtdddxdd", item->config, item->name, item->link, item->length, item->group, item->flags,
       item->filter, item->plain)
FORMAT(filters, struct evc_filter, "config1, config's high half, detail", "xxd", item->config1,
       item->config_high, item->detail)
FORMAT(details, struct evc_detail,
       "counters, 1 + rare words, same as, errata, deprecation, perf, scale, unit", "xdtttttt",
       item->counters, item->rare_words, item->same_as, item->errata, item->deprecated, item->perf,
       item->scale, item->unit)
FORMAT(rare_words, struct evc_rare_words, "config2, config3, extra", "xxx", item->config2,
       item->config3, item->extra)
FORMAT(aliases, struct evc_alias, "name, event, doc", "ttt", item->name, item->event, item->doc)
FORMAT(fields, struct evc_field, "bits, name, doc, runs, word, width, flags, level, partner, index",
       "xttdddxxdd", item->mask, item->name, item->doc, item->runs, item->word, item->width,
       item->flags, item->level, item->partner, item->index)
FORMAT(spellings, struct evc_spelling, "name, field", "td", item->name, item->field)
FORMAT(runs, struct evc_run, "shift, width", "dd", item->shift, item->width)
FORMAT(counters, struct evc_counter, "address, name, doc, index, width, has a start value, probe",
       "xttddbd", item->address, item->name, item->doc, item->index, item->width, item->has_start,
       item->probe)
FORMAT(registers, struct evc_register, "address, defaults, strobes, name, doc, flags, counter",
       "xxxttxc", item->address, item->defaults, item->strobes, item->name, item->doc, item->flags,
       item->counter)
FORMAT(
    cells, struct evc_cell,
    "bits, sources, name, doc, runs, register, shift, counter, and a claim's word, shift and width",
    "xxttdddcddd", item->mask, item->sources, item->name, item->doc, item->runs, item->reg,
    item->shift, item->counter, item->claim_word, item->claim_shift, item->claim_width)
FORMAT(members, struct evc_member, "bits, their values, first of the class, size of the class",
       "wwdd", WORDS(item->mask), WORDS(item->value), item->first, item->count)
FORMAT(needs, struct evc_need, "bits, their values, leads", "wwb", WORDS(item->mask),
       WORDS(item->value), item->leads)
FORMAT(metrics, struct evc_formula,
       "name, unit, groups, first terms of value and notable, 1 + parent, hidden", "tttdddb",
       item->name, item->unit, item->groups, item->value, item->notable, item->parent, item->hidden)
FORMAT(terms, struct evc_term, "kind, size with its operands, and two words that the kind explains",
       item->kind == EVC_TERM_EVENT ? "ddtt" : "ddxx", item->kind, item->size, item->first,
       item->second)
FORMAT(rules, struct evc_label, "name, doc", "tt", item->name, item->doc)
FORMAT(values, struct evc_label, "name, doc", "tt", item->name, item->doc)
FORMAT(id_patterns, struct evc_id_pattern, "vendor, first range, ranges, fallback", "tddb",
       item->vendor, item->first_range, item->range_count, item->fallback)
FORMAT(id_ranges, struct evc_id_range, "low, high, key", "xxd", item->low, item->high, item->key)
FORMAT(pfm_pmus, struct evc_pfm_pmu,
       "id's value, name, id's vendor, id, boxes, counters, fixed counters, id's key, partial",
       "xttdddddb", item->when_value, item->name, item->when_vendor, item->id, item->boxes,
       item->general_counters, item->fixed_counters, item->when_key, item->partial)
FORMAT(pfm_masks, struct evc_pfm_name, "name, config, trait, length", "tddd", item->name,
       item->config, item->trait, item->length)
FORMAT(pfm_events, struct evc_pfm_event, "name, config, trait, length, first mask, masks", "ndd",
       item->self.name, item->self.config, item->self.trait, item->self.length, item->first_mask,
       item->mask_count)
FORMAT(pfm_traits, struct evc_pfm_trait,
       "equiv, config1, modifiers, needs, groups, skips, excludes, speculative, flags", "tdxxxxxdx",
       item->equiv, item->config1, item->modifiers, item->needs, item->groups, item->skips,
       item->excludes, item->speculative, item->flags)
FORMAT(pfm_modifiers, struct evc_pfm_modifier,
       "sets, name, needs, least, word, shift, width, level, replaces", "xtxddddxb", item->sets,
       item->name, item->needs, item->least, item->word, item->shift, item->width, item->level,
       item->replaces)

/* The same for tables of plain numbers. */
#define PLAIN_FORMAT(table, type, heading, statement)                         \
    static const char table##_heading[] = heading;                            \
    static void put_##table(const struct printer *printer, const void *entry) \
    {                                                                         \
        const type *item = entry;                                             \
        statement;                                                            \
    }

PLAIN_FORMAT(name_slots, uint32_t, "rows and aliases, by the hash of their names",
             put_number(printer->out, *item, *item != 0))
PLAIN_FORMAT(code_starts, uint32_t, "where each bucket of code_rows starts",
             put_number(printer->out, *item, false))
PLAIN_FORMAT(code_rows, uint32_t, "rows, by the hash of their codes",
             put_number(printer->out, *item, false))
PLAIN_FORMAT(classes, uint64_t, "counters on which any event makes the same claims",
             fputs(hex_literal(printer->arena, *item), printer->out))
PLAIN_FORMAT(plain_sets, uint64_t, "the counters of names of which the rules ask nothing else",
             fputs(hex_literal(printer->arena, *item), printer->out))
PLAIN_FORMAT(member_slots, uint16_t, "members, by the hash of their codes",
             put_number(printer->out, *item, false))
PLAIN_FORMAT(pfm_numbers, uint64_t, "the bits of libpfm4's names",
             fputs(hex_literal(printer->arena, *item), printer->out))
PLAIN_FORMAT(pfm_slots, uint16_t, "libpfm4's events, by the hash of their names",
             put_number(printer->out, *item, false))
PLAIN_FORMAT(pmu_names, evc_string, "its own name first", put_text(printer, *item))

static void put_strings(const struct printer *printer)
{
    fputs("    /* strings */\n    {\n        \"\",\n", printer->out);
    FOR_EACH (string, printer->names->layout->strings) {
        fputs("        ", printer->out);
        put_string(printer->out, string->text);
        fputs(",\n", printer->out);
    }
    fputs("    },\n", printer->out);
}

struct table_format {
    const char *name;
    const char *type;
    size_t item_size;
    size_t place; /* Of its struct evc_table within struct evc_tables */
    const char *heading;
    void (*put_item)(const struct printer *printer, const void *item);
};

static const struct table_format formats[] = {
#define TABLE_FORMAT(name, type) \
    {#name, #type, sizeof(type), offsetof(struct evc_tables, name), name##_heading, put_##name},
    EVC_ITEM_TABLES(TABLE_FORMAT)
#undef TABLE_FORMAT
};

static struct evc_table table_of(const struct pmu *pmu, const struct table_format *format)
{
    struct evc_table table;

    memcpy(&table, (const char *)tables_of(pmu) + format->place, sizeof table);
    return table;
}

static void put_table(const struct printer *printer, const struct table_format *format)
{
    struct evc_table table = table_of(printer->pmu, format);
    const char *items = (const char *)tables_of(printer->pmu) + table.offset;
    size_t per_line = format->item_size > sizeof(uint32_t) ? 1 : 7;

    if (!table.count)
        return;
    fprintf(printer->out, "    /* %s: %s */\n    {", format->name, format->heading);
    for (size_t i = 0; i < table.count; i++) {
        fputs(i % per_line ? " " : "\n        ", printer->out);
        format->put_item(printer, items + i * format->item_size);
        putc(',', printer->out);
    }
    fputs("\n    },\n", printer->out);
}

/* A struct of arrays gives each string a name, and `offsetof` its offset. */
static struct string_names put_string_layout(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    const struct layout *layout = layout_of(pmu->tables);
    struct string_names names = {layout, NEW_ARRAY(arena, const char *, layout->strings.count)};
    struct namer namer = {arena, {0}};

    fprintf(out, "\nstruct %s_strings {\n    char none[1];\n", pmu->name);
    for (size_t i = 0; i < layout->strings.count; i++) {
        const struct pooled_string *string = &layout->strings.items[i];
        char wish[3 * LIMIT_NAME_BYTES];

        /* The prefix keeps the members clear of keywords and macros. */
        *stpncpy(stpcpy(stpcpy(wish, string->role ? string->role : "name"), "_"), string->owner,
                 2 * (size_t)LIMIT_NAME_BYTES) = '\0';
        names.items[i] = unique_name(&namer, wish);
        PUT(out, "    char ", names.items[i], "[");
        put_number(out, strlen(string->text) + 1, false);
        PUT(out, "];\n");
    }
    fputs("};\n", out);
    return names;
}

static void put_text_member(const struct printer *printer, evc_string text, const char *name)
{
    fputs("        ", printer->out);
    put_text(printer, text);
    fprintf(printer->out, ", /* %s */\n", name);
}

static void put_words_member(const struct printer *printer, const uint64_t words[EVC_WORDS],
                             const char *name)
{
    fputs("        ", printer->out);
    put_items(printer, WORD_KINDS, words);
    fprintf(printer->out, ", /* %s */\n", name);
}

static void put_letter_fields(FILE *out, const struct evc_tables *tables)
{
    for (size_t letter = 0; letter < EVC_LETTERS; letter++) {
        fputs(letter ? ", " : "        {", out);
        put_number(out, tables->letter_fields[letter], false);
    }
    fputs("},\n", out);
}

static void put_head(const struct printer *printer)
{
    const struct pmu *pmu = printer->pmu;
    const struct evc_tables *tables = tables_of(pmu);
    FILE *out = printer->out;

    fputs("    {\n", out);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        fprintf(out,
                table_of(pmu, &formats[i]).count ? "        TABLE(%s, %u),\n"
                                                 : "        {0, 0}, /* %s */\n",
                formats[i].name, table_of(pmu, &formats[i]).count);
    fprintf(out, "        TABLE(strings, %u),\n", tables->strings.count);

#define PUT_TEXT(member) put_text_member(printer, tables->member, #member)
#define PUT_NUMBER(member) \
    fprintf(out, "        %lld, /* " #member " */\n", (long long)tables->member)
#define PUT_BITS(member) \
    fprintf(out, "        %s, /* " #member " */\n", hex_literal(printer->arena, tables->member))
#define PUT_WORDS(member) put_words_member(printer, tables->member, #member)
    PUT_TEXT(title);
    PUT_TEXT(license);
    PUT_TEXT(family);
    PUT_TEXT(perf_name);
    PUT_TEXT(perf_prefix);
    PUT_NUMBER(perf_type);
    PUT_NUMBER(event_count);
    PUT_BITS(short_words);
    PUT_NUMBER(kind);
    PUT_NUMBER(scope);
    PUT_NUMBER(supports);
    PUT_NUMBER(claim_words);
    PUT_NUMBER(name_parts);
    PUT_NUMBER(own_strings);
    PUT_NUMBER(names_bind);
    put_letter_fields(printer->out, tables);
    PUT_BITS(member_bits);
    PUT_WORDS(field_bits);
    PUT_WORDS(drop_bits);
    PUT_WORDS(modifier_bits);
    PUT_WORDS(raw_mask_bits);
    PUT_WORDS(key_bits);
    fputs("    },\n", out);
}

void put_tables(FILE *out, struct arena *arena, const struct pmu *pmu)
{
    struct string_names names = put_string_layout(out, arena, pmu);
    struct printer printer = {out, arena, pmu, &names};

    fprintf(out, "\n#define TEXT(name) offsetof(struct %s_strings, name)\n", pmu->name);
    fprintf(out, "#define TABLE(name, count) {offsetof(struct %s_tables, name), count}\n",
            pmu->name);
    fprintf(out, "#define TABLES %s_tables\n", pmu->name);
    fprintf(out, "\nstatic const struct %s_tables {\n    struct evc_tables head;\n", pmu->name);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (table_of(pmu, &formats[i]).count)
            fprintf(out, "    %s %s[%u];\n", formats[i].type, formats[i].name,
                    table_of(pmu, &formats[i]).count);
    fprintf(out, "    struct %s_strings strings;\n} %s_tables = {\n", pmu->name, pmu->name);
    put_head(&printer);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        put_table(&printer, &formats[i]);
    put_strings(&printer);
    fputs("};\n\n#undef TEXT\n#undef TABLE\n", out);
}
