/*
 * Packs events into passes when there are too many to try every way. The hardest are placed first.
 * Then small passes are emptied into the others, by swaps that keep every pass valid.
 */
#include "plan.h"

enum {
    EVENT_BITS = 24,       /* Of a sort key */
    TESTS_TO_PLACE = 200,  /* Passes that are tried for an event before it gets a new one */
    TESTS_PER_EVENT = 300, /* The budget for emptying passes */
    SWAPS_PER_PASS = 400,
};

static uint64_t scramble(uint64_t seed)
{
    seed *= UINT64_C(0x9e3779b97f4a7c15);
    return seed ^ seed >> 29;
}

/*
 * Few counters come first, then many claims. Events that are placed alike get one key. Ahead of all
 * go those that need a companion, side by side if they claim the same, so that they can share one.
 */
static uint64_t sort_key(const struct evc_planner *planner, uint32_t index)
{
    const struct evc_event *event = &planner->events[index];
    uint64_t counters = event->counters & ~planner->reserved;
    uint64_t breadth = evc_count_bits(counters) - 1;
    uint64_t claims = event->state.needs;
    uint64_t claimed = 0;

    for (unsigned word = 0; word < planner->pmu->claim_words; word++) {
        claimed += evc_count_bits(event->state.claims[word].mask);
        claims = scramble(scramble(claims ^ event->state.claims[word].mask) ^
                          event->state.claims[word].value);
    }

    uint64_t kind = scramble(scramble(counters + event->state.option_count) ^ claims);

    if (event->state.needs)
        return claims >> 47 << 40 | breadth << 34 | (kind & 0x3ff) << EVENT_BITS | index;
    return breadth << 58 | (0x3ff - claimed) << 48 | (kind & 0xffffff) << EVENT_BITS | index;
}

static void sift_down(uint64_t *heap, uint32_t parent, uint32_t count)
{
    uint64_t value = heap[parent];

    for (uint32_t child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= value)
            break;
        heap[parent] = heap[child];
    }
    heap[parent] = value;
}

static void sort_events(struct evc_planner *planner)
{
    uint64_t *order = planner->order;

    for (uint32_t event = 0; event < planner->count; event++)
        order[event] = sort_key(planner, event);
    for (uint32_t parent = planner->count / 2; parent--;)
        sift_down(order, parent, planner->count);
    for (uint32_t end = planner->count; end-- > 1;) {
        uint64_t greatest = order[0];

        order[0] = order[end];
        order[end] = greatest;
        sift_down(order, 0, end);
    }
}

void evc_join_pass(struct evc_planner *planner, uint32_t index, uint32_t event)
{
    struct evc_plan_pass *pass = &planner->passes[index];
    uint64_t counters = planner->events[event].counters & ~planner->reserved;

    if (index == planner->pass_count) {
        *pass = (struct evc_plan_pass){0, EVC_NO_EVENT, 0};
        planner->pass_count++;
    }
    planner->pass_of[event] = index;
    planner->next[event] = pass->head;
    pass->head = event;
    pass->size++;

    /* As many events as counters, and all confined to them: those counters are gone. */
    unsigned confined = 0;
    for (uint32_t other = event; other != EVC_NO_EVENT; other = planner->next[other])
        confined += !(planner->events[other].counters & ~planner->reserved & ~counters);
    if (confined >= evc_count_bits(counters))
        pass->blocked |= counters;
    if (pass->size >= evc_count_bits(planner->useful))
        pass->blocked = UINT64_MAX;
}

static void leave_pass(struct evc_planner *planner, uint32_t event)
{
    uint32_t index = planner->pass_of[event];
    uint32_t other = planner->passes[index].head;

    planner->passes[index] = (struct evc_plan_pass){0, EVC_NO_EVENT, 0};
    while (other != EVC_NO_EVENT) {
        uint32_t next = planner->next[other];

        if (other != event)
            evc_join_pass(planner, index, other);
        other = next;
    }
}

/* Whether a pass would fit with one event more, and with `leaving` gone if that is an event. */
static bool would_fit(struct evc_planner *planner, uint32_t pass, uint32_t coming, uint32_t leaving)
{
    struct evc_set set;

    evc_start_set(planner, &set);
    set.events[set.count++] = &planner->events[coming];
    for (uint32_t event = planner->passes[pass].head; event != EVC_NO_EVENT;
         event = planner->next[event])
        if (event != leaving)
            set.events[set.count++] = &planner->events[event];
    return evc_plan_fits(planner, &set);
}

