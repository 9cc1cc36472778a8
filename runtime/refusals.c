/* Says what would have been accepted in place of a part or an event that was not. */
#include "request.h"

enum {
    MOST_LISTED = 10
};

/* The end of as many dotted words of `text` as the name has. */
static const char *words_like(const char *text, const char *name)
{
    const char *end = evc_skip_word(text);

    for (; *name; name++)
        if (*name == '.' && evc_is_separator(*end))
            end = evc_skip_word(end + 1);
    return end;
}

static void consider_dotted(struct evc_suggestions *suggestions, const char *name)
{
    const char *text = suggestions->text;

    suggestions->length = (size_t)(words_like(text, name) - text);
    evc_consider(suggestions, name);
}

/* A name's dots belong to it more often than they start a modifier. */
static int dotted_length(const char *text)
{
    const char *end = evc_skip_word(text);

    while (*end == '.')
        end = evc_skip_word(end + 1);
    return evc_quoted_length(text, end);
}

int evc_refuse_event_name(const struct evc_request *request, const char *text)
{
    const struct evc_pmu *pmu = request->pmu;
    struct evc_suggestions suggestions;
    uint64_t code;

    if (!request->error)
        return EVC_UNKNOWN;
    evc_refuse(request->error, EVC_UNKNOWN, "%s has no event '%.*s'", evc_name_of(pmu),
               dotted_length(text), text);
    evc_start_suggestions(&suggestions, text, 0);
    for (uint32_t row = 0; row < pmu->event_count; row++)
        consider_dotted(&suggestions, evc_text_of(pmu, evc_table_rows(pmu)[row].name));
    for (uint32_t i = 0; i < pmu->aliases.count; i++)
        consider_dotted(&suggestions, evc_text_of(pmu, evc_table_aliases(pmu)[i].name));

    struct evc_text message = evc_message(request->error);
    if (!evc_print_suggestions(&message, &suggestions) &&
        evc_read_digits(text + (*text == 'R'), evc_skip_word(text), 16, &code))
        evc_print(&message, "; a raw code starts with 0x or a lower-case r");
    return EVC_UNKNOWN;
}

/* Lists an event's masks: those of one group, or all if `groups` has every bit. */
static void print_masks(struct evc_text *text, const struct evc_pmu *pmu, uint32_t event,
                        unsigned groups)
{
    const struct evc_row *rows = evc_table_rows(pmu);
    unsigned count = 0;

    for (uint32_t row = rows[event].link; row < evc_masks_end(pmu, event); row++)
        if (groups >> rows[row].group & 1 && count++ < MOST_LISTED)
            evc_print(text, "%s%s", count > 1 ? ", " : "", evc_text_of(pmu, rows[row].name));
    if (count > MOST_LISTED)
        evc_print(text, " and %u more", count - MOST_LISTED);
}

int evc_refuse_missing_mask(const struct evc_request *request, unsigned group)
{
    const struct evc_pmu *pmu = request->pmu;
    uint32_t event = request->event->state.row;

    if (!request->error)
        return EVC_INVALID;
    evc_refuse(request->error, EVC_INVALID, "%s needs one of the masks ",
               evc_text_of(pmu, evc_table_rows(pmu)[event].name));

    struct evc_text message = evc_message(request->error);
    print_masks(&message, pmu, event, 1U << group);
    return EVC_INVALID;
}

static void print_modifiers(struct evc_text *text, const struct evc_pmu *pmu)
{
    struct evc_modifier_info info;

    for (size_t i = 0; evc_get_modifier(pmu, i, &info); i++)
        evc_print(text, "%s%s", i ? ", " : "; the modifiers are ", info.name);
}

int evc_refuse_part(const struct evc_request *request, const char *text, bool has_value)
{
    const struct evc_pmu *pmu = request->pmu;
    const struct evc_row *rows = evc_table_rows(pmu);
    uint32_t event = request->event->state.row;
    bool has_masks = event != EVC_NO_ROW && rows[event].group;
    const char *end = evc_skip_word(text);
    struct evc_suggestions suggestions;
    struct evc_modifier_info modifier;

    evc_start_suggestions(&suggestions, text, (size_t)(end - text));
    for (size_t i = 0; request->error && evc_get_modifier(pmu, i, &modifier); i++)
        evc_consider(&suggestions, modifier.name);
    for (uint32_t row = has_masks ? rows[event].link : 0;
         has_masks && row < evc_masks_end(pmu, event); row++) {
        const char *name = evc_text_of(pmu, rows[row].name);

        if (has_value && evc_same_name(name, text, (size_t)(end - text)))
            return evc_refuse(request->error, EVC_INVALID, "%s is a mask, and takes no value",
                              name);
        if (request->error && !has_value)
            consider_dotted(&suggestions, name);
    }
    if (!request->error)
        return EVC_UNKNOWN;

    has_masks = has_masks && !has_value;
    evc_refuse(request->error, EVC_UNKNOWN, "%s has no %s '%.*s'",
               event == EVC_NO_ROW || has_value ? evc_name_of(pmu)
                                                : evc_text_of(pmu, rows[event].name),
               has_value ? "modifier" : "mask or modifier", dotted_length(text), text);

    struct evc_text message = evc_message(request->error);
    if (evc_print_suggestions(&message, &suggestions))
        return EVC_UNKNOWN;
    if (has_masks) {
        evc_print(&message, "; its masks are ");
        print_masks(&message, pmu, event, ~0U);
    } else {
        print_modifiers(&message, pmu);
    }
    return EVC_UNKNOWN;
}

