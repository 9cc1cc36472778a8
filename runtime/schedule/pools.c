/*
 * Interchangeable registers. Trying each event in each of them takes factorial time, so they are
 * counted instead: values that differ need registers that differ, which is a matching again.
 */
#include "schedule/schedule.h"

/* Runs over the first 64 cells that events can disagree about, with `bit` standing for each. */
#define EACH_CLAIMED_CELL(cell, bit, tables)                              \
    for (const struct evc_cell *cell = evc_table_cells(tables);           \
         (bit) && cell < evc_table_cells(tables) + (tables)->cells.count; \
         (bit) <<= cell++->claim_width != 0)                              \
        if (cell->claim_width)

/* The cells that an option claims; with `only`, just those that it gives this value. */
static uint64_t cells_of(const struct evc_tables *tables, const struct evc_event *event,
                         unsigned index, const uint64_t *only)
{
    struct evc_option_space space;
    const struct evc_claim *claims;
    uint64_t cells = 0;
    uint64_t bit = 1;
    uint64_t value;

    evc_get_option(event, index, &space, &claims);
    EACH_CLAIMED_CELL (cell, bit, tables) {
        if (evc_claimed_value(claims, cell, &value) && (!only || value == *only))
            cells |= bit;
    }
    return cells;
}

static uint64_t first_value(const struct evc_tables *tables, const struct evc_event *event,
                            uint64_t cells)
{
    struct evc_option_space space;
    const struct evc_claim *claims;
    uint64_t bit = 1;
    uint64_t value;

    evc_get_option(event, 0, &space, &claims);
    EACH_CLAIMED_CELL (cell, bit, tables) {
        if (cells & bit && evc_claimed_value(claims, cell, &value))
            return value;
    }
    return 0;
}

struct evc_pool evc_pool_of(const struct evc_tables *tables, const struct evc_event *event)
{
    const struct evc_event_state *state = evc_state(event);
    struct evc_pool pool = {0, 0};
    uint64_t in_all = UINT64_MAX;

    if (state->claims_nothing || state->option_count < 2)
        return pool;
    for (unsigned i = 0; i < state->option_count && in_all; i++)
        in_all &= cells_of(tables, event, i, NULL);
    pool.value = first_value(tables, event, ~in_all);
    for (unsigned i = 0; i < state->option_count; i++) {
        uint64_t cells = cells_of(tables, event, i, &pool.value) & ~in_all;

        if (!cells)
            return (struct evc_pool){0, 0};
        pool.cells |= cells & (0 - cells);
    }
    return pool;
}

/* Those of a pool's cells that the claims leave free or give its own value. */
static uint64_t open_cells(const struct evc_tables *tables, struct evc_pool pool,
                           const struct evc_claim *claims)
{
    uint64_t bit = 1;
    uint64_t value;

    EACH_CLAIMED_CELL (cell, bit, tables) {
        if (pool.cells & bit && evc_claimed_value(claims, cell, &value) && value != pool.value)
            pool.cells &= ~bit;
    }
    return pool.cells;
}

bool evc_pools_suffice(const struct evc_tables *tables, const struct evc_pool *pools,
                       uint64_t events, const struct evc_claim *claims)
{
    struct evc_matching matching;
    uint64_t rivals = 0;
    uint32_t steps = 0; /* Only pairs take any */
    unsigned count = 0;

    /* Of events that could share a cell, one stands for all. */
    evc_start_matching(&matching, 0);
    EVC_EACH_BIT (event, events) {
        bool is_rival = pools[event].cells != 0;

        EVC_EACH_BIT (other, rivals)
            is_rival &= pools[other].value != pools[event].value ||
                        !(pools[other].cells & pools[event].cells);
        if (is_rival) {
            rivals |= evc_bit(event);
            evc_set_row(&matching, count++, open_cells(tables, pools[event], claims));
        }
    }
    matching.count = count;
    return evc_match(&matching, &steps) == EVC_OK;
}
