/*
 * Gives the PMUs their ids, and says which are present.
 *
 * pfm_initialize() enters only the host's cores and perf's PMUs, which is all that most programs
 * use. The others are entered when first asked for. An entry that a thread may have seen is never
 * moved or changed, so only that second step takes a lock.
 */
#include <evc/db.h>
#include <evc/perf.h>
#include <evc/processor.h>
#include <linux/perf_event.h>
#include <pthread.h>
#include <stdlib.h>

#include "standin.h"

enum {
    MAX_IDS = 1 << (31 - POSITION_BITS),
    FIRST_SPARE_ID = 19 /* From here, libpfm4 keeps two dozen ids for PMUs that it never had */
};

static struct {
    pthread_mutex_t lock;
    atomic_bool whole;
    size_t early_count;
    size_t count;
    int end_of_ids;
    bool is_forced;
    char *hidden;                  /* LIBPFM_DISABLED_PMUS */
    uint16_t place_of_id[MAX_IDS]; /* 1 + a position in `pmus`, or 0 */
} directory = {.lock = PTHREAD_MUTEX_INITIALIZER};

static struct evc_processor processor;
static struct pmu pmus[2 * MAX_IDS];

static struct pmu *holder_of(int id)
{
    return directory.place_of_id[id] ? &pmus[directory.place_of_id[id] - 1] : NULL;
}

static bool is_hidden(const struct pmu *pmu)
{
    for (const char *word = directory.hidden; word && *word; word += *word == ',') {
        size_t length = strcspn(word, ",");

        for (size_t i = 0; length && i + length <= pmu->name_length; i++)
            if (strncasecmp(pmu->name + i, word, length) == 0)
                return true;
        word += length;
    }
    return false;
}

static void give_id(struct pmu *pmu, int id)
{
    pmu->id = id;
    directory.place_of_id[id] = (uint16_t)(pmu - pmus + 1);
    if (id >= directory.end_of_ids)
        directory.end_of_ids = id + 1;
}

/* An absent PMU that has no id of its own needs one only if it is to encode. */
static void give_late_id(struct pmu *pmu)
{
    pmu->id = 0;
    if (options.encode_absent && directory.end_of_ids < MAX_IDS)
        give_id(pmu, directory.end_of_ids);
}

/* One that every client asks for: an unused one, or else that of an absent PMU. */
static void give_spare_id(struct pmu *pmu)
{
    int id = FIRST_SPARE_ID;

    while (id < OLD_ID_END && (holder_of(id) || id == PERF_ID || id == PERF_RAW_ID))
        id++;
    if (id == OLD_ID_END) {
        while (--id &&
               (!holder_of(id) || holder_of(id)->present || holder_of(id)->type != TYPE_UNCORE))
            continue;
        if (id)
            give_late_id(holder_of(id));
    }
    if (id)
        give_id(pmu, id);
    else
        give_late_id(pmu);
}

/* It keeps libpfm4's id if it can. give_other_ids() sees to the rest. */
static void enter(const struct pmu *pmu)
{
    if (directory.count == LENGTH(pmus) || is_hidden(pmu))
        return;

    struct pmu *entry = memcpy(&pmus[directory.count++], pmu, sizeof *pmu);
    if (pmu->id > 0 && pmu->id < (pmu->present ? OLD_ID_END : ID_END) && !holder_of(pmu->id))
        give_id(entry, pmu->id);
    else
        entry->id = 0;
}

static void give_other_ids(size_t first)
{
    for (struct pmu *pmu = &pmus[first]; pmu < &pmus[directory.count]; pmu++) {
        if (pmu->present && !pmu->id)
            give_spare_id(pmu);
        if (pmu->present && options.debug)
            fprintf(options.log, "evc's libpfm: %s is present, with id %d\n", pmu->name, pmu->id);
    }
    for (struct pmu *pmu = &pmus[first]; pmu < &pmus[directory.count]; pmu++)
        if (!pmu->id)
            give_late_id(pmu);
}

static bool is_entered(const char *name)
{
    for (size_t i = 0; i < directory.count; i++)
        if (is_called(pmus[i].name, name, strlen(name)))
            return true;
    return false;
}

/* Present PMUs */

/* Returns NULL if libpfm4 does not have the PMU on this processor. */
static const struct evc_pfm_pmu_info *find_known(const struct evc_pmu *source,
                                                 struct evc_pfm_pmu_info *known)
{
    for (size_t i = 0; evc_pfm_get_pmu(source, i, known); i++)
        if (is_on(known, &processor.id))
            return known;
    return NULL;
}

