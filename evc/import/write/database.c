/* The descriptions that an import builds on: those built into evc, or those of a folder. */
#include <glob.h>
#include <string.h>

#include "check/check.h"
#include "compile/compiler.h"
#include "import/write/writer.h"
#include "layout/layout.h"
#include "load/description.h"

#define EMPTY_FILE "format: 1\n"

/* What one compilation finds when it includes a file. */
struct view {
    struct writer *writer;
    struct arena *arena;
    struct shelf *shelf; /* NULL if the trees must outlast the job */
    bool marks_lists;    /* Each list holds nothing but its own path, as a key of `words` */
    bool has_words;      /* They take long to read, and change no number */
    const char *list_path;
    const char *list_text;
    struct map made;
    string_list files;
};

static const struct source *text_source(struct arena *arena, const char *path, const char *text)
{
    return source_of_text(arena, path, text, strlen(text));
}

static const char *shown_path(const struct writer *writer, struct arena *arena, const char *path)
{
    return writer->options.database ? arena_printf(arena, "%s/%s", writer->options.database, path)
                                    : arena_printf(arena, DB_PREFIX "%s", path);
}

const struct source *database_file(struct writer *writer, const char *path)
{
    struct source *file = map_find_text(&writer->files, path);

    if (!file && writer->options.database &&
        (file = source_read(writer->arena, shown_path(writer, writer->arena, path))))
        map_add_text(writer->arena, &writer->files, arena_strdup(writer->arena, path), file);
    return file;
}

const struct source *earlier_output(struct writer *writer, const char *name)
{
    return writer->options.force ? NULL
                                 : source_read(writer->arena, output_path(&writer->output, name));
}

void replace_file(struct writer *writer, const char *path, const char *text)
{
    struct arena *arena = writer->arena;
    const struct source *file =
        text_source(arena, shown_path(writer, arena, path), arena_strdup(arena, text));
    struct source *old = map_add_text(arena, &writer->files, arena_strdup(arena, path), file);

    if (old)
        *old = *file;
}

/* From the path beside an including file to that within the database, or NULL. */
static const char *inner_path(const struct view *view, const char *path)
{
    const char *prefix = shown_path(view->writer, view->arena, "");
    string_list parts = {0};

    if (strncmp(path, prefix, strlen(prefix)) != 0)
        prefix = DB_PREFIX;
    if (strncmp(path, prefix, strlen(prefix)) != 0)
        return NULL;

    char *rest = arena_strdup(view->arena, path + strlen(prefix));
    for (const char *part; (part = strsep(&rest, "/"));) {
        if (strcmp(part, "..") == 0 && parts.count)
            parts.count--;
        else if (*part && strcmp(part, ".") != 0)
            PUSH(view->arena, parts, part);
    }
    return joined_text(view->arena, parts, "/");
}

/* The text that takes a file's place, or NULL. A list that is not there yet is empty. */
static const char *stand_in(const struct view *view, const char *path)
{
    if (matches("words/*", path) && !view->has_words)
        return EMPTY_FILE;
    if (!matches("events/*", path))
        return NULL;
    if (view->marks_lists)
        return arena_printf(view->arena, EMPTY_FILE "words: {%s: list}\n",
                            scalar_text(view->arena, path));
    if (view->list_path && strcmp(path, view->list_path) == 0)
        return view->list_text ? view->list_text : EMPTY_FILE;
    return view->list_path && !database_file(view->writer, path) ? EMPTY_FILE : NULL;
}

static const struct source *find_file(void *context, const char *beside)
{
    struct view *view = context;
    const char *path = inner_path(view, beside);
    const struct source *file = path ? map_find_text(&view->made, path) : NULL;

    if (file || !path)
        return file;

    const char *text = stand_in(view, path);
    file = text ? text_source(view->arena, shown_path(view->writer, view->arena, path), text)
                : database_file(view->writer, path);
    if (file && view->shelf)
        file = shelved(view->shelf, file->path, file->text, file->size);
    if (file) {
        map_add_text(view->arena, &view->made, path, file);
        PUSH(view->arena, view->files, path);
    }
    return file;
}

static struct compiler compiler_for(struct view *view, struct diag *diag)
{
    return (struct compiler){
        .arena = view->arena, .diag = diag, .find_file = find_file, .find_context = view};
}

static string_list top_files(struct writer *writer)
{
    struct arena *arena = writer->arena;
    string_list paths = {0};
    glob_t found;

    if (!writer->options.database) {
        for (const struct built_in_file *file = built_in_database; file->path; file++) {
            const char *path = file->path + strlen(DB_PREFIX);

            map_add_text(arena, &writer->files, path, text_source(arena, file->path, file->text));
            if (!strchr(path, '/'))
                PUSH(arena, paths, path);
        }
        return paths;
    }
    if (glob(shown_path(writer, arena, "*.yaml"), GLOB_NOESCAPE, NULL, &found) != 0)
        report(writer->diag, CHECK_FILE, (struct span){0}, "%s has no descriptions to build on",
               writer->options.database);
    for (size_t i = 0; i < found.gl_pathc; i++)
        PUSH(arena, paths, arena_strdup(arena, last_part(found.gl_pathv[i])));
    globfree(&found);
    return paths;
}

static void index_tree(struct writer *writer, const char *file, const char *variant,
                       const struct node *tree)
{
    struct entry_list variants = node_entries(node_get(tree, "variants"));
    struct entry_list words = node_entries(node_get(tree, "words"));
    struct shipped_pmu pmu = {text_of(node_get(tree, "pmu")), file, variant, tree,
                              .identity = tree};

    FOR_EACH (word, words)
        if (matches("events/*", word->key.text))
            PUSH(writer->arena, pmu.lists, word->key.text);
    if (pmu.name) {
        PUSH(writer->arena, writer->pmus, pmu);
        return;
    }
    FOR_EACH (each, variants) {
        pmu.name = each->key.text;
        pmu.identity = &each->value;
        PUSH(writer->arena, writer->pmus, pmu);
    }
}

