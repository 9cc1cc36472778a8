/* What every kind of output provides. Each has a folder of its own. */
#ifndef EVC_EMIT_EMITTER_H
#define EVC_EMIT_EMITTER_H

#include "io/output.h"
#include "model/model.h"

/* One run of an emitter. What must outlast a PMU goes into the output's arena. */
struct emission {
    struct output *output;
    bool with_descriptions;
    const char *bundle;  /* Its name, if one is written */
    const char *depfile; /* If there is one. It tells one rule of a build from the others */
    void *state;         /* The emitter's own: `state_size` bytes, which start zeroed */
};

struct emitter {
    const char *name;
    size_t state_size;

    /* Gets each checked PMU, which lasts only as long as `arena`. */
    void (*add)(const struct emission *emission, struct arena *arena, const struct pmu *pmu);

    /* Follows if there was a PMU and no error. */
    void (*finish)(const struct emission *emission);
};

extern const struct emitter c_emitter;
extern const struct emitter bundle_emitter;
extern const struct emitter dts_emitter;
extern const struct emitter json_emitter;
extern const struct emitter html_emitter;
extern const struct emitter perf_emitter;

#endif
