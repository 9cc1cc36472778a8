/* Turns a request whose parts agree into an event. */
#include "encode/strings.h"

/* Those that are named, or with none named, all that are not turned off. */
static unsigned chosen_among(const struct evc_request *request, unsigned all)
{
    return request->levels_on & all ? request->levels_on & all : all & ~request->levels_off;
}

void evc_publish_levels(struct evc_event *event)
{
    event->exclude_user = !event->code.user;
    event->exclude_kernel = !event->code.kernel;
    event->exclude_hv = !event->code.hypervisor;
    event->exclude_host = !event->code.host;
    event->exclude_guest = !event->code.guest;
}

static int settle_levels(struct evc_request *request)
{
    unsigned levels = chosen_among(request, EVC_LEVELS);
    unsigned sides = chosen_among(request, EVC_SIDES);

    if (!sides)
        return evc_refuse(request->error, EVC_INVALID,
                          "the event would count in neither host nor guest");
    if (request->levels_off & EVC_LEVELS && !(levels & request->tables->supports))
        return evc_refuse(request->error, EVC_INVALID,
                          "the event would count at no privilege level");
    request->event->code.user = levels & EVC_USER;
    request->event->code.kernel = levels & EVC_KERNEL;
    request->event->code.hypervisor = levels & EVC_HYPERVISOR;
    request->event->code.host = sides & EVC_HOST;
    request->event->code.guest = sides & EVC_GUEST;
    evc_publish_levels(request->event);
    return EVC_OK;
}

/* `P` asks for the highest precision that the rules allow. */
static EVC_OUT_OF_LINE void choose_precision(const struct evc_request *request)
{
    struct evc_event *event = request->event;

    event->code.precise = (uint8_t)evc_modifier_max(EVC_PRECISE);
    while (event->code.precise && request->tables->counters.count && !evc_cache_options(event))
        event->code.precise--;
}

static int settle_options(struct evc_request *request)
{
    if (request->most_precise && request->tables->supports & EVC_PRECISE)
        choose_precision(request);

    unsigned count = evc_cache_options(request->event);
    if (count > EVC_MAX_OPTIONS)
        return evc_refuse(request->error, EVC_LIMIT, "the event can be placed in more than %u ways",
                          (unsigned)EVC_MAX_OPTIONS);
    if (count == 0 && request->tables->counters.count)
        return evc_refuse_placement(request->event, request->error);
    return EVC_OK;
}

static int keep_masks(const struct evc_request *request)
{
    struct evc_event_state *state = evc_edit_state(request->event);

    if (state->mask_count <= EVC_LISTED_MASKS) {
        for (unsigned i = 0; i < state->mask_count; i++)
            state->masks.list[i] = request->masks[i];
        return EVC_OK;
    }
    if (request->masks[state->mask_count - 1] >= EVC_MANY_MASKS)
        return evc_refuse(request->error, EVC_LIMIT,
                          "more than %u masks can be given only among an event's first %u",
                          (unsigned)EVC_LISTED_MASKS, (unsigned)EVC_MANY_MASKS);
    for (unsigned i = 0; i < EVC_MANY_MASKS / 64; i++)
        state->masks.bits[i] = 0;
    for (unsigned i = 0; i < state->mask_count; i++)
        state->masks.bits[request->masks[i] / 64] |= evc_bit(request->masks[i] % 64);
    return EVC_OK;
}

unsigned evc_mask_at(const struct evc_event *event, unsigned index)
{
    const struct evc_event_state *state = evc_state(event);
    unsigned mask = 0;

    if (state->mask_count <= EVC_LISTED_MASKS)
        return state->masks.list[index];
    while (!(state->masks.bits[mask / 64] >> mask % 64 & 1) || index--)
        mask++;
    return mask;
}

/* Compilers would leave a loop as it is. */
static inline void merge_words(uint64_t into[EVC_WORDS], const uint64_t words[EVC_WORDS])
{
    into[EVC_CONFIG] |= words[EVC_CONFIG];
    into[EVC_CONFIG1] |= words[EVC_CONFIG1];
    into[EVC_CONFIG2] |= words[EVC_CONFIG2];
    into[EVC_CONFIG3] |= words[EVC_CONFIG3];
    into[EVC_EXTRA] |= words[EVC_EXTRA];
}

int evc_finish_request(struct evc_request *request)
{
    struct evc_event *event = request->event;
    uint32_t row = evc_state(event)->row;
    int status = request->levels_on | request->levels_off ? settle_levels(request) : EVC_OK;

    if (status == EVC_OK && request->groups_filled != request->groups)
        status = evc_add_default_masks(request);
    if (status == EVC_OK)
        status = keep_masks(request);
    if (status < 0)
        return status;

    merge_words(event->code.word, request->defined);
    evc_publish_words(event);
    evc_find_alternatives(request->tables, event);
    if (row == EVC_NO_ROW && !request->tables->names_bind)
        evc_edit_state(event)->candidates = evc_low_bits(request->tables->counters.count);
    else if (row == EVC_NO_ROW ||
             (evc_state(event)->raw_mask &&
              evc_table_rows(request->tables)[row].flags & EVC_ROW_MASK_COUNTERS))
        status = evc_resemble(request);
    return status < 0 ? status : settle_options(request);
}
