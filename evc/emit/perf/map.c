/* Turns `detect` into the lines of perf's mapfile.csv, and sorts units into folders by them. */
#include <inttypes.h>
#include <string.h>

#include "emit/perf/perf.h"
#include "load/read.h"
#include "model/architecture.h"

#define ANY_DIGIT "[[:xdigit:]]"

enum {
    DIGITS = 16, /* A stepping is one hex digit, and a model two */
    MODELS = 256,
    MOST_LISTED = 256, /* Values of one key */
    MOST_FAMILIES = 16
};

typedef VEC(uint64_t) number_list;

/* One processor, as perf tells them apart. */
struct processor {
    const char *architecture;
    const char *id; /* On x86 only the vendor and the family, which these two follow */
    bool has_model;
    unsigned model;
    unsigned stepping;
    perf_unit_list units;
};

struct mapper {
    struct arena *arena;
    struct diag *diag;
    struct map by_id;
    VEC(struct processor *) processors;
    struct map by_units;
    struct map folder_names;
    perf_folder_list folders;

    const struct perf_unit *unit; /* What is being read */
    const struct id_pattern *pattern;
    bool mapped;
};

static bool has_key(const struct id_pattern *pattern, enum evc_id_key key)
{
    FOR_EACH (range, pattern->ranges)
        if (range->key == key)
            return true;
    return false;
}

/* None if there are too many. A key that is left out means every number below `unless_given`. */
static number_list values_of(const struct mapper *mapper, enum evc_id_key key,
                             unsigned unless_given)
{
    number_list values = {0};

    FOR_EACH (range, mapper->pattern->ranges) {
        if (range->key != key)
            continue;
        if (range->high - range->low >= MOST_LISTED - values.count)
            return (number_list){0};
        for (uint64_t i = 0; i <= range->high - range->low; i++)
            PUSH(mapper->arena, values, range->low + i);
    }
    if (!values.count)
        for (unsigned i = 0; i < unless_given; i++)
            PUSH(mapper->arena, values, i);
    return values;
}

static void add_processor(struct mapper *mapper, struct processor wanted)
{
    const struct perf_unit *unit = mapper->unit;
    const char *key =
        arena_printf(mapper->arena, "%s %x %x", wanted.id, wanted.model, wanted.stepping);
    struct processor *processor = map_find_text(&mapper->by_id, key);

    if (!processor) {
        processor = arena_copy(mapper->arena, &wanted, 1, sizeof wanted);
        map_add_text(mapper->arena, &mapper->by_id, key, processor);
        PUSH(mapper->arena, mapper->processors, processor);
    }
    mapper->mapped = true;
    FOR_EACH (other, processor->units) {
        if (strcmp((*other)->key, unit->key) != 0)
            continue;
        if (*other != unit)
            report(mapper->diag, CHECK_FILE, mapper->pattern->span,
                   "perf would take the events of %s and %s for one PMU's; give each its 'perf' "
                   "name, or export one of them",
                   (*other)->name, unit->name);
        return;
    }
    PUSH(mapper->arena, processor->units, unit);
}

static void add_x86(struct mapper *mapper)
{
    const char *vendor = mapper->pattern->vendor;
    number_list families = values_of(mapper, EVC_ID_FAMILY, 0);
    number_list models = values_of(mapper, EVC_ID_MODEL, MODELS);
    number_list steppings = values_of(mapper, EVC_ID_STEPPING, DIGITS);

    /* The id is a regular expression, whose dashes perf counts. */
    if (!vendor || *skip_word(vendor) || strchr(vendor, '-') || families.count > MOST_FAMILIES)
        return;
    FOR_EACH (family, families) {
        const char *id = arena_printf(mapper->arena, "%s-%" PRIu64, vendor, *family);

        FOR_EACH (model, models)
            FOR_EACH (stepping, steppings)
                add_processor(mapper,
                              (struct processor){
                                  "x86", id, true, (unsigned)*model, (unsigned)*stepping, {0}});
    }
}

static void add_id(struct mapper *mapper, const char *architecture, const char *id)
{
    add_processor(mapper, (struct processor){architecture, .id = id});
}

