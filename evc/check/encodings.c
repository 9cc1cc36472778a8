/* The slip that event tables are most prone to: one code under two names. */
#include <string.h>

#include "check/check.h"

static const char *code_text(struct arena *arena, const uint64_t code[EVC_WORDS])
{
    const char *text = arena_printf(arena, "0x%llx", (unsigned long long)code[EVC_CONFIG]);

    for (int word = EVC_CONFIG1; word < EVC_WORDS; word++)
        if (code[word])
            text = arena_printf(arena, "%s with %s 0x%llx", text,
                                evc_word_name((enum evc_word)word), (unsigned long long)code[word]);
    return text;
}

/* Whether a name has to have an encoding of its own. A bare event stands for its default masks. */
static bool must_be_unique(const struct name *name)
{
    if (name->broken || name->masks.count || name->alone || name->same_as)
        return false;
    return !name->event || !(name->event->same_as || (name->is_default && name->complete &&
                                                      name->group && name->event->complete));
}

struct namesake {
    uint64_t key[EVC_WORDS + 1];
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

        /* A mask that needs others beside it is held against the masks of its group alone. */
        struct namesake *ours = NEW(checker->arena, struct namesake);
        memcpy(ours->key, name->code, sizeof name->code);
        if (name->event && !name->complete)
            ours->key[EVC_WORDS] = (uint64_t)name->event->row << 32 | (name->group + 1);
        ours->name = name;
        for (struct namesake *other =
                 map_add(checker->arena, &by_code, ours->key, sizeof ours->key, ours);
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

        if (!twin || name->broken || twin->broken || diag_is_full(checker->diag) ||
            memcmp(name->code, twin->code, sizeof name->code) == 0)
            continue;
        report(checker->diag, CHECK_SAME_AS, name->same_as->span,
               "'%s' is %s but '%s' is %s; correct one, or drop 'same_as'", name->full,
               code_text(checker->arena, name->code), twin->full,
               code_text(checker->arena, twin->code));
        note(checker->diag, twin->span, "'%s' is declared here", twin->full);
    }
}
