#include "model.h"

#include <ctype.h>

#include "internal.h"

char *symbol_from(struct arena *arena, const char *text)
{
    char *symbol = arena_strdup(arena, text);

    for (char *at = symbol; *at; at++)
        *at = (char)(isalnum((unsigned char)*at) ? toupper((unsigned char)*at) : '_');
    return symbol;
}

const char *name_symbol(struct arena *arena, const struct name *name)
{
    return name->symbol ? name->symbol : symbol_from(arena, name->full);
}

const char *counters_text(struct arena *arena, const struct pmu *pmu, uint64_t counters)
{
    struct evc_text measure = evc_start_text(NULL, 0);

    evc_print_counters(&measure, pmu->tables, counters);

    struct evc_text text =
        evc_start_text(NEW_ARRAY(arena, char, measure.length + 1), measure.length + 1);
    evc_print_counters(&text, pmu->tables, counters);
    return text.buffer;
}

uint64_t bits_extract(const struct bits *bits, uint64_t word)
{
    return bits->width ? evc_extract(bits->runs.items, word) : 0;
}

uint64_t bits_deposit(const struct bits *bits, uint64_t value)
{
    return bits->width ? evc_deposit(bits->runs.items, value) : 0;
}
