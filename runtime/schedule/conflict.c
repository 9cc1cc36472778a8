/* Explains why a set does not fit: who is at fault, and what they compete for. */
#include "schedule/schedule.h"

static void remove_event(struct evc_set *set, unsigned index)
{
    for (set->count--; index < set->count; index++)
        set->events[index] = set->events[index + 1];
}

static void insert_event(struct evc_set *set, unsigned index, const struct evc_event *event)
{
    for (unsigned i = set->count++; i > index; i--)
        set->events[i] = set->events[i - 1];
    set->events[index] = event;
}

/* Drops every event without which the rest still conflict. */
static void keep_culprits(struct evc_set *set)
{
    for (unsigned index = set->count; index--;) {
        const struct evc_event *event = set->events[index];

        remove_event(set, index);
        if (evc_search(set, NULL) != EVC_CONFLICT)
            insert_event(set, index, event);
    }
}

/* The counters that an option could occupy. */
static uint64_t footprint(const struct evc_option *option)
{
    return option->counters | option->counters << option->pair;
}

/* Whether another culprit could need a different value in the cell. */
static bool is_contested(const struct evc_set *set, unsigned culprit, const struct evc_cell *cell,
                         uint64_t value)
{
    for (unsigned other = 0; other < set->count; other++) {
        for (unsigned i = 0; other != culprit && i < evc_state(set->events[other])->option_count;
             i++) {
            struct evc_option_space space;
            const struct evc_claim *claims;
            uint64_t theirs;

            evc_get_option(set->events[other], i, &space, &claims);
            if (evc_claimed_value(claims, cell, &theirs) && theirs != value)
                return true;
        }
    }
    return false;
}

static bool is_avoidable(const struct evc_event *event, const struct evc_cell *cell, uint64_t value)
{
    for (unsigned i = 0; i < evc_state(event)->option_count; i++) {
        struct evc_option_space space;
        const struct evc_claim *claims;
        uint64_t claimed;

        evc_get_option(event, i, &space, &claims);
        if (!evc_claimed_value(claims, cell, &claimed) || claimed != value)
            return true;
    }
    return false;
}

static const struct evc_label *writer_of(const struct evc_event *event,
                                         const struct evc_option *option,
                                         const struct evc_cell *cell)
{
    struct evc_claim words[EVC_CLAIM_WORDS];
    struct evc_claims claims = {.words = words, .watch = cell};
    struct evc_code space;
    struct evc_unit unit;

    evc_open_unit(&unit, event->pmu);
    evc_run_claim(&unit, evc_alternative(event, option->alternative, &space),
                  evc_lowest_bit(option->counters), option->route, &claims);
    return &evc_table_rules(unit.tables)[claims.writer];
}

static void add_clashes(const struct evc_set *set, unsigned culprit, const struct evc_cell *cell,
                        struct evc_error *error)
{
    const struct evc_tables *tables = set->tables;
    const struct evc_event *event = set->events[culprit];
    size_t first = error->clash_count;

    for (unsigned i = 0; i < evc_state(event)->option_count && error->clash_count < EVC_MAX_CLASHES;
         i++) {
        struct evc_option_space space;
        const struct evc_claim *claims;
        const struct evc_option *option = evc_get_option(event, i, &space, &claims);
        size_t known = first;
        uint64_t value;

        if (!evc_claimed_value(claims, cell, &value) || !is_contested(set, culprit, cell, value))
            continue;
        while (known < error->clash_count && error->clashes[known].value != value)
            known++;
        if (known < error->clash_count)
            continue;

        const struct evc_label *rule = writer_of(event, option, cell);
        error->clashes[error->clash_count++] = (struct evc_clash){
            .event = error->culprits[culprit],
            .reg = evc_text_of(tables, evc_table_registers(tables)[cell->reg].name),
            .field = evc_text_of(tables, cell->name),
            .value = value,
            .rule = evc_text_of(tables, rule->name),
            .doc = evc_text_of(tables, rule->doc),
            .address = evc_table_registers(tables)[cell->reg].address,
            .avoidable = is_avoidable(event, cell, value),
        };
    }
}

/* Whether the culprits lack counters even if each could have those of all its options. */
static bool short_of_counters(const struct evc_set *set)
{
    struct evc_matching matching;
    uint32_t steps = EVC_STEP_BUDGET;

    if (set->count > set->tables->counters.count)
        return true;
    evc_start_matching(&matching, set->count);
    for (unsigned i = 0; i < set->count; i++)
        evc_set_row(&matching, i, set->events[i]->counters & ~set->reserved);
    return evc_match(&matching, &steps) < 0;
}

static uint64_t all_footprints(const struct evc_set *set)
{
    uint64_t counters = 0;

    for (unsigned culprit = 0; culprit < set->count; culprit++) {
        for (unsigned i = 0; i < evc_state(set->events[culprit])->option_count; i++) {
            struct evc_option_space space;
            const struct evc_claim *claims;

            counters |= footprint(evc_get_option(set->events[culprit], i, &space, &claims));
        }
    }
    return counters;
}

/* Counters that are the only one for an option of one culprit, and reserved or so for another's. */
static uint64_t sole_counters_in_demand(const struct evc_set *set)
{
    uint64_t wanted = set->reserved;
    uint64_t contested = 0;

    for (unsigned culprit = 0; culprit < set->count; culprit++) {
        uint64_t sole = 0;

        for (unsigned i = 0; i < evc_state(set->events[culprit])->option_count; i++) {
            struct evc_option_space space;
            const struct evc_claim *claims;
            const struct evc_option *option =
                evc_get_option(set->events[culprit], i, &space, &claims);

            if (evc_count_bits(option->counters & ~set->reserved) <= 1)
                sole |= footprint(option);
        }
        contested |= wanted & sole;
        wanted |= sole;
    }
    return contested;
}

