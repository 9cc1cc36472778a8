/* Says what an import changes in a list. */
#include <inttypes.h>

#include "import/write/writer.h"

static const char *encoding_text(const struct draft *draft, const struct encoding *encoding)
{
    struct arena *arena = draft->arena;
    const char *text = arena_printf(arena, "0x%" PRIx64, encoding->word[EVC_CONFIG]);

    for (int word = EVC_CONFIG1; word < EVC_EXTRA; word++)
        if (encoding->word[word])
            text = arena_printf(arena, "%s config%d=0x%" PRIx64, text, word, encoding->word[word]);
    return encoding->counters
               ? arena_printf(arena, "%s on %s", text,
                              counters_text(arena, draft->hardware.pmu, encoding->counters))
               : text;
}

bool is_overruled(const struct pmu *pmu, const struct event *event)
{
    struct evc_event encoded;

    return pmu && (evc_encode(pmu->tables, event->name, &encoded, NULL) != EVC_OK ||
                   !same_words(encoded.code.word, event->encoding.word));
}

static void print_refresh(const struct draft *draft, const struct pmu *pmu)
{
    size_t added = 0;
    size_t kept = 0;
    string_list lines = {0};

    FOR_EACH (each, draft->events) {
        const struct event *event = *each;
        const struct encoding *before = event->before;
        bool is_recoded = before && !same_words(before->word, event->encoding.word);

        added += !before;
        kept += !event->record;
        if (!before)
            PUSH(draft->arena, lines,
                 arena_printf(draft->arena, "  + %s: %s\n", event->name,
                              encoding_text(draft, &event->encoding)));
        else if (is_recoded || before->counters != event->encoding.counters)
            PUSH(draft->arena, lines,
                 arena_printf(draft->arena, "  ~ %s: %s, was %s%s\n", event->name,
                              encoding_text(draft, &event->encoding), encoding_text(draft, before),
                              is_recoded && is_overruled(pmu, event) ? "; a correction overrules it"
                                                                     : ""));
    }
    if (!lines.count)
        return;
    printf("%s: %zu new, %zu changed, %zu kept that these sources lack\n", draft->job->list, added,
           lines.count - added, kept);
    FOR_EACH (line, lines)
        if (added < draft->events.count)
            fputs(*line, stdout);
}

static void print_kept(const struct draft *draft, const struct event *event)
{
    printf("%s::%s stays as evc has it; the source has %s\n", draft->job->name, event->name,
           encoding_text(draft, &event->encoding));
}

void print_changes(const struct draft *draft, const struct pmu *pmu)
{
    if (draft->writer->options.refreshes) {
        print_refresh(draft, pmu);
        return;
    }
    FOR_EACH (each, draft->events) {
        const struct event *event = *each;

        if (!event->record ||
            (event->before && same_words(event->before->word, event->encoding.word)))
            continue;
        if (is_overruled(pmu, event))
            print_kept(draft, event);
        else if (event->before)
            printf("%s::%s is now %s, and was %s\n", draft->job->name, event->name,
                   encoding_text(draft, &event->encoding), encoding_text(draft, event->before));
    }
    FOR_EACH (event, draft->withheld)
        if (is_overruled(pmu, event))
            print_kept(draft, event);
}
