/* Fuzzes perf's lists, and the reader of sysfs, on a mock host. */
#include <evc/db.h>
#include <evc/perf.h>
#include <linux/perf_event.h>

#include "../unit/sysfs.h"
#include "fuzz.h"

static struct evc_host *lasting_host;

static void clean_up(void)
{
    evc_free_host(lasting_host);
    remove_mock();
}

static void prepare(void)
{
    if (lasting_host)
        return;
    REQUIRE(make_sysfs(NULL) == 0 && atexit(clean_up) == 0);
    put_sapphire_rapids();
    REQUIRE(evc_read_host(evc_db(), &lasting_host, NULL) == EVC_OK);
}

static void check_list(const struct evc_host *host, const char *text, bool split)
{
    struct evc_perf_options options = {.split = split};
    struct evc_perf_list *list;
    struct evc_error error;
    int status = evc_perf_list(host, text, &options, &list, &error);

    if (status < 0) {
        REQUIRE(!list && error.status == status && *error.message &&
                error.offset + error.length <= strlen(text));
        return;
    }

    bool *is_counted = calloc(list->item_count, sizeof *is_counted);
    REQUIRE(is_counted && list->count);
    for (size_t i = 0; i < list->count; i++) {
        const struct evc_perf_event *event = &list->events[i];

        REQUIRE(event->leader == i || (i && event->leader == event[-1].leader));
        REQUIRE(*event->name && *event->pmu && event->scale > 0);
        REQUIRE(!event->machine_wide || !strcmp(event->pmu, list->events[event->leader].pmu));
        REQUIRE(event->item < list->item_count || event->item == EVC_NO_ITEM);
        if (event->item != EVC_NO_ITEM)
            is_counted[event->item] = true;
    }
    for (size_t i = 0; i < list->item_count; i++)
        REQUIRE(is_counted[i]);
    free(is_counted);
    evc_free_perf_list(list);
}

void fuzz_list(const uint8_t *data, size_t size)
{
    /* No larger than promised, so that going past them is seen. */
    char *text = calloc(size + 1, 1);
    char *parts[] = {malloc(size + 1), malloc(size + 1), malloc(size + 1)};
    struct evc_list_reader reader = {.text = text, .spaces_divide = true};

    REQUIRE(text && parts[0] && parts[1] && parts[2]);
    memcpy(text, data, size);
    prepare();
    check_list(lasting_host, text, false);
    check_list(lasting_host, text, true);
    while (evc_next_item(&reader, NULL) > 0)
        REQUIRE(reader.count <= size && reader.item.text + reader.item.length <= text + size);
    evc_split_string(text, parts[0], parts[1], parts[2]);
    for (size_t i = 0; i < 3; i++)
        free(parts[i]);
    free(text);
}

/* The input's lines are the files of one PMU. */
void fuzz_sysfs(const uint8_t *data, size_t size)
{
    static const char *const files[] = {
        "type",          "cpus",         "caps/max_precise", "alias",
        "format/event",  "format/umask", "events/a",         "events/a.scale",
        "events/a.unit", "events/slots", "events/topdown-a",
    };
    struct evc_host *host;

    prepare();
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        const uint8_t *end = memchr(data, '\n', size);
        size_t length = end ? (size_t)(end - data) : size;

        put_bytes("bus/event_source/devices/fuzzed", files[i], data, length);
        data += length + (end != NULL);
        size -= length + (end != NULL);
    }
    REQUIRE(evc_read_host(evc_db(), &host, NULL) == EVC_OK);
    check_list(host, "a", false);
    check_list(host, "fuzzed/a,event=3,umask/,cycles", false);
    check_list(host, "{topdown-a,slots}:P", true);
    evc_free_host(host);
}
