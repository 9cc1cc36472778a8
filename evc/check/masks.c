/* An event and its masks are ORed, which must give what each of them says. */
#include "check/check.h"
#include "io/input_limits.h"

void check_defaults(const struct checker *checker)
{
    FOR_EACH (event, checker->pmu->events) {
        FOR_EACH (mask, event->masks) {
            const struct name *first = event->defaults[mask->group];

            if (mask->is_default && mask != first) {
                report(checker->diag, CHECK_TWO_DEFAULTS, mask->span,
                       "'%s' and '%s' are both the default of their group; keep one, or add a mask "
                       "for both with 'alone: true'",
                       first->name, mask->name);
                note(checker->diag, first->span, "'%s' is declared here", first->name);
            }
        }
    }
}

/* Whether a field holds a number, where another might hold a set of bits. */
static bool holds_number(const struct pmu *pmu, const struct field *field)
{
    return field->word == EVC_CONFIG && !field->raw_mask &&
           (field->modifier || tables_of(pmu)->raw_mask_bits[EVC_CONFIG]);
}

static uint64_t value_of(const struct name *name, const struct field *field)
{
    return bits_extract(&field->bits, name->word[field->word]);
}

static void report_clash(const struct checker *checker, struct name *mask, const struct name *other,
                         const struct field *field, const char *advice)
{
    report(checker->diag, CHECK_MASK_CLASH, mask->span,
           "'%s' sets %s to 0x%llx and '%s' sets it to 0x%llx, which OR into 0x%llx; %s",
           mask->name, field->name, (unsigned long long)value_of(mask, field), other->name,
           (unsigned long long)value_of(other, field),
           (unsigned long long)(value_of(mask, field) | value_of(other, field)), advice);
    note(checker->diag, other->span, "'%s' is declared here", other->name);
    mask->broken = true;
}

/* A mask may repeat its event's bits, or add bits of its own to a set of them. */
static void check_against_event(const struct checker *checker, struct name *mask)
{
    EVC_EACH_BIT (index, mask->fields) {
        const struct field *field = &checker->pmu->fields.items[index];
        uint64_t ours = value_of(mask, field);
        uint64_t events = value_of(mask->event, field);

        if (!mask->broken && events & ~ours && (events & ours || holds_number(checker->pmu, field)))
            report_clash(checker, mask, mask->event, field,
                         "a mask cannot replace its event's value, so move that into the masks");
    }
}

static void check_against_masks(const struct checker *checker, const struct name *event,
                                const struct field *field)
{
    /* The first of each group that sets the field, and the first of those that combine. */
    const struct name *first[LIMIT_MASK_GROUPS][2] = {{0}};

    FOR_EACH (mask, event->masks)
        for (int combines = 0; combines <= mask->combine; combines++)
            if (!mask->broken && value_of(mask, field) && !first[mask->group][combines])
                first[mask->group][combines] = mask;
    FOR_EACH (mask, event->masks) {
        for (unsigned group = 0; group < event->group_count; group++) {
            const struct name *other = first[group][group == mask->group];

            if (other && !other->broken && !mask->broken && value_of(mask, field) &&
                (group != mask->group || mask->combine) &&
                value_of(mask, field) != value_of(other, field))
                report_clash(checker, mask, other, field,
                             "put the two in one group, and do not let them combine");
        }
    }
}

void check_mask_values(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;

    FOR_EACH (event, pmu->events) {
        uint64_t fields = 0;

        FOR_EACH (mask, event->masks) {
            check_against_event(checker, mask);
            fields |= mask->fields;
        }
        EVC_EACH_BIT (index, fields)
            if (pmu->fields.items[index].modifier && holds_number(pmu, &pmu->fields.items[index]))
                check_against_masks(checker, event, &pmu->fields.items[index]);
    }
}

/* The bits by which a mask is told from others: not its event's, and no modifier's number. */
static bool own_bits(const struct pmu *pmu, const struct name *mask, uint64_t bits[EVC_WORDS])
{
    uint64_t any = 0;

    for (int word = 0; word < EVC_WORDS; word++) {
        bits[word] = mask->word[word] & ~mask->event->word[word];
        any |= bits[word];
    }
    bits[EVC_CONFIG] &=
        ~tables_of(pmu)->modifier_bits[EVC_CONFIG] | tables_of(pmu)->raw_mask_bits[EVC_CONFIG];
    return any;
}

/* For each bit of an encoding: the first mask of each group that sets it, and that combines. */
typedef const struct name *bit_owners[EVC_WORDS][64][LIMIT_MASK_GROUPS][2];

static const struct name *rival_of(bit_owners owners, const struct name *mask,
                                   const uint64_t bits[EVC_WORDS])
{
    const struct name *rival = NULL;

    for (int word = 0; word < EVC_WORDS; word++) {
        EVC_EACH_BIT (bit, bits[word]) {
            for (unsigned group = 0; group < mask->event->group_count; group++) {
                const struct name *owner = owners[word][bit][group][group == mask->group];

                if (!rival && owner && owner->event == mask->event &&
                    (group != mask->group || mask->combine))
                    rival = owner;
            }
            for (int combines = 0; combines <= mask->combine; combines++) {
                const struct name **owner = &owners[word][bit][mask->group][combines];

                if (!*owner || (*owner)->event != mask->event)
                    *owner = mask;
            }
        }
    }
    return rival;
}

void check_mask_bits(const struct checker *checker)
{
    bit_owners *owners = NEW(checker->arena, bit_owners);

    FOR_EACH (each, checker->pmu->names) {
        const struct name *mask = *each;
        uint64_t bits[EVC_WORDS];

        if (!mask->event || mask->broken || mask->same_as)
            continue;
        if (!own_bits(checker->pmu, mask, bits) && mask->combine && mask->sets_fields)
            report(checker->diag, CHECK_MASK_OVERLAP, mask->span,
                   "'%s' sets no bit of its own, so it would vanish beside another mask; give it "
                   "'combine: false'",
                   mask->name);

        const struct name *rival = rival_of(*owners, mask, bits);
        if (rival) {
            report(checker->diag, CHECK_MASK_OVERLAP, mask->span,
                   "'%s' combines with '%s' but shares its bits; correct one, or %s", mask->name,
                   rival->name,
                   rival->group == mask->group ? "mark a shorthand 'alone: true'"
                                               : "put both in one group");
            note(checker->diag, rival->span, "'%s' is declared here", rival->name);
        }
    }
}
