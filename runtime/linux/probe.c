/* Cuts a generic description down to the counters and events that an x86 CPU reports. */
#include "linux/cpu.h"

int evc_perfmon_bit(uint64_t config)
{
    static const uint16_t codes[] = {0x003c, 0x00c0, 0x013c, 0x4f2e, 0x412e, 0x00c4, 0x00c5,
                                     0x01a4, 0x02a4, 0x0073, 0x019c, 0x02c2, 0x01e4};

    for (int bit = 0; bit < (int)(sizeof codes / sizeof *codes); bit++)
        if (codes[bit] == config)
            return bit;
    return -1;
}

void evc_limit_events(struct evc_processor *processor, size_t core,
                      bool (*counts)(uint64_t config, const void *context), const void *context)
{
    const struct evc_pmu *pmu = evc_inside(processor)->units[core].pmu;
    struct evc_core_state *state = &evc_edit(processor)->cores[core];
    struct evc_name_info event;

    for (size_t word = 0; word < EVC_OFFERED_WORDS && !state->limits_events; word++)
        state->offered[word] = UINT64_MAX;
    state->limits_events = true;
    for (size_t i = 0; i / 64 < EVC_OFFERED_WORDS && evc_get_event(pmu, i, &event); i++)
        if (!counts(event.word[EVC_CONFIG], context))
            state->offered[i / 64] &= ~evc_bit(i % 64);
}

/* The top of EAX says how many bits of EBX have a meaning, and each that is set denies an event. */
static bool is_in_perfmon_leaf(uint64_t config, const void *context)
{
    const struct evc_leaf *leaf = context;
    int bit = evc_perfmon_bit(config);

    return bit < 0 || (bit < (int)(leaf->eax >> 24) && !(leaf->ebx >> bit & 1));
}

/* Each set holds the indices within a bank that exist. */
static void limit_counters(struct evc_processor *processor, size_t core, uint64_t general,
                           uint64_t fixed)
{
    struct evc_counter_info counter;

    for (size_t i = 0; evc_get_counter(evc_inside(processor)->units[core].pmu, i, &counter); i++) {
        uint64_t present = counter.probe == EVC_PROBE_GENERAL ? general : fixed;

        if (counter.probe != EVC_PROBE_NONE && !(evc_shift_right(present, counter.index) & 1))
            evc_edit(processor)->cores[core].absent_counters |= evc_bit(i);
    }
}

/* NAME_v5 describes version 5, and later ones that have no description of their own. */
static void take_version(struct evc_processor *processor, size_t core, unsigned version)
{
    struct evc_processor_state *state = evc_edit(processor);
    const struct evc_pmu *found = NULL;

    for (; version && !found; version--) {
        char name[EVC_LONGEST_NAME + sizeof "_v255"];
        struct evc_text text = evc_start_text(name, sizeof name);

        evc_print(&text, "%s_v%u", evc_get_pmu_name(state->units[core].pmu, 0), version);
        found = evc_find(state->pmus, name);
    }
    if (found)
        state->units[core].pmu = found;
}

static void apply_perfmon_leaf(struct evc_processor *processor, size_t core,
                               const struct evc_leaf *leaf)
{
    unsigned version = leaf->eax & 0xff;
    uint64_t general = version >= 1 ? evc_low_bits(leaf->eax >> 8 & 0xff) : 0;
    uint64_t fixed = version >= 2 ? evc_low_bits(leaf->edx & 0x1f) : 0;

    if (evc_inside(processor)->units[core].fallback) {
        take_version(processor, core, version);
        evc_limit_events(processor, core, is_in_perfmon_leaf, leaf);
    }
    limit_counters(processor, core, general, version >= 5 ? fixed | leaf->ecx : fixed);
}

static unsigned count_amd_counters(const struct evc_leaf leaves[EVC_LEAVES])
{
    const struct evc_leaf *perfmon = &leaves[EVC_LEAF_AMD_PERFMON];
    bool has_extended_counters = leaves[EVC_LEAF_AMD_FEATURES].ecx >> 23 & 1;

    if (perfmon->eax & 1)
        return perfmon->ebx & 0xf;
    return has_extended_counters ? 6 : 4;
}

void evc_apply_leaves(struct evc_processor *processor, const struct evc_leaf leaves[EVC_LEAVES])
{
    for (size_t core = 0; core < processor->core_count; core++) {
        if (leaves[EVC_LEAF_PERFMON].known)
            apply_perfmon_leaf(processor, core, &leaves[EVC_LEAF_PERFMON]);
        else if (leaves[EVC_LEAF_AMD_FEATURES].known || leaves[EVC_LEAF_AMD_PERFMON].known)
            limit_counters(processor, core, evc_low_bits(count_amd_counters(leaves)), 0);
    }
}
