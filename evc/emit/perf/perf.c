/*
 * Event files for Linux's tools/perf/pmu-events. Each event is given as whole words, so that its
 * encoding does not depend on what a kernel calls the fields.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "emit/emitter.h"
#include "emit/perf/perf.h"
#include "model/architecture.h"
#include "support/buffer.h"
#include "support/json.h"

enum {
    LINE_PER_KEY = 2
};

/* jevents.py knows these units, and puts "uncore_" before any other. */
static const char *const known_units[][2] = {
    {"cpu", ""},
    {"cpu_core", "cpu_core"},
    {"cpu_atom", "cpu_atom"},
    {"amd_l3", "L3PMC"},
    {"amd_df", "DFPMC"},
    {"amd_umc", "UMCPMC"},
    {"cpum_cf", "CPU-M-CF"},
    {"cpum_sf", "CPU-M-SF"},
    {"pai_crypto", "PAI-CRYPTO"},
    {"pai_ext", "PAI-EXT"},
    {"hisi_sicl_cpa", "hisi_sicl,cpa"},
    {"hisi_sccl_ddrc", "hisi_sccl,ddrc"},
    {"hisi_sccl_hha", "hisi_sccl,hha"},
    {"hisi_sccl_l3c", "hisi_sccl,l3c"},
    {"imx8_ddr", "imx8_ddr"},
    {"imx9_ddr", "imx9_ddr"},
    {"ali_drw", "ali_drw"},
    {"arm_cmn", "arm_cmn"},
};

/* jevents.py gives these names its own codes, whatever the file says. */
static const struct {
    const char *name;
    uint64_t config;
} overridden[] = {
    {"inst_retired.any", 0xc0},      {"inst_retired.any_p", 0xc0},
    {"cpu_clk_unhalted.ref", 0x300}, {"cpu_clk_unhalted.thread", 0x3c},
    {"cpu_clk_unhalted.core", 0x3c}, {"cpu_clk_unhalted.thread_any", 0x20003c},
};

static bool is_arm_core(const struct pmu *pmu)
{
    FOR_EACH (id, pmu->identity.ids)
        if (architecture_of(id) == EVC_ID_IMPLEMENTER)
            return pmu->kind == EVC_KIND_CORE;
    return strncmp(pmu->identity.perf_name, "armv", strlen("armv")) == 0;
}

static const char *unit_key(const struct pmu *pmu, const char *perf_name)
{
    static const char uncore[] = "uncore_";

    for (size_t i = 0; i < COUNT_OF(known_units); i++)
        if (strcmp(perf_name, known_units[i][0]) == 0)
            return known_units[i][1];
    if (strncmp(perf_name, uncore, strlen(uncore)) == 0 && perf_name[strlen(uncore)])
        return perf_name + strlen(uncore);
    return *perf_name && is_arm_core(pmu) ? "" : NULL;
}

/*
 * jevents.py pastes text into a C string, and into a comment beside it. It escapes quotes and line
 * breaks in descriptions, but nothing else, and miscounts offsets after a backslash and "000".
 */
static const char *pasteable(struct arena *arena, const char *text, bool escaped_later)
{
    char *result = NEW_ARRAY(arena, char, 3 * strlen(text) + 1);
    char *end = result;

    for (const char *at = text; *at; at++) {
        if (*at == '\\' || (*at == '"' && !escaped_later))
            *end++ = '\\';
        *end++ = (char)(!escaped_later && (*at == '\n' || *at == '\r') ? ' ' : *at);
        if (!strncmp(at, "*/", 2) || !strncmp(at, "/*", 2) || !strncmp(at, "??", 2) ||
            !strncmp(at, "\\000", 4))
            *end++ = ' ';
    }
    return result;
}

/* The first two names that perf cannot tell apart, though they count different things. */
struct namesakes {
    const struct name *first;
    const struct name *other;
};

static struct map find_namesakes(struct arena *arena, const struct pmu *pmu)
{
    struct map by_code = {0};

    FOR_EACH (each, pmu->names) {
        const struct name *name = *each;
        struct namesakes *known = map_find(&by_code, name->code, EVC_EXTRA * sizeof *name->code);

        if (!name->complete || name->twin || (name->event ? name->event : name)->perf)
            continue;
        if (!known)
            map_add(arena, &by_code, name->code, EVC_EXTRA * sizeof *name->code,
                    arena_copy(arena, &(struct namesakes){name, NULL}, 1, sizeof *known));
        else if (!known->other &&
                 ((pmu->counters.count && !(known->first->usable & name->usable)) ||
                  known->first->code[EVC_EXTRA] != name->code[EVC_EXTRA]))
            known->other = name;
    }
    return by_code;
}

