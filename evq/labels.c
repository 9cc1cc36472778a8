/* Which event, interval and place each of perf's rows is about. */
#include <stdlib.h>
#include <string.h>

#include "tally.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_label(const void *a, const void *b)
{
    const struct entry *left = a;
    const struct entry *right = b;

    return strcmp(left->row->label, right->row->label);
}

static int compare_cells(const struct perf_row *a, const struct perf_row *b)
{
    int order = a->run != b->run ? COMPARE(a->run, b->run) : COMPARE(a->time, b->time);

    order = order ? order : strverscmp(a->place, b->place);
    return order ? order : strcmp(a->cgroup, b->cgroup);
}

static int by_cell(const void *a, const void *b)
{
    const struct entry *left = a;
    const struct entry *right = b;
    int order = compare_cells(left->row, right->row);

    order = order ? order : by_label(a, b);
    return order ? order : COMPARE(left->row, right->row);
}

static int encode_quietly(struct request *request, const char *text, struct label *label)
{
    struct evc_event events[EVC_MAX_CORES];
    int count = evc_encode_on(request->processor, text, events, COUNT_OF(events), NULL);

    if (count <= 0)
        return 0;
    label->event = events[0];
    return count;
}

/* perf's labels are not all event strings: `NAME [BOX]`, `cpu_core/cycles:u/`, `cycles:D`. */
static int encode_label(struct request *request, struct label *label)
{
    struct arena *arena = request->arena;
    const char *text = label->text;
    const char *bracket = strstr(text, " [");
    const char *slash = strchr(text, '/');
    const char *colon = slash ? strchr(slash, ':') : NULL;

    if (bracket) {
        label->box = arena_strndup(arena, bracket + 2, strcspn(bracket + 2, "]"));
        text = arena_strndup(arena, text, (size_t)(bracket - text));
    } else if (slash) {
        label->box = arena_strndup(arena, text, (size_t)(slash - text));
    }
    if (!bracket && colon && strchr(colon, '/') && !encode_quietly(request, text, label))
        text = arena_printf(arena, "%.*s/%.*s", (int)(colon - text), text,
                            (int)strcspn(colon + 1, "/"), colon + 1);

    size_t size = strlen(text) + 1;
    char *parts = arena_alloc(arena, 3, size);
    int count =
        bracket && !slash
            ? encode_quietly(request, arena_printf(arena, "%s/%s/", label->box, text), label)
            : 0;

    count = count ? count : encode_quietly(request, text, label);
    evc_split_string(text, parts, parts + size, parts + 2 * size);
    return count ? count : encode_quietly(request, parts, label);
}

static struct label *read_label(struct request *request, const char *text)
{
    struct label *label = NEW(request->arena, struct label);

    *label = (struct label){.text = text, .box = ""};
    label->event_count = encode_label(request, label);

    /* Under the unit's own name, perf has summed the boxes already. */
    if (label->event_count && !strcmp(label->box, pmu_info(label->event.pmu).perf_name))
        label->box = "";
    return label;
}

static bool is_clock(const char *label, const char *name)
{
    return !strncmp(label, name, strlen(name)) && strchr(":", label[strlen(name)]);
}

static void take_duration(struct perf_output *output, const struct perf_row *row)
{
    struct perf_run *run = &output->runs.items[row->run];

    if (!row->lack && run->seconds == 0 && is_clock(row->label, "duration_time"))
        run->seconds = row->value / 1e9;
}

static bool label_entries(struct request *request, entry_list entries, string_list *strangers)
{
    VEC(const struct label *) known = {0};
    struct label *label = NULL;

    qsort(entries.items, entries.count, sizeof *entries.items, by_label);
    FOR_EACH (entry, entries) {
        if (!label || strcmp(label->text, entry->row->label) != 0) {
            if (known.count == MOST_LABELS)
                return refuse(request, EVC_LIMIT, "%s: it has more than %d different events",
                              request->options->from, MOST_LABELS);
            label = read_label(request, entry->row->label);
            while (label->kind < known.count &&
                   !evc_counts_same(&label->event, &known.items[label->kind]->event))
                label->kind++;
            if (label->kind < known.count)
                label->kind = known.items[label->kind]->kind;
            PUSH(request->arena, known, label);
            if (!label->event_count && !is_clock(label->text, "duration_time"))
                PUSH(request->arena, *strangers, label->text);
        }
        entry->label = label;
    }
    return true;
}

/*
 * perf says <not counted> too where a process slept through an interval, or never came to one type
 * of core. Then it says so of all the unit's events, and but for a hybrid's none waited for a
 * counter.
 */
static void mark_idle(const struct evc_processor *processor, struct entry *first, struct entry *end)
{
    struct evc_unit_info unit;

    for (size_t i = 0; evc_get_unit(processor, i, &unit); i++) {
        bool is_hybrid = i < processor->core_count && processor->core_count > 1;
        bool idle = true;

        for (struct entry *entry = first; entry < end && idle; entry++)
            if (entry->label->event.pmu == unit.pmu &&
                !strstr(entry->row->lack ? entry->row->lack : "", "supported"))
                idle = entry->row->not_counted && (is_hybrid || entry->row->percent == 100);
        for (struct entry *entry = first; entry < end && idle; entry++)
            entry->idle |= entry->label->event.pmu == unit.pmu && entry->row->not_counted;
    }
}

static void find_cells(const struct evc_processor *processor, entry_list entries)
{
    struct entry *end = entries.items + entries.count;

    qsort(entries.items, entries.count, sizeof *entries.items, by_cell);
    for (struct entry *first = entries.items, *next; first < end; first = next) {
        bool lacks = false;

        for (next = first; next < end && !compare_cells(first->row, next->row); next++) {
            next->cell = (size_t)(first - entries.items);
            next->turn = next > first && next[-1].label == next->label ? next[-1].turn + 1 : 0;
            lacks |= next->row->not_counted;
        }
        if (lacks)
            mark_idle(processor, first, next);
    }
}

bool find_entries(struct request *request, struct perf_output *output, entry_list *entries,
                  string_list *strangers)
{
    entry_list all = {.items = NEW_ARRAY(request->arena, struct entry, output->rows.count)};

    FOR_EACH (row, output->rows) {
        take_duration(output, row);
        all.items[all.count++].row = row;
    }
    if (!label_entries(request, all, strangers))
        return false;
    *entries = (entry_list){.items = all.items};
    FOR_EACH (entry, all)
        if (entry->label->event_count)
            entries->items[entries->count++] = *entry;
    find_cells(request->processor, *entries);
    return true;
}