static void find_resources(const struct evc_set *set, struct evc_error *error)
{
    const struct evc_cell *cells = evc_table_cells(set->tables);

    if (!short_of_counters(set))
        for (uint32_t i = 0; i < set->tables->cells.count; i++)
            for (unsigned culprit = 0; cells[i].claim_width && culprit < set->count; culprit++)
                add_clashes(set, culprit, &cells[i], error);
    error->counters = error->clash_count ? sole_counters_in_demand(set) : all_footprints(set);
}

static bool takes_pairs(const struct evc_set *set)
{
    bool pairs = false;

    for (unsigned culprit = 0; culprit < set->count; culprit++)
        pairs |= evc_state(set->events[culprit])->options[0].pair;
    return pairs && set->count > 1;
}

static void print_shortage(struct evc_text *message, const struct evc_set *set, uint64_t counters)
{
    unsigned free = evc_count_bits(counters & ~set->reserved);

    if (set->count > free)
        evc_print(message, ", so %u counters are needed and %u %s", set->count, free,
                  counters & set->reserved ? (free == 1 ? "is free" : "are free")
                                           : (free == 1 ? "exists" : "exist"));
}

static void print_resources(struct evc_text *message, const struct evc_set *set,
                            const struct evc_error *error)
{
    const char *joint = set->count > 1 ? ": they compete for " : ": it needs ";
    const struct evc_clash *last = NULL;

    for (const struct evc_clash *clash = error->clashes;
         clash < error->clashes + error->clash_count; clash++) {
        if (!last || clash->reg != last->reg || clash->field != last->field) {
            evc_print(message, "%s%s.%s", last ? ", " : joint, clash->reg, clash->field);
            if (clash->address)
                evc_print(message, " (at 0x%llx)", (unsigned long long)clash->address);
        }
        last = clash;
    }
    if (error->counters) {
        evc_print(message, "%s", last ? ", " : joint);
        evc_print_counters(message, set->tables, error->counters);
    }
    if (error->counters && takes_pairs(set))
        evc_print(message, ", and some take two counters each");
    else if (!last && set->count > 1)
        print_shortage(message, set, error->counters);
    if (error->counters & set->reserved) {
        evc_print(message, " (reserved: ");
        evc_print_counters(message, set->tables, error->counters & set->reserved);
        evc_print(message, ")");
    }
    if (last && *error->clashes[0].doc)
        evc_print(message, ". %s", error->clashes[0].doc);
}

static int explain_conflict(struct evc_set *set, const struct evc_event *first,
                            struct evc_error *error)
{
    enum {
        MOST_NAMED = 5
    };

    keep_culprits(set);
    evc_refuse(error, EVC_CONFLICT, "%s", "");
    error->culprit_count = set->count;
    for (unsigned i = 0; i < set->count; i++)
        error->culprits[i] = (size_t)(set->events[i] - first);
    find_resources(set, error);

    struct evc_text message = evc_message(error);
    if (set->count > MOST_NAMED)
        evc_print(&message, "%u events", set->count);
    for (unsigned i = 0; set->count <= MOST_NAMED && i < set->count; i++) {
        evc_print_joint(&message, i, set->count, "and");
        evc_print_event(&message, set->events[i]);
    }
    evc_print(&message, set->count > 1 ? " cannot be counted together" : " cannot be counted");
    print_resources(&message, set, error);
    return EVC_CONFLICT;
}

static int explain_companion(struct evc_set *set, const struct evc_event *first,
                             struct evc_error *error)
{
    const struct evc_event *needy = set->events[set->needy];
    const struct evc_label *rule = &evc_table_rules(set->tables)[evc_lowest_bit(set->missing)];
    struct evc_event companions[EVC_MAX_COMPANIONS];

    evc_refuse(error, EVC_COMPANION, "%s", "");
    error->culprits[error->culprit_count++] = (size_t)(needy - first);

    struct evc_text message = evc_message(error);
    evc_print_event(&message, needy);
    evc_print(&message, " needs a companion event");

    bool fits = evc_find_companions(set, NULL, companions) > 0;

    /* Failing that, name one that suits this event at least. */
    set->events[0] = needy;
    set->count = 1;
    if (fits || evc_find_companions(set, NULL, companions) > 0) {
        evc_print(&message, ", such as ");
        evc_print_event(&message, &companions[0]);
        evc_print(&message, fits ? "" : ", but none fits beside the other events");
    } else {
        evc_print(&message, ", and none is known that fits beside it");
    }
    if (rule->doc)
        evc_print(&message, ". %s", evc_text_of(set->tables, rule->doc));
    return EVC_COMPANION;
}

int evc_explain(struct evc_set *set, const struct evc_event *first, int status,
                struct evc_error *error)
{
    if (status == EVC_CONFLICT)
        return explain_conflict(set, first, error);
    if (status == EVC_COMPANION)
        return explain_companion(set, first, error);
    return evc_refuse(
        error, status,
        "it was still not known after %u steps whether these events fit; pin some with counter=",
        (unsigned)EVC_STEP_BUDGET);
}
