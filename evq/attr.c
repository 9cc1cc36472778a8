/* evq attr */
#include <evc/perf.h>
#include <linux/perf_event.h>
#include <string.h>

#include "evq.h"

enum {
    CONFIG3_OFFSET = 128 /* Our kernel headers may be from before it */
};

struct flag {
    const char *name;
    bool is_set;
};

typedef VEC(struct flag) flag_list;

static flag_list flags_of(struct arena *arena, const struct perf_event_attr *attr)
{
    const struct flag flags[] = {
        {"exclude_user", attr->exclude_user},
        {"exclude_kernel", attr->exclude_kernel},
        {"exclude_hv", attr->exclude_hv},
        {"exclude_idle", attr->exclude_idle},
        {"exclude_guest", attr->exclude_guest},
        {"exclude_host", attr->exclude_host},
        {"pinned", attr->pinned},
        {"exclusive", attr->exclusive},
    };

    return (flag_list){.items = arena_copy(arena, flags, COUNT_OF(flags), sizeof *flags),
                       .count = COUNT_OF(flags)};
}

static void get_words(const struct perf_event_attr *attr, uint64_t words[EVC_WORDS])
{
    words[EVC_CONFIG] = attr->config;
    words[EVC_CONFIG1] = attr->config1;
    words[EVC_CONFIG2] = attr->config2;
    memcpy(&words[EVC_CONFIG3], (const char *)attr + CONFIG3_OFFSET, sizeof *words);
}

static void json_attr(struct request *request, const struct evc_perf_event *event)
{
    const struct perf_event_attr *attr = event->attr;
    struct json *json = &request->json;
    flag_list flags = flags_of(request->arena, attr);
    uint64_t words[EVC_WORDS] = {0};

    get_words(attr, words);
    json_open(json, NULL, '{');
    json_string(json, "name", event->name);
    json_string(json, "pmu", event->pmu);
    json_count(json, "type", attr->type);
    json_words(json, words);
    FOR_EACH (flag, flags)
        json_bool(json, flag->name, flag->is_set);
    json_count(json, "precise_ip", attr->precise_ip);
    json_count(json, "sample_period", attr->freq ? 0 : attr->sample_period);
    json_count(json, "sample_freq", attr->freq ? attr->sample_freq : 0);
    json_count(json, "leader", event->leader);
    json_string(json, "cpus", event->cpus);
    json_bool(json, "machine_wide", event->machine_wide);
    json_real(json, "scale", event->scale);
    json_string(json, "unit", event->unit);
    if (attr->bp_type)
        json_count(json, "bp_type", attr->bp_type);
    if (event->event)
        json_string(json, "event", canonical_string(request->arena, event->event));
    json_optional(json, "doubt", event->doubt);
    json_close(json, '}');
}

static const char *attr_text(struct arena *arena, const struct evc_perf_event *event)
{
    const struct perf_event_attr *attr = event->attr;
    flag_list flags = flags_of(arena, attr);
    uint64_t words[EVC_WORDS] = {0};
    string_list parts = {0};

    get_words(attr, words);
    PUSH(arena, parts, arena_printf(arena, "type=%u %s", attr->type, words_text(arena, words)));
    FOR_EACH (flag, flags)
        add_once(arena, &parts, flag->is_set ? flag->name : "");
    if (attr->precise_ip)
        PUSH(arena, parts, arena_printf(arena, "precise_ip=%u", (unsigned)attr->precise_ip));
    if (attr->sample_period)
        PUSH(arena, parts,
             arena_printf(arena, "sample_%s=%llu", attr->freq ? "freq" : "period",
                          (unsigned long long)attr->sample_period));
    if (event->scale != 1 || *event->unit)
        PUSH(arena, parts,
             arena_printf(arena, "(x %g%s%s)", event->scale, *event->unit ? " " : "", event->unit));
    return join(arena, parts, " ", " ");
}

/* A group's members are indented below their leader. */
static void put_attrs(struct arena *arena, const struct evc_perf_list *list)
{
    table rows = {0};

    for (size_t i = 0; i < list->count; i++) {
        const struct evc_perf_event *event = &list->events[i];

        ADD_ROW(arena, rows,
                arena_printf(arena, "%s%s", event->leader == i ? "" : "  ", event->name),
                event->pmu, *event->cpus ? arena_printf(arena, "CPUs %s", event->cpus) : "",
                attr_text(arena, event));
    }
    put_table(stdout, 0, rows);
    fflush(stdout);
    for (size_t i = 0; i < list->count; i++) {
        const struct evc_perf_event *event = &list->events[i];

        if (*event->doubt && (!i || strcmp(event->doubt, event[-1].doubt) != 0))
            put_line(stderr, arena_printf(arena, "evq: note: %s may not count as meant: %s",
                                          event->name, event->doubt));
    }
}

/* Every line of standard input is about the same host. */
const struct evc_host *host_of(struct request *request)
{
    struct session *session = request->session;
    struct evc_error error;

    if (session->host)
        return session->host;
    if (!choose_processor(request, (string_list){0}))
        return NULL;
    FOR_EACH (counters, request->options->reserved) {
        if (evc_reserve(request->processor, *counters, &error) < 0) {
            refuse_text(request, NULL, &error);
            return NULL;
        }
    }
    if (evc_read_host_as(request->processor, &session->host, &error) < 0)
        refuse_text(request, NULL, &error);
    return session->host;
}

bool run_attr(struct request *request)
{
    const char *joint = request->one_answer ? " " : ",";
    const char *text = join(request->arena, request->args, joint, joint);
    const struct evc_host *host = host_of(request);
    struct evc_perf_options options = {.split = request->options->split};
    struct evc_perf_list *list;
    struct evc_error error;

    if (!host)
        return false;
    if (evc_perf_list(host, text, &options, &list, &error) < 0)
        return refuse_in_list(request, text, &error);
    if (request->options->json) {
        json_answer(&request->json, true);
        json_open(&request->json, "attrs", '[');
        for (size_t i = 0; i < list->count; i++)
            json_attr(request, &list->events[i]);
        json_close(&request->json, ']');
        json_close(&request->json, '}');
    } else {
        put_attrs(request->arena, list);
    }
    evc_free_perf_list(list);
    return true;
}
