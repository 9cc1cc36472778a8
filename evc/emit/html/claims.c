/* Asks the checker which values an event needs in the register fields that events share. */
#include "emit/html/html.h"
#include "layout/program.h"

/* A list that has each field's name followed by its value. */
static size_t share_way(const struct sheet *sheet, const struct evc_claim *words)
{
    struct draft draft;
    struct json *json = open_draft(&draft, '[');

    FOR_EACH (target, sheet->pmu->targets)
        FOR_EACH (cell, (*target)->cells) {
            const struct evc_claim *word = &words[cell->claim_word];

            if (!cell->claim_width || !(word->mask >> cell->claim_shift & 1))
                continue;
            json_count(json, NULL,
                       share_text(sheet, arena_printf(sheet->arena, "%s.%s", cell->reg->name,
                                                      cell->name)));
            json_hex(json, NULL,
                     word->value >> cell->claim_shift & evc_low_bits(cell->claim_width));
        }
    return share_draft(sheet, &draft, ']');
}

struct ways {
    struct map seen; /* Of claim words */
    struct draft list;
};

static void add_way(const struct sheet *sheet, struct ways *ways, const struct evc_code *code,
                    unsigned counter, uint32_t route)
{
    const struct pmu *pmu = sheet->pmu;
    size_t count = pmu->program->claim_words;
    struct evc_claims claims = {.words = NEW_ARRAY(sheet->arena, struct evc_claim, count)};

    evaluator.claim(pmu->tables, code, counter, route, &claims);
    if (!claims.refused &&
        !map_add(sheet->arena, &ways->seen, claims.words, count * sizeof *claims.words, ways))
        json_count(&ways->list.json, NULL, share_way(sheet, claims.words));
}

size_t share_claims(const struct sheet *sheet, const struct evc_event *event)
{
    const struct pmu *pmu = sheet->pmu;
    struct ways ways = {0};
    struct evc_code code;

    if (!pmu->program->claim_words)
        return 0;
    open_draft(&ways.list, '[');
    for (size_t i = 0; evc_get_alternative(event, i, &code); i++) {
        struct evc_survey survey = {.counters = event->counters};
        uint32_t route = 0;

        evaluator.survey(pmu->tables, &code, &survey);
        do {
            FOR_EACH (alike, pmu->program->classes)
                if (*alike & survey.counters)
                    add_way(sheet, &ways, &code, evc_lowest_bit(*alike & survey.counters), route);
            route = (route - survey.routes) & survey.routes;
        } while (route);
    }
    return share_draft(sheet, &ways.list, ']');
}
