/* Metrics' values as answers, for eval and stat. */
#ifndef EVQ_REPORT_H
#define EVQ_REPORT_H

#include "metrics.h"

struct verdict {
    const struct evc_metric *metric;
    struct evc_result result;
    const char *lack; /* NULL, or why it could not be worked out */
};

typedef VEC(struct verdict) verdict_list;

/* Adds its keys to the open object. */
void json_verdict(struct json *json, const struct verdict *verdict);

/* "1,234,567", or "12.35" for what is not whole. */
const char *amount_text(struct arena *arena, double value);

/* A tree, with a bar for each share and the advice for what is notable. */
void put_verdicts(struct request *request, verdict_list verdicts);

/* Tells people on standard error, after what has been printed. */
void put_note(struct request *request, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
