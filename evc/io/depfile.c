#include "io/depfile.h"

#include <glob.h>
#include <string.h>

/* Ninja reads no escaped wildcard, so they stay plain unless make would find other files by them.
 */
static bool matches_others(const char *path)
{
    glob_t found = {0};
    bool others = strpbrk(path, "*?[") && glob(path, 0, NULL, &found) == 0 &&
                  (found.gl_pathc > 1 || strcmp(found.gl_pathv[0], path) != 0);

    globfree(&found);
    return others;
}

/*
 * GNU make reads a line several times. It looks for `;` twice, and for `=` and tabs before it heeds
 * a backslash, so those two come out of a function. `%` is special in a target, and `|` after it.
 */
static const char *escape_of(char c, bool is_target, bool is_pattern)
{
    switch (c) {
    case ' ':
        return "\\ ";
    case '#':
        return "\\#";
    case ':':
        return "\\:";
    case ';':
        return "\\\\\\;";
    case '\t':
        return "\\$(if ,,\t)";
    case '=':
        return "$(if ,,=)";
    case '$':
        return "$$";
    case '%':
        return is_target ? "\\%" : NULL;
    case '|':
        return is_target ? NULL : "\\|";
    case '*':
        return is_pattern ? "\\*" : NULL;
    case '?':
        return is_pattern ? "\\?" : NULL;
    case '[':
        return is_pattern ? "\\[" : NULL;
    default:
        return NULL;
    }
}

static void put_path(struct diag *diag, FILE *out, const char *path, bool is_target)
{
    bool is_pattern = matches_others(path);

    for (const char *at = path; *at; at++) {
        const char *escape = escape_of(*at, is_target, is_pattern);

        if (*at == '\n' || (*at == '\\' && strchr(" #:;\t=%|*?[", at[1])))
            report(diag, CHECK_FILE, (struct span){0},
                   "a depfile cannot name '%s', since make would misread its %s; rename it", path,
                   *at == '\n' ? "line break" : "backslash");
        if (escape)
            fputs(escape, out);
        else
            putc(*at, out);
    }
}

/* Ninja allows no comment in a depfile, so ours is known by its first line: a rule that goes on. */
static bool is_depfile(struct arena *arena, const char *path)
{
    const struct source *old = source_read(arena, path);
    size_t length = old ? strcspn(old->text, "\n") : 0;

    return old && (!old->size || (length > 3 && strncmp(old->text + length - 3, ": \\", 3) == 0));
}

void add_depfile(struct output *output, const char *path, const char *target, string_list inputs)
{
    FILE *out = output_file_at(output, path, is_depfile);

    if (target)
        put_path(output->diag, out, target, true);
    for (size_t i = 0; !target && i < output->names.count; i++) {
        fputs(i ? " " : "", out);
        put_path(output->diag, out, output_path(output, output->names.items[i]), true);
    }
    putc(':', out);
    FOR_EACH (input, inputs) {
        fputs(" \\\n  ", out);
        put_path(output->diag, out, *input, false);
    }

    /* With a rule of its own, a file that is gone does not stop make. */
    FOR_EACH (input, inputs) {
        fputs("\n\n", out);
        put_path(output->diag, out, *input, true);
        putc(':', out);
    }
    putc('\n', out);
}
