#include "model/model.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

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
    size_t size = evc_format_counters(pmu->tables, counters, NULL, 0) + 1;
    char *text = NEW_ARRAY(arena, char, size);

    evc_format_counters(pmu->tables, counters, text, size);
    return text;
}

struct evc_code code_of_words(const uint64_t words[EVC_WORDS])
{
    struct evc_code code = {
        .user = true, .kernel = true, .hypervisor = true, .host = true, .guest = true};

    memcpy(code.word, words, sizeof code.word);
    return code;
}

static struct evc_id_ranges ranges_of(const struct id_pattern *id)
{
    return (struct evc_id_ranges){id->ranges.items, id->ranges.count, id->vendor != NULL};
}

bool ids_overlap(const struct id_pattern *a, const struct id_pattern *b, enum evc_id_key ignored)
{
    return (!a->vendor || !b->vendor || strcasecmp(a->vendor, b->vendor) == 0) &&
           evc_ranges_overlap(ranges_of(a), ranges_of(b), ignored);
}

uint64_t bits_extract(const struct bits *bits, uint64_t word)
{
    return bits->width ? evc_extract(bits->runs.items, word) : 0;
}

uint64_t bits_deposit(const struct bits *bits, uint64_t value)
{
    return bits->width ? evc_deposit(bits->runs.items, value) : 0;
}

const char *metric_key(struct arena *arena, const char *name)
{
    char *key = arena_strdup(arena, name);

    for (char *at = key; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return key;
}