/* Goes round the passes from `start`, and returns one with room, or the number of passes. */
static uint32_t find_room(struct evc_planner *planner, uint32_t event, uint32_t start,
                          uint32_t avoided)
{
    uint64_t counters = planner->events[event].counters & ~planner->reserved;
    uint64_t give_up = planner->tests + TESTS_TO_PLACE;
    uint32_t pass = start;

    for (uint32_t i = 0; i < planner->pass_count && planner->tests < give_up; i++, pass++) {
        if (pass >= planner->pass_count)
            pass = 0;
        if (pass != avoided && counters & ~planner->passes[pass].blocked &&
            would_fit(planner, pass, event, EVC_NO_EVENT))
            return pass;
    }

    /* Looking is work too, though far less than testing. */
    planner->tests += planner->pass_count / 64;
    return planner->pass_count;
}

static void place_all(struct evc_planner *planner)
{
    uint64_t homeless_kind = UINT64_MAX; /* Found no room, so its like need not look again */
    uint32_t pass = 0;

    for (uint32_t i = 0; i < planner->count; i++) {
        uint32_t event = (uint32_t)(planner->order[i] & evc_low_bits(EVENT_BITS));
        uint64_t kind = planner->order[i] >> EVENT_BITS;

        if (kind != homeless_kind)
            pass = find_room(planner, event, pass, EVC_NO_EVENT);
        else if (!would_fit(planner, pass, event, EVC_NO_EVENT))
            pass = planner->pass_count;
        if (pass == planner->pass_count)
            homeless_kind = kind;
        evc_join_pass(planner, pass, event);
    }
}

/* The same list always gets the same plan. */
static uint32_t pick_below(uint64_t *seed, uint32_t limit)
{
    return (uint32_t)((scramble(scramble(++*seed)) >> 32) * limit >> 32);
}

static void move_event(struct evc_planner *planner, uint32_t event, uint32_t pass)
{
    leave_pass(planner, event);
    evc_join_pass(planner, pass, event);
}

/* Moves an event to any pass with room, or else trades it for one that may be easier to place. */
static void move_or_swap(struct evc_planner *planner, uint32_t event, uint64_t *seed)
{
    uint32_t home = planner->pass_of[event];
    uint32_t room = find_room(planner, event, pick_below(seed, planner->pass_count), home);

    if (room < planner->pass_count) {
        move_event(planner, event, room);
        return;
    }
    for (unsigned tries = 0; tries < 16; tries++) {
        uint32_t other = pick_below(seed, planner->count);
        uint32_t away = planner->pass_of[other];

        if (away != home && would_fit(planner, away, event, other) &&
            would_fit(planner, home, other, event)) {
            leave_pass(planner, other);
            move_event(planner, event, away);
            evc_join_pass(planner, home, other);
            return;
        }
    }
    planner->tests++;
}

/* The last pass takes the place of an empty one. */
static void drop_pass(struct evc_planner *planner, uint32_t pass)
{
    planner->passes[pass] = planner->passes[--planner->pass_count];
    for (uint32_t event = planner->passes[pass].head; event != EVC_NO_EVENT;
         event = planner->next[event])
        planner->pass_of[event] = pass;
}

static uint32_t smallest_pass(struct evc_planner *planner, uint32_t start)
{
    uint32_t smallest = start;

    for (uint32_t pass = 0; pass < planner->pass_count; pass++)
        if (planner->passes[pass].size < planner->passes[smallest].size)
            smallest = pass;
    planner->tests += planner->pass_count / 64;
    return smallest;
}

static void empty_passes(struct evc_planner *planner, uint32_t goal)
{
    uint64_t give_up = planner->tests + (uint64_t)planner->count * TESTS_PER_EVENT;
    uint64_t seed = 0;

    while (planner->pass_count > goal && planner->tests < give_up) {
        uint32_t index = smallest_pass(planner, pick_below(&seed, planner->pass_count));
        const struct evc_plan_pass *pass = &planner->passes[index];

        for (unsigned i = 0; i < SWAPS_PER_PASS && pass->size && planner->tests < give_up; i++) {
            uint32_t event = pass->head;

            for (uint32_t skip = pick_below(&seed, pass->size); skip; skip--)
                event = planner->next[event];
            move_or_swap(planner, event, &seed);
        }
        if (!pass->size)
            drop_pass(planner, index);
    }
}

void evc_pack(struct evc_planner *planner, uint32_t goal)
{
    sort_events(planner);
    place_all(planner);

    /* The caller tries every subset of a short list, in fewer tests than the swaps would take. */
    if (planner->count > EVC_EXACT_PLAN_EVENTS ||
        1U << planner->count > planner->count * TESTS_PER_EVENT)
        empty_passes(planner, goal);
}
