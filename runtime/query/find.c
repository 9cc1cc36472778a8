/* Picks a PMU out of a list by name. */
#include "query/ids.h"
#include "query/query.h"

static bool is_called_so(const struct evc_pmu *pmu, const char *name, size_t length)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    return tables && evc_answers_to(tables, name, length);
}

static const struct evc_pmu *find_pmu(const struct evc_pmu *const *pmus, const char *name,
                                      size_t length)
{
    uint64_t bits = evc_filter_bits(evc_hash_name(name, length));
    size_t stem = length;

    /* The number of a box may follow a name. */
    while (stem && name[stem - 1] >= '0' && name[stem - 1] <= '9')
        stem--;

    uint64_t stem_bits = stem < length ? evc_filter_bits(evc_hash_name(name, stem)) : bits;
    for (; pmus && *pmus; pmus++)
        if (evc_has_our_abi(*pmus) &&
            (!((*pmus)->not_names & bits) || !((*pmus)->not_names & stem_bits)) &&
            is_called_so(*pmus, name, length))
            return *pmus;
    return NULL;
}

const struct evc_pmu *evc_find(const struct evc_pmu *const *pmus, const char *name)
{
    return name ? find_pmu(pmus, name, evc_length(name)) : NULL;
}

int evc_refuse_pmu_name(const struct evc_pmu *const *pmus, const char *name, size_t length,
                        struct evc_error *error)
{
    struct evc_suggestions suggestions;
    const char *known;

    if (!error)
        return EVC_UNKNOWN;
    evc_refuse(error, EVC_UNKNOWN, "there is no PMU '%.*s'", evc_quoted_length(name, name + length),
               name);
    error->length = length;
    evc_start_suggestions(&suggestions, name, length);
    for (; pmus && *pmus; pmus++)
        for (size_t i = 0; (known = evc_get_pmu_name(*pmus, i)); i++)
            evc_consider(&suggestions, known);

    struct evc_text message = evc_message(error);
    evc_print_suggestions(&message, &suggestions);
    return EVC_UNKNOWN;
}

static bool has_event(const struct evc_pmu *pmu, const struct evc_pmu *other, const char *text,
                      struct evc_event *scratch)
{
    return other != pmu && evc_tables_of(other) &&
           evc_related(evc_tables_of(pmu), evc_tables_of(other)) &&
           evc_encode(other, text, scratch, NULL) != EVC_UNKNOWN;
}

/* Where relatives know the name, that says more than any guess at a misspelling. */
static EVC_COLD void name_relatives(const struct evc_pmu *const *pmus, const struct evc_pmu *pmu,
                                    const char *text, struct evc_event *scratch,
                                    struct evc_error *error)
{
    struct evc_text message = evc_message(error);
    size_t count = 0;
    size_t named = 0;

    for (const struct evc_pmu *const *other = pmus; *other; other++)
        count += has_event(pmu, *other, text, scratch);
    if (!count)
        return;
    for (message.length = 0;
         error->message[message.length] && error->message[message.length] != ';';)
        message.length++;
    evc_print(&message, "; ");
    for (; *pmus; pmus++) {
        if (has_event(pmu, *pmus, text, scratch)) {
            evc_print_joint(&message, named++, count, "and");
            evc_print(&message, "%s", evc_name_of(evc_tables_of(*pmus)));
        }
    }
    evc_print(&message, count > 1 ? " have it" : " has it");
}

int evc_encode_among(const struct evc_pmu *const *pmus, const struct evc_pmu *pmu, const char *text,
                     struct evc_event *event, struct evc_error *error)
{
    const char *rest = text ? evc_skip_word(text) : "";

    if (rest[0] == ':' && rest[1] == ':') {
        size_t length = (size_t)(rest - text);

        if (!is_called_so(pmu, text, length))
            pmu = find_pmu(pmus, text, length);
        if (!pmu)
            return evc_refuse_pmu_name(pmus, text, length, error);
        rest += 2;
    } else {
        rest = text;
    }

    int status = evc_encode(pmu, text, event, error);
    if (status == EVC_UNKNOWN && pmus && pmu && error)
        name_relatives(pmus, pmu, rest, event, error);
    return status;
}
