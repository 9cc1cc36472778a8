/* Spells an encoded event out in full, with every default, as libpfm4's `fstr`. */
#include <linux/perf_event.h>

#include "standin.h"

static void add_perf_modifiers(struct text *text, unsigned set, unsigned levels,
                               const struct perf_event_attr *attr)
{
    const uint64_t values[PERF_MODIFIERS] = {
        [PERF_USER] = (levels & EVC_USER) != 0,
        [PERF_KERNEL] = (levels & EVC_KERNEL) != 0,
        [PERF_HYPERVISOR] = (levels & EVC_HYPERVISOR) != 0,
        [PERF_PERIOD] = attr->sample_period,
        [PERF_FREQUENCY] = attr->sample_freq,
        [PERF_PRECISE] = attr->precise_ip,
        [PERF_EXCLUSIVE] = attr->exclusive,
        [PERF_GUEST] = !attr->exclude_guest,
        [PERF_HOST] = !attr->exclude_host,
        [PERF_SAMPLED] = attr->precise_ip,
    };

    set &= ~(BIT(PERF_CPU) | BIT(PERF_PINNED));
    if (!attr->sample_period)
        set &= ~(BIT(PERF_PERIOD) | BIT(PERF_FREQUENCY));
    for (enum perf_modifier which = 0; which < PERF_MODIFIERS; which++)
        if (set & BIT(which))
            add_setting(text, perf_modifier(which).name, values[which]);
}

/* `attr` is NULL in the first layer. Returns NULL if there is no memory. */
char *spell_out(const struct request *request, unsigned levels, const struct perf_event_attr *attr)
{
    const struct pmu *pmu = request->pmu;
    const struct names *names = request->names;
    struct modifier modifier;
    struct item event;
    struct item mask;
    struct text text;

    names->get_event(pmu, request->event, false, &event);
    start_text(&text);
    add_text(&text, pmu->name, "::");
    if (names == &raw_names)
        add_hex(&text, "r", request->word[0]);
    else
        add_text(&text, "", event.name);
    for (size_t i = 0; i < request->mask_count; i++) {
        names->get_mask(pmu, request->event, request->masks[i], false, &mask);
        add_text(&text, ":", mask.name);
    }
    if (request->has_raw_mask)
        add_hex(&text, ":0x", request->raw_mask);
    for (unsigned i = 0; i < MAX_MODIFIERS && event.modifiers >> i; i++) {
        if (!(event.modifiers & BIT(i)) || !names->get_modifier(pmu, i, &modifier))
            continue;
        if (!(modifier.level & LEVELS))
            add_setting(&text, modifier.name, request->own.values[i]);
        else if (!attr)
            add_setting(&text, modifier.name, (levels & modifier.level) != 0);
    }
    if (attr)
        add_perf_modifiers(&text, perf_modifiers_of(pmu, &event, request->layer), levels, attr);
    return strdup(text.buffer);
}
