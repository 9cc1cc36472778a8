/* Says what keeps an event off every counter. */
#include "encode/strings.h"

/* What keeps the requested encoding off one counter. */
struct obstacle {
    uint16_t rule;
    const struct evc_cell *misfit;
};

static struct obstacle find_obstacle(const struct evc_event *event, unsigned counter)
{
    struct evc_unit unit;
    struct evc_survey survey = {.counters = evc_bit(counter)};
    struct evc_claim words[EVC_CLAIM_WORDS];
    struct evc_claims claims = {.words = words};

    evc_open_unit(&unit, event->pmu);
    unit.checker.survey(event->pmu, &event->code, &survey);
    if (!survey.counters)
        return (struct obstacle){survey.refused_by, NULL};
    evc_run_claim(&unit, &event->code, counter, 0, &claims);
    return (struct obstacle){claims.refused_by, claims.misfit};
}

static void print_obstacle(struct evc_text *text, const struct evc_tables *tables,
                           struct obstacle obstacle)
{
    const struct evc_label *rule = &evc_table_rules(tables)[obstacle.rule];
    const struct evc_cell *cell = obstacle.misfit;

    if (cell)
        evc_print(
            text,
            "Rule '%s' needs a value in %s.%s that it cannot hold; it takes one value, up to %llu",
            evc_text_of(tables, rule->name),
            evc_text_of(tables, evc_table_registers(tables)[cell->reg].name),
            evc_text_of(tables, cell->name),
            (unsigned long long)evc_low_bits(evc_count_bits(cell->mask)));
    else if (rule->doc)
        evc_print(text, "%s", evc_text_of(tables, rule->doc));
    else
        evc_print(text, "Rule '%s' does not allow it", evc_text_of(tables, rule->name));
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
        evc_print_counters(text, evc_tables_of(event->pmu), fewest);
        evc_print(text, ": ");
        print_obstacle(text, evc_tables_of(event->pmu), chosen);
        counters &= ~fewest;
    }
}

static bool fits_with_period(struct evc_event *event, uint64_t period)
{
    uint64_t asked = event->code.period;

    event->code.period = period;

    bool fits = evc_cache_options(event) != 0;
    event->code.period = asked;
    return fits;
}

/* The last period that fits, on the way from one that does to one that does not. */
static uint64_t edge_of_periods(struct evc_event *event, uint64_t fits, uint64_t fails)
{
    for (uint64_t middle; (middle = (fits + fails) / 2) != fits && middle != fails;)
        *(fits_with_period(event, middle) ? &fits : &fails) = middle;
    return fits;
}

/* Says which periods the event could have, if its period is what is wrong. */
static bool print_periods(struct evc_text *text, struct evc_event *event)
{
    for (unsigned bits = 1; event->code.period && bits < 64; bits++) {
        uint64_t fits = evc_low_bits(bits);

        if (fits_with_period(event, fits)) {
            uint64_t least = edge_of_periods(event, fits, 0);
            uint64_t most = edge_of_periods(
                event, fits, fits < event->code.period ? event->code.period : evc_bit(63));

            if (evc_within(event->code.period, least, most))
                return false;
            evc_print(text, " takes a period of %llu to %llu", (unsigned long long)least,
                      (unsigned long long)most);
            return true;
        }
    }
    return false;
}

/* The counters that the event could use if it were not pinned. */
static uint64_t unpinned_counters(struct evc_event *event)
{
    uint8_t pinned = evc_state(event)->pinned;

    evc_edit_state(event)->pinned = EVC_NO_COUNTER;
    evc_cache_options(event);
    evc_edit_state(event)->pinned = pinned;
    return event->counters;
}

int evc_refuse_placement(struct evc_event *event, struct evc_error *error)
{
    if (!error)
        return EVC_INVALID;

    uint64_t usable = unpinned_counters(event);
    uint64_t tried = evc_state(event)->candidates;

    evc_refuse(error, EVC_INVALID, "%s", "");

    struct evc_text message = evc_message(error);
    evc_print_event(&message, event);
    if (print_periods(&message, event))
        return EVC_INVALID;
    evc_print(&message, " cannot be counted");
    if (usable) {
        evc_print(&message, "; it can use only ");
        evc_print_counters(&message, evc_tables_of(event->pmu), usable);
        tried &= evc_bit(evc_state(event)->pinned);
    } else if (!tried) {
        evc_print(&message, ", since its masks share no counter");
    }
    print_obstacles(&message, event, tried);
    return EVC_INVALID;
}
