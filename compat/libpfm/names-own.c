/*
 * A description's own events and then its aliases, for what libpfm4 lacks. The parts are read as
 * libpfm4 reads them, and then evc encodes them, with all its rules.
 */
#include "standin.h"

/* They come first among the modifiers, if the PMU has them. */
static const struct {
    char name[4];
    enum perf_modifier like;
} levels[] = {{"k", PERF_KERNEL}, {"u", PERF_USER}, {"hv", PERF_HYPERVISOR}};

static size_t count_own_events(const struct pmu *pmu)
{
    struct evc_pmu_info info;

    evc_get_pmu(pmu->source, &info);
    return info.event_count;
}

static size_t count_events(const struct pmu *pmu)
{
    struct evc_alias_info alias;
    size_t aliases = 0;

    while (evc_get_alias(pmu->source, aliases, &alias))
        aliases++;
    return count_own_events(pmu) + aliases;
}

/* Describes the field behind modifier number `index`, which is no level. */
static bool get_field_modifier(const struct pmu *pmu, size_t index, struct evc_modifier_info *info)
{
    struct evc_pmu_info about;

    evc_get_pmu(pmu->source, &about);
    index += (size_t)__builtin_popcount(about.supports);
    return evc_get_modifier(pmu->source, index - (size_t)__builtin_popcount(pmu->levels), info);
}

static bool get_modifier(const struct pmu *pmu, size_t index, struct modifier *modifier)
{
    struct evc_modifier_info info;

    for (size_t i = 0, seen = 0; i < LENGTH(levels); i++) {
        if (pmu->levels & BIT(levels[i].like) && seen++ == index) {
            *modifier = perf_modifier(levels[i].like);
            modifier->name = levels[i].name;
            return true;
        }
    }
    if (index >= MAX_MODIFIERS || !get_field_modifier(pmu, index, &info))
        return false;
    *modifier =
        (struct modifier){*info.short_name ? info.short_name : info.name, info.doc, info.max, 0};
    return true;
}

static void describe(const struct evc_name_info *info, struct item *item)
{
    *item = (struct item){.name = info->name,
                          .doc = info->doc,
                          .equiv = "",
                          .code = info->word[EVC_CONFIG],
                          .mask_count = info->mask_count,
                          .is_default = info->is_default};
}

static bool is_precise(const struct pmu *pmu, size_t event, const size_t *mask)
{
    struct evc_event plain;
    struct evc_event precise;

    if (evc_encode_listed(pmu->source, event, mask, mask != NULL, &plain, NULL) < 0)
        return false;
    plain.code.precise = 1;
    return evc_encode_raw(pmu->source, &plain.code, &precise, NULL) == EVC_OK;
}

static void get_event(const struct pmu *pmu, size_t event, bool with_doc, struct item *item)
{
    struct evc_name_info info;
    struct evc_alias_info alias;
    struct evc_pmu_info about;
    struct modifier modifier;

    evc_get_pmu(pmu->source, &about);
    if (evc_get_event(pmu->source, event, &info)) {
        describe(&info, item);
    } else {
        evc_get_alias(pmu->source, event - about.event_count, &alias);
        *item = (struct item){.name = alias.name, .doc = alias.doc, .equiv = alias.event};
    }
    for (unsigned i = 0; get_modifier(pmu, i, &modifier); i++)
        item->modifiers |= BIT(i);
    item->offered = BIT(PERF_HYPERVISOR) | (about.supports & EVC_PRECISE ? BIT(PERF_PRECISE) : 0);
    if (with_doc && about.supports & EVC_PRECISE) {
        item->precise = is_precise(pmu, event, NULL);
        for (size_t mask = 0; mask < item->mask_count && !item->precise; mask++)
            item->precise = is_precise(pmu, event, &mask);
    }
}

static void get_mask(const struct pmu *pmu, size_t event, size_t mask, bool with_doc,
                     struct item *item)
{
    struct evc_name_info info;

    evc_get_mask(pmu->source, event, mask, &info);
    describe(&info, item);
    item->code = mask_code(pmu, info.word);
    item->precise = with_doc && is_precise(pmu, event, &mask);
}

/* A name may hold dots. Returns its length if the text starts with it, and else 0. */
static size_t match(const char *name, const char *text)
{
    size_t length = 0;

    for (; name[length]; length++)
        if (name[length] == '.' ? !is_separator(text[length])
                                : strncasecmp(name + length, text + length, 1) != 0)
            return 0;
    return !text[length] || is_separator(text[length]) ? length : 0;
}

/* Returns the length of the longest mask that the text starts with, or 0. */
static size_t find_mask(const struct pmu *pmu, size_t event, const char *text, size_t *mask)
{
    struct evc_name_info info;
    size_t longest = 0;

    for (size_t i = 0; evc_get_mask(pmu->source, event, i, &info); i++) {
        size_t length = match(info.name, text);

        if (length > longest) {
            longest = length;
            *mask = i;
        }
    }
    return longest;
}

bool is_own_mask(const struct pmu *pmu, const char *event_text, const char *mask_text)
{
    int event = evc_find_event(pmu->source, event_text);
    size_t mask;

    return event >= 0 && find_mask(pmu, (size_t)event, mask_text, &mask);
}

/* One that stands for an event with a name takes that event's place. */
static size_t start_alias(struct request *request, size_t index)
{
    const struct evc_pmu *source = request->pmu->source;
    struct evc_alias_info alias;
    struct evc_event encoded;

    evc_get_alias(source, index, &alias);

    int event = evc_encode(source, alias.name, &encoded, NULL) == EVC_OK
                    ? evc_event_index(&encoded)
                    : evc_find_event(source, alias.event);
    request->event = event >= 0 ? (size_t)event : count_own_events(request->pmu) + index;
    request->alias = alias.name;
    return match(alias.name, request->at);
}

