/* Finds the units of a processor that count an event string. */
#include "encode/strings.h"
#include "processor/units.h"

enum {
    LONGEST_STAND_IN = 256 /* With the modifiers that follow it */
};

struct lookup {
    const struct evc_processor *processor;
    const char *text;
    size_t perf_length; /* Of what stands before a `/`, or 0 */
    struct evc_event *events;
    size_t capacity;
    struct evc_error *error;
};

const char *evc_after_prefix(const char *text)
{
    const char *end = evc_skip_word(text);

    return end[0] == ':' && end[1] == ':' ? end + 2 : text;
}

/* Whether the machine counts an event, as far as is known. Raw codes are the user's to judge. */
static int check_offered(const struct evc_processor *processor, const struct evc_event *event,
                         struct evc_error *error)
{
    int unit_index = evc_unit_index(processor, event->pmu);
    int index = evc_event_index(event);
    struct evc_name_info name;
    struct evc_unit_info unit;

    if (unit_index < 0 || !evc_get_unit(processor, (size_t)unit_index, &unit))
        return EVC_OK;
    if (unit.absent && !(event->counters & ~unit.absent)) {
        if (!error)
            return EVC_UNKNOWN;
        evc_refuse(error, EVC_UNKNOWN, "this machine has no counter for the event: it lacks ");

        struct evc_text message = evc_message(error);
        evc_print_counters(&message, evc_tables_of(event->pmu), event->counters);
        return EVC_UNKNOWN;
    }
    if (index < 0 || !unit.fallback || evc_offers_event(processor, event->pmu, (size_t)index))
        return EVC_OK;
    evc_get_event(event->pmu, (size_t)index, &name);
    return evc_refuse(error, EVC_UNKNOWN,
                      "the generic %s has %s, but this machine does not offer it",
                      evc_get_pmu_name(event->pmu, 0), name.name);
}

/* Encodes an alias anew if the machine counts it with another event than the description's. */
static void try_stand_in(const struct evc_processor *processor, const char *text, int alias_index,
                         struct evc_event *event)
{
    int unit = evc_unit_index(processor, event->pmu);

    if (unit < 0 || (size_t)unit >= processor->core_count)
        return;

    const struct evc_core_state *core = &evc_inside(processor)->cores[unit];
    char buffer[LONGEST_STAND_IN];
    struct evc_text string = evc_start_text(buffer, sizeof buffer);
    struct evc_alias_info alias;
    struct evc_event other;

    if (!core->stand_in || evc_event_index(event) != (int)core->replaced)
        return;
    evc_get_alias(event->pmu, (size_t)alias_index, &alias);
    evc_print(&string, "%s%s", core->stand_in, text + evc_length(alias.name));
    if (string.length < sizeof buffer && evc_encode(event->pmu, buffer, &other, NULL) == EVC_OK)
        *event = other;
}

/* A NULL `pmu` leaves the choice to the prefix. */
static int encode_in(const struct lookup *lookup, const struct evc_pmu *pmu,
                     struct evc_event *event, struct evc_error *error)
{
    const char *bare = evc_after_prefix(lookup->text);
    int status =
        evc_encode_among(evc_inside(lookup->processor)->pmus, pmu, lookup->text, event, error);

    if (status < 0)
        return status;

    int alias = evc_find_alias(event->pmu, bare);
    if (alias >= 0) {
        evc_name_event(event);
        try_stand_in(lookup->processor, bare, alias, event);
    } else if (evc_starts_with_pfm_event(evc_tables_of(event->pmu), bare)) {
        evc_name_event(event);
    }
    return check_offered(lookup->processor, event, error);
}

static const struct evc_pmu *pmu_at(const struct lookup *lookup, size_t index)
{
    return evc_inside(lookup->processor)->units[index].pmu;
}

/* Whether the string starts with a name of the unit's. No raw code does. */
static bool knows_name(const struct lookup *lookup, size_t index)
{
    const struct evc_pmu *pmu = pmu_at(lookup, index);

    return evc_find_event(pmu, lookup->text) >= 0 || evc_find_alias(pmu, lookup->text) >= 0 ||
           evc_starts_with_pfm_event(evc_tables_of(pmu), lookup->text) ||
           (lookup->perf_length &&
            evc_is_perf_pmu(evc_tables_of(pmu), lookup->text, lookup->perf_length));
}

/* The chosen units, as a set. Linux's name for one type of core rules the others out. */
static uint64_t first_units(const struct lookup *lookup)
{
    const struct evc_processor_state *state = evc_inside(lookup->processor);
    uint64_t chosen = evc_chosen_units(lookup->processor);
    uint64_t named = 0;

    for (size_t i = 0; i < state->source_count; i++)
        if (evc_same_name(state->sources[i].name, lookup->text, lookup->perf_length))
            named |= evc_bit((size_t)evc_unit_index(lookup->processor, state->sources[i].pmu));
    return named ? chosen & named : chosen;
}

static EVC_COLD void say_which_core(const struct lookup *lookup, size_t index)
{
    struct evc_text message = evc_message(lookup->error);

    evc_print(&message, " (on %s; a pmu:: prefix picks one type of core)",
              evc_get_pmu_name(pmu_at(lookup, index), 0));
}

