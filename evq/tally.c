/* Sums perf's rows, and finds out which were counted together. */
#include "tally.h"

#include <stdlib.h>
#include <string.h>

static const double nanoseconds_in_msec = 1e6;

double scale_of(const struct evc_event *event)
{
    const char *scale;
    const char *unit;

    evc_get_measure(event, &scale, &unit);
    return *scale ? strtod(scale, NULL) : 1;
}

/* What perf multiplied the counter by, or 0 if its unit does not tell. */
static double printed_scale(const struct entry *entry)
{
    const char *printed = entry->row->unit;
    const char *scale;
    const char *unit;

    evc_get_measure(&entry->label->event, &scale, &unit);
    if (!strcmp(printed, unit) && (*unit || !strchr(entry->label->text, '=')))
        return scale_of(&entry->label->event);
    if (!*printed || !strcmp(printed, "ns"))
        return 1;
    return strcmp(printed, "msec") == 0 ? 1 / nanoseconds_in_msec : 0;
}

static void set_lack(struct arena *arena, struct tally *tally, const struct entry *entry,
                     const char *cause)
{
    if (!tally->lack)
        tally->lack =
            arena_printf(arena, "line %zu: %s %s", entry->row->line, entry->label->text, cause);
}

static void add_entry(struct arena *arena, struct tally *tally, const struct entry *entry)
{
    const struct perf_row *row = entry->row;
    double scale = printed_scale(entry);

    tally->rows++;
    tally->intervals += row->time != tally->last_time;
    tally->last_time = row->time;
    if (entry->idle)
        return;
    if (row->lack)
        set_lack(arena, tally, entry, row->lack);
    else if (entry->label->event_count > 1)
        set_lack(arena, tally, entry, "does not say which type of core counted; name one with -p");
    else if (scale == 0)
        set_lack(arena, tally, entry,
                 arena_printf(arena, "is in '%s', which is no unit of it", row->unit));
    else
        tally->count.value += row->value / scale;
    if (!tally->count.counted)
        tally->first = entry;
    tally->count.counted = true;
}

/* The boxes of a unit are one sum, but two spellings of an event are two counts. */
static int compare_sums(const struct entry *a, const struct entry *b)
{
    const size_t keys[][2] = {{a->row->run, b->row->run},
                              {a->label->kind, b->label->kind},
                              {a->turn, b->turn},
                              {!*a->label->box, !*b->label->box}};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;

    const char *left = a->label->text;
    const char *right = b->label->text;

    if (*a->label->box && strchr(left, '/') && strchr(right, '/'))
        return strcmp(strchr(left, '/'), strchr(right, '/'));
    return *a->label->box ? strncmp(left, right, strcspn(left, "[") + 1) : strcmp(left, right);
}

static int by_sum(const void *a, const void *b)
{
    const struct entry *left = *(const struct entry *const *)a;
    const struct entry *right = *(const struct entry *const *)b;
    int order = compare_sums(left, right);

    return order ? order : (left > right) - (left < right);
}

static int by_line(const void *a, const void *b)
{
    const struct tally *left = a;
    const struct tally *right = b;

    return (left->first->row > right->first->row) - (left->first->row < right->first->row);
}

/* perf leaves out only the threads that counted nothing. */
static bool is_shorter(const struct tally *tally, const struct tally *other)
{
    const struct entry *a = tally->first;
    const struct entry *b = other->first;
    const char *dash = strrchr(a->row->place, '-');

    if (a->row->run != b->row->run || (dash && !dash[1 + strspn(dash + 1, "0123456789")]))
        return false;
    return tally->intervals < other->intervals ||
           (a->label->event.pmu == b->label->event.pmu && !*a->label->box == !*b->label->box &&
            tally->rows < other->rows);
}

tally_list sum_entries(struct arena *arena, entry_list entries)
{
    const struct entry **sorted = NEW_ARRAY(arena, const struct entry *, entries.count);
    tally_list tallies = {0};

    for (size_t i = 0; i < entries.count; i++)
        sorted[i] = &entries.items[i];
    qsort((void *)sorted, entries.count, sizeof(const struct entry *), by_sum);
    for (size_t i = 0; i < entries.count; i++) {
        if (!i || compare_sums(sorted[i - 1], sorted[i]))
            PUSH(arena, tallies,
                 (struct tally){.count = {.event = sorted[i]->label->event}, .first = sorted[i]});
        if (tallies.count > MOST_TALLIES)
            return tallies;
        add_entry(arena, &tallies.items[tallies.count - 1], sorted[i]);
    }
    FOR_EACH (tally, tallies) {
        if (!tally->count.counted)
            set_lack(arena, tally, tally->first, tally->first->row->lack);
        for (size_t i = 0; i < tallies.count && !tally->lack; i++)
            if (is_shorter(tally, &tallies.items[i]))
                set_lack(arena, tally, tally->first,
                         arena_printf(arena, "has fewer rows than %s, so some are lost",
                                      tallies.items[i].first->label->text));
        tally->count.counted = !tally->lack;
    }
    if (tallies.count)
        qsort(tallies.items, tallies.count, sizeof *tallies.items, by_line);
    return tallies;
}

/* Whatever their levels, since perf may have added some. */
static bool is_planned(const struct tally *tally, const struct evc_count *planned)
{
    struct evc_event event = tally->count.event;

    event.code.user = planned->event.code.user;
    event.code.kernel = planned->event.code.kernel;
    event.code.hypervisor = planned->event.code.hypervisor;
    return evc_counts_same(&planned->event, &event);
}

static bool follow_plan(tally_list tallies, const struct evc_metric_plan *plan)
{
    if (plan->count != tallies.count)
        return false;
    for (size_t i = 0; i < plan->count; i++) {
        if (tallies.items[i].first->row->run || !is_planned(&tallies.items[i], &plan->counts[i]))
            return false;
        tallies.items[i].count.pass = plan->counts[i].pass;
    }
    return true;
}

/* perf does not print its groups, but their members run equally long, and differ in their events.
 */
static bool starts_pass(const struct tally *first, const struct tally *tally)
{
    const struct perf_row *row = tally->first->row;

    if (row->run != first->first->row->run)
        return true;
    for (const struct tally *other = first; other < tally; other++) {
        const struct perf_row *before = other->first->row;

        if (other->count.event.pmu != tally->count.event.pmu)
            continue;
        if (other->first->label->kind == tally->first->label->kind)
            return true;
        if (row->percent < 100 && tally->count.event.companion && !other->count.event.companion)
            return true;
        if (!tally->lack && !other->lack &&
            (before->percent != row->percent ||
             (row->percent < 100 && before->nanoseconds != row->nanoseconds)))
            return true;
    }
    return false;
}

void find_passes(tally_list tallies, const struct evc_metric_plan *plan)
{
    struct tally *first = tallies.items;
    size_t pass = 0;

    if (follow_plan(tallies, plan))
        return;
    FOR_EACH (tally, tallies) {
        if (starts_pass(first, tally)) {
            first = tally;
            pass++;
        }
        tally->count.pass = pass;
    }
}
