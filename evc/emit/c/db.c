/*
 * evc-db.c, which lists a folder's PMUs. Several runs may share the folder, so each keeps those of
 * the others, and drops only what an earlier run of its own wrote. Runs are the same if they name
 * the same depfile, or else compile a file of the same name.
 */
#include <dirent.h>
#include <string.h>

#include "emit/c/c.h"
#include "emit/c/text.h"

#define DB_FILE "evc-db.c"

enum {
    BANNER_BYTES = 1024
};

/* The file that a PMU's source in the folder was generated from, or NULL if it is no such thing. */
static const char *origin_of(const struct output *output, const char *name)
{
    FILE *file = fopen(output_path(output, arena_printf(output->arena, "%s.c", name)), "r");
    char line[BANNER_BYTES] = "";

    if (!file)
        return NULL;
    bool has_banner = fgets(line, sizeof line, file) && strstr(line, BANNER_START) == line;
    fclose(file);

    const char *start = line + strlen(BANNER_START);
    const char *end = has_banner ? strstr(start, BANNER_END) : NULL;
    return end ? arena_strndup(output->arena, start, (size_t)(end - start)) : NULL;
}

static listing read_list(struct arena *arena, const char *text)
{
    listing listed = {0};

    while ((text = strstr(text, PMU_DECLARATION))) {
        const char *name = text + strlen(PMU_DECLARATION);
        struct listed_pmu pmu = {.name = arena_strndup(arena, name, strcspn(name, ";/\n"))};

        text = name + strlen(pmu.name);
        if (strncmp(text, "; /* ", strlen("; /* ")) == 0 && strstr(text, " */")) {
            text += strlen("; /* ");
            pmu.depfile = arena_strndup(arena, text, (size_t)(strstr(text - 1, " */") - text));
        }
        PUSH(arena, listed, pmu);
    }
    return listed;
}

/* What the list held, or if somebody has deleted it, whatever may be a PMU's source. */
static listing earlier_pmus(const struct output *output)
{
    const struct source *list = source_read(output->arena, output_path(output, DB_FILE));
    listing listed = {0};

    if (list)
        return read_list(output->arena, list->text);

    DIR *folder = opendir(output->folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        size_t length = strcspn(entry->d_name, ". -");

        if (strcmp(entry->d_name + length, ".c") == 0)
            PUSH(output->arena, listed,
                 (struct listed_pmu){.name = arena_strndup(output->arena, entry->d_name, length)});
    }
    if (folder)
        closedir(folder);
    return listed;
}

static void keep_others(const struct output *output, listing *pmus, const char *depfile)
{
    struct map by_name = {0};
    struct map origins = {0};
    listing earlier = earlier_pmus(output);

    FOR_EACH (pmu, *pmus) {
        map_add_text(output->arena, &by_name, pmu->name, pmu->origin);
        map_add_text(output->arena, &origins, pmu->origin, pmu->origin);
    }
    FOR_EACH (pmu, earlier) {
        const char *new_origin = map_find_text(&by_name, pmu->name);

        if ((depfile && pmu->depfile && strcmp(depfile, pmu->depfile) == 0) ||
            !(pmu->origin = origin_of(output, pmu->name)))
            continue;
        if (new_origin) {
            if (strcmp(new_origin, pmu->origin) != 0)
                remark(output->diag, "the PMU %s of %s replaces that of %s in %s", pmu->name,
                       new_origin, pmu->origin, output->folder);
        } else if (map_find_text(&origins, pmu->origin) && !(depfile && pmu->depfile)) {
            remark(output->diag, "%s leaves %s, since this run's %s does not describe it",
                   pmu->name, output_path(output, DB_FILE), pmu->origin);
        } else {
            PUSH(output->arena, *pmus, *pmu);
        }
    }
}

void put_db(FILE *out, string_list names)
{
    fputs("\nconst struct evc_pmu *const *evc_db(void)\n{\n"
          "    static const struct evc_pmu *const pmus[] = {\n",
          out);
    FOR_EACH (name, names)
        fprintf(out, "        &evc_pmu_%s,\n", *name);
    fputs("        NULL,\n    };\n\n    return pmus;\n}\n"
          "\nconst struct evc_pmu *evc_db_find(const char *name)\n{\n"
          "    return evc_find(evc_db(), name);\n}\n",
          out);
}

void emit_db(struct output *output, listing pmus, const char *depfile)
{
    struct arena *arena = output->arena;
    FILE *out = output_file(output, DB_FILE);
    struct map by_name = {0};
    string_list names = {0};

    if (output->names_only)
        return;
    depfile = depfile ? name_in_comment(arena, depfile) : NULL;
    FOR_EACH (pmu, pmus)
        pmu->depfile = depfile;

    /* The output holds the folder's lock, so no other run can come between reading and writing. */
    keep_others(output, &pmus, depfile);
    FOR_EACH (pmu, pmus)
        if (!map_add_text(arena, &by_name, pmu->name, pmu))
            PUSH(arena, names, pmu->name);
    sort_strings(names);

    fputs("/* " OUTPUT_MARK ": the PMUs of this folder. */\n#include <evc/db.h>\n\n" BEGIN_C, out);
    FOR_EACH (name, names) {
        const struct listed_pmu *pmu = map_find_text(&by_name, *name);

        PUT(out, PMU_DECLARATION, *name, ";");
        if (pmu->depfile)
            PUT(out, " /* ", pmu->depfile, " */");
        PUT(out, "\n");
    }
    fputs(END_C, out);
    put_db(out, names);
}