/* Returns how many of the units have the event. One that has it, but refuses it, decides. */
static int encode_in_each(const struct lookup *lookup, uint64_t units)
{
    struct evc_event event;
    size_t count = 0;

    EVC_EACH_BIT (index, units) {
        int status = encode_in(lookup, pmu_at(lookup, (size_t)index), &event, NULL);

        if (status == EVC_UNKNOWN)
            continue;
        if (status < 0 && lookup->error) {
            encode_in(lookup, pmu_at(lookup, (size_t)index), &event, lookup->error);
            if (units & (units - 1))
                say_which_core(lookup, (size_t)index);
        }
        if (status < 0)
            return status;
        if (count == lookup->capacity)
            return evc_refuse(lookup->error, EVC_LIMIT,
                              "each type of core has its own event, and there is room for only %u",
                              (unsigned)lookup->capacity);
        lookup->events[count++] = event;
    }
    return (int)count;
}

static EVC_COLD int refuse_ambiguous(const struct lookup *lookup, uint64_t units)
{
    size_t named = 0;

    if (!lookup->error)
        return EVC_INVALID;
    evc_refuse(lookup->error, EVC_INVALID, "several units have this event; start it with ");

    struct evc_text message = evc_message(lookup->error);
    EVC_EACH_BIT (index, units) {
        evc_print_joint(&message, named++, evc_count_bits(units), "or");
        evc_print(&message, "%s::", evc_get_pmu_name(pmu_at(lookup, (size_t)index), 0));
    }
    return EVC_INVALID;
}

/* Offers the nearest names in the other units, unless the refusal has advice already. */
static EVC_COLD void suggest_from(const struct lookup *lookup, uint64_t units)
{
    struct evc_text message = evc_message(lookup->error);
    struct evc_suggestions suggestions;
    struct evc_name_info name;

    for (size_t i = 0; i < message.length; i++)
        if (lookup->error->message[i] == ';')
            return;
    evc_start_suggestions(&suggestions, lookup->text,
                          (size_t)(evc_skip_word(lookup->text) - lookup->text));
    EVC_EACH_BIT (index, units)
        for (size_t i = 0; evc_get_event(pmu_at(lookup, (size_t)index), i, &name); i++)
            evc_consider(&suggestions, name.name);
    evc_print_suggestions(&message, &suggestions);
}

/* A unit that knows the name can say most about the rest of the string. */
static EVC_COLD int refuse_unknown(const struct lookup *lookup, uint64_t first, uint64_t later)
{
    struct evc_event event;

    if (!lookup->error)
        return EVC_UNKNOWN;
    EVC_EACH_BIT (index, first | later)
        if (knows_name(lookup, (size_t)index))
            return encode_in(lookup, pmu_at(lookup, (size_t)index), &event, lookup->error);
    if (first)
        encode_in(lookup, pmu_at(lookup, evc_lowest_bit(first)), &event, lookup->error);
    else
        evc_refuse(lookup->error, EVC_UNKNOWN, "no unit of the processor has an event '%.*s'",
                   evc_quoted_length(lookup->text, lookup->text + evc_length(lookup->text)),
                   lookup->text);
    suggest_from(lookup, later);
    return EVC_UNKNOWN;
}

static int encode_bare(const struct lookup *lookup)
{
    uint64_t first = first_units(lookup);
    int count = encode_in_each(lookup, first);

    if (count)
        return count;

    uint64_t later = evc_searched_units(lookup->processor);
    uint64_t owners = 0;
    struct evc_event event;

    EVC_EACH_BIT (index, later)
        if (knows_name(lookup, (size_t)index) &&
            encode_in(lookup, pmu_at(lookup, (size_t)index), &event, NULL) != EVC_UNKNOWN)
            owners |= evc_bit(index);
    if (owners & (owners - 1))
        return refuse_ambiguous(lookup, owners);
    return owners ? encode_in_each(lookup, owners) : refuse_unknown(lookup, first, later);
}

int evc_encode_on(const struct evc_processor *processor, const char *text, struct evc_event *events,
                  size_t capacity, struct evc_error *error)
{
    if (!processor)
        return evc_refuse_no_processor(error);
    if (!text || !*text)
        return evc_refuse(error, EVC_INVALID, "the event string is empty");
    if (!capacity)
        return evc_refuse(error, EVC_LIMIT, "there is no room for an event");

    const char *end = evc_skip_word(text);
    struct lookup lookup = {
        processor, text, *end == '/' ? (size_t)(end - text) : 0, events, capacity, error,
    };

    if (evc_after_prefix(text) == text)
        return encode_bare(&lookup);

    /* The processor's own unit need not be in the list, and wins over a namesake there. */
    const struct evc_pmu *pmu = NULL;
    for (size_t i = 0; i < processor->unit_count && !pmu; i++)
        if (evc_answers_to(evc_unit_tables(processor, i), text, (size_t)(end - text)))
            pmu = pmu_at(&lookup, i);

    int status = encode_in(&lookup, pmu, events, error);
    return status < 0 ? status : 1;
}