/* Why perf would count something else under this name, or NULL. */
static const char *objection(struct arena *arena, const struct name *name,
                             const struct map *by_code)
{
    const struct name *event = name->event ? name->event : name;
    const struct namesakes *namesakes =
        map_find(by_code, name->code, EVC_EXTRA * sizeof *name->code);

    if (event->perf)
        return arena_printf(arena, "perf counts it as '%s'", event->perf);
    if (!name->complete)
        return "it needs a mask of another group too, and perf has one name for an event";
    if (namesakes && namesakes->other)
        return arena_printf(arena, "%s and %s have the same code, and perf cannot tell them apart",
                            namesakes->first->full, namesakes->other->full);
    for (size_t i = 0; i < COUNT_OF(overridden); i++)
        if (strcasecmp(name->full, overridden[i].name) == 0 &&
            (name->code[EVC_CONFIG] != overridden[i].config || name->code[EVC_CONFIG1] ||
             name->code[EVC_CONFIG2] || name->code[EVC_CONFIG3]))
            return arena_printf(arena, "perf gives this name the code 0x%" PRIx64 " on any PMU",
                                overridden[i].config);
    return NULL;
}

static const char *filter_terms(struct arena *arena, const struct name *name)
{
    const char *terms = "";

    for (int word = EVC_CONFIG1; word < EVC_EXTRA; word++)
        if (name->code[word])
            terms = arena_printf(arena, "%s%s%s=0x%" PRIx64, terms, *terms ? "," : "",
                                 evc_word_name((enum evc_word)word), name->code[word]);
    return terms;
}

static const char *description(struct arena *arena, const struct name *name)
{
    const char *of_event = name->event ? name->event->doc : NULL;

    if (of_event && name->doc)
        return arena_printf(arena, "%s: %s", of_event, name->doc);
    return name->doc ? name->doc : of_event ? of_event : "";
}

/* perf reads the number with strtod(), which must not go on into the unit. */
static const char *scale_and_unit(struct arena *arena, const char *scale, const char *unit)
{
    const char *both = arena_printf(arena, "%s%s", scale, unit);
    char *end;

    strtod(both, &end);
    return pasteable(arena,
                     end == both + strlen(scale) ? both : arena_printf(arena, "%s %s", scale, unit),
                     false);
}

static void put_event(struct json *json, struct arena *arena, const struct name *name,
                      bool with_description)
{
    const struct name *event = name->event ? name->event : name;
    const char *errata = name->errata ? name->errata : event->errata;
    const char *scale = name->scale ? name->scale : event->scale;
    const char *unit = name->unit ? name->unit : event->unit;

    json_string(json, "EventName", name->full);
    json_hex(json, "ConfigCode", name->code[EVC_CONFIG]);
    json_optional(json, "Filter", filter_terms(arena, name));
    if (with_description)
        json_optional(json, "BriefDescription", pasteable(arena, description(arena, name), true));
    if (name->deprecated || event->deprecated)
        json_string(json, "Deprecated", "1");
    if (scale || unit)
        json_string(json, "ScaleUnit",
                    scale_and_unit(arena, scale ? scale : "1", unit ? unit : ""));
    if (errata)
        json_string(json, "Errata", pasteable(arena, errata, false));
}

static void put_metric(struct json *json, const struct emission *emission, struct arena *arena,
                       const struct metric *metric, const char *value, const char *threshold)
{
    const char *groups = "";

    FOR_EACH (group, metric->groups)
        groups = arena_printf(arena, "%s%s%s", groups, *groups ? ";" : "", *group);
    json_string(json, "MetricName", metric->name);
    json_string(json, "MetricExpr", value);
    json_optional(json, "MetricThreshold", threshold);
    json_optional(json, "MetricGroup", groups);
    if (metric->unit)
        json_string(json, "ScaleUnit", scale_and_unit(arena, "1", metric->unit));
    if (emission->with_descriptions && metric->doc)
        json_optional(json, "BriefDescription", pasteable(arena, metric->doc, true));
}

static void put_metrics(struct json *json, const struct emission *emission, struct arena *arena,
                        const struct pmu *pmu, const char *unit, const struct map *names)
{
    FOR_EACH (each, pmu->metrics) {
        const struct metric *metric = *each;
        const char *reason = NULL;
        const char *value =
            metric->hidden ? NULL : perf_formula(arena, pmu, names, metric->value, &reason);

        if (reason)
            report(emission->output->diag, CHECK_EXPORT, metric->span, "%s of %s is left out: %s",
                   metric->name, pmu->name, reason);
        if (!value)
            continue;
        json_open(json, NULL, '{');
        put_metric(json, emission, arena, metric, value,
                   metric->notable ? perf_formula(arena, pmu, names, metric->notable, &reason)
                                   : NULL);
        json_optional(json, "Unit", unit);
        json_close(json, '}');
    }
}

