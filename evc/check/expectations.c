/* Runs a description's aliases, groups and tests through its own tables. */
#include <string.h>
#include <strings.h>

#include "check/check.h"
#include "io/input_limits.h"
#include "layout/layout.h"
#include "load/read.h"

/* Puts a refusal into words in `trial->error`, and returns its place. */
static struct span explain(const struct checker *checker, int status, struct trial *trial,
                           struct span otherwise)
{
    const struct pmu *pmu = checker->pmu;

    if (!trial->refused)
        return otherwise;
    if (status != EVC_UNKNOWN ||
        can_search(checker->diag, pmu->names.count + pmu->aliases.count, trial->refused->text)) {
        encode_own(pmu, trial->refused->text, trial->as_user, trial->events, &trial->error);
    } else {
        trial->error.length = 0;
        snprintf(trial->error.message, sizeof trial->error.message, "%s has no such name",
                 pmu->name);
    }
    return trial->error.length
               ? node_span_within(trial->refused, trial->error.offset, trial->error.length)
               : trial->refused->span;
}

/* Whether a string is refused for its first word, before any rule could run. */
static bool starts_with_unknown_name(const struct pmu *pmu, const char *text)
{
    char word[LIMIT_NAME_BYTES + 1];
    unsigned modifiers;

    snprintf(word, sizeof word, "%.*s", (int)(skip_word(text) - text), text);
    return *word && evc_classify_word(word, &modifiers) == EVC_MEANS_NOTHING &&
           !strpbrk(text, "/=,") && !strstr(text, "::") && evc_find_event(pmu->tables, text) < 0 &&
           evc_find_alias(pmu->tables, text) < 0;
}

/* With broken rules only unknown names can be found, and any other outcome is in doubt. */
static int run_trial(const struct pmu *pmu, struct node_list strings, const struct test *test,
                     struct trial *trial)
{
    /* A test of a refusal is about what users are told. */
    trial->as_user = test->refused && (!test->status || test->status == EVC_INVALID);
    if (!pmu->rules_broken)
        return test->schedules ? schedule_strings(pmu, strings, test->reserved, trial)
                               : encode_strings(pmu, strings, trial);
    FOR_EACH (string, strings)
        if (starts_with_unknown_name(pmu, string->text))
            return encode_strings(pmu, node_items(string), trial);
    trial->in_doubt = true;
    return EVC_OK;
}

/* The alias that an alias's string starts with, or NULL. */
static const struct alias *alias_under(const struct pmu *pmu, const struct alias *alias)
{
    int index = evc_find_alias(pmu->tables, alias->event->text);

    return index < 0 ? NULL : &pmu->aliases.items[index];
}

/* The first alias, as declared, of the cycle that an alias leads into, or NULL. */
static const struct alias *cycle_under(const struct pmu *pmu, const struct alias *alias)
{
    enum {
        LONGEST_CYCLE = 64
    };

    for (int steps = 0; alias && steps < LONGEST_CYCLE; steps++)
        alias = alias_under(pmu, alias);

    const struct alias *first = alias;
    const struct alias *next = alias;
    for (int steps = 0; next && steps < LONGEST_CYCLE; steps++) {
        if ((next = alias_under(pmu, next)) == alias)
            return first;
        first = next && next < first ? next : first;
    }
    return NULL;
}

/* Whether a string fails through an alias that is at fault itself, and is reported there. */
static bool has_faulty_alias(const struct pmu *pmu, const struct node *string)
{
    const struct alias *alias = alias_under(pmu, &(struct alias){.event = string});
    struct evc_event event;

    return alias && encode_own(pmu, alias->event->text, false, &event, NULL) < 0;
}

static bool is_news(const struct pmu *pmu, const struct trial *trial)
{
    return !trial->in_doubt && !(trial->refused && has_faulty_alias(pmu, trial->refused));
}

static void report_alias(const struct checker *checker, const struct alias *alias, int status,
                         struct trial *trial)
{
    struct span span = explain(checker, status, trial, alias->span);

    report(checker->diag, CHECK_BAD_ALIAS, span, "alias '%s' does not encode: %s", alias->name,
           trial->error.message);
}

void check_aliases(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    const struct alias *blames_another = NULL;

    FOR_EACH (alias, pmu->aliases) {
        const struct alias *cycle = cycle_under(pmu, alias);
        struct trial trial;

        if (diag_is_full(checker->diag))
            return;
        if (cycle == alias)
            report(checker->diag, CHECK_CYCLE, alias->event->span,
                   "alias '%s' leads back to itself; point it at an event", alias->name);

        int status =
            cycle ? EVC_OK : run_trial(pmu, node_items(alias->event), &(struct test){0}, &trial);

        if (status < 0 && is_news(pmu, &trial))
            report_alias(checker, alias, status, &trial);
        else if (status < 0 && !trial.in_doubt)
            blames_another = alias;
    }

    /* In a ring too long to be seen as one, each alias blames the next. */
    if (blames_another && !checker->diag->errors)
        report(checker->diag, CHECK_CYCLE, blames_another->event->span,
               "alias '%s' never leads to an event; point it at one", blames_another->name);
}

