/* Everything that is written as expressions: `let`, start values, rules and `values`. */
#include "resolve/resolver.h"

static const char *const let_keys[] = {"value", "doc", "only", NULL};
static const char *const value_keys[] = {"value", "when", "doc", "only", NULL};
static const char *const rule_keys[] = {"doc",  "when",  "require", "set",  "either",
                                        "pair", "needs", "leads",   "only", NULL};

/* What the rules so far have used up. */
struct budget {
    size_t writes;
    unsigned route_bits;
    unsigned needs;
    bool rule_failed;
};

static bool check_reads(struct resolver *resolver, const struct expr *expr, struct span span,
                        unsigned forbidden)
{
    unsigned reads = expr ? expr->reads & forbidden : 0;

    if (reads)
        report(resolver->diag, CHECK_EXPRESSION, span,
               reads & READS_REGISTERS
                   ? "only 'values' can read a register field"
                   : "'needs', and the 'when' of 'needs' or 'either', cannot read n or a bank");
    return !reads;
}

/* Sets `*failed` on a fault. A NULL node is no fault. */
static const struct expr *read_expr(struct resolver *resolver, const struct node *node,
                                    unsigned forbidden, bool *failed)
{
    const struct expr *expr = node ? parse_expr(&resolver->scope, node) : NULL;

    if (node && (!expr || !check_reads(resolver, expr, node->span, forbidden))) {
        *failed = true;
        return NULL;
    }
    return expr;
}

static void resolve_lets(struct resolver *resolver)
{
    size_t errors = resolver->diag->errors;
    struct entry_list entries = section(resolver, "let");
    struct pmu *pmu = resolver->pmu;

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);

        if (!room_for(resolver, pmu->lets.count, LIMIT_RULES, entry->key.span, "`let` names"))
            break;
        if (definition && check_identifier(resolver->diag, entry->key.span, entry->key.text))
            PUSH(resolver->arena, pmu->lets,
                 (struct let){.name = entry->key.text,
                              .span = entry->key.span,
                              .text = main_value(resolver, entry, definition, let_keys)});
    }
    resolver->scope.symbols_missing |= resolver->diag->errors > errors;
    FOR_EACH (let, pmu->lets)
        declare_symbol(&resolver->scope, (struct symbol){let->name, let->span, NULL, let});
    FOR_EACH (let, pmu->lets)
        parse_let(&resolver->scope, let, let->span);
}

static void check_fit(struct resolver *resolver, const struct write *write,
                      const struct node *value)
{
    const struct pmu *pmu = resolver->pmu;
    const struct target *target = write->place.target;
    uint64_t least =
        expr_bounds(write->value, &(struct knowledge){.pmu = pmu, .counters = all_counters(pmu)})
            .low;
    unsigned width = 0;

    FOR_EACH (cell, target->cells)
        width = cell->bits.width > width ? cell->bits.width : width;
    if (least > evc_low_bits(width)) {
        report(resolver->diag, CHECK_FIELD_OVERFLOW, value->span,
               "this never fits %s, which holds at most %llu", target->name,
               (unsigned long long)evc_low_bits(width));
        note(resolver->diag, target->span, "the field is declared here");
    }
}

static void read_writes(struct resolver *resolver, const struct node *set, int branch,
                        struct rule *rule, struct budget *budget)
{
    struct entry_list entries = node_entries(set);

    read_map(resolver->diag, set, "register fields and their values");
    FOR_EACH (entry, entries) {
        struct write write = {.span = entry->key.span, .branch = branch};

        if (must_stop(resolver) || !room_for(resolver, budget->writes++, LIMIT_WRITES, write.span,
                                             "writes in the rules")) {
            budget->rule_failed = true;
            return;
        }

        bool failed = !parse_place(&resolver->scope, &entry->key, &write.place) ||
                      !check_reads(resolver, write.place.reg_index, write.span, READS_REGISTERS) ||
                      !check_reads(resolver, write.place.field_index, write.span, READS_REGISTERS);
        write.value = read_expr(resolver, &entry->value, READS_REGISTERS, &failed);
        budget->rule_failed |= failed;
        if (!failed) {
            check_fit(resolver, &write, &entry->value);
            PUSH(resolver->arena, rule->writes, write);
        }
    }
}

static void read_branches(struct resolver *resolver, const struct node *either, struct rule *rule,
                          struct budget *budget)
{
    struct node_list branches = node_items(either);

