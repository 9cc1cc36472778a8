/* Reads a string that the PMU's own names refuse with libpfm4's, which make it a raw code. */
#include "encode/strings.h"
#include "pfm/view.h"

enum {
    LONGEST_OTHER_PARTS = 200
};

/* The string's first word, after a prefix that is the PMU's. */
static const char *pfm_event_in(const struct evc_tables *tables, const char *text)
{
    const char *end = evc_skip_word(text);

    return end[0] == ':' && end[1] == ':' && evc_answers_to(tables, text, (size_t)(end - text))
               ? end + 2
               : text;
}

bool evc_starts_with_pfm_event(const struct evc_tables *tables, const char *text)
{
    const char *name = pfm_event_in(tables, text);

    return evc_pfm_find_event(tables, name, (size_t)(evc_skip_word(name) - name)) >= 0;
}

/* Levels set no bits, so the raw code gets them, by the names that every PMU has for them. */
static void print_pfm_levels(struct evc_text *text, const struct evc_pfm_request *request)
{
    const struct evc_pfm_modifier *modifiers = evc_table_pfm_modifiers(evc_tables_of(request->pmu));

    EVC_EACH_BIT (index, request->given)
        if (modifiers[index].level)
            evc_print(text, ":%s=%u", evc_modifier_name((enum evc_modifier)modifiers[index].level),
                      (unsigned)request->values[index]);
}

static int refuse_pfm(const struct evc_pfm_request *request, enum evc_pfm_fault fault,
                      struct evc_error *error)
{
    static const char problems[][72] = {
        [EVC_PFM_NO_PART] = "cannot take that raw mask",
        [EVC_PFM_BAD_VALUE] = "has a modifier without a value that it can take",
        [EVC_PFM_TWO_VALUES] = "has two values for one modifier, of which a mask may give one",
        [EVC_PFM_EXCLUSIVE] = "has masks that exclude each other",
        [EVC_PFM_NEEDS_MASK] = "needs a mask",
        [EVC_PFM_NEEDS_MODIFIER] = "needs a further modifier",
        [EVC_PFM_TOO_MANY] = "has too many masks",
    };
    struct evc_pfm_name_info info;
    int status = fault == EVC_PFM_TOO_MANY ? EVC_LIMIT : EVC_INVALID;

    if (!error)
        return status;
    evc_pfm_get_event(request->pmu, request->event, &info);
    evc_refuse(error, status, "libpfm4's %s %s", info.name, problems[fault]);

    struct evc_text message = evc_message(error);
    for (size_t i = 0;
         fault == EVC_PFM_NEEDS_MASK && evc_pfm_get_mask(request->pmu, request->event, i, &info);
         i++)
        evc_print(&message, i ? ", %s" : "; it has %s", info.name);
    return status;
}

/* A part that neither set of names has is most likely a misspelt mask. */
static void suggest_pfm_masks(const struct evc_pfm_request *request, const char *part,
                              struct evc_error *error)
{
    struct evc_suggestions suggestions;
    struct evc_pfm_name_info info;

    evc_pfm_get_event(request->pmu, request->event, &info);
    evc_refuse(error, EVC_UNKNOWN, "libpfm4's %s has no mask or modifier '%.*s'", info.name,
               evc_quoted_length(part, evc_skip_word(part)), part);
    evc_start_suggestions(&suggestions, part, (size_t)(evc_skip_word(part) - part));
    for (size_t i = 0; evc_pfm_get_mask(request->pmu, request->event, i, &info); i++)
        evc_consider(&suggestions, info.name);

    struct evc_text message = evc_message(error);
    evc_print_suggestions(&message, &suggestions);
}

/* `others` are the parts that libpfm4's names leave. A refusal points at none of that copy. */
static int encode_pfm_code(struct evc_pfm_request *request, const char *others,
                           struct evc_event *event, struct evc_error *error)
{
    enum evc_pfm_fault fault = evc_pfm_finish(request);
    char buffer[LONGEST_OTHER_PARTS + sizeof "0x0123456789abcdef:config1=0x0123456789abcdef"];
    struct evc_text code = evc_start_text(buffer, sizeof buffer);
    const char *stop;

    evc_print(&code, "0x%llx", (unsigned long long)request->word[EVC_CONFIG]);
    if (request->word[EVC_CONFIG1])
        evc_print(&code, ":config1=0x%llx", (unsigned long long)request->word[EVC_CONFIG1]);
    evc_print(&code, "%s", others);

    int status = evc_encode_own(request->pmu, buffer, event, error, &stop);
    if (status == EVC_UNKNOWN && error && stop)
        suggest_pfm_masks(request, stop, error);
    if (status < 0 && error)
        error->offset = error->length = 0;
    return fault && status != EVC_UNKNOWN ? refuse_pfm(request, fault, error) : status;
}

int evc_encode_pfm(const struct evc_pmu *pmu, const char *text, const char *stop, bool *knows_stop,
                   struct evc_event *event, struct evc_error *error)
{
    const char *part = pfm_event_in(evc_tables_of(pmu), text);
    const char *end = evc_skip_word(part);
    char buffer[LONGEST_OTHER_PARTS + 1];
    struct evc_text others = evc_start_text(buffer, sizeof buffer);
    struct evc_pfm_request request;

    *knows_stop = false;
    if (evc_pfm_start(pmu, part, (size_t)(end - part), &request))
        return EVC_UNKNOWN;

    *knows_stop = part == stop;
    while (evc_is_separator(*end)) {
        bool had_raw_mask = request.has_raw_mask;

        end = evc_skip_word(part = end + 1);
        if (*end == '=')
            end = evc_skip_word(end + 1);

        enum evc_pfm_fault fault = evc_pfm_add(&request, part, (size_t)(end - part));

        /* What the PMU's own event said of a raw mask stands. */
        if (part == stop && request.has_raw_mask && !had_raw_mask)
            return refuse_pfm(&request, EVC_PFM_NO_PART, error);
        if (fault == EVC_PFM_NO_PART)
            evc_print(&others, ":%.*s", (int)(end - part), part);
        else if (fault)
            return refuse_pfm(&request, fault, error);
        else
            *knows_stop |= part == stop;
    }
    print_pfm_levels(&others, &request);
    evc_print(&others, "%s", end);
    if (others.length >= sizeof buffer)
        return evc_refuse(error, EVC_LIMIT,
                          "after libpfm4's names, other parts have at most %u characters",
                          (unsigned)LONGEST_OTHER_PARTS);
    return encode_pfm_code(&request, buffer, event, error);
}