int evc_refuse_counter(const struct evc_pmu *pmu, const char *text, struct evc_error *error)
{
    if (!pmu->counters.count)
        return evc_refuse(error, EVC_UNKNOWN, "the counters of %s are not known", evc_name_of(pmu));
    if (error) {
        evc_refuse(error, EVC_UNKNOWN, "%s has no counter '%.*s'; it has ", evc_name_of(pmu),
                   evc_quoted_length(text, evc_skip_word(text)), text);

        struct evc_text message = evc_message(error);
        evc_print_counters(&message, pmu, evc_low_bits(pmu->counters.count));
    }
    return EVC_UNKNOWN;
}

/* What keeps the requested encoding off one counter. */
struct obstacle {
    uint16_t rule;
    const struct evc_cell *misfit;
};

static struct obstacle find_obstacle(const struct evc_event *event, unsigned counter)
{
    const struct evc_pmu *pmu = event->pmu;
    struct evc_survey survey = {.counters = evc_bit(counter)};
    struct evc_claim words[EVC_CLAIM_WORDS];
    struct evc_claims claims = {.words = words};

    pmu->checker.survey(pmu, &event->code, &survey);
    if (!survey.counters)
        return (struct obstacle){survey.refused_by, NULL};
    evc_run_claim(pmu, &event->code, counter, 0, &claims);
    return (struct obstacle){claims.refused_by, claims.misfit};
}

static void print_obstacle(struct evc_text *text, const struct evc_pmu *pmu,
                           struct obstacle obstacle)
{
    const struct evc_label *rule = &evc_table_rules(pmu)[obstacle.rule];
    const struct evc_cell *cell = obstacle.misfit;

    if (cell)
        evc_print(
            text,
            "Rule '%s' needs a value in %s.%s that it cannot hold; it takes one value, up to %llu",
            evc_text_of(pmu, rule->name),
            evc_text_of(pmu, evc_table_registers(pmu)[cell->reg].name),
            evc_text_of(pmu, cell->name),
            (unsigned long long)evc_low_bits(evc_count_bits(cell->mask)));
    else if (rule->doc)
        evc_print(text, "%s", evc_text_of(pmu, rule->doc));
    else
        evc_print(text, "Rule '%s' does not allow it", evc_text_of(pmu, rule->name));
}

/* The counters that fewest share a reason with come first, as theirs is the most telling. */
static void print_obstacles(struct evc_text *text, const struct evc_event *event, uint64_t counters)
{
    while (counters) {
        struct obstacle chosen = {0, NULL};
        uint64_t fewest = 0;

        for (uint64_t left = counters; left;) {
            struct obstacle first = find_obstacle(event, evc_lowest_bit(left));
            uint64_t alike = 0;

            EVC_EACH_BIT (counter, left)
                if (find_obstacle(event, (unsigned)counter).rule == first.rule)
                    alike |= evc_bit(counter);
            if (!fewest || evc_count_bits(alike) < evc_count_bits(fewest)) {
                chosen = first;
                fewest = alike;
            }
            left &= ~alike;
        }
        evc_print(text, ". Not on ");
        evc_print_counters(text, event->pmu, fewest);
        evc_print(text, ": ");
        print_obstacle(text, event->pmu, chosen);
        counters &= ~fewest;
    }
}

/* The greatest period that the event could have, or 0 if the period is not what is wrong. */
static uint64_t longest_period(struct evc_event *event)
{
    uint64_t asked = event->code.period;
    uint64_t fits = 0;

    for (uint64_t fails = asked; fits + 1 < fails;) {
        event->code.period = fits ? fits + (fails - fits) / 2 : 1;
        *(evc_cache_options(event) ? &fits : &fails) = event->code.period;
    }
    event->code.period = asked;
    return fits;
}

/* The counters that the event could use if it were not pinned. */
static uint64_t unpinned_counters(struct evc_event *event)
{
    uint8_t pinned = event->state.pinned;

    event->state.pinned = EVC_NO_COUNTER;
    evc_cache_options(event);
    event->state.pinned = pinned;
    return event->counters;
}

int evc_refuse_placement(struct evc_event *event, struct evc_error *error)
{
    if (!error)
        return EVC_INVALID;

    uint64_t period = longest_period(event);
    uint64_t usable = unpinned_counters(event);
    uint64_t tried = event->state.candidates;

    evc_refuse(error, EVC_INVALID, "%s", "");

    struct evc_text message = evc_message(error);
    evc_print_event(&message, event);
    if (period) {
        evc_print(&message, " takes a period of 1 to %llu", (unsigned long long)period);
        return EVC_INVALID;
    }
    evc_print(&message, " cannot be counted");
    if (usable) {
        evc_print(&message, "; it can use only ");
        evc_print_counters(&message, event->pmu, usable);
        tried &= evc_bit(event->state.pinned);
    } else if (!tried) {
        evc_print(&message, ", since its masks share no counter");
    }
    print_obstacles(&message, event, tried);
    return EVC_INVALID;
}
