/* Runs a description's aliases, groups and tests through its own tables. */
#include <string.h>
#include <strings.h>

#include "check/check.h"
#include "internal.h"
#include "layout/layout.h"
#include "support/input_limits.h"

static struct span span_of_refusal(const struct trial *trial, struct span otherwise)
{
    if (!trial->refused)
        return otherwise;
    return trial->error.length
               ? node_span_within(trial->refused, trial->error.offset, trial->error.length)
               : trial->refused->span;
}

/* The alias that an alias's string starts with, or NULL. */
static const struct alias *alias_under(const struct pmu *pmu, const struct alias *alias)
{
    const char *text = alias->event->text;
    const char *end = evc_skip_word(text);

    if (end[0] == ':' && end[1] == ':')
        end = evc_skip_word(text = end + 2);

    uint32_t entry = evc_find_name(pmu->tables, text, &end);
    return entry != EVC_NO_ROW && entry >= pmu->names.count
               ? &pmu->aliases.items[entry - pmu->names.count]
               : NULL;
}

static bool leads_back(const struct pmu *pmu, const struct alias *alias)
{
    enum {
        LONGEST_CYCLE = 64
    };
    const struct alias *next = alias_under(pmu, alias);

    for (int steps = 0; next && next != alias && steps < LONGEST_CYCLE; steps++)
        next = alias_under(pmu, next);
    return next == alias;
}

void check_aliases(const struct checker *checker)
{
    FOR_EACH (alias, checker->pmu->aliases) {
        struct trial trial;

        /* Each refusal searches every name for a suggestion. */
        if (checker->diag->shown > LIMIT_ERRORS && checker->diag->errors)
            return;
        if (leads_back(checker->pmu, alias))
            report(checker->diag, CHECK_CYCLE, alias->event->span,
                   "alias '%s' leads back to itself; point it at an event", alias->name);
        else if (encode_strings(checker->pmu, node_items(alias->event), &trial) < 0 &&
                 !trial.in_doubt)
            report(checker->diag, CHECK_BAD_ALIAS, span_of_refusal(&trial, alias->span),
                   "alias '%s' does not encode: %s", alias->name, trial.error.message);
    }
}

void check_groups(const struct checker *checker)
{
    FOR_EACH (group, checker->pmu->groups) {
        struct trial trial;

        if (schedule_strings(checker->pmu, group->events, 0, &trial) < 0 && !trial.in_doubt)
            report(checker->diag, CHECK_GROUP_FAILS, span_of_refusal(&trial, group->span),
                   "group '%s' does not fit: %s", group->name, trial.error.message);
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
                          const struct trial *trial)
{
    if (!test->refused)
        report(checker->diag, CHECK_TEST_FAILS, span_of_refusal(trial, test->span),
               "the request is refused: %s", trial->error.message);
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
        int status = test->schedules
                         ? schedule_strings(checker->pmu, test->events, test->reserved, &trial)
                         : encode_strings(checker->pmu, test->events, &trial);

        if (trial.in_doubt)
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