static void add_arm(struct mapper *mapper)
{
    number_list implementers = values_of(mapper, EVC_ID_IMPLEMENTER, 0);
    number_list parts = values_of(mapper, EVC_ID_PART, 0);

    FOR_EACH (implementer, implementers)
        FOR_EACH (part, parts)
            add_id(mapper, "arm64",
                   arena_printf(mapper->arena, "0x%016" PRIx64,
                                *implementer << 24 | 0xf0000 | *part << 4));
}

static void add_power(struct mapper *mapper)
{
    number_list versions = values_of(mapper, EVC_ID_PVR, 0);

    FOR_EACH (version, versions)
        add_id(mapper, "powerpc",
               arena_printf(mapper->arena, "0x%04" PRIx64 ANY_DIGIT "{4}", *version));
}

static void add_riscv(struct mapper *mapper)
{
    const char *id = "";

    for (enum evc_id_key key = EVC_ID_MVENDORID; key <= EVC_ID_MIMPID; key++) {
        number_list values = values_of(mapper, key, 0);
        const char *part = has_key(mapper->pattern, key) ? NULL : ANY_DIGIT "+";

        FOR_EACH (value, values)
            part = arena_printf(mapper->arena, "%s%s%" PRIx64, part ? part : "", part ? "|" : "",
                                *value);
        if (!part)
            return;
        id = arena_printf(mapper->arena, values.count > 1 ? "%s%s0x(%s)" : "%s%s0x%s", id,
                          *id ? "-" : "", part);
    }
    add_id(mapper, "riscv", id);
}

/* perf's id goes on with the model and the facility's version. */
static void add_s390(struct mapper *mapper)
{
    number_list machines = values_of(mapper, EVC_ID_MACHINE, 0);

    FOR_EACH (machine, machines)
        add_id(mapper, "s390", arena_printf(mapper->arena, "^IBM.%04" PRIu64 ".*$", *machine));
}

static const struct architecture {
    const char *name;
    void (*add)(struct mapper *mapper);
} architectures[EVC_ID_KEYS + 1] = {
    [EVC_ID_FAMILY] = {"x86", add_x86},
    [EVC_ID_IMPLEMENTER] = {"arm64", add_arm},
    [EVC_ID_PVR] = {"powerpc", add_power},
    [EVC_ID_MVENDORID] = {"riscv", add_riscv},
    [EVC_ID_MACHINE] = {"s390", add_s390},
    [EVC_ID_KEYS] = {"unknown", NULL}, /* Only a fallback has no key */
};

/* Returns whether any of its ids is mapped. */
static bool add_unit(struct mapper *mapper, const struct perf_unit *unit)
{
    bool any = false;

    mapper->unit = unit;
    FOR_EACH (pattern, unit->ids) {
        mapper->pattern = pattern;
        mapper->mapped = false;
        if (!pattern->fallback)
            architectures[architecture_of(pattern)].add(mapper);
        if (!mapper->mapped)
            report(mapper->diag, CHECK_EXPORT, pattern->span,
                   "this id of %s gets no line in mapfile.csv: %s", unit->name,
                   pattern->fallback ? "it is a fallback, and would hide perf's own lines"
                                     : "it matches more processors than perf's form can list");
        any |= mapper->mapped;
    }
    return any;
}

/* After the first unit, without the perf name that tells it from the others. */
static const char *folder_name(struct mapper *mapper, const struct perf_unit *unit)
{
    const char *ending = arena_printf(mapper->arena, "_%s", unit->perf_name);
    size_t length = strlen(unit->name);

    if (length > strlen(ending) && strcmp(unit->name + length - strlen(ending), ending) == 0)
        length -= strlen(ending);

    const char *name = arena_strndup(mapper->arena, unit->name, length);

    /* jevents.py takes a folder that ends in "sys" for units that belong to no processor. */
    for (unsigned number = 2; (strlen(name) >= 3 && !strcmp(name + strlen(name) - 3, "sys")) ||
                              map_add_text(mapper->arena, &mapper->folder_names, name, name);
         number++)
        name = arena_printf(mapper->arena, "%.*s_%u", (int)length, unit->name, number);
    return name;
}

