/* A PMU without its events, as JSON: its ids, fields, counters, registers and rules. */
#include "emit/json/writer.h"
#include "layout/layout.h"
#include "model/print.h"

static void put_expr(const struct writer *writer, const char *key, const struct expr *expr)
{
    json_optional(writer->json, key, expr_text(writer->arena, expr));
}

static void put_bits(struct json *json, const struct bits *bits)
{
    json_open(json, "bits", '[');
    for (const struct evc_run *run = bits->runs.items; run->width; run++) {
        json_open(json, NULL, '[');
        json_count(json, NULL, run->shift);
        json_count(json, NULL, run->shift + run->width - 1U);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void put_id(struct json *json, const struct id_pattern *id)
{
    json_optional(json, "vendor", id->vendor);
    for (size_t i = 0; i < id->ranges.count;) {
        uint32_t key = id->ranges.items[i].key;

        json_open(json, id_keys[key], '[');
        for (; i < id->ranges.count && id->ranges.items[i].key == key; i++) {
            json_open(json, NULL, '[');
            json_hex(json, NULL, id->ranges.items[i].low);
            json_hex(json, NULL, id->ranges.items[i].high);
            json_close(json, ']');
        }
        json_close(json, ']');
    }
}

void add_identity(struct json *json, const struct pmu *pmu)
{
    json_string(json, "name", pmu->name);
    json_optional(json, "title", pmu->title);
    json_optional(json, "license", pmu->license);
    json_optional(json, "perf", pmu->identity.perf_name);
    json_string(json, "kind", kind_names[pmu->kind]);
    json_string(json, "scope", scope_names[pmu->scope]);
    if (pmu->perf_type >= 0)
        json_count(json, "perf_type", (size_t)pmu->perf_type);
    json_open(json, "names", '[');
    for (size_t i = 1; i < pmu->identity.names.count; i++)
        json_string(json, NULL, pmu->identity.names.items[i].text);
    json_close(json, ']');
    json_open(json, "supports", '[');
    EVC_EACH_BIT (bit, pmu->supports)
        json_string(json, NULL, modifier_names[bit]);
    json_close(json, ']');
    json_open(json, "detect", '[');
    FOR_EACH (id, pmu->identity.ids) {
        json_open(json, NULL, '{');
        put_id(json, id);
        if (id->fallback)
            json_bool(json, "fallback", true);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_field(const struct writer *writer, const struct field *field)
{
    open_entry(writer, field->name, field->doc);
    json_string(writer->json, "in", evc_word_name(field->word));
    put_bits(writer->json, &field->bits);
    put_flag(writer, "modifier", field->modifier);
    if (field->spellings.count)
        json_strings(writer->json, "spellings", field->spellings);
    put_flag(writer, "raw_mask", field->raw_mask);
    put_flag(writer, "drop", field->drop);
    if (field->partner)
        json_string(writer->json, field->drop ? "stands_for" : "implies", field->partner->name);
    if (field->level)
        json_string(writer->json, field->excludes ? "not_level" : "level",
                    modifier_names[evc_lowest_bit(field->level)]);
}

static void put_counter(const struct writer *writer, const struct counter *counter)
{
    open_entry(writer, counter->name, counter->bank->doc);
    json_string(writer->json, "bank", counter->bank->name);
    json_count(writer->json, "index", counter->index);
    json_count(writer->json, "width", counter->width);
    if (counter->bank->has_address)
        json_hex(writer->json, "address", counter->address);
    if (counter->bank->probe)
        json_string(writer->json, "probe",
                    counter->bank->probe == EVC_PROBE_FIXED ? "fixed" : "general");
    put_expr(writer, "start", counter->bank->start);
}

static void put_cell(const struct writer *writer, const struct target *target,
                     const struct cell *cell)
{
    open_entry(writer, cell->name, cell->doc);
    json_string(writer->json, "target",
                arena_printf(writer->arena, "%s.%s", target->reg_name, target->field_name));
    if (target->reg_axis.indexed)
        json_count(writer->json, "register_index", cell->reg_index);
    if (target->field_axis.indexed)
        json_count(writer->json, "index", cell->field_index);
    put_bits(writer->json, &cell->bits);
    json_hex(writer->json, "default", bits_extract(&cell->bits, cell->reg->defaults));
    put_flag(writer, "merges", target->merges);
    put_flag(writer, "strobe", cell->reg->strobes & cell->bits.mask);
    put_flag(writer, "contested", target->claimed);
    json_close(writer->json, '}');
}

static void put_register(const struct writer *writer, struct reg *const *each)
{
    const struct reg *reg = *each;

    open_entry(writer, reg->name, reg->doc);
    if (reg->has_address)
        json_hex(writer->json, "address", reg->address);
    put_flag(writer, "virtual", reg->is_virtual);
    put_flag(writer, "always", reg->always);
    put_flag(writer, "enables", reg->enables);
    json_open(writer->json, "fields", '[');
    FOR_EACH (target, writer->pmu->targets)
        FOR_EACH (cell, (*target)->cells)
            if (cell->reg == reg)
                put_cell(writer, *target, cell);
    json_close(writer->json, ']');
}

static void put_let(const struct writer *writer, const struct let *let)
{
    open_entry(writer, let->name, NULL);
    put_expr(writer, "value", operand(let->value, 0));
}

static void put_writes(const struct writer *writer, const char *key, const struct rule *rule,
                       int branch)
{
    json_open(writer->json, key, '[');
    FOR_EACH (write, rule->writes) {
        if (write->branch != branch)
            continue;
        json_open(writer->json, NULL, '{');
        json_string(writer->json, "field", place_text(writer->arena, &write->place));
        put_expr(writer, "value", write->value);
        json_close(writer->json, '}');
    }
    json_close(writer->json, ']');
}

static void put_rule(const struct writer *writer, const struct rule *rule)
{
    open_entry(writer, rule->name, rule->doc);
    put_expr(writer, "when", rule->when);
    put_expr(writer, "require", rule->require);
    put_expr(writer, "needs", rule->needs);
    put_flag(writer, "leads", rule->leads);
    put_flag(writer, "pair", rule->pair);
    put_writes(writer, "set", rule, -1);
    json_open(writer->json, "either", '[');
    for (int branch = 0; branch < (int)rule->branch_count; branch++)
        put_writes(writer, NULL, rule, branch);
    json_close(writer->json, ']');
}

static void put_value(const struct writer *writer, const struct value *value)
{
    open_entry(writer, value->name, value->doc);
    put_expr(writer, "when", value->when);
    put_expr(writer, "value", value->value);
}

static void put_alternatives(const struct writer *writer)
{
    const struct pmu *pmu = writer->pmu;
    struct json *json = writer->json;

    json_open(json, "alternatives", '[');
    for (size_t i = 0; i < pmu->members.count; i++) {
        const struct evc_member *member = &pmu->members.items[i].bits;

        if (i == member->first)
            json_open(json, NULL, '[');
        json_open(json, NULL, '{');
        put_word_object(json, "mask", member->mask);
        put_word_object(json, "value", member->value);
        json_close(json, '}');
        if (i + 1 == (size_t)member->first + member->count)
            json_close(json, ']');
    }
    json_close(json, ']');
}

static void put_group(const struct writer *writer, const struct group *group)
{
    open_entry(writer, group->name, group->doc);
    json_open(writer->json, "events", '[');
    FOR_EACH (event, group->events)
        json_string(writer->json, NULL, event->text);
    json_close(writer->json, ']');
}

void add_hardware(struct json *json, struct arena *arena, const struct pmu *pmu,
                  bool with_descriptions)
{
    const struct writer *writer = &(struct writer){json, arena, pmu, with_descriptions};

    PUT_LIST(writer, "fields", pmu->fields, put_field);
    PUT_LIST(writer, "counters", pmu->counters, put_counter);
    PUT_LIST(writer, "registers", pmu->regs, put_register);
    PUT_LIST(writer, "let", pmu->lets, put_let);
    PUT_LIST(writer, "rules", pmu->rules, put_rule);
    PUT_LIST(writer, "values", pmu->values, put_value);
    put_alternatives(writer);
    PUT_LIST(writer, "groups", pmu->groups, put_group);
}
