/* Finds the events of a vendor's formula among the units of its processor. */
#include <stdlib.h>
#include <string.h>

#include "import/write/metrics.h"

static const struct pmu *compiled(struct translator *translator, struct neighbour *unit)
{
    struct compilation compilation = {.depth = DEPTH_TABLES};
    const struct draft draft = {translator->writer, translator->arena,
                                .job = &(struct job){.name = unit->name}};

    if (!unit->is_compiled) {
        compile_text(&draft, unit->text, &compilation);
        unit->pmu = compilation.pmu && compilation.pmu->tables ? compilation.pmu : NULL;
        unit->is_compiled = true;
    }
    return unit->pmu;
}

static struct neighbour shipped_unit(struct translator *translator, const struct shipped_pmu *pmu)
{
    const struct draft draft = {translator->writer, translator->arena,
                                .job = &(struct job){.name = pmu->name}};
    const struct node *perf = node_get(pmu->identity, "perf");

    if (!perf)
        perf = node_get(pmu->tree, "perf");
    return (struct neighbour){pmu->name, text_of(perf) ? perf->text : "cpu",
                              .text = overlay_of(&draft, pmu)};
}

static struct neighbour unknown_unit(const struct unknown_pmu *pmu)
{
    return (struct neighbour){pmu->name, pmu->perf, .text = pmu->text};
}

/* The first processor that an x86 PMU answers to. Elsewhere, no metric needs a shipped unit. */
static struct cpu_id first_id(const struct pmu *pmu)
{
    struct cpu_id id = {.steppings = ALL_STEPPINGS};

    if (!pmu->identity.ids.count)
        return id;
    id.vendor = pmu->identity.ids.items[0].vendor;
    FOR_EACH (range, pmu->identity.ids.items[0].ranges) {
        struct id_part part = {id_keys[range->key], range->low};

        if (matches("family", part.key) && !id.family.key)
            id.family = part;
        else if (matches("model", part.key) && !id.model.key)
            id.model = part;
        else if (matches("stepping", part.key))
            id.steppings = 1U << (part.value & 0xf);
    }
    return id;
}

bool gather_units(struct translator *translator)
{
    const struct writer *writer = translator->writer;
    const struct sheet *sheet = translator->sheet;
    struct arena *arena = translator->arena;

    if (sheet->owner && sheet->owner->is_written)
        PUSH(arena, translator->units, shipped_unit(translator, sheet->owner));
    FOR_EACH (other, writer->unknown_pmus)
        if (strcmp(other->name, sheet->pmu) == 0)
            PUSH(arena, translator->units, unknown_unit(other));
    if (!translator->units.count || !compiled(translator, translator->units.items))
        return false;

    /* Only their ids make a processor of several PMUs. */
    FOR_EACH (other, writer->unknown_pmus)
        if (translator->units.items[0].pmu->identity.ids.count &&
            strcmp(other->name, sheet->pmu) != 0 &&
            strcmp(other->model, sheet->unit.model->name) == 0)
            PUSH(arena, translator->units, unknown_unit(other));

    struct cpu_id id = first_id(translator->units.items[0].pmu);
    FOR_EACH (pmu, writer->pmus)
        if (pmu != sheet->owner && id.family.key &&
            steppings_detected(arena, node_get(pmu->identity, "detect"), &id))
            PUSH(arena, translator->units, shipped_unit(translator, pmu));
    return true;
}

/* Whether a string that starts `source/` or `source::` is for this unit. */
static bool is_called(struct arena *arena, const struct neighbour *unit, const char *source)
{
    const char *box =
        matches("*_[0-9]", source) ? arena_strndup(arena, source, strlen(source) - 2) : source;

    return strcmp(unit->perf, box) == 0 ||
           strcmp(unit->perf, arena_printf(arena, "uncore_%s", box)) == 0;
}

static const struct calculation *
spelled(struct translator *translator, const struct neighbour *unit, const struct evc_event *event)
{
    struct arena *arena = translator->arena;
    size_t size = evc_format(event, NULL, 0) + 1;
    char *text = NEW_ARRAY(arena, char, size);
    const char *scale;
    const char *measure;

    evc_format(event, text, size);
    text = strstr(text, "::") + 2;
    if (unit != translator->units.items)
        text = arena_printf(arena, "%s::%s", matches("none", unit->perf) ? unit->name : unit->perf,
                            text);

    /* Vendors' formulas take counts as the hardware gives them, and evc's in the event's unit. */
    const struct calculation *count = calc_leaf(arena, CALC_EVENT, text);
    evc_get_measure(event, &scale, &measure);
    return *scale && strtod(scale, NULL) != 1
               ? calc_operator(arena, count, "/", calc_number(arena, strtod(scale, NULL)))
               : count;
}

const struct calculation *find_operand(struct translator *translator, const char *text)
{
    struct arena *arena = translator->arena;
    const char *source = arena_strndup(arena, text, strcspn(text, "/:"));
    const char *rest = text + strlen(source);
    bool has_prefix = *rest == '/' || strncmp(rest, "::", 2) == 0;
    struct neighbour *named = NULL;
    const char *reason = NULL;

    FOR_EACH (unit, translator->units)
        if (!named && has_prefix && is_called(arena, unit, source))
            named = unit;
    FOR_EACH (unit, translator->units) {
        bool is_own = unit == translator->units.items;
        struct evc_event event;
        struct evc_error error;

        /* Another type of core is searched only by its name. */
        if (named ? unit != named : !is_own && matches("cpu*", unit->perf))
            continue;
        if (!compiled(translator, unit))
            continue;

        const char *string = !named         ? text
                             : *rest == '/' ? arena_printf(arena, "%s%s", unit->perf, rest)
                                            : rest + 2;
        bool is_meant = named || evc_find_event(unit->pmu->tables, string) >= 0;

        if (evc_encode(unit->pmu->tables, string, &event, is_meant ? &error : NULL) == EVC_OK)
            return spelled(translator, unit, &event);
        if (is_meant)
            reason = arena_printf(arena, "%s: %s", text, error.message);
    }
    return calc_leaf(arena, CALC_LACKING,
                     reason ? reason : arena_printf(arena, "no unit has the event %s", text));
}
