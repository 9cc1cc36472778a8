/* Runs libpfm4's names that are short for others through the tables. */
#include "check/check.h"

static void check_equivalent(const struct checker *checker, const struct pfm_name *event,
                             const struct pfm_name *name)
{
    struct evc_pfm_request request;

    if (!name->equiv)
        return;

    enum evc_pfm_fault fault =
        evc_pfm_start(checker->pmu->tables, event->name->text, event->name->count, &request);
    if (!fault && name != event)
        fault = evc_pfm_add(&request, name->name->text, name->name->count);
    if (fault)
        report(checker->diag, CHECK_BAD_ALIAS, name->equiv->span,
               "'%.200s' is short for '%.200s', which libpfm4's names of %s do not make up",
               name->name->text, name->equiv->text, checker->pmu->name);
}

void check_pfm_equivalents(const struct checker *checker)
{
    /* Past a limit, none were laid out. */
    if (!tables_of(checker->pmu)->pfm_events.count)
        return;
    FOR_EACH (event, checker->pmu->pfm.events) {
        check_equivalent(checker, event, event);

        /* Strings reach only the masks of the event that it is short for. */
        if (!event->equiv)
            FOR_EACH (mask, event->masks)
                check_equivalent(checker, event, mask);
    }
}