static int start(struct request *request)
{
    const struct evc_pmu *source = request->pmu->source;
    int event = evc_find_event(source, request->at);
    int alias = event < 0 ? evc_find_alias(source, request->at) : EVC_UNKNOWN;
    struct evc_name_info info;
    size_t length = 0;

    request->alias = NULL;
    if (alias >= 0) {
        length = start_alias(request, (size_t)alias);
    } else if (event >= 0 && evc_get_event(source, (size_t)event, &info)) {
        request->event = (size_t)event;
        length = match(info.name, request->at);
    }
    request->at += length;
    return length ? SUCCESS : NOT_FOUND;
}

static int add(struct request *request)
{
    const char *part = request->at;
    struct modifier modifier;
    size_t mask;
    size_t length = find_mask(request->pmu, request->event, part, &mask);

    if (length) {
        add_mask(request, mask);
        request->at += length;
        return SUCCESS;
    }
    length = strcspn(part, ":.=");
    if (*part == '0' && (part[1] | 0x20) == 'x' && part[length] != '=') {
        bool is_second = request->has_raw_mask;

        request->has_raw_mask = true;
        request->at += length;
        return !is_second && is_number(part, length, 16, &request->raw_mask) ? SUCCESS : BAD_PART;
    }
    for (unsigned i = 0; get_modifier(request->pmu, i, &modifier); i++)
        if (is_called(modifier.name, part, length))
            return set_modifier(request, &request->own, i, modifier.max);
    return BAD_PART;
}

static bool encodes(const struct request *request, bool with_modifiers, struct evc_event *event)
{
    const struct evc_pmu *source = request->pmu->source;
    struct evc_modifier_info modifier;
    struct evc_name_info info;
    struct text text;

    start_text(&text);
    if (!request->alias)
        evc_get_event(source, request->event, &info);
    add_text(&text, "", request->alias ? request->alias : info.name);
    for (size_t i = 0; i < request->mask_count; i++)
        if (evc_get_mask(source, request->event, request->masks[i], &info))
            add_text(&text, ":", info.name);
    if (request->has_raw_mask)
        add_hex(&text, ":0x", request->raw_mask);
    for (unsigned i = (unsigned)__builtin_popcount(request->pmu->levels);
         with_modifiers && i < MAX_MODIFIERS && request->own.given >> i; i++)
        if (has(&request->own, i) && get_field_modifier(request->pmu, i, &modifier))
            add_setting(&text, modifier.name, request->own.values[i]);
    if (with_modifiers && has(&request->perf, PERF_PRECISE))
        add_setting(&text, "precise", request->perf.values[PERF_PRECISE]);
    return evc_encode(source, text.buffer, event, NULL) == EVC_OK;
}

static bool has_rival_masks(const struct request *request)
{
    struct evc_name_info a;
    struct evc_name_info b;

    for (size_t i = 0; i < request->mask_count; i++) {
        evc_get_mask(request->pmu->source, request->event, request->masks[i], &a);
        for (size_t j = 0; j < i; j++) {
            evc_get_mask(request->pmu->source, request->event, request->masks[j], &b);
            if (a.group == b.group && !(a.combines && b.combines))
                return true;
        }
    }
    return false;
}

/* Stores the values that an encoding gives to the modifiers, and returns those that are not 0. */
static unsigned read_back(const struct pmu *pmu, const struct evc_event *event,
                          uint64_t values[MAX_MODIFIERS])
{
    unsigned index = (unsigned)__builtin_popcount(pmu->levels);
    struct evc_field_info field;
    unsigned set = 0;

    for (size_t i = 0; index < MAX_MODIFIERS && evc_get_field(pmu->source, i, &field); i++) {
        if (field.modifier) {
            values[index] = evc_field_value(&field, event->code.word[field.word]);
            set |= values[index] ? BIT(index) : 0;
            index++;
        }
    }
    return set;
}

/* evc says why in words. libpfm4's clients want to know which kind of part is at fault. */
static int explain(const struct request *request)
{
    uint64_t values[MAX_MODIFIERS];
    struct evc_event event;

    if (has_rival_masks(request))
        return EXCLUSIVE_MASKS;
    if (!encodes(request, false, &event))
        return request->has_raw_mask ? BAD_PART : MISSING_MASK;

    unsigned fixed = read_back(request->pmu, &event, values) & request->own.given;
    for (unsigned i = 0; i < MAX_MODIFIERS; i++)
        if (fixed & BIT(i) && values[i] != request->own.values[i])
            return TWO_VALUES;
    return BAD_PART;
}

static int finish(struct request *request)
{
    struct evc_name_info info;
    struct evc_event event;
    int mask;

    if (!encodes(request, true, &event))
        return explain(request);

    /* Linux counts such an event with another PMU, whose type is not this one's. */
    if (request->layer != LAYER_RAW && evc_get_event(event.pmu, request->event, &info) &&
        *info.perf)
        return NOT_SUPPORTED;
    for (request->mask_count = 0; (mask = evc_event_mask(&event, request->mask_count)) >= 0;)
        request->masks[request->mask_count++] = (uint16_t)mask;
    read_back(request->pmu, &event, request->own.values);
    memcpy(request->word, event.code.word, sizeof request->word);
    return SUCCESS;
}

const struct names own_names = {count_events, get_event, get_mask, get_modifier,
                                start,        add,       finish};
