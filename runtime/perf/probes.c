/* Events that watch the kernel's code or an address: tracepoints and breakpoints. */
#include <errno.h>
#include <fnmatch.h>
#include <linux/hw_breakpoint.h>
#include <unistd.h>

#include "perf/drafts.h"

struct search {
    struct evc_drafting *drafting;
    struct evc_typed *typed;
    const char *folder;
    const char *event; /* A pattern */
    bool has_wildcard;
    int count;
};

/* Returns 0 for a file, such as `enable`, that lies among the events' folders. */
static int add_tracepoint(struct search *search, const char *system, const char *event)
{
    struct evc_drafting *drafting = search->drafting;
    struct evc_pool *pool = &drafting->pool;
    const struct evc_kernel_pmu *pmu = drafting->host->tracepoint;
    struct evc_draft draft = {.typed = search->typed, .pmu = pmu, .type = pmu->type};
    const char *folder = evc_keep(pool, "%s/%s/%s", search->folder, system, event);
    const char *fault = pmu->fault;

    if (access(evc_keep(pool, "%s/.", folder), F_OK) < 0 && errno == ENOTDIR)
        return 0;

    const char *id = evc_read_file(pool, folder, "id", &fault);
    if (fault)
        return evc_refuse(drafting->error, EVC_INVALID, "%s", fault);
    if (!id && search->has_wildcard)
        return 0;
    if (!id || !evc_span_number(evc_span_of(id), &draft.words[EVC_CONFIG]))
        return evc_refuse(drafting->error, EVC_INVALID, "cannot read a number from %s/id", folder);

    /* Different tracepoints count different things, so each is an item. */
    if (search->has_wildcard) {
        struct evc_typed *own = evc_allocate(pool, 1, sizeof *own);

        if (!own)
            return evc_refuse_memory(drafting->error);
        *own = *search->typed;
        own->name = evc_keep(pool, "%s:%s", system, event);
        own->number = search->count ? drafting->item_count++ : own->number;
        draft.typed = own;
    }
    return evc_add_draft(drafting, draft);
}

static void search_system(struct search *search, const char *system)
{
    struct evc_folder events = evc_list_folder("%s/%s", search->folder, system);

    for (int i = 0; i < events.count && search->count >= 0; i++) {
        const char *event = events.entries[i]->d_name;
        int added = fnmatch(search->event, event, 0) ? 0 : add_tracepoint(search, system, event);

        search->count = added < 0 ? added : search->count + added;
    }
    evc_free_folder(events);
}

int evc_add_tracepoints(struct evc_drafting *drafting, struct evc_typed *typed, const char *pattern)
{
    const char *colon = strchr(pattern, ':');
    const char *system = evc_keep(&drafting->pool, "%.*s", (int)(colon - pattern), pattern);
    const char *usual =
        evc_keep(&drafting->pool, "%s/kernel/tracing/events", drafting->host->sysfs);
    struct search search = {drafting, typed, usual, colon + 1, strpbrk(pattern, "*?[") != NULL, 0};
    struct evc_folder systems = evc_list_folder("%s", usual);
    int cause = errno;

    if (systems.count < 0) {
        search.folder =
            evc_keep(&drafting->pool, "%s/kernel/debug/tracing/events", drafting->host->sysfs);
        systems = evc_list_folder("%s", search.folder);
    }
    for (int i = 0; i < systems.count; i++)
        if (fnmatch(system, systems.entries[i]->d_name, 0) == 0)
            search_system(&search, systems.entries[i]->d_name);
    evc_free_folder(systems);
    if (search.count)
        return search.count;

    struct evc_text message = evc_message(drafting->error);
    if (systems.count < 0)
        evc_print(&message, "; for a tracepoint, %s must be readable (%s)", usual, strerror(cause));
    else
        evc_print(&message, "; nor does %s have such a tracepoint", search.folder);
    return 0;
}

static bool take_number(const char **text, uint64_t *value)
{
    struct evc_span digits = {*text + 1, strcspn(*text + 1, "/:")};

    *text = digits.start + digits.length;
    return evc_span_number(digits, value);
}

int evc_add_breakpoint(struct evc_drafting *drafting, struct evc_typed *typed, const char *text)
{
    const struct evc_kernel_pmu *pmu = drafting->host->breakpoint;
    struct evc_draft draft = {.typed = typed, .pmu = pmu, .type = pmu->type};
    uint64_t *length = &draft.words[EVC_CONFIG2];

    text = strchr(text, ':');

    bool is_sound = take_number(&text, &draft.words[EVC_CONFIG1]) &&
                    (*text != '/' || (take_number(&text, length) && *length && *length <= 8));
    const char *kinds = *text == ':' ? text + 1 : "rw";

    if (!is_sound || *text == '/' || !*kinds ||
        (strcmp(kinds, "x") != 0 && kinds[strspn(kinds, "rw")]))
        return evc_refuse(drafting->error, EVC_INVALID,
                          "a breakpoint is mem:ADDRESS[/BYTES][:ACCESS], with 1 to 8 bytes, and "
                          "r, w, rw or x for the access");
    draft.breakpoint_type = (strchr(kinds, 'r') ? HW_BREAKPOINT_R : 0U) |
                            (strchr(kinds, 'w') ? HW_BREAKPOINT_W : 0U) |
                            (strchr(kinds, 'x') ? HW_BREAKPOINT_X : 0U);
    if (!*length)
        *length = *kinds == 'x' ? sizeof(long) : HW_BREAKPOINT_LEN_4;
    return evc_add_draft(drafting, draft);
}
