/* evq detect */
#include "evq.h"

static void json_processor(struct request *request)
{
    const struct evc_processor *processor = request->processor;
    struct json *json = &request->json;
    struct evc_unit_info unit;
    string_list cores = {0};
    string_list others = {0};

    for (size_t i = 0; evc_get_unit(processor, i, &unit); i++) {
        string_list *names = i < processor->core_count ? &cores : &others;

        PUSH(request->arena, *names, pmu_name(unit.pmu));
    }
    json_answer(json, true);
    json_string(json, "id", id_text(request->arena, &processor->id));
    json_strings(json, "pmus", cores);
    json_strings(json, "units", others);
    end_answer(request, processor->fallback);
}

static const char *remarks_on(struct arena *arena, const struct evc_processor *processor,
                              const struct evc_unit_info *unit)
{
    string_list remarks = {0};

    if (unit->fallback)
        PUSH(arena, remarks,
             arena_printf(arena, "a fallback: nothing describes %s exactly",
                          id_text(arena, &processor->id)));
    if (unit->absent)
        PUSH(arena, remarks,
             arena_printf(arena, "this machine lacks %s",
                          counter_ranges(arena, unit->pmu, unit->absent)));
    return remarks.count ? arena_printf(arena, "(%s)", join(arena, remarks, "; ", "; ")) : "";
}

static void put_processor(struct request *request)
{
    const struct evc_processor *processor = request->processor;
    bool all = request->options->units || !processor->core_count;
    struct evc_unit_info unit;
    table rows = {0};

    for (size_t i = 0; (all || i < processor->core_count) && evc_get_unit(processor, i, &unit); i++)
        ADD_ROW(request->arena, rows, pmu_name(unit.pmu), pmu_info(unit.pmu).title,
                remarks_on(request->arena, processor, &unit));
    put_table(stdout, 0, rows);
}

bool run_detect(struct request *request)
{
    const char *text = request->args.count ? request->args.items[0] : NULL;
    struct evc_error error;
    struct evc_id id;

    if (text && evc_parse_id(text, &id, &error) < 0)
        return refuse_text(request, text, &error);
    if (!take_processor(request, text))
        return false;
    if (request->options->json)
        json_processor(request);
    else
        put_processor(request);
    return true;
}