static struct perf_folder *folder_of(struct mapper *mapper, const char *architecture,
                                     perf_unit_list units)
{
    const char *key = architecture;

    FOR_EACH (unit, units)
        key = arena_printf(mapper->arena, "%s %s", key, (*unit)->name);

    struct perf_folder *folder = map_find_text(&mapper->by_units, key);
    if (!folder) {
        folder = NEW(mapper->arena, struct perf_folder);
        *folder =
            (struct perf_folder){architecture, folder_name(mapper, units.items[0]), units, {0}};
        map_add_text(mapper->arena, &mapper->by_units, key, folder);
        PUSH(mapper->arena, mapper->folders, folder);
    }
    return folder;
}

/* One hex digit out of a set. There is no dash in it. */
static const char *digit_pattern(struct arena *arena, unsigned digits)
{
    char listed[DIGITS + 1] = "";
    size_t count = 0;

    EVC_EACH_BIT (digit, digits)
        listed[count++] = "0123456789ABCDEF"[digit];
    return count == DIGITS ? ANY_DIGIT : arena_printf(arena, count > 1 ? "[%s]" : "%s", listed);
}

/* The steppings of each model of one family that go to one folder. */
struct family {
    struct perf_folder *folder;
    const char *id;
    unsigned steppings[MODELS];
};

/* Takes the models with these steppings out of the family. perf writes no leading zero. */
static const char *take_models(struct arena *arena, struct family *family, unsigned steppings)
{
    unsigned lows[DIGITS] = {0};
    const char *text = "";

    for (unsigned model = 0; model < MODELS; model++) {
        if (family->steppings[model] == steppings) {
            family->steppings[model] = 0;
            lows[model / DIGITS] |= 1U << model % DIGITS;
        }
    }
    for (unsigned high = 0; high < DIGITS; high++) {
        unsigned digits = lows[high];
        unsigned highs = 0;

        for (unsigned other = high; high && other < DIGITS; other++) {
            if (lows[other] == digits) {
                lows[other] = 0;
                highs |= 1U << other;
            }
        }
        if (digits)
            text = arena_printf(arena, "%s%s%s%s", text, *text ? "|" : "",
                                digit_pattern(arena, highs), digit_pattern(arena, digits));
    }
    return strchr(text, '|') ? arena_printf(arena, "(%s)", text) : text;
}

/* A line for each set of steppings. */
static void add_family_lines(struct arena *arena, struct family *family)
{
    for (unsigned model = 0; model < MODELS; model++) {
        unsigned steppings = family->steppings[model];

        if (!steppings)
            continue;

        const char *line =
            arena_printf(arena, "%s-%s", family->id, take_models(arena, family, steppings));
        if (steppings != (1U << DIGITS) - 1)
            line = arena_printf(arena, "%s-%s", line, digit_pattern(arena, steppings));
        PUSH(arena, family->folder->ids, line);
    }
}

static void add_lines(struct mapper *mapper)
{
    struct arena *arena = mapper->arena;
    VEC(struct family *) families = {0};
    struct map by_key = {0};

    FOR_EACH (each, mapper->processors) {
        const struct processor *processor = *each;
        struct perf_folder *folder = folder_of(mapper, processor->architecture, processor->units);

        if (!processor->has_model) {
            PUSH(arena, folder->ids, processor->id);
            continue;
        }

        const char *key = arena_printf(arena, "%s %s", folder->name, processor->id);
        struct family *family = map_find_text(&by_key, key);
        if (!family) {
            family = NEW(arena, struct family);
            family->folder = folder;
            family->id = processor->id;
            map_add_text(arena, &by_key, key, family);
            PUSH(arena, families, family);
        }
        family->steppings[processor->model] |= 1U << processor->stepping;
    }
    FOR_EACH (family, families)
        add_family_lines(arena, *family);
}

perf_folder_list map_to_folders(struct arena *arena, struct diag *diag, perf_unit_list units)
{
    struct mapper mapper = {.arena = arena, .diag = diag};
    perf_unit_list unmapped = {0};

    FOR_EACH (unit, units)
        if (!add_unit(&mapper, *unit))
            PUSH(arena, unmapped, *unit);
    add_lines(&mapper);
    FOR_EACH (unit, unmapped)
        folder_of(
            &mapper,
            architectures[(*unit)->ids.count ? architecture_of((*unit)->ids.items) : EVC_ID_KEYS]
                .name,
            (perf_unit_list){unit, 1, 1});
    return mapper.folders;
}
