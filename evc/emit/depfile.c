#include "emit/depfile.h"

#include <string.h>

static void put_path(FILE *out, const char *path)
{
    for (; *path; path++) {
        if (*path == ' ' || *path == '#' || *path == ':')
            putc('\\', out);
        else if (*path == '$')
            putc('$', out);
        putc(*path, out);
    }
}

/* Ninja allows no comment in a depfile, so ours is known by its first line: a rule that goes on. */
static bool may_replace(struct arena *arena, const char *path)
{
    const struct source *old = source_read(arena, path);
    size_t length = old ? strcspn(old->text, "\n") : 0;

    return !old || !old->size || (length > 3 && strncmp(old->text + length - 3, ": \\", 3) == 0);
}

void emit_depfile(const struct compiler *compiler, const struct output *outputs, const char *path,
                  const char *target)
{
    struct arena *arena = compiler->arena;
    const char *slash = strrchr(path, '/');
    struct output output = {arena, compiler->diag,
                            slash ? arena_strndup(arena, path, (size_t)(slash + 1 - path)) : ".",
                            .unguarded = may_replace(arena, path)};
    FILE *out = output_file(&output, slash ? slash + 1 : path);

    if (target)
        put_path(out, target);
    for (size_t i = 0; !target && i < outputs->names.count; i++) {
        fputs(i ? " " : "", out);
        put_path(out, output_path(outputs, outputs->names.items[i]));
    }
    putc(':', out);
    FOR_EACH (source, compiler->sources) {
        fputs(" \\\n  ", out);
        put_path(out, (*source)->path);
    }

    /* With a rule of its own, a file that is gone does not stop make. */
    FOR_EACH (source, compiler->sources) {
        fputs("\n\n", out);
        put_path(out, (*source)->path);
        putc(':', out);
    }
    putc('\n', out);
    output_finish(&output);
}
