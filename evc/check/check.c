#include "check/check.h"

static const struct {
    void (*run)(const struct checker *checker);
    bool needs_rules; /* It would only echo a fault in the fields, counters, registers or rules */
} passes[] = {
    {check_shadows, false},        {check_symbols, false},
    {check_addresses, false},      {check_defaults, false},
    {check_mask_values, false},    {check_mask_bits, false},
    {check_same_as, false},        {check_duplicate_encodings, false},
    {check_fields_are_read, true}, {check_placements, true},
    {check_alternatives, true},    {check_dead_rules, true},
    {check_aliases, false},        {check_groups, false},
    {check_tests, false},          {check_pfm_equivalents, false},
    {check_metric_tests, true},
};

void check_pmus(struct arena *arena, struct diag *diag, draft_list pmus)
{
    FOR_EACH (pmu, pmus)
        for (size_t i = 0; i < COUNT_OF(passes); i++)
            if (!(passes[i].needs_rules && (*pmu)->rules_broken) && !diag_is_full(diag))
                passes[i].run(&(struct checker){arena, diag, *pmu, pmus});
}