    if (either && either->kind != NODE_BROKEN && (either->kind != NODE_LIST || !branches.count)) {
        report(resolver->diag, CHECK_BAD_VALUE, either->span,
               "'either' takes a list of sets, each after a '-'");
        return;
    }
    FOR_EACH (branch, branches)
        read_writes(resolver, branch, (int)rule->branch_count++, rule, budget);
    if (rule->branch_count < 2)
        return;

    /* The first rule gets the highest bits, so that routes rank as their branches do. */
    unsigned bits = 32 - (unsigned)__builtin_clz(rule->branch_count - 1);
    if (!room_for(resolver, budget->route_bits + bits - 1, LIMIT_ROUTE_BITS, either->span,
                  "two-way choices under 'either'"))
        return;
    budget->route_bits += bits;
    rule->route_mask = (uint32_t)evc_low_bits(bits) << (LIMIT_ROUTE_BITS - budget->route_bits);
}

static void read_rule(struct resolver *resolver, const struct entry *entry,
                      const struct node *definition, struct budget *budget)
{
    struct diag *diag = resolver->diag;
    const struct node *either = node_get(definition, "either");
    const struct node *needs = node_get(definition, "needs");
    struct rule rule = {
        .name = entry->key.text, .span = entry->key.span, .index = resolver->pmu->rules.count};
    size_t errors = diag->errors;

    budget->rule_failed = false;
    if (!check_event_name(resolver, &entry->key, false) || !read_map(diag, definition, "a rule"))
        return;
    check_keys(diag, definition, rule_keys);
    rule.doc = read_doc(resolver, definition);
    rule.when =
        read_expr(resolver, node_get(definition, "when"),
                  READS_REGISTERS | (either || needs ? READS_COUNTER : 0), &budget->rule_failed);
    rule.require =
        read_expr(resolver, node_get(definition, "require"), READS_REGISTERS, &budget->rule_failed);
    rule.needs = read_expr(resolver, needs, READS_REGISTERS | READS_COUNTER, &budget->rule_failed);
    rule.pair = read_flag(diag, node_get(definition, "pair"));
    rule.leads = read_flag(diag, node_get(definition, "leads"));
    if (rule.leads && !needs)
        report(diag, CHECK_MISSING_KEY, rule.span, "'leads' is for a rule with 'needs'");
    read_writes(resolver, node_get(definition, "set"), -1, &rule, budget);
    read_branches(resolver, either, &rule, budget);
    if (rule.needs)
        room_for(resolver, budget->needs, LIMIT_NEEDS, needs->span, "rules with 'needs'");
    if (budget->rule_failed || diag->errors > errors)
        return;
    if (rule.needs)
        rule.needs_bit = budget->needs++;
    if (!rule.require && !rule.needs && !rule.pair && !rule.writes.count)
        report(diag, CHECK_MISSING_KEY, rule.span,
               "rule '%s' does nothing; give it require, set, either, pair or needs", rule.name);
    PUSH(resolver->arena, resolver->pmu->rules, rule);
}

static void resolve_values(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "values");

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct value value = {.name = entry->key.text, .span = entry->key.span};
        bool failed = false;

        if (!definition || !check_identifier(resolver->diag, value.span, value.name))
            continue;
        if (!room_for(resolver, resolver->pmu->values.count, EVC_MAX_VALUES, value.span, "values"))
            return;
        value.value =
            read_expr(resolver, main_value(resolver, entry, definition, value_keys), 0, &failed);
        value.when = read_expr(resolver, node_get(definition, "when"), 0, &failed);
        value.doc = read_doc(resolver, definition);
        if (value.value && !failed)
            PUSH(resolver->arena, resolver->pmu->values, value);
    }
}

void resolve_rules(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "rules");
    struct pmu *pmu = resolver->pmu;
    struct budget budget = {0};

    resolve_lets(resolver);
    FOR_EACH (bank, pmu->banks)
        (*bank)->start =
            read_expr(resolver, (*bank)->start_text, READS_REGISTERS, &budget.rule_failed);
    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);

        if (!room_for(resolver, pmu->rules.count, LIMIT_RULES, entry->key.span, "rules"))
            break;
        if (definition)
            read_rule(resolver, entry, definition, &budget);
    }
    FOR_EACH (rule, pmu->rules) {
        rule->route_mask >>= LIMIT_ROUTE_BITS - budget.route_bits;
        rule->route_shift = rule->route_mask ? evc_lowest_bit(rule->route_mask) : 0;
    }
    resolve_values(resolver);
}