static bool has_perf_name(const struct evc_pmu *source, const char *start)
{
    struct evc_pmu_info info;

    evc_get_pmu(source, &info);
    return strncmp(info.perf_name, start, strlen(start)) == 0;
}

/* A processor's only core takes raw codes, whatever the board calls it. */
static void settle_sole_core(struct pmu *pmu)
{
    struct evc_pmu_info info;

    evc_get_pmu(pmu->source, &info);
    if (*info.perf_prefix || perf_type_of(pmu) == TYPE_NOT_FOUND)
        pmu->perf_type = PERF_TYPE_RAW;
}

static void enter_core(size_t position, bool is_main)
{
    struct evc_pfm_pmu_info known;
    struct evc_unit_info unit;
    struct pmu pmu;

    evc_get_unit(&processor, position, &unit);
    describe_pmu(unit.pmu, find_known(unit.pmu, &known), &pmu);
    pmu.present = true;
    pmu.is_default = unit.fallback && pmu.id;
    if (processor.core_count == 1)
        settle_sole_core(&pmu);
    if (!is_main)
        mark_as_second_core(&pmu);
    enter(&pmu);
}

static void enter_cores(void)
{
    struct evc_unit_info unit;
    size_t main_core = 0;

    for (size_t i = 0; i < processor.core_count && evc_get_unit(&processor, i, &unit); i++)
        if (has_perf_name(unit.pmu, "cpu_core"))
            main_core = i;
    if (processor.core_count)
        enter_core(main_core, true);
    for (size_t i = 0; i < processor.core_count; i++)
        if (i != main_core)
            enter_core(i, false);
}

static void enter_perf_pmu(int id, bool present)
{
    bool has_core = directory.count && pmus->type == TYPE_CORE && pmus->present;
    struct pmu pmu;

    describe_perf_pmu(id, has_core ? pmus : NULL, &pmu);
    pmu.present = present;
    if (!is_entered(pmu.name))
        enter(&pmu);
}

static void enter_uncore(const struct evc_pmu *source)
{
    struct evc_pfm_pmu_info storage;
    const struct evc_pfm_pmu_info *known = find_known(source, &storage);
    struct evc_perf_unit *boxes;
    size_t count = read_boxes(source, &boxes);
    bool numbered = known ? known->boxes : count > 1;
    struct pmu pmu;

    for (size_t i = 0; numbered && i < count; i++) {
        int box = box_number(boxes, i);

        describe_pmu(source, known, &pmu);
        describe_box(box, &pmu);
        pmu.id = known && box < (int)known->boxes ? pmu.id + box : 0;
        pmu.present = true;
        pmu.perf_type = boxes[i].type;
        enter(&pmu);
    }

    /* libpfm4 asks Linux only about the boxes of an uncore. For the rest, the processor will do. */
    if (!numbered &&
        (count ? boxes->type != PERF_TYPE_SOFTWARE : known && !has_perf_name(source, "uncore_"))) {
        describe_pmu(source, known, &pmu);
        pmu.present = true;
        enter(&pmu);
    }
    free(boxes);
}

/* The PMUs of libpfm4, present or not */

/* Whether a core is one that a maker promises for all its processors, this one included. */
static bool is_generic_here(const struct evc_pmu *source)
{
    const struct evc_pmu *const alone[] = {source, NULL};
    const struct evc_pmu *found;
    bool fallback;

    return evc_detect(alone, &processor.id, &found, 1, &fallback, NULL) > 0 && fallback;
}

static bool has_probed_counters(const struct evc_pmu *source)
{
    struct evc_counter_info counter;

    for (size_t i = 0; evc_get_counter(source, i, &counter); i++)
        if (counter.probe != EVC_PROBE_NONE)
            return true;
    return false;
}

/* Of several descriptions that share a name of libpfm4's, the one that answers to it. */
static bool yields_name(const struct evc_pmu *source, const char *name)
{
    const struct evc_pmu *const alone[] = {source, NULL};

    return !evc_find(alone, name) && evc_db_find(name);
}

static void enter_known(const struct evc_pmu *source, const struct evc_pfm_pmu_info *known)
{
    struct pmu pmu;

    if (!known->boxes && (is_entered(known->name) || yields_name(source, known->name)))
        return;
    describe_pmu(source, known, &pmu);
    if (!known->boxes) {
        pmu.is_default = has_probed_counters(source);
        pmu.present = !directory.is_forced && is_generic_here(source);
        enter(&pmu);
    }
    for (int box = 0; box < (int)known->boxes; box++) {
        struct pmu copy;

        describe_box(box, memcpy(&copy, &pmu, sizeof pmu));
        copy.id += box;
        if (!is_entered(copy.name))
            enter(&copy);
    }
}

