/* The three layers of encoding: a register's value, and perf's attr with few modifiers or all. */
#include <inttypes.h>
#include <linux/perf_event.h>
#include <stdlib.h>

#include "standin.h"

/* Linux 6.3 added it, and our own headers may be older. */
enum {
    CONFIG3_OFFSET = 128
};

union any_attr {
    struct perf_event_attr known;
    uint64_t words[CONFIG3_OFFSET / sizeof(uint64_t) + 1];
};

/* Returns enum evc_modifier bits. A string that names any level drops the caller's. */
static unsigned settle_levels(const struct request *request, int rings)
{
    unsigned named = request->perf.given & LEVELS;
    unsigned levels = 0;
    struct modifier modifier;

    for (unsigned i = 0; i <= PERF_HYPERVISOR; i++)
        if (has(&request->perf, i) && request->perf.values[i])
            levels |= BIT(i);
    for (unsigned i = 0; i < MAX_MODIFIERS && request->own.given >> i; i++) {
        if (has(&request->own, i) && request->names->get_modifier(request->pmu, i, &modifier)) {
            named |= modifier.level & LEVELS;
            levels |= request->own.values[i] ? modifier.level : 0;
        }
    }
    if (!named)
        levels |= (rings & RING_USER ? EVC_USER : 0U) | (rings & RING_KERNEL ? EVC_KERNEL : 0U) |
                  (rings & RING_HYPERVISOR ? EVC_HYPERVISOR : 0U);
    return levels & (request->pmu->levels | EVC_GUEST);
}

static int encode(const char *text, enum layer layer, struct request *request)
{
    int result = parse(text, layer, request);

    if (result == SUCCESS)
        result = request->deferred ? request->deferred : request->names->finish(request);
    if (options.verbose && result == SUCCESS)
        fprintf(options.log, "[config=%#" PRIx64 " config1=%#" PRIx64 " pmu=%s] %s\n",
                request->word[0], request->word[1], request->pmu->name, text);
    if (options.debug && result < 0)
        fprintf(options.log, "evc's libpfm: %s: %s\n", text, pfm_strerror(result));
    return result;
}

static uint64_t register_value(const struct request *request, unsigned levels)
{
    static const unsigned order[] = {EVC_USER, EVC_KERNEL, EVC_HYPERVISOR, EVC_GUEST};
    const struct register_bits *bits = &request->pmu->bits;
    uint64_t value = request->word[0] | bits->always;

    for (size_t i = 0; i < LENGTH(order); i++)
        value |= levels & order[i] ? bits->with[i] : bits->without[i];
    return value;
}

static int encode_raw(const char *text, int rings, struct raw_argument *argument)
{
    struct request request;
    int result = check_size(argument, argument->size, sizeof *argument);
    int count = PERF_WORDS;

    if (result < 0 || (result = encode(text, LAYER_RAW, &request)) < 0)
        return result;
    while (count > 1 && !request.word[count - 1])
        count--;
    if (argument->codes && argument->count < count)
        return TOO_SMALL;

    unsigned levels = settle_levels(&request, rings);
    uint64_t *codes = argument->codes ? argument->codes : malloc((size_t)count * sizeof *codes);
    if (!codes || (argument->fstr && !(*argument->fstr = spell_out(&request, levels, NULL)))) {
        if (!argument->codes)
            free(codes);
        return NO_MEMORY;
    }
    codes[0] = register_value(&request, levels);
    for (int i = 1; i < count; i++)
        codes[i] = request.word[i];
    argument->codes = codes;
    argument->count = count;
    argument->idx = index_of(&request);
    return SUCCESS;
}

static uint64_t value_or(const struct settings *settings, unsigned index, uint64_t otherwise)
{
    return has(settings, index) ? settings->values[index] : otherwise;
}

static int set_sampling(const struct settings *perf, struct perf_event_attr *attr)
{
    if (has(perf, PERF_PERIOD) || has(perf, PERF_FREQUENCY)) {
        attr->sample_period = value_or(perf, PERF_PERIOD, value_or(perf, PERF_FREQUENCY, 0));
        attr->freq |= has(perf, PERF_FREQUENCY);
        if (!attr->sample_period || (has(perf, PERF_PERIOD) && has(perf, PERF_FREQUENCY)))
            return BAD_VALUE;
    }
    attr->precise_ip =
        value_or(perf, PERF_PRECISE, value_or(perf, PERF_SAMPLED, attr->precise_ip)) & 3;
    return SUCCESS;
}

static void set_filters(const struct request *request, unsigned levels,
                        struct perf_event_attr *attr)
{
    const struct settings *perf = &request->perf;
    unsigned excluded = request->pmu->levels & ~levels;

