/* Walking PMUs, their events, and the attributes of those: masks and then modifiers. */
#include "standin.h"

/* What an index stands for. */
struct place {
    const struct pmu *pmu;
    const struct names *names;
    size_t event; /* Among those names */
};

static bool find_place(int index, struct place *place)
{
    place->pmu = options.initialized && index >= 0 ? pmu_with_id(index >> POSITION_BITS) : NULL;
    place->event = (size_t)index & (BIT(POSITION_BITS) - 1);
    for (size_t i = 0; place->pmu && i < LENGTH(place->pmu->names) && place->pmu->names[i]; i++) {
        place->names = place->pmu->names[i];

        size_t count = place->names->count(place->pmu);
        if (place->event < count)
            return true;
        place->event -= count;
    }
    return false;
}

static int count_listed(const struct pmu *pmu)
{
    size_t count = pmu->names[0]->count(pmu);

    return (int)(pmu->lists_both && pmu->names[1] ? count + pmu->names[1]->count(pmu) : count);
}

/* How many words an encoding of the PMU may have. */
static int count_words(const struct pmu *pmu)
{
    struct evc_field_info field;
    int count = 1;

    for (size_t i = 0; evc_get_field(pmu->source, i, &field); i++)
        if (field.word != EVC_EXTRA && (int)field.word >= count)
            count = (int)field.word + 1;
    return count;
}

int pfm_get_pmu_info(int id, struct pmu_record *record)
{
    if (!options.initialized)
        return NOT_INITIALIZED;
    if (!record || check_size(record, record->size, sizeof *record) < 0)
        return INVALID;

    const struct pmu *pmu = pmu_with_id(id);
    if (!pmu)
        return id >= 0 && id < end_of_ids() ? NOT_SUPPORTED : INVALID;

    int count = count_listed(pmu);
    memset(record, 0, sizeof *record);
    record->name = pmu->name;
    record->desc = pmu->desc;
    record->size = sizeof *record;
    record->pmu = id;
    record->type = (int)pmu->type;
    record->nevents = count;
    record->first_event = count ? id << POSITION_BITS : -1;
    record->max_encoding = count_words(pmu);
    record->num_cntrs = pmu->general_counters;
    record->num_fixed_cntrs = pmu->fixed_counters;
    record->is_present = pmu->present;
    record->is_dfl = pmu->is_default;
    return SUCCESS;
}

int pfm_get_event_next(int index)
{
    struct place place;

    if (!find_place(index, &place))
        return -1;
    return index - (place.pmu->id << POSITION_BITS) + 1 < count_listed(place.pmu) ? index + 1 : -1;
}

/* Clients print a description with no test for NULL, and take a NULL `equiv` for none. */
static const char *doc_or_name(const char *doc, const char *name)
{
    return *doc ? doc : name;
}

static const char *unless_empty(const char *text)
{
    return *text ? text : NULL;
}

int pfm_get_event_info(int index, int layer, struct event_record *record)
{
    struct place place;
    struct item event;

    if (!options.initialized)
        return NOT_INITIALIZED;
    if (!record || layer < 0 || layer >= LAYERS || !find_place(index, &place) ||
        check_size(record, record->size, sizeof *record) < 0)
        return INVALID;
    place.names->get_event(place.pmu, place.event, true, &event);
    memset(record, 0, sizeof *record);
    record->name = event.name;
    record->desc = doc_or_name(event.doc, event.name);
    record->equiv = unless_empty(event.equiv);
    record->size = sizeof *record;
    record->code = event.code;
    record->pmu = place.pmu->id;
    record->dtype = DATA_IS_UINT64;
    record->idx = index;
    record->nattrs =
        (int)event.mask_count +
        __builtin_popcount(pmu_modifiers_of(place.pmu, place.names, &event, (enum layer)layer)) +
        __builtin_popcount(perf_modifiers_of(place.pmu, &event, (enum layer)layer));
    record->is_precise = event.precise;
    record->is_speculative = event.speculative & 3;
    record->support_hw_smpl = event.sampled;
    return SUCCESS;
}

static void describe_mask(const struct place *place, size_t index, struct attribute_record *record)
{
    struct item mask;

    place->names->get_mask(place->pmu, place->event, index, true, &mask);
    record->name = mask.name;
    record->desc = doc_or_name(mask.doc, mask.name);
    record->equiv = unless_empty(mask.equiv);
    record->code = mask.code;
    record->type = ATTRIBUTE_MASK;
    record->ctrl = OWNER_PMU;
    record->is_dfl = mask.is_default;
    record->is_precise = mask.precise;
    record->is_speculative = mask.speculative & 3;
    record->support_hw_smpl = mask.sampled;
}

/* Finds member number `*skip` of a set. If there are too few, it takes them off `*skip`. */
static bool find_member(unsigned set, size_t *skip, unsigned *member)
{
    for (; set; set &= set - 1, --*skip) {
        if (!*skip) {
            *member = (unsigned)__builtin_ctz(set);
            return true;
        }
    }
    return false;
}

static bool describe_modifier(const struct place *place, const struct item *event, size_t index,
                              enum layer layer, struct attribute_record *record)
{
    struct modifier modifier;
    unsigned number;

    if (find_member(pmu_modifiers_of(place->pmu, place->names, event, layer), &index, &number)) {
        place->names->get_modifier(place->pmu, number, &modifier);
        record->ctrl = OWNER_PMU;
    } else if (find_member(perf_modifiers_of(place->pmu, event, layer), &index, &number)) {
        modifier = perf_modifier((enum perf_modifier)number);
        record->ctrl = OWNER_PERF;
    } else {
        return false;
    }
    record->name = modifier.name;
    record->desc = doc_or_name(modifier.doc, modifier.name);
    record->code = number;
    record->type = modifier.max == 1 ? ATTRIBUTE_FLAG : ATTRIBUTE_NUMBER;
    return true;
}

int pfm_get_event_attr_info(int index, int attribute, int layer, struct attribute_record *record)
{
    struct attribute_record found;
    struct place place;
    struct item event;

    if (!options.initialized)
        return NOT_INITIALIZED;
    if (!record || attribute < 0 || layer < 0 || layer >= LAYERS || !find_place(index, &place) ||
        check_size(record, record->size, sizeof *record) < 0)
        return INVALID;
    place.names->get_event(place.pmu, place.event, false, &event);
    memset(&found, 0, sizeof found);
    if ((size_t)attribute < event.mask_count)
        describe_mask(&place, (size_t)attribute, &found);
    else if (!describe_modifier(&place, &event, (size_t)attribute - event.mask_count,
                                (enum layer)layer, &found))
        return INVALID;
    found.size = sizeof found;
    found.idx = attribute;
    memcpy(record, &found, sizeof found);
    return SUCCESS;
}

/* evc checked the tables when it compiled them. This checks that each listed name can be found. */
int pfm_pmu_validate(int id, FILE *report)
{
    const struct pmu *pmu = options.initialized && report ? pmu_with_id(id) : NULL;
    int result = pmu ? SUCCESS : INVALID;

    for (int i = 0, count = pmu ? count_listed(pmu) : 0; i < count; i++) {
        struct request request;
        struct place place;
        struct item event;

        if (!find_place(id << POSITION_BITS | i, &place))
            return INVALID;
        place.names->get_event(pmu, place.event, false, &event);
        if (parse_on(pmu_with_id(id), event.name, LAYER_RAW, &request) < 0) {
            fprintf(report, "%s: the event %s cannot be found by its name\n", pmu->name,
                    event.name);
            result = INVALID;
        }
    }
    return result;
}
