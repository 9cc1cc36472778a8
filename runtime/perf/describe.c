/* Holds a draft against the description of its PMU, and against what sysfs says that the PMU can
 * do. */
#include "encode/encode.h"
#include "perf/drafts.h"

enum {
    MOST_PRECISE = 3,
    SOME_PERIOD = 1000003 /* For the rules, where the kernel will choose one to suit a frequency */
};

/* Whether its counts belong to some code, and so to a privilege level. */
static bool has_levels(const struct evc_kernel_pmu *pmu)
{
    return pmu->is_core || (pmu->is_soft && strcmp(pmu->name, "msr") != 0);
}

static const char *find_doubt(const struct evc_draft *draft)
{
    const struct evc_kernel_pmu *pmu = draft->pmu;
    const struct evc_settings *settings = &draft->typed->settings;
    unsigned supports = pmu->unit.pmu ? evc_tables_of(pmu->unit.pmu)->supports : 0;
    bool filters = draft->levels != EVC_LEVELS || draft->sides != EVC_SIDES || settings->not_idle;

    if (pmu->is_missing)
        return "Linux has no core PMU here: a hypervisor hides the counters, or the kernel lacks "
               "the driver";
    if (filters && !has_levels(pmu) && !(supports & EVC_LEVELS) &&
        (pmu->machine_wide || pmu->is_soft))
        return "its PMU cannot tell privilege levels, guests or idle time apart";
    if (pmu->is_core && supports & EVC_LEVELS && !(supports & draft->levels))
        return "the processor has no such privilege level";
    if (draft->precise && !pmu->max_precise)
        return "the PMU's caps/max_precise is 0, so only another PMU could sample it precisely";
    if (draft->event && draft->words[EVC_CONFIG1] && !draft->event->config1)
        return "the event takes no value in config1, so that is ignored";
    if (draft->generic && *draft->generic && !draft->event && pmu->unit.pmu && !pmu->unit.fallback)
        return "the processor's description has no code for this generic event";
    return NULL;
}

/* What the description's rules are to see. Linux drops what a PMU has no field or filter for. */
static bool find_code(const struct evc_draft *draft, const struct evc_pmu *pmu,
                      struct evc_code *code)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    unsigned levels = draft->levels & tables->supports ? draft->levels : EVC_LEVELS;
    unsigned sides = tables->supports & EVC_SIDES ? draft->sides : EVC_SIDES;
    const uint64_t *words = draft->words;
    struct evc_event generic;

    if (draft->generic && evc_encode(pmu, draft->generic, &generic, NULL) < 0)
        return false;
    if (draft->generic)
        words = generic.code.word;
    *code = (struct evc_code){
        .period = draft->typed->settings.is_frequency ? 0 : draft->period,
        .user = levels & EVC_USER,
        .kernel = levels & EVC_KERNEL,
        .hypervisor = levels & EVC_HYPERVISOR,
        .precise = tables->supports & EVC_PRECISE ? (uint8_t)draft->precise : 0,
        .host = sides & EVC_HOST,
        .guest = sides & EVC_GUEST,
    };
    for (int word = 0; word < EVC_EXTRA; word++)
        code->word[word] = words[word] & tables->field_bits[word] & ~tables->drop_bits[word];
    return true;
}

static bool is_encoded_as(const struct evc_event *event, const struct evc_pmu *pmu,
                          const struct evc_code *code)
{
    return event && event->pmu == pmu &&
           !memcmp(event->code.word, code->word, EVC_EXTRA * sizeof *code->word) &&
           event->code.period == code->period && event->code.precise == code->precise &&
           evc_levels_of(&event->code) == evc_levels_of(code) &&
           evc_sides_of(&event->code) == evc_sides_of(code);
}

/* Linux ignores config1 for an event that takes no value there. */
static bool ignores_filter(const struct evc_pmu *pmu, struct evc_code code, struct evc_event *event)
{
    if (!code.word[EVC_CONFIG1])
        return false;
    EVC_EACH_BIT (bit, evc_tables_of(pmu)->field_bits[EVC_CONFIG1]) {
        code.word[EVC_CONFIG1] = evc_bit(bit);
        if (evc_encode_raw(pmu, &code, event, NULL) == EVC_OK)
            return false;
    }
    code.word[EVC_CONFIG1] = 0;
    return evc_encode_raw(pmu, &code, event, NULL) == EVC_OK;
}

