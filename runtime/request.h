/* The steps from the parts of an event to an encoded one. */
#ifndef EVC_REQUEST_H
#define EVC_REQUEST_H

#include "internal.h"

/* request.c: an event in the making */

struct evc_request {
    const struct evc_pmu *pmu;
    struct evc_event *event;
    struct evc_error *error;
    uint64_t defined[EVC_WORDS]; /* By names or a raw code */
    uint64_t given[EVC_WORDS];   /* The bits of the fields that were set one by one */
    unsigned levels_on;
    unsigned levels_off;
    unsigned modifiers_given;
    unsigned groups_filled;
    unsigned groups_closed; /* By a mask that does not combine */
    uint64_t raw_mask;
    bool raw;
};

static inline void evc_clear_event(struct evc_event *event, const struct evc_pmu *pmu)
{
    event->pmu = pmu;
    event->code = (struct evc_code){.period = 0};
    event->state.row = EVC_NO_ROW;
    event->state.given_fields = 0;
    event->state.pinned = EVC_NO_COUNTER;
    event->state.raw_mask = false;
    event->state.mask_count = 0;
}

/* Copies the code to the members that are named as perf's are. */
static inline void evc_publish_code(struct evc_event *event)
{
    event->config = event->code.word[EVC_CONFIG];
    event->config1 = event->code.word[EVC_CONFIG1];
    event->config2 = event->code.word[EVC_CONFIG2];
    event->exclude_user = !event->code.user;
    event->exclude_kernel = !event->code.kernel;
    event->exclude_hv = !event->code.hypervisor;
}

EVC_INTERNAL int evc_start_request(struct evc_request *request, const struct evc_pmu *pmu,
                                   struct evc_event *event, struct evc_error *error);
/* The row is an event, or a mask with its event. */
EVC_INTERNAL int evc_add_name(struct evc_request *request, uint32_t row);
EVC_INTERNAL int evc_add_mask(struct evc_request *request, uint32_t row);
EVC_INTERNAL int evc_add_default_masks(struct evc_request *request);
EVC_INTERNAL EVC_COLD int evc_add_raw_mask(struct evc_request *request, uint64_t value);
EVC_INTERNAL int evc_set_word(struct evc_request *request, enum evc_word word, uint64_t value);
EVC_INTERNAL int evc_set_field(struct evc_request *request, const struct evc_field *field,
                               uint64_t value);
EVC_INTERNAL int evc_set_modifier(struct evc_request *request, enum evc_modifier modifier,
                                  uint64_t value);
EVC_INTERNAL EVC_COLD int evc_pin(struct evc_request *request, unsigned counter);
EVC_INTERNAL int evc_finish_request(struct evc_request *request);

/* rows.c: events straight from the tables */

/* Starts a request with a row. */
EVC_INTERNAL int evc_request_row(struct evc_request *request, const struct evc_pmu *pmu,
                                 uint32_t row, struct evc_event *event, struct evc_error *error);

/* raw.c */

/* Clears the dropped bits, and refuses those outside every field. */
EVC_INTERNAL int evc_clean_word(const struct evc_pmu *pmu, enum evc_word word, uint64_t *value,
                                struct evc_error *error);

/* Binds a code by the names that it resembles. */
EVC_INTERNAL int evc_resemble(struct evc_request *request);

/* refusals.c: why a string or an event was refused. Each takes a NULL error. */

EVC_INTERNAL EVC_COLD int evc_refuse_event_name(const struct evc_request *request,
                                                const char *text);
EVC_INTERNAL EVC_COLD int evc_refuse_part(const struct evc_request *request, const char *text,
                                          bool has_value);
EVC_INTERNAL EVC_COLD int evc_refuse_counter(const struct evc_pmu *pmu, const char *text,
                                             struct evc_error *error);
EVC_INTERNAL EVC_COLD int evc_refuse_missing_mask(const struct evc_request *request,
                                                  unsigned group);
EVC_INTERNAL EVC_COLD int evc_refuse_placement(struct evc_event *event, struct evc_error *error);

#endif
