/* The names of what an event string can hold besides events: modifiers, words and counters. */
#include "request.h"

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
};

const char *evc_modifier_name(enum evc_modifier modifier)
{
    return standard_modifiers[evc_lowest_bit((uint64_t)modifier)].name;
}

const char *evc_word_name(enum evc_word word)
{
    static const char names[EVC_WORDS][8] = {"config", "config1", "config2", "extra"};

    return names[word];
}

static const char *first_spelling(const struct evc_pmu *pmu, uint32_t field)
{
    for (uint32_t i = 0; i < pmu->spellings.count; i++)
        if (evc_table_spellings(pmu)[i].field == field)
            return evc_text_of(pmu, evc_table_spellings(pmu)[i].name);
    return "";
}

EVC_COLD bool evc_get_modifier(const struct evc_pmu *pmu, size_t index,
                               struct evc_modifier_info *info)
{
    EVC_EACH_BIT (bit, pmu->supports) {
        if (index-- == 0) {
            *info = (struct evc_modifier_info){
                standard_modifiers[bit].name, standard_modifiers[bit].short_name,
                standard_modifiers[bit].doc, evc_modifier_max((enum evc_modifier)evc_bit(bit))};
            return true;
        }
    }
    for (uint32_t i = 0; i < pmu->fields.count; i++) {
        const struct evc_field *field = &evc_table_fields(pmu)[i];

        if (field->flags & EVC_FIELD_MODIFIER && index-- == 0) {
            *info = (struct evc_modifier_info){evc_text_of(pmu, field->name),
                                               first_spelling(pmu, i), evc_text_of(pmu, field->doc),
                                               evc_low_bits(field->width)};
            return true;
        }
    }
    return false;
}

int evc_counter_named(const struct evc_pmu *pmu, const char *name, size_t length,
                      struct evc_error *error)
{
    for (uint32_t i = 0; i < pmu->counters.count; i++)
        if (evc_same_name(evc_text_of(pmu, evc_table_counters(pmu)[i].name), name, length))
            return (int)i;
    return evc_refuse_counter(pmu, name, error);
}

int evc_find_counter(const struct evc_pmu *pmu, const char *name, struct evc_error *error)
{
    return evc_counter_named(pmu, name, evc_length(name), error);
}
