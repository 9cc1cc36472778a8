/* The slips that event tables are prone to: one code under two names, and masks that clash. */
#include <string.h>

#include "check/check.h"
#include "support/input_limits.h"

static const char *code_text(struct arena *arena, const uint64_t code[EVC_WORDS])
{
    if (!code[EVC_CONFIG1])
        return arena_printf(arena, "0x%llx", (unsigned long long)code[EVC_CONFIG]);
    return arena_printf(arena, "0x%llx with config1 0x%llx", (unsigned long long)code[EVC_CONFIG],
                        (unsigned long long)code[EVC_CONFIG1]);
}

/* Whether a name has to have an encoding of its own. A bare event stands for its default masks. */
static bool must_be_unique(const struct name *name)
{
    if (name->broken || name->masks.count || !name->complete || name->alone || name->same_as)
        return false;
    return !name->event || !(name->event->same_as ||
                             (name->is_default && name->event->group_count > 1 && name->group));
}

struct namesake {
    const struct name *name;
    struct namesake *next; /* The counters of those in a list are disjoint, so it is short */
};

void check_duplicate_encodings(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    struct map by_code = {0};

    FOR_EACH (each, pmu->names) {
        const struct name *name = *each;

        if (!must_be_unique(name))
            continue;

        struct namesake *ours =
            arena_copy(checker->arena, &(struct namesake){name, NULL}, 1, sizeof *ours);
        for (struct namesake *other =
                 map_add(checker->arena, &by_code, name->code, sizeof name->code, ours);
             other; other = other->next) {
            if (other->name->counters & name->counters || !pmu->counters.count) {
                report(checker->diag, CHECK_DUPLICATE_ENCODING, name->span,
                       "'%s' has the encoding of '%s', %s; correct one, or add 'same_as: %s'",
                       name->full, other->name->full, code_text(checker->arena, name->code),
                       other->name->full);
                note(checker->diag, other->name->span, "'%s' is declared here", other->name->full);
                break;
            }
            if (!other->next) {
                other->next = ours;
                break;
            }
        }
    }
}

void check_same_as(const struct checker *checker)
{
    FOR_EACH (each, checker->pmu->names) {
        const struct name *name = *each;
        const struct name *twin = name->twin;

        if (!twin || name->broken || twin->broken ||
            memcmp(name->code, twin->code, sizeof name->code) == 0)
            continue;
        report(checker->diag, CHECK_SAME_AS, name->same_as->span,
               "'%s' is %s but '%s' is %s; correct one, or drop 'same_as'", name->full,
               code_text(checker->arena, name->code), twin->full,
               code_text(checker->arena, twin->code));
        note(checker->diag, twin->span, "'%s' is declared here", twin->full);
    }
}

void check_defaults(const struct checker *checker)
{
    FOR_EACH (event, checker->pmu->events) {
        const struct name *defaults[LIMIT_MASK_GROUPS] = {0};

        FOR_EACH (mask, event->masks) {
            const struct name *first = defaults[mask->group];

            if (mask->is_default && first) {
                report(checker->diag, CHECK_TWO_DEFAULTS, mask->span,
                       "'%s' and '%s' are both the default of their group; keep one, or add a mask "
                       "for both with 'alone: true'",
                       first->name, mask->name);
                note(checker->diag, first->span, "'%s' is declared here", first->name);
            } else if (mask->is_default) {
                defaults[mask->group] = mask;
            }
        }
    }
}

static bool share_bits(const uint64_t a[EVC_WORDS], const uint64_t b[EVC_WORDS])
{
    return (a[EVC_CONFIG] & b[EVC_CONFIG]) | (a[EVC_CONFIG1] & b[EVC_CONFIG1]) |
           (a[EVC_CONFIG2] & b[EVC_CONFIG2]) | (a[EVC_EXTRA] & b[EVC_EXTRA]);
}

static void check_combining_masks(const struct checker *checker, const struct name *event)
{
    /* Each of these has a bit that none before it has. */
    const struct name *distinct[64 * EVC_WORDS];
    size_t count = 0;

    FOR_EACH (mask, event->masks) {
        size_t other = 0;

        if (!mask->combine || mask->broken || mask->same_as)
            continue;
        while (other < count && !share_bits(distinct[other]->word, mask->word))
            other++;
        if (!share_bits(mask->word, mask->word)) {
            report(checker->diag, CHECK_MASK_OVERLAP, mask->span,
                   "'%s' sets no bit, so it would vanish beside another mask; give it 'combine: "
                   "false'",
                   mask->name);
        } else if (other < count) {
            report(checker->diag, CHECK_MASK_OVERLAP, mask->span,
                   "'%s' combines with '%s' but shares its bits; correct one, or mark a shorthand "
                   "'alone: true'",
                   mask->name, distinct[other]->name);
            note(checker->diag, distinct[other]->span, "'%s' is declared here",
                 distinct[other]->name);
        } else {
            distinct[count++] = mask;
        }
    }
}

void check_mask_bits(const struct checker *checker)
{
    FOR_EACH (event, checker->pmu->events)
        check_combining_masks(checker, event);
}
