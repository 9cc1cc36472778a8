/* perf's modifiers, which modifiers an event has in each layer, and their values. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "standin.h"

struct modifier perf_modifier(enum perf_modifier which)
{
    static const struct {
        char name[8];
        char doc[56];
        uint64_t max;
    } table[] = {
        [PERF_USER] = {"u", "Count in user mode", 1},
        [PERF_KERNEL] = {"k", "Count in the kernel", 1},
        [PERF_HYPERVISOR] = {"h", "Count in the hypervisor", 1},
        [PERF_PERIOD] = {"period", "Take a sample after so many events", UINT64_MAX},
        [PERF_FREQUENCY] = {"freq", "Take so many samples a second", UINT64_MAX},
        [PERF_PRECISE] = {"precise", "How exact a sample's address must be, from 0 to 3", 3},
        [PERF_EXCLUSIVE] = {"excl", "Share the PMU with no other group", 1},
        [PERF_GUEST] = {"mg", "Count in virtual machines", 1},
        [PERF_HOST] = {"mh", "Count outside virtual machines", 1},
        [PERF_CPU] = {"cpu", "The CPU to count on", INT_MAX - 1},
        [PERF_PINNED] = {"pinned", "Stay on a counter while other events take turns", 1},
        [PERF_SAMPLED] = {"hw_smpl", "Let the hardware write the samples", 1},
    };

    return (struct modifier){table[which].name, table[which].doc, table[which].max,
                             which <= PERF_HYPERVISOR ? BIT(which) : 0};
}

unsigned perf_modifiers_of(const struct pmu *pmu, const struct item *event, enum layer layer)
{
    unsigned set = pmu->levels & (event->offered | EVC_USER | EVC_KERNEL);

    if (pmu->levels)
        set |= BIT(PERF_GUEST) | BIT(PERF_HOST);
    if (layer == LAYER_PERF_EXTENDED)
        set |= BIT(PERF_PERIOD) | BIT(PERF_FREQUENCY) | BIT(PERF_EXCLUSIVE) | BIT(PERF_CPU) |
               BIT(PERF_PINNED) | (event->offered & (BIT(PERF_PRECISE) | BIT(PERF_SAMPLED)));
    return layer == LAYER_RAW ? 0 : set;
}

/* In perf's layers, its levels take the place of the PMU's. */
unsigned pmu_modifiers_of(const struct pmu *pmu, const struct names *names,
                          const struct item *event, enum layer layer)
{
    unsigned set = event->modifiers;
    struct modifier modifier;

    for (unsigned i = 0; layer != LAYER_RAW && i < MAX_MODIFIERS && set >> i; i++)
        if (names->get_modifier(pmu, i, &modifier) && modifier.level & LEVELS)
            set &= ~BIT(i);
    return set;
}

/* The text goes on after `length` bytes with something that is no digit. */
bool is_number(const char *text, size_t length, int base, uint64_t *value)
{
    char *end;

    errno = 0;
    *value = strtoull(text, &end, base);
    return length && end == text + length && !errno;
}

static bool read_flag(const char *text, size_t length, uint64_t *value)
{
    *value = strchr("1yYtT", *text) != NULL;
    return length == 1 && (*value || strchr("0nNfF", *text));
}

/* Reads the part `name` or `name=value` as this modifier. */
int set_modifier(struct request *request, struct settings *settings, unsigned index, uint64_t max)
{
    const char *name_end = request->at + strcspn(request->at, ":.=");
    const char *text = name_end + 1;
    uint64_t value = 1;

    request->at = name_end + part_length(name_end);
    if (*name_end != '=' ? max > 1
        : max > 1        ? !is_number(text, (size_t)(request->at - text), 0, &value)
                         : !read_flag(text, (size_t)(request->at - text), &value))
        return BAD_VALUE;
    if (has(settings, index) && settings->values[index] != value)
        return TWO_VALUES;
    if (value > max)
        defer(request, BAD_VALUE);
    settings->given |= BIT(index);
    settings->values[index] = value;
    return SUCCESS;
}