static void enter_others(void)
{
    struct evc_pfm_pmu_info known;
    struct evc_unit_info unit;
    struct pmu pmu;

    enter_perf_pmu(PERF_ID, false);
    enter_perf_pmu(PERF_RAW_ID, false);
    for (size_t i = processor.core_count; evc_get_unit(&processor, i, &unit); i++)
        enter_uncore(unit.pmu);
    for (const struct evc_pmu *const *source = evc_db(); *source; source++) {
        size_t count = 0;

        for (; evc_pfm_get_pmu(*source, count, &known); count++)
            enter_known(*source, &known);
        if (!count && options.encode_absent) {
            describe_pmu(*source, NULL, &pmu);
            if (!is_entered(pmu.name))
                enter(&pmu);
        }
    }
    give_other_ids(directory.early_count);
}

static void complete_directory(void)
{
    if (directory.whole)
        return;
    pthread_mutex_lock(&directory.lock);
    if (!directory.whole)
        enter_others();
    directory.whole = true;
    pthread_mutex_unlock(&directory.lock);
}

/* LIBPFM_FORCE_PMU */

/* Most often the name is whole, and then the other PMUs can wait. */
static bool force_by_name(const char *name)
{
    const struct evc_pmu *source = evc_db_find(name);
    struct evc_pfm_pmu_info known;
    size_t index = 0;
    struct pmu pmu;

    while (evc_pfm_get_pmu(source, index, &known) && !is_called(known.name, name, strlen(name)))
        index++;

    bool is_known = evc_pfm_get_pmu(source, index, &known) || evc_pfm_get_pmu(source, 0, &known);
    if (!source || (is_known && known.boxes))
        return false;
    describe_pmu(source, is_known ? &known : NULL, &pmu);
    pmu.present = true;
    if (pmu.type == TYPE_CORE)
        settle_sole_core(&pmu);
    enter(&pmu);
    return true;
}

static void force_by_start(const char *start)
{
    struct pmu *first = NULL;

    complete_directory();
    for (int id = 0; id < directory.end_of_ids; id++) {
        struct pmu *pmu = holder_of(id);

        if (pmu && strncasecmp(pmu->name, start, strlen(start)) == 0 &&
            (!first || pmu->name_length == strlen(start)))
            first = pmu;
    }
    if (!first || (first->source && has_perf_name(first->source, "uncore_") &&
                   perf_type_of(first) == TYPE_NOT_FOUND))
        return;
    first->present = true;
    if (first->type == TYPE_CORE)
        settle_sole_core(first);
    if (first->id >= OLD_ID_END) {
        directory.place_of_id[first->id] = 0;
        give_spare_id(first);
    }
}

void open_directory(void)
{
    const char *forced = getenv("LIBPFM_FORCE_PMU");
    const char *hidden = getenv("LIBPFM_DISABLED_PMUS");
    char name[sizeof pmus->name] = "";

    directory.end_of_ids = ID_END;
    directory.hidden = hidden ? strdup(hidden) : NULL;
    directory.is_forced = forced != NULL;
    if (forced) {
        memccpy(name, forced, '\0', sizeof name - 1);
        name[strcspn(name, ",")] = '\0';
        if (!force_by_name(name)) {
            force_by_start(name);
            return;
        }
    } else {
        read_processor(&processor);
        enter_cores();
        enter_perf_pmu(PERF_ID, true);
        enter_perf_pmu(PERF_RAW_ID, true);
    }
    give_other_ids(0);
    directory.early_count = directory.count;
}

void close_directory(void)
{
    free(directory.hidden);
    directory.hidden = NULL;
    directory.whole = false;
    directory.count = directory.early_count = 0;
    memset(directory.place_of_id, 0, sizeof directory.place_of_id);
    memset(&processor, 0, sizeof processor);
}

struct pmu *pmu_at(size_t position)
{
    if (position < directory.early_count)
        return &pmus[position];
    complete_directory();
    return position < directory.count ? &pmus[position] : NULL;
}

struct pmu *pmu_with_id(int id)
{
    if (id <= 0 || id >= MAX_IDS)
        return NULL;
    for (size_t i = 0; i < directory.early_count; i++)
        if (pmus[i].id == id)
            return &pmus[i];
    complete_directory();
    return holder_of(id);
}

int end_of_ids(void)
{
    complete_directory();
    return directory.end_of_ids;
}
