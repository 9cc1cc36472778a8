#include "load/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "io/input_limits.h"

const struct source *open_source(struct compiler *compiler, const char *path, struct span use)
{
    struct stat status;
    const struct source *source = NULL;

    if (stat(path, &status) == 0) {
        uint64_t file[2] = {status.st_dev, status.st_ino};

        source = map_find(&compiler->sources_by_file, file, sizeof file);
        if (!source &&
            (source = (compiler->outlines ? read_outline : source_read)(compiler->arena, path))) {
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

const struct source *find_include(struct compiler *compiler, struct arena *arena,
                                  const struct node *name)
{
    const struct source *from = name->span.source;
    bool found_itself = false;

    if (compiler->find_file) {
        const struct source *source =
            compiler->find_file(compiler->find_context, path_beside(arena, from->path, name->text));

        if (source) {
            PUSH(compiler->arena, compiler->sources, source);
            return source;
        }
    }
    for (size_t i = 0; i <= compiler->include_path.count; i++) {
        const char *path =
            i ? arena_printf(arena, "%s/%s", compiler->include_path.items[i - 1], name->text)
              : path_beside(arena, from->path, name->text);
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

const struct node *parse_source(struct compiler *compiler, struct arena *arena,
                                const struct source *source, struct bulk *total)
{
    struct parsed *parsed = source->parsed
                                ? source->parsed
                                : map_find(&compiler->parsed, &source, sizeof(const void *));
    struct diag *diag = compiler->diag;

    /* Most files are used once, and their trees go with the arena. */
    if (!parsed) {
        parsed = arena_copy(compiler->arena, &(struct parsed){source, .arena = compiler->arena}, 1,
                            sizeof *parsed);
        map_add(compiler->arena, &compiler->parsed, &parsed->source, sizeof(const void *), parsed);
        return load_yaml_part(arena, diag, source, total);
    }
    if (parsed->tree)
        return add_bulk(diag, total, parsed->bulk, parsed->tree->span) ? parsed->tree : NULL;

    size_t errors = diag->errors;
    size_t warnings = diag->warnings;
    struct bulk before = *total;
    const struct node *tree = load_yaml_part(parsed->arena, diag, source, total);

    /* The next compiler must give the warnings too. */
    if (diag->errors == errors && (!source->parsed || diag->warnings == warnings))
        parsed->tree = tree;
    parsed->bulk = (struct bulk){total->nodes - before.nodes, total->bytes - before.bytes};
    return tree;
}
