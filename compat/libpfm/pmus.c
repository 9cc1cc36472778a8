/* Describes one PMU in libpfm4's terms. */
#include <linux/perf_event.h>

#include "standin.h"

/* PAPI wants a single core PMU, and passes over those with this in their description. */
#define SECOND_CORE "E-Core"

static void append(char *buffer, size_t size, const char *text)
{
    strncat(buffer, text, size - strlen(buffer) - 1);
}

static void set_name(struct pmu *pmu, const char *name, const char *desc)
{
    append(pmu->name, sizeof pmu->name, name);
    append(pmu->desc, sizeof pmu->desc, *desc && !strstr(desc, SECOND_CORE) ? desc : name);
    pmu->name_length = strlen(pmu->name);
}

/* A description drops these bits from a register's value, and libpfm4's first layer has them. */
static void find_register_bits(struct pmu *pmu)
{
    struct evc_field_info field;

    for (size_t i = 0; evc_get_field(pmu->source, i, &field); i++) {
        if (field.raw_mask)
            pmu->mask_shift = (unsigned)__builtin_ctzll(field.mask);
        if (!field.dropped || field.word != EVC_CONFIG)
            continue;

        uint64_t *bits = field.excludes ? pmu->bits.without : pmu->bits.with;
        switch (field.level) {
        case EVC_USER:
            bits[0] |= field.mask;
            break;
        case EVC_KERNEL:
            bits[1] |= field.mask;
            break;
        case EVC_HYPERVISOR:
        case EVC_HOST:
            bits[2] |= field.mask;
            break;
        case EVC_GUEST:
            bits[3] |= field.mask;
            break;
        default:
            if (pmu->type == TYPE_CORE && strcmp(field.name, "control") == 0)
                pmu->bits.always = field.mask;
        }
    }
}

static void count_counters(struct pmu *pmu)
{
    struct evc_counter_info counter;
    int bank = 0;
    int largest_bank = 0;
    size_t count = 0;

    for (; evc_get_counter(pmu->source, count, &counter); count++) {
        bank = counter.index ? bank + 1 : 1;
        largest_bank = bank > largest_bank ? bank : largest_bank;
    }
    pmu->general_counters = largest_bank;
    pmu->fixed_counters = (int)count - largest_bank;
}

static unsigned libpfm4_levels(const struct pmu *pmu)
{
    struct modifier modifier;
    unsigned levels = 0;

    for (size_t i = 0; libpfm4_names.get_modifier(pmu, i, &modifier); i++)
        levels |= modifier.level & LEVELS;
    return levels;
}

/* `known` is NULL for a PMU that libpfm4 lacks. */
void describe_pmu(const struct evc_pmu *source, const struct evc_pfm_pmu_info *known,
                  struct pmu *pmu)
{
    struct evc_pmu_info info;

    evc_get_pmu(source, &info);
    *pmu = (struct pmu){
        .id = known ? (int)known->id : 0,
        .type = info.kind == EVC_KIND_CORE ? TYPE_CORE : TYPE_UNCORE,
        .names = {&libpfm4_names, &own_names},
        .lists_both = !known || known->partial,
        .source = source,
        .box = -1,
        .perf_type = strcmp(info.perf_name, "cpu") == 0 ? PERF_TYPE_RAW : TYPE_NOT_SOUGHT,
    };
    set_name(pmu, known ? known->name : info.name, info.title);
    pmu->levels = pmu->lists_both ? info.supports & LEVELS : libpfm4_levels(pmu);
    find_register_bits(pmu);
    if (known) {
        pmu->general_counters = (int)known->general_counters;
        pmu->fixed_counters = (int)known->fixed_counters;
    }
    if (!pmu->general_counters && !pmu->fixed_counters)
        count_counters(pmu);
}

void describe_box(int box, struct pmu *pmu)
{
    char number[16];

    snprintf(number, sizeof number, "%d", box);
    append(pmu->name, sizeof pmu->name, number);
    append(pmu->desc, sizeof pmu->desc, ", box ");
    append(pmu->desc, sizeof pmu->desc, number);
    pmu->name_length = strlen(pmu->name);
    pmu->box = box;
}

/* The generic events have the levels of the host's core, if there is one that libpfm4 knows. */
void describe_perf_pmu(int id, const struct pmu *core, struct pmu *pmu)
{
    *pmu = (struct pmu){.id = id, .type = TYPE_GENERIC, .levels = LEVELS, .lists_both = true};
    if (id == PERF_ID) {
        set_name(pmu, "perf", "Linux's generic events and tracepoints");
        pmu->names[0] = &generic_names;
        pmu->names[1] = &tracepoint_names;
        if (core && core->id && !core->is_default && libpfm4_levels(core))
            pmu->levels = libpfm4_levels(core);
    } else {
        set_name(pmu, "perf_raw", "Raw codes for the core");
        pmu->names[0] = &raw_names;
    }
}

/* libpfm4 lists a mask by its value as a unit mask, or else by that of its filter. */
uint64_t mask_code(const struct pmu *pmu, const uint64_t *words)
{
    return words[0] >> pmu->mask_shift ? words[0] >> pmu->mask_shift : words[1];
}

void mark_as_second_core(struct pmu *pmu)
{
    static const char mark[] = " (counts as an " SECOND_CORE ")";

    pmu->desc[sizeof pmu->desc - sizeof mark] = '\0';
    append(pmu->desc, sizeof pmu->desc, mark);
}
