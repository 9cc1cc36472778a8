#include "load/description.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "io/input_limits.h"
#include "load/merge.h"
#include "load/read.h"

static const char *const top_keys[] = {
    "format",   "pmu",       "names",  "title",  "license",      "variants",
    "variant",  "include",   "detect", "perf",   "supports",     "fields",
    "counters", "registers", "let",    "rules",  "alternatives", "mask_sets",
    "events",   "aliases",   "values", "groups", "tests",        NULL,
};

static const char *const own_keys[] = {"pmu", "names", "title", "variant", "detect", "tests"};

struct includer {
    struct compiler *compiler;
    struct arena *arena;
    const struct source *open[LIMIT_INCLUDE_DEPTH + 1]; /* Each includes the next */
    size_t depth;
    VEC(const struct source *) merged;
    struct merger merger;
    struct bulk bulk;
    size_t file_bytes;
    bool too_large;
    bool failed;
};

const struct source *open_source(struct compiler *compiler, const char *path, struct span use)
{
    struct stat status;
    const struct source *source = NULL;

    if (stat(path, &status) == 0) {
        uint64_t file[2] = {status.st_dev, status.st_ino};

        source = map_find(&compiler->sources_by_file, file, sizeof file);
        if (!source && (source = source_read(compiler->arena, path))) {
            map_add(compiler->arena, &compiler->sources_by_file,
                    arena_copy(compiler->arena, file, 1, sizeof file), sizeof file, source);
            PUSH(compiler->arena, compiler->sources, source);
        }
    }
    if (!source && errno == EFBIG)
        report(compiler->diag, CHECK_LIMIT, use, "%s is larger than %d MB", path,
               LIMIT_FILE_BYTES >> 20);
    else if (!source)
        report(compiler->diag, CHECK_FILE, use, "cannot read %s: %s", path, strerror(errno));
    return source;
}

static const char *path_beside(struct arena *arena, const char *file, const char *name)
{
    const char *slash = strrchr(file, '/');

    return *name == '/'
               ? name
               : arena_printf(arena, "%.*s%s", slash ? (int)(slash + 1 - file) : 0, file, name);
}

static const struct source *find_include(struct includer *includer, const struct source *from,
                                         const struct node *name)
{
    struct compiler *compiler = includer->compiler;
    bool found_itself = false;

    if (compiler->find_file) {
        const struct source *source =
            compiler->find_file(path_beside(includer->arena, from->path, name->text));

        if (source) {
            PUSH(compiler->arena, compiler->sources, source);
            return source;
        }
    }
    for (size_t i = 0; i <= compiler->include_path.count; i++) {
        const char *path = i ? arena_printf(includer->arena, "%s/%s",
                                            compiler->include_path.items[i - 1], name->text)
                             : path_beside(includer->arena, from->path, name->text);
        struct stat status;

        /* Reading a pipe or a device could wait for ever. */
        if (stat(path, &status) < 0 || !S_ISREG(status.st_mode))
            continue;

        const struct source *source = open_source(compiler, path, name->span);
        if (source != from)
            return source;
        found_itself = true;
    }
    if (found_itself)
        report(compiler->diag, CHECK_CYCLE, name->span,
               "the file includes itself, and no other '%s' is on the include path", name->text);
    else
        report(compiler->diag, CHECK_FILE, name->span,
               "'%.200s' is not beside this file or on the include path; add its folder with -I",
               name->text);
    return NULL;
}

static bool check_format(struct diag *diag, const struct node *tree)
{
    const struct node *format = node_get(tree, "format");
    uint64_t version = FORMAT_VERSION;

    if (read_number(diag, format, &version) && version != FORMAT_VERSION)
        report(diag, CHECK_FORMAT, format->span,
               "this is format %.20s, and this evc reads format %d%s", format->text, FORMAT_VERSION,
               version > FORMAT_VERSION ? "; use a newer evc" : "");
    return version == FORMAT_VERSION;
}

static struct node inherited_part(struct arena *arena, const struct node *tree)
{
    struct entry *kept = NEW_ARRAY(arena, struct entry, tree->count);
    struct entry_list entries = node_entries(tree);
    struct node part = *tree;

    part.entries = kept;
    part.count = 0;
    FOR_EACH (entry, entries) {
        bool inherited = true;

        for (size_t i = 0; i < COUNT_OF(own_keys); i++)
            inherited &= !node_is(&entry->key, own_keys[i]);
        if (inherited)
            kept[part.count++] = *entry;
    }
    return part;
}

static void merge_file(struct includer *includer, const struct source *source);

static bool include_file(struct includer *includer, const struct source *from,
                         const struct node *name)
{
    struct diag *diag = includer->compiler->diag;
    const struct source *source =
        read_text(diag, name, "a file name") ? find_include(includer, from, name) : NULL;

    if (!source)
        return false;
    for (size_t i = 0; i < includer->depth; i++) {
        if (includer->open[i] == source) {
            report(diag, CHECK_CYCLE, name->span,
                   "%s includes this file, so this file cannot include it", source->path);
            return false;
        }
    }

    /* A file that two others include is merged once, so that it does not undo the first one's
     * changes. */
    FOR_EACH (merged, includer->merged)
        if (*merged == source)
            return true;
    if (includer->depth > LIMIT_INCLUDE_DEPTH || includer->merged.count == LIMIT_INCLUDES) {
        includer->too_large = true;
        report(diag, CHECK_LIMIT, name->span,
               "a description includes at most %d files, at most %d deep", LIMIT_INCLUDES,
               LIMIT_INCLUDE_DEPTH);
        return false;
    }
    if ((includer->file_bytes += source->size) > LIMIT_FILE_BYTES) {
        includer->too_large = true;
        report(diag, CHECK_LIMIT, name->span,
               "with this, a description and the files that it includes pass %d MB",
               LIMIT_FILE_BYTES >> 20);
        return false;
    }
    PUSH(includer->arena, includer->merged, source);
    merge_file(includer, source);
    return true;
}

static void merge_file(struct includer *includer, const struct source *source)
{
    struct diag *diag = includer->compiler->diag;
    const struct node *tree = load_yaml_part(includer->arena, diag, source, &includer->bulk);

    if (!read_map(diag, tree, "a description") || !check_format(diag, tree)) {
        includer->failed = true;
        return;
    }
    tree = with_keys_mended(includer->arena, diag, tree, top_keys);
    if (!node_get(tree, "format"))
        report(diag, CHECK_FORMAT, tree->span,
               "'format' is missing; start the file with 'format: %d'", FORMAT_VERSION);

    struct node_list names = read_set(diag, node_get(tree, "include"));
    includer->open[includer->depth++] = source;
    FOR_EACH (name, names)
        if (includer->too_large || !include_file(includer, source, name))
            includer->failed = true;
    includer->depth--;

    struct node own = includer->depth ? inherited_part(includer->arena, tree) : *tree;
    merge_layer(&includer->merger, &own);
}

const struct node *load_description(struct compiler *compiler, struct arena *arena,
                                    const struct source *source)
{
    struct includer includer = {compiler, arena, .merger = {.arena = arena, .diag = compiler->diag},
                                .file_bytes = source->size};

    merge_file(&includer, source);

    const struct node *tree = merge_result(&includer.merger);
    return includer.failed ? NULL : tree;
}