    attr->exclude_user = (excluded & EVC_USER) != 0;
    attr->exclude_kernel = (excluded & EVC_KERNEL) != 0;
    attr->exclude_hv = (excluded & EVC_HYPERVISOR) != 0;
    attr->exclude_guest = request->pmu->levels && !has(perf, PERF_GUEST);
    attr->exclude_host = has(perf, PERF_GUEST) && !has(perf, PERF_HOST);
    attr->exclusive = value_or(perf, PERF_EXCLUSIVE, attr->exclusive) & 1;
    attr->pinned = value_or(perf, PERF_PINNED, 0) & 1;
}

/* What the event does not set stays as the caller had it. Refuses what `size` has no room for. */
static int set_words(const struct request *request, size_t size, union any_attr *attr)
{
    static const size_t offsets[PERF_WORDS] = {
        offsetof(struct perf_event_attr, config), offsetof(struct perf_event_attr, config1),
        offsetof(struct perf_event_attr, config2), CONFIG3_OFFSET};

    attr->known.config = request->word[0];
    for (size_t i = 1; i < PERF_WORDS; i++) {
        if (request->word[i] && size < offsets[i] + sizeof(uint64_t))
            return TOO_SMALL;
        if (request->word[i])
            attr->words[offsets[i] / sizeof(uint64_t)] = request->word[i];
    }
    return SUCCESS;
}

/* In fixed pieces, since gcc makes a slow string instruction of a short copy of unknown length. */
static void copy_attr(void *to, const void *from, size_t size)
{
    enum {
        PIECE = 8
    };
    size_t done = 0;

    for (; done + PIECE <= size; done += PIECE)
        memcpy((char *)to + done, (const char *)from + done, PIECE);
    for (; done < size; done++)
        ((char *)to)[done] = ((const char *)from)[done];
}

static int encode_perf(const char *text, int rings, enum layer layer,
                       struct perf_argument *argument)
{
    struct request request;
    union any_attr attr;
    int result = argument->attr ? check_size(argument, argument->size, sizeof *argument) : INVALID;

    if (result < 0 || (result = encode(text, layer, &request)) < 0)
        return result;

    int64_t type = request.type >= 0 ? request.type : perf_type_of(request.pmu);
    if (type < 0)
        return NOT_SUPPORTED;

    /* The caller's struct may be shorter or longer than ours, and is left alone on a refusal. */
    size_t size = argument->attr->size ? argument->attr->size : PERF_ATTR_SIZE_VER0;
    size = size < sizeof attr ? size : sizeof attr;
    memset(&attr, 0, PERF_ATTR_SIZE_VER0);
    copy_attr(&attr, argument->attr, size);
    if ((result = set_sampling(&request.perf, &attr.known)) < 0 ||
        (result = set_words(&request, size, &attr)) < 0)
        return result;

    unsigned levels = settle_levels(&request, rings);
    attr.known.type = (uint32_t)type;
    set_filters(&request, levels, &attr.known);
    if (argument->fstr && !(*argument->fstr = spell_out(&request, levels, &attr.known)))
        return NO_MEMORY;
    copy_attr(argument->attr, &attr, size);
    argument->idx = index_of(&request);
    argument->cpu = has(&request.perf, PERF_CPU) ? (int)request.perf.values[PERF_CPU] : -1;
    return SUCCESS;
}

int pfm_get_os_event_encoding(const char *text, int rings, int layer, void *argument)
{
    if (!options.initialized)
        return NOT_INITIALIZED;
    if (!text || !argument || rings & ~RINGS)
        return INVALID;
    if (layer < 0 || layer >= LAYERS)
        return NOT_SUPPORTED;
    return layer == LAYER_RAW ? encode_raw(text, rings, argument)
                              : encode_perf(text, rings, (enum layer)layer, argument);
}

int pfm_get_perf_event_encoding(const char *text, int rings, struct perf_event_attr *attr,
                                char **fstr, int *index)
{
    struct perf_argument argument = {.attr = attr, .fstr = fstr};
    int result = pfm_get_os_event_encoding(text, rings, LAYER_PERF_EXTENDED, &argument);

    if (result == SUCCESS && index)
        *index = argument.idx;
    return result;
}

int pfm_get_event_encoding(const char *text, int rings, char **fstr, int *index, uint64_t **codes,
                           int *count)
{
    if (!text || !codes || !count || (*codes && !*count))
        return INVALID;

    struct raw_argument argument = {.codes = *codes, .fstr = fstr, .count = *count};
    int result = pfm_get_os_event_encoding(text, rings, LAYER_RAW, &argument);
    if (result < 0)
        return result;
    *codes = argument.codes;
    *count = argument.count;
    if (index)
        *index = argument.idx;
    return SUCCESS;
}
