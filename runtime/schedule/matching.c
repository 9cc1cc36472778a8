/*
 * Gives each event a counter of its own: a bipartite matching, kept up as the rows change.
 *
 * What holds between calls:
 * - Each row in `placed` has a `counter` among its `rows`, that counter is in `taken`, and `owner`
 *   leads back. A failed call keeps this true, so the search can widen a row and call again.
 * - After a failure, the rows in `blamed` have fewer counters among them than they are. With pairs,
 *   every row is blamed.
 * - With pairs, each call starts afresh, and leaves its answer in `counter` alone.
 */
#include "schedule/schedule.h"

static void assign(struct evc_matching *matching, unsigned row, unsigned counter)
{
    matching->counter[row] = (uint8_t)counter;
    matching->owner[counter] = (uint8_t)row;
}

/* Makes room for a row by moving others, along the shortest chain that ends at a free counter. */
static bool make_room(struct evc_matching *matching, unsigned newcomer)
{
    uint8_t queue[EVC_MAX_COUNTERS];
    uint8_t wanted_by[EVC_MAX_COUNTERS];
    unsigned length = 1;
    uint64_t seen = 0;

    queue[0] = (uint8_t)newcomer;
    matching->blamed = 0;
    for (unsigned next = 0; next < length; next++) {
        unsigned row = queue[next];
        uint64_t free = matching->rows[row] & ~matching->taken;

        if (free) {
            unsigned counter = evc_lowest_bit(free);

            matching->taken |= evc_bit(counter);
            while (row != newcomer) {
                unsigned vacated = matching->counter[row];

                assign(matching, row, counter);
                counter = vacated;
                row = wanted_by[vacated];
            }
            assign(matching, row, counter);
            return true;
        }
        matching->blamed |= evc_bit(row);
        EVC_EACH_BIT (counter, matching->rows[row] & ~seen) {
            wanted_by[counter] = (uint8_t)row;
            queue[length++] = matching->owner[counter];
        }
        seen |= matching->rows[row];
    }
    return false;
}

static inline bool match_rows(struct evc_matching *matching)
{
    EVC_EACH_BIT (row, evc_low_bits(matching->count) & ~matching->placed) {
        uint64_t free = matching->rows[row] & ~matching->taken;

        if (free) {
            assign(matching, (unsigned)row, evc_lowest_bit(free));
            matching->taken |= free & (0 - free);
        } else if (!make_room(matching, (unsigned)row)) {
            return false;
        }
        matching->placed |= evc_bit(row);
    }
    return true;
}

/*
 * A pair is matched as two rows, one for first counters and one for second ones. That may leave a
 * single event on the counter after a pair's first. Such a slot of two counters is then barred
 * either to single events or to pairs, and both ways are tried.
 */
struct slot_search {
    struct evc_matching halves;
    uint64_t no_singles; /* Slots, by their first counter */
    uint64_t no_pairs;
};

static bool match_halves(struct slot_search *search, const struct evc_matching *events)
{
    unsigned second = events->count;

    for (unsigned row = 0; row < events->count; row++) {
        uint64_t counters = events->rows[row];

        if (events->pairs >> row & 1) {
            counters &= ~search->no_pairs;
            evc_set_row(&search->halves, second++, counters << 1);
        } else {
            counters &= ~(search->no_singles | search->no_singles << 1);
        }
        evc_set_row(&search->halves, row, counters);
    }
    return match_rows(&search->halves);
}

/* Of the slots that a pair shares with a single event, the one whose event has the least choice. */
static uint8_t shared_slot(const struct evc_matching *halves, const struct evc_matching *events)
{
    uint8_t slot = EVC_NO_COUNTER;
    unsigned least_choice = EVC_MAX_COUNTERS + 1;

    EVC_EACH_BIT (row, events->pairs) {
        unsigned next = halves->counter[row] + 1U;

        if (halves->taken >> next & 1 && halves->owner[next] < events->count) {
            unsigned choice = evc_count_bits(halves->rows[halves->owner[next]]);

            if (choice < least_choice) {
                least_choice = choice;
                slot = halves->counter[row];
            }
        }
    }
    return slot;
}

static int match_pairs(struct evc_matching *events, uint32_t *steps)
{
    unsigned pairs = evc_count_bits(events->pairs);
    struct slot_search search;
    uint8_t barred[EVC_MAX_COUNTERS / 2];
    unsigned depth = 0;

    events->placed = events->taken = 0;
    events->blamed = evc_low_bits(events->count);
    if (events->count >= EVC_MAX_COUNTERS || pairs > EVC_MAX_COUNTERS - events->count)
        return EVC_CONFLICT;
    search.no_singles = search.no_pairs = 0;
    evc_start_matching(&search.halves, events->count + pairs);

    for (; *steps; --*steps) {
        if (match_halves(&search, events)) {
            uint8_t slot = shared_slot(&search.halves, events);

            if (slot == EVC_NO_COUNTER) {
                for (unsigned row = 0; row < events->count; row++)
                    events->counter[row] = search.halves.counter[row];
                return EVC_OK;
            }
            barred[depth++] = slot;
            search.no_singles |= evc_bit(slot);
            continue;
        }
        while (depth && search.no_pairs >> barred[depth - 1] & 1)
            search.no_pairs &= ~evc_bit(barred[--depth]);
        if (!depth)
            return EVC_CONFLICT;
        search.no_singles &= ~evc_bit(barred[depth - 1]);
        search.no_pairs |= evc_bit(barred[depth - 1]);
    }
    return EVC_LIMIT;
}

int evc_match(struct evc_matching *matching, uint32_t *steps)
{
    if (matching->pairs)
        return match_pairs(matching, steps);
    return match_rows(matching) ? EVC_OK : EVC_CONFLICT;
}
