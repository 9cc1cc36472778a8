/*
 * Packs groups into passes when there are too many to try every way. The hardest are placed first.
 * Then small passes are emptied into the others, by moves and swaps.
 *
 * What holds between steps:
 * - Every pass fits, and so does any part of one: taking a group out needs no test.
 * - A placed group is on the list of the pass that `pass_of` names, and on no other.
 * - `blocked` only saves tests. It may miss counters that are taken, but never has a free one.
 * - Every round adds to `tests`, which bounds the work, and nothing depends on a clock or an
 *   address, so one list always gets one plan.
 */
#include "plan/plan.h"

enum {
    GROUP_BITS = 20,       /* Of a sort key */
    TESTS_TO_PLACE = 200,  /* Passes that are tried for a group before it gets a new one */
    TESTS_PER_GROUP = 300, /* The budget for emptying passes */
    SWAPS_PER_PASS = 400,
    TESTS_PER_VAIN_QUEST = 50, /* Finding no companion takes trying many names and raw codes */
};

static uint64_t lesser(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t scramble(uint64_t seed)
{
    seed *= UINT64_C(0x9e3779b97f4a7c15);
    return seed ^ seed >> 29;
}

bool evc_plan_fits(struct evc_planner *planner, struct evc_set *set)
{
    struct evc_event companions[EVC_MAX_COMPANIONS];
    int status = evc_find_companions(set, &planner->spares, companions);

    planner->tests += status == EVC_COMPANION ? TESTS_PER_VAIN_QUEST : 1;
    planner->undecided |= status == EVC_LIMIT;
    return status >= 0;
}

/* What makes a group hard to place, and a hash that groups which are placed alike share. */
struct traits {
    uint64_t size;
    uint64_t breadth; /* The fewest counters that one of its events can use, less 1 */
    uint64_t claimed; /* Bits */
    uint64_t claims;
    uint64_t kind;
    bool needy;
};

static struct traits traits_of(const struct evc_planner *planner, uint32_t group)
{
    struct traits traits = {.breadth = EVC_MAX_COUNTERS - 1};

    EVC_EACH_MEMBER (event, planner, group) {
        uint64_t counters = event->counters & ~planner->reserved;
        struct evc_option_space space;
        const struct evc_claim *claims;

        evc_get_option(event, 0, &space, &claims);
        traits.claims ^= evc_state(event)->needs;
        for (unsigned word = 0; word < planner->tables->claim_words; word++) {
            traits.claimed += evc_count_bits(claims[word].mask);
            traits.claims =
                scramble(scramble(traits.claims ^ claims[word].mask) ^ claims[word].value);
        }
        traits.kind = scramble(scramble(traits.kind + counters + evc_state(event)->option_count) ^
                               traits.claims);
        traits.breadth = lesser(traits.breadth, evc_count_bits(counters) - 1);
        traits.needy |= evc_state(event)->needs != 0;
        traits.size++;
    }
    return traits;
}

/*
 * Large groups come first, then few counters, then many claims. Among groups of a size, those that
 * need a companion go ahead, side by side if they claim the same, so that they can share one.
 */
static uint64_t sort_key(const struct evc_planner *planner, uint32_t group)
{
    struct traits traits = traits_of(planner, group);
    uint64_t key = traits.needy
                       ? traits.claims >> 47 << 16 | traits.breadth << 10 | (traits.kind & 0x3ff)
                       : traits.breadth << 34 | (0x3ff - lesser(traits.claimed, 0x3ff)) << 24 |
                             (traits.kind & 0xffffff);

    return (15 - lesser(traits.size, 15)) << 60 | key << GROUP_BITS | group;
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

static void sort_groups(struct evc_planner *planner)
{
    uint64_t *order = planner->order;

    for (uint32_t group = 0; group < planner->count; group++)
        order[group] = sort_key(planner, group);
    for (uint32_t parent = planner->count / 2; parent--;)
        sift_down(order, parent, planner->count);
    for (uint32_t end = planner->count; end-- > 1;) {
        uint64_t greatest = order[0];

        order[0] = order[end];
        order[end] = greatest;
        sift_down(order, 0, end);
    }
}

/* The events of a pass that can use no other counters than these. */
static unsigned confined_to(const struct evc_planner *planner, const struct evc_plan_pass *pass,
                            uint64_t counters)
{
    unsigned count = 0;

    for (uint32_t group = pass->head; group != EVC_NO_GROUP; group = planner->next[group])
        EVC_EACH_MEMBER (event, planner, group)
            count += !(event->counters & ~planner->reserved & ~counters);
    return count;
}

static void block_if_full(const struct evc_planner *planner, struct evc_plan_pass *pass,
                          uint64_t counters)
{
    if (confined_to(planner, pass, counters) >= evc_count_bits(counters))
        pass->blocked |= counters;
}

void evc_join_pass(struct evc_planner *planner, uint32_t index, uint32_t group)
{
    struct evc_plan_pass *pass = &planner->passes[index];

    if (index == planner->pass_count) {
        *pass = (struct evc_plan_pass){0, EVC_NO_GROUP, 0};
        planner->pass_count++;
    }
    planner->pass_of[group] = index;
    planner->next[group] = pass->head;
    pass->head = group;
    pass->size++;
    EVC_EACH_MEMBER (event, planner, group)
        block_if_full(planner, pass, event->counters & ~planner->reserved);
    block_if_full(planner, pass, planner->useful);
}

static bool may_have_room(const struct evc_planner *planner, uint32_t pass, uint32_t group)
{
    EVC_EACH_MEMBER (event, planner, group)
        if (!(event->counters & ~planner->reserved & ~planner->passes[pass].blocked))
            return false;
    return true;
}

static void leave_pass(struct evc_planner *planner, uint32_t group)
{
    uint32_t index = planner->pass_of[group];
    uint32_t other = planner->passes[index].head;

    planner->passes[index] = (struct evc_plan_pass){0, EVC_NO_GROUP, 0};
    while (other != EVC_NO_GROUP) {
        uint32_t next = planner->next[other];

        if (other != group)
            evc_join_pass(planner, index, other);
        other = next;
    }
}

/* Whether a pass would fit with one group more, and with `leaving` gone if that is a group. */
static bool would_fit(struct evc_planner *planner, uint32_t pass, uint32_t coming, uint32_t leaving)
{
    struct evc_set set;

    evc_start_set(planner, &set);
    evc_add_group(planner, &set, coming);
    for (uint32_t group = planner->passes[pass].head; group != EVC_NO_GROUP;
         group = planner->next[group])
        if (group != leaving)
            evc_add_group(planner, &set, group);
    return evc_plan_fits(planner, &set);
}

/* Goes round the passes from `start`, and returns one with room, or the number of passes. */
static uint32_t find_room(struct evc_planner *planner, uint32_t group, uint32_t start,
                          uint32_t avoided)
{
    uint64_t give_up = planner->tests + TESTS_TO_PLACE;
    uint32_t pass = start;

    for (uint32_t i = 0; i < planner->pass_count && planner->tests < give_up; i++, pass++) {
        if (pass >= planner->pass_count)
            pass = 0;
        if (pass != avoided && may_have_room(planner, pass, group) &&
            would_fit(planner, pass, group, EVC_NO_GROUP))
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
        uint32_t group = (uint32_t)(planner->order[i] & evc_low_bits(GROUP_BITS));
        uint64_t kind = planner->order[i] >> GROUP_BITS;

        if (kind != homeless_kind)
            pass = find_room(planner, group, pass, EVC_NO_GROUP);
        else if (!would_fit(planner, pass, group, EVC_NO_GROUP))
            pass = planner->pass_count;
        if (pass == planner->pass_count)
            homeless_kind = kind;
        evc_join_pass(planner, pass, group);
    }
}

/* The same list always gets the same plan. */
static uint32_t pick_below(uint64_t *seed, uint32_t limit)
{
    return (uint32_t)((scramble(scramble(++*seed)) >> 32) * limit >> 32);
}

static void move_group(struct evc_planner *planner, uint32_t group, uint32_t pass)
{
    leave_pass(planner, group);
    evc_join_pass(planner, pass, group);
}

/* Moves a group to any pass with room, or else trades it for one that may be easier to place. */
static void move_or_swap(struct evc_planner *planner, uint32_t group, uint64_t *seed)
{
    uint32_t home = planner->pass_of[group];
    uint32_t room = find_room(planner, group, pick_below(seed, planner->pass_count), home);

    if (room < planner->pass_count) {
        move_group(planner, group, room);
        return;
    }
    for (unsigned tries = 0; tries < 16; tries++) {
        uint32_t other = pick_below(seed, planner->count);
        uint32_t away = planner->pass_of[other];

        if (away != home && would_fit(planner, away, group, other) &&
            would_fit(planner, home, other, group)) {
            leave_pass(planner, other);
            move_group(planner, group, away);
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
    for (uint32_t group = planner->passes[pass].head; group != EVC_NO_GROUP;
         group = planner->next[group])
        planner->pass_of[group] = pass;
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
    uint64_t give_up = planner->tests + (uint64_t)planner->count * TESTS_PER_GROUP;
    uint64_t seed = 0;

    while (planner->pass_count > goal && planner->tests < give_up) {
        uint32_t index = smallest_pass(planner, pick_below(&seed, planner->pass_count));
        const struct evc_plan_pass *pass = &planner->passes[index];

        for (unsigned i = 0; i < SWAPS_PER_PASS && pass->size && planner->tests < give_up; i++) {
            uint32_t group = pass->head;

            for (uint32_t skip = pick_below(&seed, pass->size); skip; skip--)
                group = planner->next[group];
            move_or_swap(planner, group, &seed);
        }
        if (!pass->size)
            drop_pass(planner, index);
    }
}

void evc_pack(struct evc_planner *planner, uint32_t goal)
{
    sort_groups(planner);
    place_all(planner);

    /* The caller tries every subset of a short list, in fewer tests than the swaps would take. */
    if (planner->count > EVC_EXACT_PLAN_GROUPS ||
        1U << planner->count > planner->count * TESTS_PER_GROUP)
        empty_passes(planner, goal);
}