void check_groups(const struct checker *checker)
{
    FOR_EACH (group, checker->pmu->groups) {
        struct trial trial;
        int status =
            run_trial(checker->pmu, group->events, &(struct test){.schedules = true}, &trial);

        if (status < 0 && is_news(checker->pmu, &trial)) {
            struct span span = explain(checker, status, &trial, group->span);

            report(checker->diag, CHECK_GROUP_FAILS, span, "group '%s' does not fit: %s",
                   group->name, trial.error.message);
        }
    }
}

/* `MMCR1.TTM0SEL`, an array field without its index, a whole register, or a counter. */
static bool is_contested(const struct checker *checker, const struct evc_error *error,
                         const char *resource)
{
    size_t length = strlen(resource);

    for (size_t i = 0; i < error->clash_count; i++) {
        const char *name =
            arena_printf(checker->arena, "%s.%s", error->clashes[i].reg, error->clashes[i].field);

        if (strncmp(name, resource, length) == 0 &&
            (name[length] == '\0' || name[length] == '.' || name[length] == '['))
            return true;
    }
    EVC_EACH_BIT (counter, error->counters)
        if (strcasecmp(checker->pmu->counters.items[counter].name, resource) == 0)
            return true;
    return false;
}

static void check_refusal(const struct checker *checker, const struct test *test, int status,
                          struct trial *trial)
{
    if (test->refused && (!test->status || test->status == status) && !test->resource)
        return;

    struct span span = explain(checker, status, trial, test->span);
    if (!test->refused)
        report(checker->diag, CHECK_TEST_FAILS, span, "the request is refused: %s",
               trial->error.message);
    else if (test->status && test->status != status)
        report(checker->diag, CHECK_TEST_FAILS, test->span,
               "the request is refused as '%s', not '%s': %s", evc_status_name(status),
               evc_status_name(test->status), trial->error.message);
    else if (test->resource && !is_contested(checker, &trial->error, test->resource))
        report(checker->diag, CHECK_TEST_FAILS, test->span, "the conflict is not over %.80s: %s",
               test->resource, trial->error.message);
}

static void check_value(const struct checker *checker, struct span span, const char *name,
                        uint64_t found, uint64_t expected)
{
    if (found != expected)
        report(checker->diag, CHECK_TEST_FAILS, span, "%s is 0x%llx, and the test expects 0x%llx",
               name, (unsigned long long)found, (unsigned long long)expected);
}

static void check_write(const struct checker *checker, const struct expected_write *expected,
                        const struct trial *trial)
{
    bool exists = evc_find_counter(checker->pmu->tables, expected->name, NULL) >= 0;
    uint64_t value = 0;

    FOR_EACH (reg, checker->pmu->regs)
        exists |= !(*reg)->is_virtual && strcasecmp((*reg)->name, expected->name) == 0;
    for (size_t i = 0; i < trial->write_count; i++)
        if (strcasecmp(trial->writes[i].name, expected->name) == 0)
            value = trial->writes[i].value;
    if (exists)
        check_value(checker, expected->span, expected->name, value, expected->value);
    else
        report(checker->diag, CHECK_UNKNOWN_NAME, expected->span,
               "no register or counter that is output is called '%.80s'; an element of an array is "
               "written as EVNTSEL0",
               expected->name);
}

static void check_result(const struct checker *checker, const struct test *test,
                         const struct trial *trial)
{
    EVC_EACH_BIT (word, test->words_given)
        check_value(checker, test->span, evc_word_name((enum evc_word)word),
                    trial->events[0].code.word[word], test->word[word]);
    for (size_t i = 0; i < test->counters.count; i++) {
        uint64_t found =
            test->schedules ? evc_bit(trial->setup.counter[i]) : trial->events[0].counters;

        if (found != test->counters.items[i])
            report(checker->diag, CHECK_TEST_FAILS, test->events.items[i].span,
                   "'%s' %s %s, and the test expects %s", test->events.items[i].text,
                   test->schedules ? "gets" : "can use",
                   counters_text(checker->arena, checker->pmu, found),
                   counters_text(checker->arena, checker->pmu, test->counters.items[i]));
    }
    FOR_EACH (write, test->writes)
        check_write(checker, write, trial);
}

void check_tests(const struct checker *checker)
{
    FOR_EACH (test, checker->pmu->tests) {
        struct trial trial;
        int status = run_trial(checker->pmu, test->events, test, &trial);

        if (!is_news(checker->pmu, &trial) || diag_is_full(checker->diag))
            continue;
        if (status < 0)
            check_refusal(checker, test, status, &trial);
        else if (test->refused)
            report(checker->diag, CHECK_TEST_FAILS, test->span,
                   "the request is accepted by %s, and the test expects a refusal",
                   checker->pmu->name);
        else
            check_result(checker, test, &trial);
    }
}
