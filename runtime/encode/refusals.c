/* Says what would have been accepted in place of a name, a mask or a modifier that was not. */
#include "encode/strings.h"

enum {
    MOST_LISTED = 10
};

/* The end of as many dotted words of `text` as the name has. */
static const char *words_like(const char *text, const char *name)
{
    const char *end = evc_skip_word(text);

    for (; *name; name++)
        if (*name == '.' && evc_is_separator(*end))
            end = evc_skip_word(end + 1);
    return end;
}

static void consider_dotted(struct evc_suggestions *suggestions, const char *name)
{
    const char *text = suggestions->text;

    suggestions->length = (size_t)(words_like(text, name) - text);
    evc_consider(suggestions, name);
}

/* A name's dots belong to it more often than they start a modifier. */
static int dotted_length(const char *text)
{
    const char *end = evc_skip_word(text);

    while (*end == '.')
        end = evc_skip_word(end + 1);
    return evc_quoted_length(text, end);
}

static void print_entry(struct evc_text *text, const struct evc_tables *tables, uint32_t entry)
{
    const struct evc_row *rows = evc_table_rows(tables);

    if (entry >= tables->rows.count) {
        evc_print(text, "%s",
                  evc_text_of(tables, evc_table_aliases(tables)[entry - tables->rows.count].name));
        return;
    }
    if (entry >= tables->event_count)
        evc_print(text, "%s.", evc_text_of(tables, rows[rows[entry].link].name));
    evc_print(text, "%s", evc_text_of(tables, rows[entry].name));
}

/* Refuses a text that fits two names through `_` for `.`, or else returns EVC_OK. */
static int refuse_two_readings(const struct evc_request *request, const char *text)
{
    const char *end = evc_skip_word(text);

    for (unsigned parts = 0; parts < request->tables->name_parts; parts++) {
        uint32_t other;
        uint32_t entry = evc_find_readings(request->tables, text, (size_t)(end - text), &other);

        if (other != EVC_NO_ROW) {
            evc_refuse(request->error, EVC_UNKNOWN, "'%.*s' could be ",
                       evc_quoted_length(text, end), text);

            struct evc_text message = evc_message(request->error);
            print_entry(&message, request->tables, entry < other ? entry : other);
            evc_print(&message, " or ");
            print_entry(&message, request->tables, entry < other ? other : entry);
            return EVC_UNKNOWN;
        }
        if (evc_is_separator(*end))
            end = evc_skip_word(end + 1);
    }
    return EVC_OK;
}

/* The whole name that a suggested event stands for: with the mask that was meant, or one it needs.
 */
static uint32_t whole_name(const struct evc_tables *tables, const char *name, const char *text)
{
    const struct evc_row *rows = evc_table_rows(tables);
    uint32_t event = evc_look_up(tables, name, evc_length(name));
    const char *rest = words_like(text, name);
    struct evc_suggestions masks;

    if (event >= tables->event_count)
        return event;
    evc_start_suggestions(&masks, rest + evc_is_separator(*rest), 0);
    for (uint32_t row = rows[event].link; *rest && row < evc_masks_end(tables, event); row++)
        consider_dotted(&masks, evc_text_of(tables, rows[row].name));
    for (uint32_t row = rows[event].link; row < evc_masks_end(tables, event); row++)
        if (masks.count
                ? masks.names[0] == evc_text_of(tables, rows[row].name)
                : !(rows[event].flags & EVC_ROW_COMPLETE) && rows[row].flags & EVC_ROW_COMPLETE)
            return row;
    return event;
}

static bool print_whole_names(struct evc_text *text, const struct evc_tables *tables,
                              const struct evc_suggestions *suggestions)
{
    size_t count = evc_worth_naming(suggestions);

    for (size_t i = 0; i < count; i++) {
        evc_print_joint(text, i, count, "or");
        evc_print(text, "%s", i ? "" : "; did you mean ");
        print_entry(text, tables, whole_name(tables, suggestions->names[i], suggestions->text));
    }
    evc_print(text, "%s", count ? "?" : "");
    return count;
}

