/* The one call from a list to its attrs. */
#include <linux/perf_event.h>
#include <stdlib.h>

#include "perf/drafts.h"

int evc_add_draft(struct evc_drafting *drafting, struct evc_draft draft)
{
    if (drafting->count == EVC_MAX_LIST_ATTRS)
        return evc_refuse(drafting->error, EVC_LIMIT,
                          "a list stands for at most %u attrs, over all boxes and types of core",
                          (unsigned)EVC_MAX_LIST_ATTRS);
    if (drafting->count == drafting->capacity) {
        size_t capacity = 2 * drafting->capacity + 16;
        struct evc_draft *drafts = realloc(drafting->drafts, capacity * sizeof *drafts);

        if (!drafts)
            return evc_refuse_memory(drafting->error);
        drafting->drafts = drafts;
        drafting->capacity = capacity;
    }
    draft.rank = EVC_RANK_MEMBER;
    draft.sequence = drafting->count;
    drafting->drafts[drafting->count++] = draft;
    return 1;
}

int evc_point_at(const struct evc_drafting *drafting, const struct evc_item *first,
                 const struct evc_item *last, int status)
{
    drafting->error->offset = (size_t)(first->text - drafting->text);
    drafting->error->length = (size_t)(last->text - first->text) + last->length;
    return status;
}

/* A group's letters add to a member's, but pinning and the like are the whole group's. */
static int add_group_letters(struct evc_typed *typed, struct evc_error *error)
{
    struct evc_span letters = {typed->item.modifiers, typed->item.modifiers_length};
    struct evc_settings own = typed->settings;

    if (own.weak)
        return evc_refuse(error, EVC_INVALID, "'W' makes a group weak, so it goes after a '}'");

    int status = evc_add_letters(&typed->of_group, letters, error);
    if (status == EVC_OK)
        status = evc_add_letters(&typed->settings, letters, error);
    typed->settings.pinned = own.pinned;
    typed->settings.exclusive = own.exclusive;
    typed->settings.weak = false;
    return status;
}

static int draft_item(struct evc_drafting *drafting, const struct evc_item *item)
{
    struct evc_typed *typed = evc_allocate(&drafting->pool, 1, sizeof *typed);
    size_t first = drafting->count;

    if (!typed)
        return evc_refuse_memory(drafting->error);
    typed->item = *item;
    typed->number = drafting->item_count++;

    int status = evc_resolve(drafting, typed);
    struct evc_span label = typed->settings.label;

    label = label.start ? label : (struct evc_span){item->text, item->length};
    typed->name = evc_keep_bytes(&drafting->pool, label.start, label.length);

    /* A pattern of tracepoints has made an item of each. */
    for (size_t i = first; i < drafting->count && status >= 0; i++) {
        struct evc_draft *draft = &drafting->drafts[i];

        if (i == first || draft->typed != draft[-1].typed)
            status = add_group_letters(draft->typed, drafting->error);
        if (status >= 0)
            status = evc_describe_draft(drafting, draft);
    }
    return status < 0 ? evc_point_at(drafting, item, item, status) : EVC_OK;
}

static int draft_items(struct evc_drafting *drafting)
{
    struct evc_list_reader reader = {.text = drafting->text};
    int status;

    /* Faults of form, and the limits, come before any work. */
    if (reader.text && strnlen(reader.text, EVC_MAX_LIST_BYTES + 1) > EVC_MAX_LIST_BYTES)
        return evc_refuse(drafting->error, EVC_LIMIT, "a list has at most %u bytes",
                          (unsigned)EVC_MAX_LIST_BYTES);
    while ((status = evc_next_item(&reader, drafting->error)) > 0)
        if (reader.count > EVC_MAX_LIST_ITEMS)
            return evc_refuse(drafting->error, EVC_LIMIT, "a list has at most %u events",
                              (unsigned)EVC_MAX_LIST_ITEMS);
    reader = (struct evc_list_reader){.text = drafting->text};
    while (status == EVC_OK && evc_next_item(&reader, NULL) > 0)
        status = draft_item(drafting, &reader.item);
    return status;
}

static void set_sampling(struct perf_event_attr *attr, const struct evc_settings *settings)
{
    attr->freq = settings->is_frequency;
    attr->sample_type = settings->sample_type;
    attr->branch_sample_type = settings->branch_type;
    attr->sample_stack_user = (uint32_t)settings->stack_size;
    attr->sample_max_stack = (uint16_t)settings->max_stack;
    attr->aux_sample_size = (uint32_t)settings->aux_sample_size;
    attr->inherit = settings->inherit;
    attr->write_backward = settings->overwrite;
    attr->aux_output = settings->aux_output;
    if (settings->branch_type)
        attr->sample_type |= PERF_SAMPLE_BRANCH_STACK;
    if (settings->stack_size)
        attr->sample_type |= PERF_SAMPLE_STACK_USER;
    if (settings->aux_sample_size)
        attr->sample_type |= PERF_SAMPLE_AUX;
}

