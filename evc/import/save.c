/* Stores files under a checksum, by which a later import sees that someone has edited them. */
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "import/importer.h"

#define HEADING      \
    "# " OUTPUT_MARK \
    " import. You may edit this file; an import then replaces it only with --force.\n"
#define CHECKSUM_LEAD "# Checksum: "

/* FNV-1a. Version control may change the ends of lines, and that is no edit. */
static uint64_t checksum(const char *text, size_t size)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);

    for (size_t i = 0; i < size; i++)
        if (text[i] != '\r')
            hash = (hash ^ (unsigned char)text[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static const char *heading_for(struct arena *arena, const char *text, size_t size)
{
    return arena_printf(arena, HEADING CHECKSUM_LEAD "%016" PRIx64 "\n", checksum(text, size));
}

static bool is_as_written(struct arena *arena, const struct source *file)
{
    const char *second = strchr(file->text, '\n');
    const char *third = second ? strchr(second + 1, '\n') : NULL;

    if (!third++)
        return false;
    size_t heading_size = (size_t)(third - file->text);
    const char *heading = heading_for(arena, third, file->size - heading_size);
    return checksum(file->text, heading_size) == checksum(heading, strlen(heading));
}

void save_file(struct importer *importer, const char *name, const char *text, size_t size)
{
    struct arena arena = {0};
    const char *path = output_path(&importer->output, name);
    struct stat status;
    bool exists = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const struct source *old = exists ? source_read(&arena, path) : NULL;

    /* The folder may be a database with the very same bases. */
    if (old && old->size == size && memcmp(old->text, text, size) == 0) {
        arena_free(&arena);
        return;
    }
    if (exists && !(old && strstr(old->text, OUTPUT_MARK " import")))
        report(importer->diag, CHECK_FILE, (struct span){0},
               "%s is in the way, and no import wrote it; move it, or use another folder", path);
    else if (old && !importer->force && !is_as_written(&arena, old))
        report(importer->diag, CHECK_FILE, (struct span){0},
               "%s has been edited since it was imported; use another folder, or --force to "
               "replace it",
               path);

    FILE *out = output_file(&importer->output, name);
    fputs(heading_for(&arena, text, size), out);
    fwrite(text, 1, size, out);
    arena_free(&arena);
}

void save_base(struct importer *importer, const char *name)
{
    const struct source *base = built_in_file(name);

    if (!map_add_text(importer->arena, &importer->saved_bases, base->path, base))
        save_file(importer, base->path, base->text, base->size);
}
