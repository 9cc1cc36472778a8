/* What an event string or a name says must reach the registers. */
#include "check/check.h"

/* What the rules look at. */
struct sight {
    uint64_t bits[EVC_WORDS];
    unsigned modifiers;
};

/* Only the `wanted` bits of the value matter, so `config & 0xffff` does not read the whole word. */
static void look_at(struct sight *sight, const struct expr *expr, uint64_t wanted)
{
    if (!expr_reads(expr, READS_CODE))
        return;
    if (expr->op == OP_FIELD) {
        sight->bits[expr->field->word] |= bits_deposit(&expr->field->bits, wanted);
    } else if (expr->op == OP_WORD) {
        sight->bits[expr->number] |= wanted;
    } else if (expr->op == OP_MODIFIER) {
        sight->modifiers |= (unsigned)expr->number;
    } else if (expr->op == OP_BIT_AND && !operand(expr, 1)->reads) {
        look_at(sight, operand(expr, 0), wanted & expr_eval(operand(expr, 1), NULL));
    } else if (expr->op == OP_BIT_AND && !operand(expr, 0)->reads) {
        look_at(sight, operand(expr, 1), wanted & expr_eval(operand(expr, 0), NULL));
    } else if (expr->op == OP_SHIFT_RIGHT && !operand(expr, 1)->reads) {
        look_at(sight, operand(expr, 0), evc_shift_left(wanted, expr_eval(operand(expr, 1), NULL)));
    } else {
        FOR_EACH (part, expr->operands)
            look_at(sight, *part, expr->op == OP_LET ? wanted : UINT64_MAX);
    }
}

/* All that decides which registers are written, and with what. */
static struct sight sight_of_writes(const struct pmu *pmu)
{
    struct sight sight = {0};

    FOR_EACH (bank, pmu->banks)
        look_at(&sight, (*bank)->start, UINT64_MAX);
    FOR_EACH (rule, pmu->rules) {
        look_at(&sight, rule->writes.count || rule->pair ? rule->when : NULL, UINT64_MAX);
        FOR_EACH (write, rule->writes) {
            look_at(&sight, write->place.reg_index, UINT64_MAX);
            look_at(&sight, write->place.field_index, UINT64_MAX);
            look_at(&sight, write->value, UINT64_MAX);
        }
    }
    return sight;
}

static struct sight with_conditions(const struct pmu *pmu, struct sight sight)
{
    FOR_EACH (rule, pmu->rules) {
        look_at(&sight, rule->when, UINT64_MAX);
        look_at(&sight, rule->require, UINT64_MAX);
        look_at(&sight, rule->needs, UINT64_MAX);
    }
    return sight;
}

static unsigned reads_of(const struct expr *expr)
{
    return expr ? expr->reads : 0;
}

/*
 * Whether a rule copies from `config` into a counter's own register, so that users will write the
 * registers. Without one, they may be described only as far as they make events conflict.
 */
static bool programs_counters(const struct pmu *pmu)
{
    FOR_EACH (rule, pmu->rules) {
        FOR_EACH (write, rule->writes) {
            const struct place *place = &write->place;
            unsigned reads =
                reads_of(place->reg_index) | reads_of(place->field_index) | reads_of(rule->when);
            struct sight sight = {0};

            look_at(&sight, write->value, UINT64_MAX);
            if (sight.bits[EVC_CONFIG] && (pmu->counters.count == 1 || reads & READS_COUNTER) &&
                !place->target->cells.items[0].reg->is_virtual)
                return true;
        }
    }
    return false;
}

static const struct name *first_to_set(const struct pmu *pmu, enum evc_word word, uint64_t bits)
{
    for (size_t i = 0; bits && i < pmu->names.count; i++) {
        const struct name *name = pmu->names.items[i];

        if (name->word[word] & bits && !(name->event ? name->event : name)->perf)
            return name;
    }
    return NULL;
}

static void check_field(const struct checker *checker, const struct field *field,
                        const struct sight *read, const struct sight *written, bool strict)
{
    bool is_open = field->modifier || field->raw_mask;
    uint64_t unread = field->bits.mask & ~read->bits[field->word];
    const struct name *name = first_to_set(checker->pmu, field->word, unread);
    enum check check = field->word == EVC_EXTRA ? CHECK_UNWRITTEN_FIELD : CHECK_IGNORED_FIELD;

    if (is_open && unread == field->bits.mask) {
        report(checker->diag, CHECK_IGNORED_MODIFIER, field->span,
               "no rule reads '%s', so it would change no register; use it in a rule, or remove it",
               field->name);
    } else if (!strict) {
        return;
    } else if (unread == field->bits.mask && name) {
        report(checker->diag, check, field->span,
               "no rule reads '%s', so the registers would lack what '%s' sets; use it in a rule",
               field->name, name->full);
        note(checker->diag, name->span, "'%s' is declared here", name->full);
    } else if (unread && (is_open || name)) {
        report(checker->diag, check, field->span,
               "no rule reads bits 0x%llx of '%s', so they would be lost; write all of it, or "
               "'require' that they are 0",
               (unsigned long long)bits_extract(&field->bits, unread), field->name);
    } else if (is_open && field->word == EVC_CONFIG &&
               !(field->bits.mask & written->bits[field->word])) {
        report(checker->diag, CHECK_UNWRITTEN_FIELD, field->span,
               "rules test '%s' but none writes it, so it would change no register; use it under "
               "'set'",
               field->name);
    }
}

void check_fields_are_read(const struct checker *checker)
{
    const struct pmu *pmu = checker->pmu;
    struct sight written = sight_of_writes(pmu);
    struct sight read = with_conditions(pmu, written);
    bool strict = programs_counters(pmu);
    bool has_registers = false;

    FOR_EACH (reg, pmu->regs)
        has_registers |= !(*reg)->is_virtual;
    if (!has_registers)
        return;
    EVC_EACH_BIT (bit, pmu->supports & ~read.modifiers)
        report(checker->diag, CHECK_IGNORED_MODIFIER, pmu->supports_spans[bit],
               "no rule reads '%s', so it would change no register; use it in a rule, or take it "
               "out of 'supports'",
               modifier_names[bit]);

    /* A field also has its use if it feeds a value, or picks an alternative. */
    struct sight used = read;
    FOR_EACH (value, pmu->values) {
        look_at(&used, value->when, UINT64_MAX);
        look_at(&used, value->value, UINT64_MAX);
    }
    FOR_EACH (member, pmu->members)
        for (int word = 0; word < EVC_WORDS; word++)
            if (member->bits.mask[word] != UINT64_MAX)
                used.bits[word] |= member->bits.mask[word];
    FOR_EACH (field, pmu->fields)
        check_field(checker, field, field->modifier || field->raw_mask ? &read : &used, &written,
                    strict);
}
