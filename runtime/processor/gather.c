/* Gathers a processor's units from a list of PMUs. */
#include "processor/units.h"
#include "query/query.h"

/* What the units must answer to: an id, or else the ids of a PMU, or else nothing. */
struct wanted_ids {
    const struct evc_id *id;
    const struct evc_tables *like;
    bool has_cpu; /* A core that Linux calls cpu, or the like, answers */
};

static enum evc_match match_wanted(const struct evc_tables *tables, struct wanted_ids wanted)
{
    if (wanted.id)
        return evc_match_id(tables, wanted.id);
    return wanted.like ? evc_match_pmu(tables, wanted.like) : EVC_NO_MATCH;
}

static bool is_called_cpu(const struct evc_tables *tables)
{
    const char *name = evc_text_of(tables, tables->perf_name);

    return evc_length(name) >= 3 && evc_starts_alike(name, "cpu", 3);
}

static struct wanted_ids want(const struct evc_pmu *const *pmus, const struct evc_id *id,
                              const struct evc_tables *like)
{
    struct wanted_ids wanted = {id && id->known ? id : NULL, like, false};
    struct evc_id_probes probes;

    evc_make_probes(wanted.id, &probes);
    for (; pmus && *pmus && !wanted.has_cpu; pmus++) {
        const struct evc_tables *tables = evc_tables_if_likely(*pmus, &probes);

        wanted.has_cpu = tables && tables->kind == EVC_KIND_CORE && is_called_cpu(tables) &&
                         match_wanted(tables, wanted) == EVC_EXACT_MATCH;
    }
    return wanted;
}

/* A unit that states no kind is a core. But beside cpu, amd_l3 is no second type of core. */
static bool acts_as_core(const struct evc_tables *tables, struct wanted_ids wanted)
{
    return tables->kind == EVC_KIND_CORE && (!wanted.has_cpu || is_called_cpu(tables));
}

/* Whether two PMUs describe one piece of hardware. Types of core may share Linux's name. */
static bool describe_one_unit(const struct evc_tables *a, const struct evc_tables *b, bool cores)
{
    const char *perf_name = evc_text_of(a, a->perf_name);

    if (cores && evc_ids_are_disjoint(a, b))
        return false;
    if (a->perf_type >= 0)
        return a->perf_type == b->perf_type;
    return (cores || *perf_name) && evc_same_text(perf_name, evc_text_of(b, b->perf_name));
}

static int add_unless_described(struct evc_processor *processor, const struct evc_pmu *pmu,
                                bool is_core, bool fallback, struct evc_error *error)
{
    for (size_t i = 0; i < processor->unit_count; i++)
        if ((i < processor->core_count) == is_core &&
            describe_one_unit(evc_unit_tables(processor, i), evc_tables_of(pmu), is_core))
            return EVC_OK;
    return evc_add_unit(processor, pmu, is_core, fallback, error);
}

/* Adds the cores, or the other units, that answer in this way. Returns how many answer. */
static int add_matches(struct evc_processor *processor, struct wanted_ids wanted, bool cores,
                       enum evc_match match, struct evc_error *error)
{
    struct evc_id_probes probes;
    int count = 0;

    evc_make_probes(wanted.id, &probes);
    for (const struct evc_pmu *const *pmu = evc_inside(processor)->pmus; pmu && *pmu; pmu++) {
        const struct evc_tables *tables = evc_tables_if_likely(*pmu, &probes);

        if (!tables || acts_as_core(tables, wanted) != cores ||
            match_wanted(tables, wanted) != match)
            continue;

        /* A core's fallback has no part in a processor whose core is described. */
        if (match == EVC_GENERIC_MATCH && !cores && tables->kind == EVC_KIND_CORE)
            continue;
        if (add_unless_described(processor, *pmu, cores, match == EVC_GENERIC_MATCH, error) < 0)
            return EVC_LIMIT;
        count++;
    }
    return count;
}

/* Exact units come first, and so hide the generic ones that Linux calls the same. */
static int add_others(struct evc_processor *processor, struct wanted_ids wanted,
                      struct evc_error *error)
{
    int count = add_matches(processor, wanted, false, EVC_EXACT_MATCH, error);

    if (count < 0 || add_matches(processor, wanted, false, EVC_GENERIC_MATCH, error) < 0)
        return EVC_LIMIT;
    for (const struct evc_pmu *const *pmu = evc_inside(processor)->pmus; pmu && *pmu; pmu++) {
        static const struct evc_id_probes of_no_id = {0};
        const struct evc_tables *tables = evc_tables_if_likely(*pmu, &of_no_id);

        if (tables && evc_is_universal(tables) &&
            add_unless_described(processor, *pmu, false, false, error) < 0)
            return EVC_LIMIT;
    }
    return count;
}