static void fill_attr(struct perf_event_attr *attr, const struct evc_draft *draft)
{
    const struct evc_settings *settings = &draft->typed->settings;

    attr->size = sizeof *attr;
    attr->type = draft->type;
    attr->config = draft->words[EVC_CONFIG];
    attr->config1 = draft->words[EVC_CONFIG1];
    attr->config2 = draft->words[EVC_CONFIG2];
    attr->bp_type = draft->breakpoint_type;
    if (draft->words[EVC_CONFIG3]) {
        memcpy((char *)attr + EVC_CONFIG3_OFFSET, &draft->words[EVC_CONFIG3], sizeof(uint64_t));
        if (attr->size <= EVC_CONFIG3_OFFSET)
            attr->size = EVC_CONFIG3_OFFSET + sizeof(uint64_t);
    }
    attr->exclude_user = !(draft->levels & EVC_USER);
    attr->exclude_kernel = !(draft->levels & EVC_KERNEL);
    attr->exclude_hv = !(draft->levels & EVC_HYPERVISOR);
    attr->exclude_host = !(draft->sides & EVC_HOST);
    attr->exclude_guest = !(draft->sides & EVC_GUEST) || !evc_can_count_guests(draft->pmu->name);
    attr->exclude_idle = settings->not_idle;
    attr->precise_ip = draft->precise & 3U;
    attr->sample_period = draft->period;
    if (!draft->added_name)
        set_sampling(attr, settings);
    if (settings->reads_group) {
        attr->sample_type |= PERF_SAMPLE_READ;
        attr->read_format = PERF_FORMAT_GROUP | PERF_FORMAT_ID;
    }
}

/* What the whole group is, its leader says. A member keeps a letter that the group does not have.
 */
static void set_standing(struct evc_perf_event *event, const struct evc_draft *draft,
                         const struct evc_group *group, bool leads)
{
    const struct evc_settings *own = &draft->typed->settings;

    event->attr->pinned = leads ? group->pinned || own->pinned : own->pinned && !group->pinned;
    event->attr->exclusive =
        leads ? group->exclusive || own->exclusive : own->exclusive && !group->exclusive;
    if (!leads && (event->attr->pinned || event->attr->exclusive))
        event->doubt =
            "only a group's leader can be pinned or exclusive; put the letter after the '}'";
}

static struct evc_perf_list *publish(struct evc_drafting *drafting)
{
    struct evc_made_list *made = evc_allocate(&drafting->pool, 1, sizeof *made);
    struct evc_perf_event *events = evc_allocate(&drafting->pool, drafting->count, sizeof *events);
    uint64_t(*attrs)[EVC_ATTR_ROOM / sizeof(uint64_t)] =
        evc_allocate(&drafting->pool, drafting->count, sizeof *attrs);

    if (!made || !events || !attrs || drafting->pool.exhausted)
        return NULL;
    for (size_t i = 0, leader = 0, next = 0; i < drafting->count; i++) {
        const struct evc_draft *draft = &drafting->drafts[i];
        const struct evc_group *group = &drafting->groups[draft->group];

        if (i == next) {
            leader = i;
            next += evc_group_size(drafting, i);
        }
        events[i] = (struct evc_perf_event){
            .attr = (void *)attrs[i],
            .leader = leader,
            .item = draft->added_name ? EVC_NO_ITEM : draft->typed->number,
            .name = draft->added_name ? draft->added_name : draft->typed->name,
            .pmu = draft->pmu->name,
            .cpus = group->pmu->cpus,
            .unit = draft->unit ? draft->unit : "",
            .scale = draft->scale > 0 ? draft->scale : 1,
            .machine_wide = draft->pmu->machine_wide,
            .event = draft->event,
            .doubt = draft->doubt ? draft->doubt : "",
        };
        fill_attr(events[i].attr, draft);
        set_standing(&events[i], draft, group, i == leader);
    }
    *made = (struct evc_made_list){
        {drafting->count, events, drafting->item_count, {0}}, drafting->pool, drafting->host};
    return &made->list;
}

int evc_perf_list(const struct evc_host *host, const char *text,
                  const struct evc_perf_options *options, struct evc_perf_list **list,
                  struct evc_error *error)
{
    struct evc_error unread;
    struct evc_drafting drafting = {.host = host, .text = text, .error = error ? error : &unread};

    if (list)
        *list = NULL;
    if (!host || !list)
        return evc_refuse(error, EVC_INVALID, "there is no %s",
                          host ? "place for the list" : "host");
    if (options)
        drafting.options = *options;
    if (drafting.options.levels & ~(unsigned)EVC_LEVELS)
        return evc_refuse(error, EVC_INVALID,
                          "the default levels are EVC_USER, EVC_KERNEL and EVC_HYPERVISOR");
    evc_refuse(drafting.error, EVC_OK, "%s", "");

    int status = draft_items(&drafting);
    if (status == EVC_OK)
        status = evc_form_groups(&drafting);
    if (status == EVC_OK)
        status = evc_fit_groups(&drafting);
    if (status == EVC_OK)
        *list = publish(&drafting);
    if (drafting.pool.exhausted)
        status = evc_refuse_memory(error);
    if (status < 0)
        evc_free_pool(drafting.pool);
    free(drafting.drafts);
    return status;
}

void evc_free_perf_list(struct evc_perf_list *list)
{
    if (list)
        evc_free_pool(((struct evc_made_list *)list)->pool);
}
