/*
 * A PMU's rules as code: what the runtime asks of a checker, and the helpers that one calls. This
 * header is for generated code: programs include <evc/evc.h>.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_CHECKER_H
#define EVC_CHECKER_H

#include <evc/tables.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What the rules say about one encoding, apart from the fields that it claims. */
struct evc_survey {
    uint64_t counters; /* In: those to consider. Out: those that it may use */
    uint64_t pairs;    /* Those on which it takes the next one too */
    uint32_t routes;   /* The bits of a route that choose its branches */
    uint16_t needs;
    uint16_t offers;
    uint16_t refused_by; /* The last rule that took a counter away */
};

/* Values that a placement needs in shared register fields. */
struct evc_claim {
    uint64_t mask;
    uint64_t value;
};

/* The claims of one placement. */
struct evc_claims {
    struct evc_claim *words;
    bool refused;
    uint16_t refused_by;
    const struct evc_cell *misfit; /* The cell that could not take its value, if that is why */
    const struct evc_cell *watch;  /* For explanations: `writer` gets the rule that claims this */
    uint16_t writer;
};

struct evc_register_state {
    uint64_t value;
    uint64_t written;
};

/* A PMU's rules as code. `counter` is an index into its counters. */
typedef void evc_survey_function(const struct evc_pmu *pmu, const struct evc_code *code,
                                 struct evc_survey *survey);
typedef void evc_claim_function(const struct evc_pmu *pmu, const struct evc_code *code,
                                unsigned counter, uint32_t route, struct evc_claims *claims);
typedef void evc_write_function(const struct evc_pmu *pmu, const struct evc_code *code,
                                unsigned counter, uint32_t route,
                                struct evc_register_state *registers, uint64_t *start);

/* Returns a bit for each value that applies. */
typedef uint32_t evc_values_function(const struct evc_pmu *pmu, const struct evc_code *code,
                                     unsigned counter, const struct evc_register_state *registers,
                                     uint64_t *values);

/* Rows' descriptions are string literals, so that the linker keeps one copy for all PMUs. */
typedef const char *evc_describe_function(const struct evc_pmu *pmu, uint32_t row);

struct evc_checker {
    evc_survey_function *survey;
    evc_claim_function *claim; /* NULL if nothing is ever claimed */
    evc_write_function *write;
    evc_values_function *values; /* NULL if there are none */
    evc_describe_function *describe;
};

/*
 * A rule may state what is always so or never, use a condition as a number, and guard an index in
 * ways that compilers miss. The first two pragmas let each compiler pass over the other's names.
 */
/* clang-format off */
#ifdef __GNUC__
#define EVC_RESTRICT __restrict
#define EVC_OFTEN __attribute__((hot)) /* The linker puts these side by side, on few pages */
#ifdef __clang__
#define EVC_SELDOM __attribute__((cold))
#else
#define EVC_SELDOM __attribute__((cold, optimize("Os"))) /* Otherwise it aligns each string */
#endif
#define EVC_BEGIN_CHECKER                                            \
    _Pragma("GCC diagnostic push")                                   \
    _Pragma("GCC diagnostic ignored \"-Wpragmas\"")                  \
    _Pragma("GCC diagnostic ignored \"-Wunknown-warning-option\"")   \
    _Pragma("GCC diagnostic ignored \"-Warray-bounds\"")             \
    _Pragma("GCC diagnostic ignored \"-Wbool-compare\"")             \
    _Pragma("GCC diagnostic ignored \"-Wbool-operation\"")           \
    _Pragma("GCC diagnostic ignored \"-Wsign-compare\"")             \
    _Pragma("GCC diagnostic ignored \"-Wsign-conversion\"")          \
    _Pragma("GCC diagnostic ignored \"-Wtautological-compare\"")     \
    _Pragma("GCC diagnostic ignored \"-Wtype-limits\"")              \
    _Pragma("GCC diagnostic ignored \"-Wunused-parameter\"")
#define EVC_END_CHECKER _Pragma("GCC diagnostic pop")
#else
#define EVC_RESTRICT
#define EVC_OFTEN
#define EVC_SELDOM
#define EVC_BEGIN_CHECKER
#define EVC_END_CHECKER
#endif
/* clang-format on */

/* Without `volatile`, gcc copies the pointers in pairs from constants that need relocating. */
static inline void evc_fill_checker(volatile struct evc_checker *checker,
                                    evc_survey_function *survey, evc_claim_function *claim,
                                    evc_write_function *write, evc_values_function *values,
                                    evc_describe_function *describe)
{
    if (checker) {
        checker->survey = survey;
        checker->claim = claim;
        checker->write = write;
        checker->values = values;
        checker->describe = describe;
    }
}

static inline void evc_rule_out(struct evc_survey *survey, uint64_t counters, uint16_t rule)
{
    if (survey->counters & counters) {
        survey->counters &= ~counters;
        survey->refused_by = rule;
    }
}

static inline void evc_rule_out_placement(struct evc_claims *claims, uint16_t rule)
{
    claims->refused = true;
    claims->refused_by = rule;
}

static inline void evc_claim_cell(struct evc_claims *claims, const struct evc_cell *cell,
                                  uint64_t value, uint16_t rule)
{
    struct evc_claim *word = &claims->words[cell->claim_word];
    uint64_t limit = UINT64_MAX >> (64 - cell->claim_width);
    uint64_t mask = limit << cell->claim_shift;

    if (value > limit || (word->mask & mask & (word->value ^ value << cell->claim_shift))) {
        evc_rule_out_placement(claims, rule);
        claims->misfit = cell;
    }
    if (cell == claims->watch)
        claims->writer = rule;
    word->mask |= mask;
    word->value |= value << cell->claim_shift;
}

static inline void evc_write_cell(struct evc_register_state *registers, const struct evc_cell *cell,
                                  uint64_t value)
{
    registers[cell->reg].value |= value << cell->shift;
    registers[cell->reg].written |= cell->mask;
}

/* The same for a cell whose bits need not be adjacent. `runs` is the PMU's table of them. */
static inline void evc_write_split_cell(struct evc_register_state *registers,
                                        const struct evc_cell *cell, uint64_t value,
                                        const struct evc_run *runs)
{
    registers[cell->reg].value |= evc_deposit(&runs[cell->runs], value);
    registers[cell->reg].written |= cell->mask;
}

static inline uint64_t evc_read_cell(const struct evc_register_state *registers,
                                     const struct evc_cell *cell, const struct evc_run *runs)
{
    return evc_extract(&runs[cell->runs], registers[cell->reg].value);
}

#ifdef __cplusplus
}
#endif

#endif