void index_database(struct writer *writer)
{
    struct view view = {writer, writer->arena, .marks_lists = true};
    struct compiler compiler = compiler_for(&view, writer->diag);
    string_list paths = top_files(writer);

    FOR_EACH (path, paths) {
        const struct source *file = database_file(writer, *path);
        tree_list trees = file ? load_description(&compiler, writer->arena, file) : (tree_list){0};
        const struct node *own = trees.count ? load_yaml(writer->arena, writer->diag, file) : NULL;

        FOR_EACH (tree, trees)
            index_tree(writer, *path, text_of(node_get(own, "variant")), *tree);
    }
}

static const struct node *without_names(struct arena *arena, const struct node *tree)
{
    struct entry_list entries = node_entries(tree);
    struct entry *kept = NEW_ARRAY(arena, struct entry, entries.count + 1);
    struct node *bare = NEW(arena, struct node);
    static const char *const keys[] = {"events",  "mask_sets", "aliases", "words",
                                       "libpfm4", "groups",    "metrics"};

    *bare = (struct node){tree->span, NODE_MAP, .entries = kept};
    FOR_EACH (entry, entries) {
        bool is_hardware = true;

        for (size_t i = 0; i < COUNT_OF(keys); i++)
            is_hardware &= !node_is(&entry->key, keys[i]);
        if (is_hardware)
            kept[bare->count++] = *entry;
    }
    kept[bare->count++] =
        (struct entry){text_node("events", tree->span), {tree->span, .kind = NODE_MAP}};
    return bare;
}

void compile_text(const struct draft *draft, const char *text, struct compilation *compilation)
{
    struct arena *arena = draft->arena;
    struct view view = {draft->writer,
                        arena,
                        &draft->writer->shelf,
                        .has_words = compilation->depth == DEPTH_CHECKED,
                        .list_path = draft->job->list,
                        .list_text = compilation->list};
    struct diag *diag = &(struct diag){.arena = arena, .stream = draft->writer->nowhere};
    struct compiler compiler = compiler_for(&view, diag);
    const char *path = arena_printf(arena, "%s.yaml", draft->job->name);

    if (compilation->reports) {
        diag->stream = draft->writer->diag->stream;
        diag->colour = draft->writer->diag->colour;
        diag->warnings_are_errors = draft->writer->diag->warnings_are_errors;
    }

    tree_list trees = load_description(&compiler, arena, text_source(arena, path, text));

    if (trees.count && compilation->depth == DEPTH_HARDWARE)
        trees.items[0] = without_names(arena, trees.items[0]);

    draft_list pmus = resolve_description(arena, diag, trees.items, trees.count);
    compilation->tree = trees.count ? trees.items[0] : NULL;
    compilation->pmu = pmus.count ? pmus.items[0] : NULL;
    if (pmus.count && compilation->depth != DEPTH_NAMES)
        lay_out(arena, diag, compilation->pmu, false);
    if (pmus.count && compilation->depth == DEPTH_CHECKED) {
        list_constants(arena, compilation->pmu);
        check_pmus(arena, diag, pmus);
    }
    compilation->files = view.files;
    compilation->is_clean = pmus.count && !diag->errors && !diag->warnings;
    draft->writer->diag->errors += compilation->reports ? diag->errors : 0;
}

void check_file(struct writer *writer, const char *path)
{
    struct view view = {writer, writer->arena, .has_words = true};
    struct compiler compiler = compiler_for(&view, writer->diag);
    struct arena arena = {0};

    compile_source(&compiler, &arena, database_file(writer, path), &(pmu_list){0});
    arena_free(&arena);
}

/* The bank that numbers in a counter list mean: the general one, or else the only one. */
static const struct bank *numbered_bank(const struct pmu *pmu)
{
    FOR_EACH (bank, pmu->banks)
        if (strcmp((*bank)->name, "GP") == 0)
            return *bank;
    if (pmu->banks.count == 1 &&
        strcmp(pmu->banks.items[0]->name, pmu->counters.items[0].name) != 0)
        return pmu->banks.items[0];
    return NULL;
}

bool load_hardware(struct draft *draft, const char *text, const char *name)
{
    struct compilation hardware = {DEPTH_HARDWARE, .reports = true};
    size_t errors = draft->writer->diag->errors;

    compile_text(draft, text, &hardware);
    if (!hardware.pmu || draft->writer->diag->errors > errors)
        return false;

    const struct bank *bank = numbered_bank(hardware.pmu);
    draft->hardware = (struct hardware){hardware.pmu, name, bank, bank ? bank->counters : 0};
    return true;
}

id_list unclaimed_ids(const struct draft *draft, id_list ids, bool of_all)
{
    const char *model = arena_printf(draft->arena, "%s*", draft->job->units.items[0]->model->name);
    id_list left = {0};

    FOR_EACH (each, ids) {
        struct cpu_id id = *each;

        /* The units of one processor share its ids. */
        FOR_EACH (pmu, draft->writer->pmus)
            if (id.steppings &&
                (of_all || ((pmu->is_written || id.is_catch_all) && !matches(model, pmu->name))))
                id.steppings &=
                    ~steppings_detected(draft->arena, node_get(pmu->identity, "detect"), &id);
        if (id.steppings)
            PUSH(draft->arena, left, id);
    }
    return left;
}
