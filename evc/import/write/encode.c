/* Turns a record into fields of the hardware. What cannot be said in them leaves the event out. */
#include <inttypes.h>

#include "import/write/writer.h"

struct encoder {
    struct draft *draft;
    const struct record *record;
    struct encoding *encoding;
};

static bool set_field(struct encoder encoder, const struct term *term, const struct field *field,
                      uint64_t value)
{
    struct draft *draft = encoder.draft;
    uint64_t earlier = bits_extract(&field->bits, encoder.encoding->word[field->word]);

    if (value > evc_low_bits(field->bits.width))
        return leave_out(draft, encoder.record, term->span,
                         "0x%" PRIx64 " needs %d bits, but the field '%s' of %s has %u", value,
                         64 - __builtin_clzll(value), field->name, draft->hardware.name,
                         field->bits.width);
    if (term->is_whole && earlier & ~value)
        return leave_out(draft, encoder.record, term->span,
                         "this makes '%s' 0x%" PRIx64 ", and another key 0x%" PRIx64, field->name,
                         value, earlier);
    add_bits(draft->arena, encoder.encoding, field, value);
    return true;
}

/* The catalog's row for a field whose excess bits lie in other fields of this hardware, or NULL. */
static const struct node *spill_of(const struct draft *draft, const struct field *field)
{
    const struct node *spill = catalog_get(draft->writer->catalog, "spills", field->name);
    struct node_list names = node_items(node_get(spill, "into"));

    FOR_EACH (name, names)
        if (!field_named(draft->hardware.pmu, name->text))
            return NULL;
    return spill;
}

/* Other keys may have set those fields already, and must agree. */
static bool set_excess(struct encoder encoder, const struct term *term, const struct node *spill,
                       uint64_t excess)
{
    struct node_list names = node_items(node_get(spill, "into"));
    struct term whole = {.span = term->span, .is_whole = true};
    uint64_t shift = 0;

    parse_numbers(node_get(spill, "at")->text, &shift, 1);

    uint64_t bits = excess << shift;
    uint64_t left = bits;
    FOR_EACH (name, names) {
        const struct field *field = field_named(encoder.draft->hardware.pmu, name->text);

        left &= ~field->bits.mask;
        if (bits & field->bits.mask & ~encoder.encoding->word[field->word] &&
            !set_field(encoder, &whole, field, bits_extract(&field->bits, bits)))
            return false;
    }
    return (!left && bits >> shift == excess) ||
           leave_out(encoder.draft, encoder.record, term->span,
                     "above its low byte, this has bits that no field of %s holds",
                     encoder.draft->hardware.name);
}

/* The excess of a field is set in a second pass, when all other keys have been. */
static bool set_term(struct encoder encoder, const struct term *term, bool sets_excess)
{
    struct draft *draft = encoder.draft;
    const struct field *field = NULL;

    FOR_EACH (name, term->fields)
        if (!field)
            field = field_named(draft->hardware.pmu, *name);
    if (!field)
        return !term->value || term->is_optional ||
               leave_out(draft, encoder.record, term->span, "%s has no field '%s'%s",
                         draft->hardware.name, term->fields.items[0],
                         draft->job->owner || draft->job->units.items[0]->model->vendor
                             ? ""
                             : "; say with --vendor whose events these are");

    uint64_t fitting = term->value & evc_low_bits(field->bits.width);
    const struct node *spill = fitting != term->value ? spill_of(draft, field) : NULL;
    if (sets_excess)
        return !spill || set_excess(encoder, term, spill, term->value >> field->bits.width);
    return set_field(encoder, term, field, spill ? fitting : term->value);
}

bool encode_record(struct draft *draft, const struct record *record, struct encoding *encoding)
{
    if (record->fault)
        return leave_out(draft, record, record->fault_span, "%s", record->fault);
    for (int sets_excess = 0; sets_excess <= 1; sets_excess++)
        FOR_EACH (term, record->terms)
            if (!set_term((struct encoder){draft, record, encoding}, term, sets_excess))
                return false;
    tidy_settings(draft->arena, draft->hardware.pmu, encoding);
    return place_record(draft, record, encoding);
}
