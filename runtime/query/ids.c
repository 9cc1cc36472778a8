/* Processors' ids as text: our own forms, and those of perf's PERF_CPUID. */
#include "query/ids.h"

void evc_clear_id(struct evc_id *id)
{
    *id = (struct evc_id){.known = 0};
}

void evc_set_midr(struct evc_id *id, uint64_t midr)
{
    evc_set_key(id, EVC_ID_IMPLEMENTER, midr >> 24 & 0xff);
    evc_set_key(id, EVC_ID_PART, midr >> 4 & 0xfff);
}

void evc_set_keys(struct evc_id *id, enum evc_id_key first, const uint64_t *values, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        evc_set_key(id, (enum evc_id_key)(first + i), values[i]);
}

/* Each of these moves `*text` past what it takes, if it is there. */

static bool take_literal(const char **text, const char *literal)
{
    size_t length = evc_length(literal);

    if (evc_length(*text) < length || !evc_same_name(literal, *text, length))
        return false;
    *text += length;
    return true;
}

static bool take_number(const char **text, unsigned base, uint64_t *value)
{
    const char *start = *text;

    if (base == 16)
        take_literal(&start, "0x");

    const char *end = start;
    while (*end && *end != '-' && *end != ',')
        end++;
    if (!evc_read_digits(start, end, base, value))
        return false;
    *text = end;
    return true;
}

static bool take_key(const char **text, const char *label, unsigned base, struct evc_id *id,
                     enum evc_id_key key)
{
    const char *rest = *text;
    uint64_t value;

    if (!take_literal(&rest, label) || !take_number(&rest, base, &value))
        return false;
    evc_set_key(id, key, value);
    *text = rest;
    return true;
}

static bool read_x86_id(const char *text, struct evc_id *id)
{
    size_t length = 0;

    for (; *text != '-'; text++) {
        if (*text < ' ' || *text > '~' || length + 1 == sizeof id->vendor)
            return false;
        id->vendor[length++] = *text;
    }
    if (!length || !take_key(&text, "-", 10, id, EVC_ID_FAMILY) ||
        !take_key(&text, "-", 16, id, EVC_ID_MODEL))
        return false;
    take_key(&text, "-", 16, id, EVC_ID_STEPPING);
    take_key(&text, ",core_type=", 16, id, EVC_ID_CORE_TYPE);
    take_key(&text, ",native_model=", 16, id, EVC_ID_NATIVE_MODEL);
    return !*text;
}

/* perf gives either register bare. Only Arm's has both a maker's letter and 0xf in bits 16..19. */
static bool read_register_id(const char *text, struct evc_id *id)
{
    bool is_midr = take_literal(&text, "midr=");
    bool is_pvr = !is_midr && take_literal(&text, "pvr=");
    size_t digits = evc_length(text) - (text[0] && (text[1] | 0x20) == 'x' ? 2 : 0);
    uint64_t value;

    if (!take_number(&text, 16, &value) || *text || (!is_midr && !is_pvr && digits < 8))
        return false;
    if (is_midr || (!is_pvr && value >> 24 && (digits > 8 || (value >> 16 & 0xf) == 0xf)))
        evc_set_midr(id, value);
    else if (value <= UINT32_MAX)
        evc_set_key(id, EVC_ID_PVR, value >> 16);
    return id->known != 0;
}

static bool read_riscv_id(const char *text, struct evc_id *id)
{
    take_literal(&text, "riscv=");
    return take_key(&text, "", 16, id, EVC_ID_MVENDORID) &&
           take_key(&text, "-", 16, id, EVC_ID_MARCHID) &&
           take_key(&text, "-", 16, id, EVC_ID_MIMPID) && !*text;
}

/* perf's form goes on with the model and the version of the counter facility. */
static bool read_s390_id(const char *text, struct evc_id *id)
{
    if (take_key(&text, "machine=", 10, id, EVC_ID_MACHINE))
        return !*text;
    return take_key(&text, "IBM,", 10, id, EVC_ID_MACHINE) && *text != '-';
}

static bool read_id(const char *text, struct evc_id *id)
{
    const char *rest = text;

    if (read_s390_id(text, id) || (!id->known && read_register_id(text, id)))
        return true;
    if (take_literal(&rest, "riscv=") || take_literal(&rest, "0x"))
        return read_riscv_id(text, id);
    return !id->known && read_x86_id(text, id);
}

int evc_parse_id(const char *text, struct evc_id *id, struct evc_error *error)
{
    if (!id)
        return evc_refuse(error, EVC_INVALID, "there is nowhere to store the id");
    evc_clear_id(id);
    if (text && read_id(text, id))
        return EVC_OK;
    evc_clear_id(id);
    return evc_refuse(error, EVC_INVALID,
                      "an id is VENDOR-FAMILY-MODEL-STEPPING (decimal family, the rest hex), "
                      "midr=0x..., pvr=0x..., riscv=VENDOR-ARCH-IMPL or machine=TYPE");
}

static void print_key(struct evc_text *text, const char *format, const struct evc_id *id,
                      enum evc_id_key key)
{
    if (evc_has_key(id, key))
        evc_print(text, format, (unsigned long long)id->value[key]);
}

void evc_print_id(struct evc_text *text, const struct evc_id *id)
{
    unsigned long long values[EVC_ID_KEYS];

    for (int key = 0; key < EVC_ID_KEYS; key++)
        values[key] = evc_has_key(id, (enum evc_id_key)key) ? id->value[key] : 0;
    if (evc_has_key(id, EVC_ID_IMPLEMENTER)) {
        evc_print(text, "midr=0x%llx",
                  values[EVC_ID_IMPLEMENTER] << 24 | 0xf0000 | values[EVC_ID_PART] << 4);
    } else if (evc_has_key(id, EVC_ID_PVR)) {
        evc_print(text, "pvr=0x%llx", values[EVC_ID_PVR] << 16);
    } else if (evc_has_key(id, EVC_ID_MVENDORID)) {
        evc_print(text, "riscv=0x%llx-0x%llx-0x%llx", values[EVC_ID_MVENDORID],
                  values[EVC_ID_MARCHID], values[EVC_ID_MIMPID]);
    } else if (evc_has_key(id, EVC_ID_MACHINE)) {
        evc_print(text, "machine=%llu", values[EVC_ID_MACHINE]);
    } else {
        evc_print(text, "%s-%llu-%llx", id->vendor, values[EVC_ID_FAMILY], values[EVC_ID_MODEL]);
        print_key(text, "-%llx", id, EVC_ID_STEPPING);
        print_key(text, ",core_type=0x%llx", id, EVC_ID_CORE_TYPE);
        print_key(text, ",native_model=0x%llx", id, EVC_ID_NATIVE_MODEL);
    }
}

size_t evc_format_id(const struct evc_id *id, char *buffer, size_t size)
{
    struct evc_text text = evc_start_text(buffer, size);

    if (id)
        evc_print_id(&text, id);
    return text.length;
}

int evc_refuse_id(const struct evc_id *id, struct evc_error *error)
{
    if (!id || !id->known)
        return evc_refuse(error, EVC_UNKNOWN, "the processor's id is not known");
    if (error) {
        evc_refuse(error, EVC_UNKNOWN, "no PMU is known for ");

        struct evc_text message = evc_message(error);
        evc_print_id(&message, id);
    }
    return EVC_UNKNOWN;
}