static int encode_draft(struct evc_drafting *drafting, struct evc_draft *draft,
                        struct evc_error *error)
{
    const struct evc_pmu *pmu = draft->event ? draft->event->pmu : draft->pmu->unit.pmu;
    const struct evc_event *before = draft > drafting->drafts ? draft[-1].event : NULL;
    struct evc_event event;
    struct evc_code code;

    if (!pmu || !find_code(draft, pmu, &code))
        return EVC_OK;
    if (draft->period && !code.period) {
        struct evc_code sampled = code;

        sampled.period = SOME_PERIOD;
        if (evc_encode_raw(pmu, &sampled, &event, error) < 0 &&
            !ignores_filter(pmu, sampled, &event))
            return EVC_INVALID;
    }
    if (is_encoded_as(draft->event, pmu, &code))
        return EVC_OK;

    /* Boxes are alike. */
    if (is_encoded_as(before, pmu, &code)) {
        draft->event = before;
        return EVC_OK;
    }

    int status = evc_encode_raw(pmu, &code, &event, error);
    if (status < 0 && !ignores_filter(pmu, code, &event))
        return status;
    evc_name_event(&event);

    struct evc_event *copy = evc_allocate(&drafting->pool, 1, sizeof *copy);
    if (!copy)
        return evc_refuse_memory(error);
    *copy = event;
    draft->event = copy;
    return EVC_OK;
}

int evc_lower_precision(struct evc_drafting *drafting, struct evc_draft *draft, unsigned precise)
{
    for (draft->precise = precise; draft->precise; draft->precise--)
        if (encode_draft(drafting, draft, NULL) == EVC_OK)
            return EVC_OK;
    return encode_draft(drafting, draft, drafting->error);
}

static unsigned most_precise(const struct evc_kernel_pmu *pmu)
{
    if (pmu->max_precise >= 0)
        return (unsigned)pmu->max_precise;
    return pmu->unit.pmu && evc_tables_of(pmu->unit.pmu)->supports & EVC_PRECISE ? MOST_PRECISE : 0;
}

int evc_describe_draft(struct evc_drafting *drafting, struct evc_draft *draft)
{
    const struct evc_settings *settings = &draft->typed->settings;
    const struct evc_kernel_pmu *pmu = draft->pmu;
    unsigned usual = has_levels(pmu) ? drafting->options.levels : 0;
    int status;

    draft->levels = settings->levels ? settings->levels : usual ? usual : EVC_LEVELS;
    draft->sides = settings->sides ? settings->sides : EVC_SIDES;
    if (!draft->added_name) {
        draft->precise = settings->precise;
        draft->period = settings->period;
    }
    if (settings->most_precise && !draft->added_name)
        status = evc_lower_precision(drafting, draft, most_precise(pmu));
    else if (pmu->max_precise > 0 && draft->precise > (unsigned)pmu->max_precise)
        return evc_refuse(drafting->error, EVC_INVALID,
                          "%s/caps/max_precise allows a precision of at most %u; 'P' takes the "
                          "highest that there is",
                          pmu->path, (unsigned)pmu->max_precise);
    else
        status = encode_draft(drafting, draft, drafting->error);

    /* A generic description does not know enough to overrule the user, nor need Linux's events one.
     */
    if (status == EVC_INVALID && (pmu->unit.fallback || pmu->is_soft)) {
        draft->event = NULL;
        status = EVC_OK;
    }
    draft->doubt = find_doubt(draft);

    /* Linux takes `cpu//`, and tools open it to learn whether there is a PMU. */
    if (status == EVC_INVALID && !draft->generic && !draft->words[EVC_CONFIG] && pmu->is_core) {
        draft->doubt = "the code 0 is no event here";
        status = EVC_OK;
    }
    return status;
}
