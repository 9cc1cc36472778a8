/* The names of what a request can hold besides events: a PMU, modifiers, words and counters. */
#include "tables/reader.h"

/* In the order of enum evc_modifier. Arrays in place of pointers need no relocation. */
static const struct {
    char name[11];
    char short_name[2];
    char doc[43];
} standard_modifiers[] = {
    {"user", "u", "Count in user mode"},
    {"kernel", "k", "Count in the kernel"},
    {"hypervisor", "h", "Count in the hypervisor"},
    {"period", "", "Overflow after this many events"},
    {"interrupt", "", "Interrupt on overflow"},
    {"precise", "p", "Sample precisely: p, pp or ppp"},
    {"host", "H", "Count outside virtual machines"},
    {"guest", "G", "Count inside virtual machines"},
};

int evc_refuse_pmu(const struct evc_pmu *pmu, struct evc_error *error)
{
    if (!pmu)
        return evc_refuse(error, EVC_UNKNOWN, "no PMU is chosen");
    return evc_refuse(error, EVC_INVALID, "the tables have ABI %u and the runtime %u; %s",
                      (unsigned)pmu->abi, (unsigned)EVC_TABLE_ABI,
                      pmu->abi < EVC_TABLE_ABI ? "regenerate the tables with a newer evc"
                                               : "update the evc runtime");
}

/* libpfm4 numbers the boxes of an uncore unit, as in skx_unc_imc0. */
static size_t without_box(const struct evc_tables *tables, const char *text, size_t length)
{
    while (tables->kind == EVC_KIND_UNCORE && length && text[length - 1] >= '0' &&
           text[length - 1] <= '9')
        length--;
    return length;
}

bool evc_answers_to(const struct evc_tables *tables, const char *text, size_t length)
{
    size_t stem = without_box(tables, text, length);

    for (uint32_t i = 0; i < tables->pmu_names.count; i++) {
        const char *name = evc_text_of(tables, evc_table_pmu_names(tables)[i]);

        /* Its own name takes no number, since a sibling may be called so. */
        if (evc_same_name(name, text, length) ||
            (i && stem < length && evc_same_name(name, text, stem)))
            return true;
    }
    return false;
}

const char *evc_modifier_name(enum evc_modifier modifier)
{
    return standard_modifiers[evc_lowest_bit((uint64_t)modifier)].name;
}

const char *evc_word_name(enum evc_word word)
{
    static const char names[EVC_WORDS][8] = {"config", "config1", "config2", "config3", "extra"};

    return (unsigned)word < EVC_WORDS ? names[word] : "";
}

static const char *first_spelling(const struct evc_tables *tables, uint32_t field)
{
    for (uint32_t i = 0; i < tables->spellings.count; i++)
        if (evc_table_spellings(tables)[i].field == field)
            return evc_text_of(tables, evc_table_spellings(tables)[i].name);
    return "";
}

bool evc_describe_modifier(const struct evc_tables *tables, size_t index,
                           struct evc_modifier_info *info)
{
    EVC_EACH_BIT (bit, tables->supports) {
        if (index-- == 0) {
            *info = (struct evc_modifier_info){
                .name = standard_modifiers[bit].name,
                .short_name = standard_modifiers[bit].short_name,
                .doc = standard_modifiers[bit].doc,
                .max = evc_modifier_max((enum evc_modifier)evc_bit(bit))};
            return true;
        }
    }
    for (uint32_t i = 0; i < tables->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(tables)[i];

        if (field->flags & EVC_FIELD_MODIFIER && index-- == 0) {
            *info = (struct evc_modifier_info){.name = evc_text_of(tables, field->name),
                                               .short_name = first_spelling(tables, i),
                                               .doc = evc_text_of(tables, field->doc),
                                               .max = evc_low_bits(field->width)};
            return true;
        }
    }
    return false;
}

void evc_print_counters(struct evc_text *text, const struct evc_tables *tables, uint64_t counters)
{
    const struct evc_counter *table = evc_table_counters(tables);

    while (counters) {
        unsigned first = evc_lowest_bit(counters);
        unsigned last = first;

        while (counters >> last & 2 && table[last + 1].index == table[last].index + 1)
            last++;
        if (last == first + 1)
            last = first;
        evc_print(text, "%s", evc_text_of(tables, table[first].name));
        if (last > first)
            evc_print(text, " to %s", evc_text_of(tables, table[last].name));
        counters &= ~evc_low_bits(last + 1);
        evc_print(text, counters ? ", " : "");
    }
}

size_t evc_format_counters(const struct evc_pmu *pmu, uint64_t counters, char *buffer, size_t size)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    struct evc_text text = evc_start_text(buffer, size);

    if (tables)
        evc_print_counters(&text, tables, counters & evc_low_bits(tables->counters.count));
    return text.length;
}

static int refuse_counter(const struct evc_tables *tables, const char *text, size_t length,
                          struct evc_error *error)
{
    if (!tables->counters.count)
        return evc_refuse(error, EVC_UNKNOWN, "the counters of %s are not known",
                          evc_name_of(tables));
    if (error) {
        evc_refuse(error, EVC_UNKNOWN, "%s has no counter '%.*s'; it has ", evc_name_of(tables),
                   evc_quoted_length(text, text + length), text);

        struct evc_text message = evc_message(error);
        evc_print_counters(&message, tables, evc_low_bits(tables->counters.count));
    }
    return EVC_UNKNOWN;
}

int evc_counter_named(const struct evc_tables *tables, const char *name, size_t length,
                      struct evc_error *error)
{
    for (uint32_t i = 0; i < tables->counters.count; i++)
        if (evc_same_name(evc_text_of(tables, evc_table_counters(tables)[i].name), name, length))
            return (int)i;
    return refuse_counter(tables, name, length, error);
}

int evc_find_counter(const struct evc_pmu *pmu, const char *name, struct evc_error *error)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables)
        return evc_refuse_pmu(pmu, error);
    return evc_counter_named(tables, name ? name : "", name ? evc_length(name) : 0, error);
}