int evc_refuse_event_name(const struct evc_request *request, const char *text)
{
    const struct evc_tables *tables = request->tables;
    struct evc_suggestions suggestions;
    uint64_t code;

    if (!request->error || refuse_two_readings(request, text) < 0)
        return EVC_UNKNOWN;
    evc_refuse(request->error, EVC_UNKNOWN, "%s has no event '%.*s'", evc_name_of(tables),
               dotted_length(text), text);
    evc_start_suggestions(&suggestions, text, 0);
    for (uint32_t row = 0; row < tables->event_count; row++)
        consider_dotted(&suggestions, evc_text_of(tables, evc_table_rows(tables)[row].name));
    for (uint32_t i = 0; i < tables->aliases.count; i++)
        consider_dotted(&suggestions, evc_text_of(tables, evc_table_aliases(tables)[i].name));

    struct evc_text message = evc_message(request->error);
    if (!print_whole_names(&message, tables, &suggestions) &&
        evc_read_digits(text + (*text == 'R'), evc_skip_word(text), 16, &code))
        evc_print(&message, "; a raw code starts with 0x or a lower-case r");
    return EVC_UNKNOWN;
}

/* Lists an event's masks: those of one group, or all if `groups` has every bit. */
static void print_masks(struct evc_text *text, const struct evc_tables *tables, uint32_t event,
                        unsigned groups)
{
    const struct evc_row *rows = evc_table_rows(tables);
    unsigned count = 0;

    for (uint32_t row = rows[event].link; row < evc_masks_end(tables, event); row++)
        if (groups >> rows[row].group & 1 && count++ < MOST_LISTED)
            evc_print(text, "%s%s", count > 1 ? ", " : "", evc_text_of(tables, rows[row].name));
    if (count > MOST_LISTED)
        evc_print(text, " and %u more", count - MOST_LISTED);
}

int evc_refuse_missing_mask(const struct evc_request *request, unsigned group)
{
    const struct evc_tables *tables = request->tables;
    uint32_t event = evc_state(request->event)->row;

    if (!request->error)
        return EVC_INVALID;
    evc_refuse(request->error, EVC_INVALID, "%s needs one of the masks ",
               evc_text_of(tables, evc_table_rows(tables)[event].name));

    struct evc_text message = evc_message(request->error);
    print_masks(&message, tables, event, 1U << group);
    return EVC_INVALID;
}

static void print_modifiers(struct evc_text *text, const struct evc_tables *tables)
{
    struct evc_modifier_info info;

    for (size_t i = 0; evc_describe_modifier(tables, i, &info); i++)
        evc_print(text, "%s%s", i ? ", " : "; the modifiers are ", info.name);
}

int evc_refuse_part(const struct evc_request *request, const char *text, bool has_value)
{
    const struct evc_tables *tables = request->tables;
    const struct evc_row *rows = evc_table_rows(tables);
    uint32_t event = evc_state(request->event)->row;
    bool has_masks = event != EVC_NO_ROW && rows[event].group;
    const char *end = evc_skip_word(text);
    struct evc_suggestions suggestions;
    struct evc_modifier_info modifier;

    evc_start_suggestions(&suggestions, text, (size_t)(end - text));
    for (size_t i = 0; request->error && evc_describe_modifier(tables, i, &modifier); i++)
        evc_consider(&suggestions, modifier.name);
    for (uint32_t row = has_masks ? rows[event].link : 0;
         has_masks && row < evc_masks_end(tables, event); row++) {
        const char *name = evc_text_of(tables, rows[row].name);

        if (has_value && evc_same_name(name, text, (size_t)(end - text)))
            return evc_refuse(request->error, EVC_INVALID, "%s is a mask, and takes no value",
                              name);
        if (request->error && !has_value)
            consider_dotted(&suggestions, name);
    }
    if (!request->error)
        return EVC_UNKNOWN;

    has_masks = has_masks && !has_value;
    evc_refuse(request->error, EVC_UNKNOWN, "%s has no %s '%.*s'",
               event == EVC_NO_ROW || has_value ? evc_name_of(tables)
                                                : evc_text_of(tables, rows[event].name),
               has_value ? "modifier" : "mask or modifier", dotted_length(text), text);

    struct evc_text message = evc_message(request->error);
    if (evc_print_suggestions(&message, &suggestions))
        return EVC_UNKNOWN;
    if (has_masks) {
        evc_print(&message, "; its masks are ");
        print_masks(&message, tables, event, ~0U);
    } else {
        print_modifiers(&message, tables);
    }
    return EVC_UNKNOWN;
}
