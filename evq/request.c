/* Gives each request its own memory and exactly one answer. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "evq.h"

static bool dispatch(const struct command *command, struct request *request)
{
    if (!request->session->pmus)
        return refuse_unloaded(request);
    if (request->args.count < command->least_args || request->args.count > command->most_args)
        return refuse(request, EVC_INVALID, "%s takes %s", command->name, command->takes);

    bool ok = command->run(request);

    /* Standard output may be meant for perf. */
    if (request->fallback_note && !request->options->json) {
        fflush(stdout);
        put_line(stderr, request->fallback_note);
    }
    return ok;
}

bool answer(const struct command *command, struct request request)
{
    struct arena arena = {0};

    request.arena = &arena;

    bool ok = dispatch(command, &request);

    arena_free(&arena);
    return ok;
}

static bool answer_line(const struct command *command, struct request *request, char *line,
                        size_t size)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *carriage_return = strchr(line, '\r');

    if (strlen(line) != size)
        return refuse(request, EVC_INVALID, "the line holds a NUL byte; save the text as UTF-8");
    if (carriage_return && carriage_return[strspn(carriage_return, "\r\n")])
        return refuse(request, EVC_INVALID, "the line holds a lone CR; end lines with LF or CRLF");
    if (!strncmp(line, byte_order_mark, strlen(byte_order_mark)))
        line += strlen(byte_order_mark);

    while (line) {
        const char *word = strsep(&line, " \t\r\n");

        if (*word)
            PUSH(request->arena, request->args, word);
    }
    return dispatch(command, request);
}

bool answer_lines(const struct command *command, struct request request, FILE *input)
{
    char *line = NULL;
    size_t capacity = 0;
    bool ok = true;

    request.one_answer = true;
    request.args = (string_list){0};
    for (ssize_t size; (size = getline(&line, &capacity, input)) >= 0;) {
        struct arena arena = {0};
        struct request fresh = request;

        fresh.arena = &arena;
        ok &= answer_line(command, &fresh, line, (size_t)size);
        arena_free(&arena);

        /* The asker may be waiting for this answer before it writes the next line. */
        if (fflush(stdout))
            break;
    }
    if (!feof(input) && !ferror(stdout)) {
        fprintf(stderr, "evq: cannot read the input: %s\n", strerror(errno));
        ok = false;
    }
    free(line);
    return ok;
}

void end_answer(struct request *request, bool fallback)
{
    json_bool(&request->json, "fallback", fallback);
    json_close(&request->json, '}');
}

void begin_items(struct request *request, const char *key)
{
    if (request->options->json && request->one_answer) {
        json_answer(&request->json, true);
        json_open(&request->json, key, '[');
    }
}

void end_items(struct request *request, bool fallback)
{
    if (request->options->json && request->one_answer) {
        json_close(&request->json, ']');
        end_answer(request, fallback);
    }
}

bool is_fallback(struct request *request, const struct evc_pmu *pmu)
{
    const struct evc_processor *processor = request->processor;

    /* Found by a PMU, a processor has no id that anything could describe better. */
    if (!processor || !processor->id.known || !unit_of(processor, pmu).fallback)
        return false;
    if (!request->fallback_note)
        request->fallback_note = arena_printf(
            request->arena, "evq: note: %s is a fallback: nothing describes %s exactly",
            pmu_name(pmu), id_text(request->arena, &processor->id));
    return true;
}
