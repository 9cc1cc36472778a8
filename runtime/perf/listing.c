/* Reads the folder of one of the kernel's PMUs. */
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>

#include "perf/kernel.h"

/* The first fault is kept. */
static void blame(struct evc_pool *pool, const char *folder, const char *name, const char *text,
                  const char *expected, const char **fault)
{
    if (*fault)
        return;
    if (text && *text)
        *fault = evc_keep(pool, "%s/%s should hold %s, not '%.60s'", folder, name, expected, text);
    else
        *fault = evc_keep(pool, "%s/%s is %s; it should hold %s", folder, name,
                          text ? "empty" : "missing", expected);
}

const char *evc_read_file(struct evc_pool *pool, const char *folder, const char *name,
                          const char **fault)
{
    char *line = evc_read_line("%s/%s", folder, name);

    if (!line && errno == ENOENT)
        return NULL;
    if (!line) {
        *fault = evc_keep(pool, "cannot read %s/%s: %s", folder, name, strerror(errno));
        return "";
    }
    for (size_t end = strlen(line); end && strchr(" \t", line[end - 1]);)
        line[--end] = '\0';

    const char *text = evc_keep(pool, "%s", line);
    free(line);
    return text;
}

const char *evc_read_cpus(struct evc_pool *pool, const char *folder, const char *name,
                          const char **fault)
{
    const char *cpus = evc_read_file(pool, folder, name, fault);
    const char *rest = cpus;
    unsigned unused = 0;

    for (unsigned first, last; rest && *rest; unused = last + 1) {
        if (!evc_next_range(&rest, &first, &last) || first < unused) {
            blame(pool, folder, name, cpus, "a list of CPUs such as 0-3,8", fault);
            return "";
        }
    }
    return cpus;
}

/* Returns false if the file is missing or bad. */
static bool read_number(struct evc_pool *pool, struct evc_kernel_pmu *pmu, const char *name,
                        uint64_t most, uint64_t *value)
{
    const char *text = evc_read_file(pool, pmu->path, name, &pmu->fault);
    bool is_number = text && evc_span_number(evc_span_of(text), value) && *value <= most;

    if (text && !is_number)
        blame(pool, pmu->path, name, text, "a number", &pmu->fault);
    return is_number;
}

/* Such as config1:0-7,32-35 */
static bool parse_format(const char *text, struct evc_format_file *format)
{
    struct evc_span word = {text, strcspn(text, ":")};
    unsigned first;
    unsigned last;

    while (format->word < EVC_EXTRA && !evc_span_is(word, evc_word_name(format->word)))
        format->word++;
    if (format->word == EVC_EXTRA || !text[word.length])
        return false;
    for (text += word.length + 1; *text; format->mask |= evc_low_bits(last - first + 1) << first)
        if (!evc_next_range(&text, &first, &last) || last > 63)
            return false;
    return format->mask;
}

/* A folder that is not there is empty. */
static struct evc_folder list_files(struct evc_pool *pool, struct evc_kernel_pmu *pmu,
                                    const char *folder)
{
    struct evc_folder files = evc_list_folder("%s", folder);

    if (files.count < 0 && errno != ENOENT)
        pmu->fault = evc_keep(pool, "cannot read %s: %s", folder, strerror(errno));
    files.count = files.count < 0 ? 0 : files.count;
    return files;
}

static void read_formats(struct evc_pool *pool, struct evc_kernel_pmu *pmu)
{
    const char *folder = evc_keep(pool, "%s/format", pmu->path);
    struct evc_folder files = list_files(pool, pmu, folder);

    pmu->formats = evc_allocate(pool, (size_t)files.count, sizeof *pmu->formats);
    for (int i = 0; pmu->formats && i < files.count; i++) {
        struct evc_format_file *format = &pmu->formats[pmu->format_count++];

        format->name = evc_keep(pool, "%s", files.entries[i]->d_name);

        const char *text = evc_read_file(pool, folder, format->name, &format->fault);
        if (!text || !parse_format(text, format))
            blame(pool, folder, format->name, text, "bits such as config:0-7", &format->fault);
    }
    evc_free_folder(files);
}

bool evc_read_scale(const char *text, double *scale)
{
    locale_t plain = newlocale(LC_NUMERIC_MASK, "C", (locale_t)0);
    char *end = NULL;

    if (!plain)
        return false;
    *scale = strtod_l(text, &end, plain);
    freelocale(plain);
    return !*end && isfinite(*scale) && *scale > 0;
}

/* The files that say more about an event have its name, and one of these endings. */
static bool is_note(const char *name)
{
    static const char endings[][10] = {".scale", ".unit", ".snapshot", ".per-pkg"};
    const char *dot = strrchr(name, '.');

    for (size_t i = 0; dot && i < EVC_COUNT_OF(endings); i++)
        if (strcmp(dot, endings[i]) == 0)
            return true;
    return false;
}

