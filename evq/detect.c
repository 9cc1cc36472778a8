/* evq detect */
#include "evq.h"

static const char *id_text(struct arena *arena, const struct evc_id *id)
{
    size_t size = evc_format_id(id, NULL, 0) + 1;
    char *text = arena_alloc(arena, size, 1);

    evc_format_id(id, text, size);
    return text;
}

bool run_detect(struct request *request)
{
    struct arena *arena = request->arena;
    const char *text = request->args.count ? request->args.items[0] : NULL;
    struct evc_error error;
    struct evc_id id;
    pmu_set found = {0};
    string_list names = {0};
    table rows = {0};
    bool fallback = false;
    int status = detect_pmus(request, text, &id, &found, &fallback, &error);

    if (status == EVC_UNKNOWN)
        return refuse_pmu(request, error.message);
    if (status < 0)
        return refuse_text(request, text, &error);

    FOR_EACH (pmu, found) {
        struct evc_pmu_info info = pmu_info(*pmu);

        PUSH(arena, names, info.name);
        ADD_ROW(arena, rows, info.name, info.title,
                fallback ? arena_printf(arena, "(a fallback: nothing describes %s exactly)",
                                        id_text(arena, &id))
                         : "");
    }
    if (!request->options->json) {
        put_table(stdout, 0, rows);
        return true;
    }
    json_answer(&request->json, true);
    json_string(&request->json, "id", id_text(arena, &id));
    json_strings(&request->json, "pmus", names);
    json_bool(&request->json, "fallback", fallback);
    json_close(&request->json, '}');
    return true;
}
