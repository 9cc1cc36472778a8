/* Refusals: on standard error for people, and as the answer in JSON. */
#include <string.h>

#include "evq.h"

void open_refusal(struct request *request, enum evc_status status, const char *message)
{
    pmu_set chosen = chosen_pmus(request->arena, request->processor);
    bool fallback = false;

    FOR_EACH (pmu, chosen)
        fallback |= is_fallback(request, *pmu);
    if (request->options->json) {
        json_answer(&request->json, false);
        json_string(&request->json, "error", evc_status_name(status));
        json_string(&request->json, "message", message);
        if (fallback)
            json_bool(&request->json, "fallback", true);
    } else {
        fflush(stdout);
        put_text(stderr, STYLE_ERROR, "evq:");
        putc(' ', stderr);
        put_line(stderr, message);
    }
}

bool close_refusal(struct request *request)
{
    if (request->options->json)
        json_close(&request->json, '}');
    return false;
}

void put_remark(const char *text)
{
    fputs("  ", stderr);
    put_line(stderr, text);
}

bool refuse(struct request *request, enum evc_status status, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    open_refusal(request, status, arena_vprintf(request->arena, format, args));
    va_end(args);
    return close_refusal(request);
}

static void put_caret(struct arena *arena, const char *text, size_t offset, size_t length)
{
    size_t width = text_width(text + offset, length);
    char *marks = memset(arena_alloc(arena, width + 2, 1), '~', width);

    marks[0] = '^';
    put_remark(text);
    fprintf(stderr, "  %*s", (int)text_width(text, offset), "");
    put_text(stderr, STYLE_CARET, marks);
    putc('\n', stderr);
}

static void open_text_refusal(struct request *request, const char *text,
                              const struct evc_error *error)
{
    bool has_part = text && error->length && error->offset <= strlen(text);

    open_refusal(request, error->status, error->message);
    if (request->options->json) {
        if (text)
            json_string(&request->json, "input", text);
        if (has_part) {
            json_count(&request->json, "offset", error->offset);
            json_count(&request->json, "length", error->length);
        }
    } else if (has_part) {
        put_caret(request->arena, text, error->offset, error->length);
    } else if (text && !strstr(error->message, text)) {
        put_remark(text);
    }
}

bool refuse_text(struct request *request, const char *text, const struct evc_error *error)
{
    open_text_refusal(request, text, error);
    return close_refusal(request);
}

bool refuse_in_list(struct request *request, const char *text, const struct evc_error *error)
{
    enum {
        WIDEST_SHOWN = 100
    };
    struct evc_error part = *error;

    if (request->options->json || strnlen(text, WIDEST_SHOWN + 1) <= WIDEST_SHOWN)
        return refuse_text(request, text, error);
    part.offset = part.length = 0;
    return refuse_text(
        request,
        error->length ? arena_strndup(request->arena, text + error->offset, error->length) : NULL,
        &part);
}

bool refuse_pmu(struct request *request, const char *text, const struct evc_error *error)
{
    string_list names = {0};

    for (const struct evc_pmu *const *pmu = request->session->pmus; *pmu; pmu++)
        PUSH(request->arena, names, pmu_name(*pmu));
    open_text_refusal(request, text, error);
    if (request->options->json)
        json_strings(&request->json, "choices", names);
    else
        put_remark("'evq pmus' lists those that are known.");
    return close_refusal(request);
}

bool refuse_unknown_host(struct request *request)
{
    struct evc_error error = {.status = EVC_UNKNOWN};

    snprintf(error.message, sizeof error.message,
             "this machine's PMU is unknown (%s), so name one with -p", request->unknown_host);
    return refuse_pmu(request, NULL, &error);
}

bool refuse_unloaded(struct request *request)
{
    return refuse(request, EVC_INVALID, "the descriptions of -d could not be loaded");
}