static bool are_terms(const char *text)
{
    struct evc_perf_term term = {0};

    while (evc_next_term(&text, &term))
        continue;
    return term.whole.start && !*text;
}

static void read_event(struct evc_pool *pool, const char *folder, bool has_notes,
                       struct evc_event_file *event)
{
    event->terms = evc_read_file(pool, folder, event->name, &event->fault);
    event->unit = "";
    event->scale = 1;
    if (!event->terms || !are_terms(event->terms))
        blame(pool, folder, event->name, event->terms, "terms such as event=0x3c", &event->fault);
    if (!has_notes)
        return;

    const char *name = evc_keep(pool, "%s.scale", event->name);
    const char *text = evc_read_file(pool, folder, name, &event->fault);
    if (text && !evc_read_scale(text, &event->scale))
        blame(pool, folder, name, text, "a number above 0", &event->fault);

    name = evc_keep(pool, "%s.unit", event->name);
    text = evc_read_file(pool, folder, name, &event->fault);
    if (text && !*text)
        blame(pool, folder, name, text, "a unit", &event->fault);
    event->unit = text ? text : "";
}

static void read_events(struct evc_pool *pool, struct evc_kernel_pmu *pmu)
{
    const char *folder = evc_keep(pool, "%s/events", pmu->path);
    struct evc_folder files = list_files(pool, pmu, folder);
    bool has_notes = false;

    for (int i = 0; i < files.count; i++)
        has_notes |= is_note(files.entries[i]->d_name);
    pmu->events = evc_allocate(pool, (size_t)files.count, sizeof *pmu->events);
    for (int i = 0; pmu->events && i < files.count; i++) {
        if (is_note(files.entries[i]->d_name))
            continue;
        pmu->events[pmu->event_count].name = evc_keep(pool, "%s", files.entries[i]->d_name);
        read_event(pool, folder, has_notes, &pmu->events[pmu->event_count++]);
    }
    evc_free_folder(files);
}

/* Where a PMU lists no `slots`, its topdown events are ordinary ones. */
static void find_shares(struct evc_kernel_pmu *pmu)
{
    const struct evc_event_file *slots = evc_find_event_file(pmu, evc_span_of("slots"));
    uint64_t words[EVC_EXTRA];

    if (!slots || evc_apply_event_file(pmu, slots, NULL, words, NULL) < 0)
        return;
    pmu->slots = words[EVC_CONFIG];
    for (size_t i = 0; i < pmu->event_count && pmu->share_count < EVC_MAX_SHARES; i++)
        if (strncmp(pmu->events[i].name, "topdown-", strlen("topdown-")) == 0 &&
            evc_apply_event_file(pmu, &pmu->events[i], NULL, words, NULL) == EVC_OK)
            pmu->shares[pmu->share_count++] = words[EVC_CONFIG];
}

void evc_read_kernel_pmu(struct evc_pool *pool, struct evc_kernel_pmu *pmu)
{
    const char *alias = evc_read_file(pool, pmu->path, "alias", &pmu->fault);
    const char *mask = evc_read_cpus(pool, pmu->path, "cpumask", &pmu->fault);
    const char *cpus = mask ? NULL : evc_read_cpus(pool, pmu->path, "cpus", &pmu->fault);
    uint64_t number = 0;

    pmu->alias = alias ? alias : "";
    pmu->cpus = mask ? mask : cpus;
    pmu->is_core = cpus || strcmp(pmu->name, "cpu") == 0 || strcmp(pmu->name, "cpum_cf") == 0;

    /* Without its CPUs, a type of core would be left out, and a box counted once for each CPU. */
    if (!cpus && strncmp(pmu->name, "cpu_", strlen("cpu_")) == 0) {
        blame(pool, pmu->path, "cpus", NULL, "a list of CPUs", &pmu->fault);
        pmu->is_core = true;
    }
    if (!mask && strncmp(pmu->name, "uncore_", strlen("uncore_")) == 0)
        blame(pool, pmu->path, "cpumask", NULL, "a list of CPUs", &pmu->fault);
    pmu->machine_wide = mask && !pmu->is_core;
    if (!read_number(pool, pmu, "type", UINT32_MAX, &number))
        blame(pool, pmu->path, "type", NULL, "a number", &pmu->fault);
    pmu->type = (uint32_t)number;
    pmu->max_precise =
        pmu->is_core && read_number(pool, pmu, "caps/max_precise", 3, &number) ? (int)number : -1;
    read_formats(pool, pmu);
    read_events(pool, pmu);
    if (pmu->is_core)
        find_shares(pmu);
}