int evc_add_other_units(struct evc_processor *processor, const struct evc_id *id,
                        struct evc_error *error)
{
    return add_others(processor, want(evc_inside(processor)->pmus, id, NULL), error);
}

int evc_processor_of_id(const struct evc_pmu *const *pmus, const struct evc_id *id,
                        struct evc_processor *processor, struct evc_error *error)
{
    struct wanted_ids wanted = want(pmus, id, NULL);

    if (!processor)
        return evc_refuse_no_processor(error);
    evc_start_processor(pmus, processor);
    if (id)
        processor->id = *id;

    int cores = add_matches(processor, wanted, true, EVC_EXACT_MATCH, error);
    if (!cores)
        cores = add_matches(processor, wanted, true, EVC_GENERIC_MATCH, error);

    int others = cores < 0 ? cores : add_others(processor, wanted, error);
    if (others < 0)
        return others;
    return cores || others ? EVC_OK : evc_refuse_id(id, error);
}

static size_t common_start(const char *a, const char *b)
{
    size_t length = 0;

    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

/* A variant with no id, such as a core's without SMT, goes by those of the one most like it. */
static const struct evc_tables *holder_of_ids(const struct evc_pmu *const *pmus,
                                              const struct evc_tables *tables)
{
    const struct evc_tables *best = tables;

    for (; pmus && *pmus && !tables->id_patterns.count; pmus++) {
        const struct evc_tables *other = evc_tables_of(*pmus);

        if (other && other->id_patterns.count && other->kind == tables->kind &&
            evc_related(tables, other) &&
            (best == tables || common_start(evc_name_of(other), evc_name_of(tables)) >
                                   common_start(evc_name_of(best), evc_name_of(tables))))
            best = other;
    }
    return best;
}

/* A unit may serve many processors, so it takes the first. Returns NULL if no core has it. */
static const struct evc_tables *first_core_with(const struct evc_pmu *const *pmus,
                                                const struct evc_tables *unit)
{
    for (; pmus && *pmus; pmus++) {
        const struct evc_tables *core = evc_tables_of(*pmus);

        if (core && core->kind == EVC_KIND_CORE && evc_match_pmu(unit, core) != EVC_NO_MATCH)
            return core;
    }
    return NULL;
}

int evc_processor_of_pmu(const struct evc_pmu *const *pmus, const struct evc_pmu *pmu,
                         struct evc_processor *processor, struct evc_error *error)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!processor)
        return evc_refuse_no_processor(error);
    evc_start_processor(pmus, processor);
    if (!tables)
        return evc_refuse_pmu(pmu, error);

    const struct evc_tables *holder = holder_of_ids(pmus, tables);
    const struct evc_tables *core =
        tables->kind == EVC_KIND_CORE ? NULL : first_core_with(pmus, holder);
    struct wanted_ids wanted = want(pmus, NULL, core ? core : holder);

    if (evc_add_unit(processor, pmu, tables->kind == EVC_KIND_CORE, false, error) < 0 ||
        add_matches(processor, wanted, true, EVC_EXACT_MATCH, error) < 0 ||
        add_others(processor, wanted, error) < 0)
        return EVC_LIMIT;
    return evc_choose_unit(processor, (size_t)evc_unit_index(processor, pmu), error);
}

int evc_find_processor(const struct evc_pmu *const *pmus, const char *name,
                       struct evc_processor *processor, struct evc_error *error)
{
    const struct evc_pmu *pmu = evc_find(pmus, name);
    struct evc_id id;

    if (!pmu && evc_parse_id(name, &id, NULL) == EVC_OK)
        return evc_processor_of_id(pmus, &id, processor, error);
    if (pmu || !name || !processor)
        return evc_processor_of_pmu(pmus, pmu, processor, error);
    evc_start_processor(pmus, processor);

    /* Few names of PMUs hold a dash, and none holds the other signs. */
    unsigned dashes = 0;
    for (const char *at = name; *at; at++)
        dashes += *at == '-' ? 1 : *at == '=' || *at == ',' ? 2 : 0;
    return dashes > 1 ? evc_parse_id(name, &id, error)
                      : evc_refuse_pmu_name(pmus, name, evc_length(name), error);
}
