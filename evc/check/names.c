/* Names that would stand in each other's way: in event strings, in C, or on the bus. */
#include <string.h>

#include "check/check.h"

static void check_shadow(const struct checker *checker, const char *name, struct span span,
                         bool is_mask)
{
    unsigned modifiers;
    enum evc_meaning meaning = evc_classify_word(name, &modifiers);

    if (meaning == EVC_MEANS_NUMBER)
        report(checker->diag, CHECK_NAME_COLLISION, span,
               "'%s' is how a raw %s is written, which could then never be reached; rename it",
               name, is_mask ? "mask" : "code");
    else if (!is_mask && meaning == EVC_MEANS_RAW_CODE && strpbrk(name, "0123456789"))
        report(checker->diag, CHECK_NAME_SHADOW, span,
               "'%s' hides the raw code that is written the same way; rename it", name);
    else if (is_mask && modifiers && !(modifiers & ~checker->pmu->supports))
        report(checker->diag, CHECK_NAME_SHADOW, span,
               "mask '%s' hides the standard modifier that is written the same way; rename it",
               name);
}

void check_shadows(const struct checker *checker)
{
    FOR_EACH (name, checker->pmu->names)
        check_shadow(checker, (*name)->name, (*name)->span, (*name)->event != NULL);
    FOR_EACH (alias, checker->pmu->aliases)
        check_shadow(checker, alias->name, alias->span, false);
}

static bool same_place(struct span a, struct span b)
{
    return a.source == b.source && a.line == b.line && a.column == b.column;
}

void check_symbols(const struct checker *checker)
{
    struct map symbols = {0};
    struct span reported = {0};

    FOR_EACH (constant, checker->pmu->constants) {
        const struct constant *other =
            map_add_text(checker->arena, &symbols, constant->symbol, constant);

        /* One macro serves two names that mean the same. */
        constant->repeats =
            other && other->value == constant->value && !other->body && !constant->body;

        /* The many constants of two groups collide all together. */
        if (other && !constant->repeats && !same_place(constant->span, reported)) {
            reported = constant->span;
            report(checker->diag, CHECK_NAME_COLLISION, constant->span,
                   "two names give the C identifier EVC_%s_%s; rename one, or give it a 'symbol' "
                   "of its own",
                   symbol_from(checker->arena, checker->pmu->name), constant->symbol);
            note(checker->diag, other->span, "the other is declared here");
        }
    }
}

struct addressee {
    uint64_t address;
    const char *name;
    struct span span;
};

static bool claim_address(const struct checker *checker, struct map *taken,
                          struct addressee addressee)
{
    const struct addressee *ours = arena_copy(checker->arena, &addressee, 1, sizeof addressee);
    const struct addressee *other =
        map_add(checker->arena, taken, &ours->address, sizeof ours->address, ours);

    if (other) {
        report(checker->diag, CHECK_ADDRESS_OVERLAP, ours->span,
               "%s is at address 0x%llx, as %s is, so one write would undo the other; check "
               "'address' and 'step'",
               ours->name, (unsigned long long)ours->address, other->name);
        note(checker->diag, other->span, "%s is declared here", other->name);
    }
    return !other;
}

/* Registers with no address are known by name. Beside some that have one, that is likely a slip. */
static void check_missing_addresses(const struct checker *checker)
{
    static const char message[] = "%s has no 'address' though other registers have, so it would be "
                                  "written at 0; give it one%s";
    const struct reg *last = NULL;
    bool any = false;

    FOR_EACH (reg, checker->pmu->regs)
        any |= (*reg)->has_address && !(*reg)->is_virtual;
    if (!any || checker->pmu->rules_broken)
        return;
    FOR_EACH (bank, checker->pmu->banks)
        if ((*bank)->start && !(*bank)->has_address)
            report(checker->diag, CHECK_MISSING_ADDRESS, (*bank)->span, message, (*bank)->name, "");
    FOR_EACH (each, checker->pmu->regs) {
        const struct reg *reg = *each;

        if (!reg->has_address && !reg->is_virtual &&
            !(last && last->declaration == reg->declaration))
            report(checker->diag, CHECK_MISSING_ADDRESS, reg->span, message, reg->name,
                   ", or mark it 'virtual: true'");
        last = reg;
    }
}

void check_addresses(const struct checker *checker)
{
    /* A register may stand for a counter, so that a rule can write the second of a pair. */
    struct map counters = {0};
    struct map registers = {0};

    /* An array at the wrong address is one slip, however many of its elements collide. */
    const struct bank *faulty_bank = NULL;
    size_t faulty_declaration = SIZE_MAX;

    FOR_EACH (counter, checker->pmu->counters)
        if (counter->bank->has_address && counter->bank->start && counter->bank != faulty_bank &&
            !claim_address(
                checker, &counters,
                (struct addressee){counter->address, counter->name, counter->bank->span}))
            faulty_bank = counter->bank;
    FOR_EACH (reg, checker->pmu->regs)
        if ((*reg)->has_address && !(*reg)->is_virtual &&
            (*reg)->declaration != faulty_declaration &&
            !claim_address(checker, &registers,
                           (struct addressee){(*reg)->address, (*reg)->name, (*reg)->span}))
            faulty_declaration = (*reg)->declaration;
    check_missing_addresses(checker);
}