/* Returns how many it wrote, and adds their names to `names`. */
static size_t put_events(struct json *json, const struct emission *emission, struct arena *arena,
                         const struct pmu *pmu, const char *unit, struct map *names)
{
    struct map by_code = find_namesakes(arena, pmu);
    size_t count = 0;

    FOR_EACH (event, pmu->events) {
        /* An event that needs a mask is there with each of them. */
        for (size_t i = event->complete ? 0 : 1; i <= event->masks.count; i++) {
            const struct name *name = i ? &event->masks.items[i - 1] : event;
            const char *reason = objection(arena, name, &by_code);

            if (reason) {
                report(emission->output->diag, CHECK_EXPORT, name->span, "%s of %s is left out: %s",
                       name->full, pmu->name, reason);
                continue;
            }
            json_open(json, NULL, '{');
            if (!count++)
                json_string(json, "Generator",
                            arena_printf(arena, OUTPUT_MARK "%s%s",
                                         pmu->license ? ". Licence of the data: " : "",
                                         pmu->license ? pmu->license : ""));
            map_add_text(arena, names, name->full, name);
            put_event(json, arena, name, emission->with_descriptions);
            json_optional(json, "Unit", unit);
            if (pmu->scope == EVC_SCOPE_DIE || pmu->scope == EVC_SCOPE_PACKAGE)
                json_string(json, "PerPkg", "1");
            json_close(json, '}');
        }
    }
    return count;
}

static void keep_ids(struct arena *arena, struct perf_unit *unit, const struct pmu *pmu)
{
    FOR_EACH (id, pmu->identity.ids) {
        struct id_pattern copy = {id->span, id->vendor ? arena_strdup(arena, id->vendor) : NULL,
                                  .fallback = id->fallback};

        FOR_EACH (range, id->ranges)
            PUSH(arena, copy.ranges, *range);
        PUSH(arena, unit->ids, copy);
    }
}

static void add_pmu(const struct emission *emission, struct arena *arena, const struct pmu *pmu)
{
    struct arena *lasting = emission->output->arena;
    struct diag *diag = emission->output->diag;
    struct span span = pmu->identity.names.items[0].span;
    perf_unit_list *units = emission->state;
    struct perf_unit *unit = NEW(lasting, struct perf_unit);
    struct map names = {0};
    struct buffer buffer;

    unit->name = arena_strdup(lasting, pmu->name);
    unit->perf_name = arena_strdup(lasting, pmu->identity.perf_name);
    unit->key = pmu->perf_type < 0 ? unit_key(pmu, unit->perf_name) : NULL;
    if (!*unit->perf_name) {
        report(diag, CHECK_EXPORT, span, "%s is left out: Linux has no driver for it", pmu->name);
        return;
    }
    if (!unit->key) {
        report(diag, CHECK_EXPORT, span,
               "%s is left out: perf's files cannot name the unit '%s', only cores, uncore_* and "
               "a few others",
               pmu->name, unit->perf_name);
        return;
    }

    struct json json = {open_buffer(&buffer), .open_depth = LINE_PER_KEY};
    json_open(&json, NULL, '[');
    size_t count = put_events(&json, emission, arena, pmu, unit->key, &names);
    put_metrics(&json, emission, arena, pmu, unit->key, &names);
    json_close(&json, ']');
    unit->events = close_buffer(&buffer, lasting);
    if (!count)
        return;
    if (!pmu->identity.ids.count)
        report(diag, CHECK_EXPORT, span, "%s has no 'detect', so it gets no line in mapfile.csv",
               pmu->name);
    keep_ids(lasting, unit, pmu);
    PUSH(lasting, *units, unit);
}

/* jevents.py passes over the first line. */
static void put_map(struct output *output, perf_folder_list folders, const char *architecture)
{
    FILE *out = output_file(output, arena_printf(output->arena, "%s/mapfile.csv", architecture));

    fputs("# " OUTPUT_MARK ". Put these lines above perf's own, since the first match wins.\n",
          out);
    FOR_EACH (folder, folders)
        if (strcmp((*folder)->architecture, architecture) == 0)
            FOR_EACH (id, (*folder)->ids)
                fprintf(out, "%s,v1,%s,core\n", *id, (*folder)->name);
}

static void finish(const struct emission *emission)
{
    struct output *output = emission->output;
    const perf_unit_list *units = emission->state;
    perf_folder_list folders = map_to_folders(output->arena, output->diag, *units);
    struct map mapped = {0};

    if (!units->count)
        report(output->diag, CHECK_FILE, (struct span){0},
               "there is nothing to write, since perf's files can hold no event of these PMUs");
    FOR_EACH (each, folders) {
        const struct perf_folder *folder = *each;

        if (!map_add_text(output->arena, &mapped, folder->architecture, folder))
            put_map(output, folders, folder->architecture);
        FOR_EACH (unit, folder->units)
            fputs((*unit)->events,
                  output_file(output,
                              arena_printf(output->arena, "%s/%s/%s-events.json",
                                           folder->architecture, folder->name, (*unit)->name)));
    }
}

const struct emitter perf_emitter = {"perf", sizeof(perf_unit_list), add_pmu, finish};
