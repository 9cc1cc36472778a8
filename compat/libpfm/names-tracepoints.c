/* The kernel's tracepoints, where they can be read: a subsystem is an event, and they its masks. */
#include <dirent.h>
#include <limits.h>
#include <linux/perf_event.h>
#include <pthread.h>
#include <stdlib.h>

#include "standin.h"

struct folder {
    struct dirent **entries;
    size_t count;
};

/* Read when first asked for. */
static struct {
    pthread_mutex_t lock;
    atomic_bool is_read;
    char *root;
    struct folder subsystems;
    struct folder *tracepoints; /* Of each subsystem */
} tree = {.lock = PTHREAD_MUTEX_INITIALIZER};

static int is_subfolder(const struct dirent *entry)
{
    return entry->d_type == DT_DIR && entry->d_name[0] != '.';
}

static struct folder read_folder(const char *parent, const char *name)
{
    struct folder folder = {0};
    char path[PATH_MAX];
    int count = snprintf(path, sizeof path, "%s/%s", parent, name) < PATH_MAX
                    ? scandir(path, &folder.entries, is_subfolder, alphasort)
                    : 0;

    folder.count = count > 0 ? (size_t)count : 0;
    return folder;
}

static void free_folder(struct folder *folder)
{
    while (folder->count)
        free(folder->entries[--folder->count]);
    free(folder->entries);
    folder->entries = NULL;
}

static void free_tree(void)
{
    for (size_t i = 0; tree.tracepoints && i < tree.subsystems.count; i++)
        free_folder(&tree.tracepoints[i]);
    free_folder(&tree.subsystems);
    free(tree.tracepoints);
    free(tree.root);
    tree.tracepoints = NULL;
    tree.root = NULL;
}

static bool read_tree(const char *mount)
{
    const char *sysfs = getenv("SYSFS_PATH");
    char *root;

    if (asprintf(&root, "%s/kernel/%s/events", sysfs && *sysfs ? sysfs : "/sys", mount) < 0)
        return false;
    tree.root = root;
    tree.subsystems = read_folder(root, ".");
    if (tree.subsystems.count)
        tree.tracepoints = calloc(tree.subsystems.count, sizeof *tree.tracepoints);
    if (!tree.tracepoints) {
        free_tree();
        return false;
    }
    for (size_t i = 0; i < tree.subsystems.count; i++)
        tree.tracepoints[i] = read_folder(root, tree.subsystems.entries[i]->d_name);
    return true;
}

void forget_tracepoints(void)
{
    free_tree();
    tree.is_read = false;
}

static size_t count_events(const struct pmu *pmu)
{
    (void)pmu;
    if (!tree.is_read) {
        pthread_mutex_lock(&tree.lock);
        if (!tree.is_read && !read_tree("tracing"))
            read_tree("debug/tracing");
        tree.is_read = true;
        pthread_mutex_unlock(&tree.lock);
    }
    return tree.subsystems.count;
}

/* The few that only ftrace can use have no id. */
static bool read_id(size_t event, size_t mask, uint64_t *id)
{
    char text[PATH_MAX];
    FILE *file = snprintf(text, sizeof text, "%s/%s/%s/id", tree.root,
                          tree.subsystems.entries[event]->d_name,
                          tree.tracepoints[event].entries[mask]->d_name) < PATH_MAX
                     ? fopen(text, "re")
                     : NULL;
    bool found =
        file && fgets(text, sizeof text, file) && is_number(text, strcspn(text, "\n"), 10, id);

    if (file)
        fclose(file);
    return found;
}

static void get_event(const struct pmu *pmu, size_t event, bool with_doc, struct item *item)
{
    (void)pmu;
    (void)with_doc;
    *item = (struct item){.name = tree.subsystems.entries[event]->d_name,
                          .doc = "A group of the kernel's tracepoints",
                          .equiv = "",
                          .mask_count = tree.tracepoints[event].count};
}

static void get_mask(const struct pmu *pmu, size_t event, size_t mask, bool with_doc,
                     struct item *item)
{
    (void)pmu;
    *item = (struct item){
        .name = tree.tracepoints[event].entries[mask]->d_name, .doc = "A tracepoint", .equiv = ""};
    if (with_doc)
        read_id(event, mask, &item->code);
}

/* Reads past the name of one of its entries. */
static bool take_entry(const struct folder *folder, struct request *request, size_t *position)
{
    size_t length = part_length(request->at);

    for (*position = 0; *position < folder->count; ++*position) {
        if (is_called(folder->entries[*position]->d_name, request->at, length)) {
            request->at += length;
            return true;
        }
    }
    return false;
}

static int start(struct request *request)
{
    return count_events(request->pmu) && take_entry(&tree.subsystems, request, &request->event)
               ? SUCCESS
               : NOT_FOUND;
}

static int add(struct request *request)
{
    size_t mask;

    if (!take_entry(&tree.tracepoints[request->event], request, &mask))
        return BAD_PART;
    add_mask(request, mask);
    return SUCCESS;
}

static int finish(struct request *request)
{
    request->type = PERF_TYPE_TRACEPOINT;
    if (request->mask_count != 1)
        return request->mask_count ? EXCLUSIVE_MASKS : MISSING_MASK;
    return read_id(request->event, request->masks[0], request->word) ? SUCCESS : NOT_SUPPORTED;
}

const struct names tracepoint_names = {count_events, get_event, get_mask, NULL, start, add, finish};
