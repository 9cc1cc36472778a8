/*
 * The part of the table layout that generated code does not need: how names, codes and ids are
 * found. The compiler that lays tables out and the runtime that reads them must agree on it.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_INDEX_H
#define EVC_INDEX_H

#include <evc/checker.h>

enum {
    EVC_LONGEST_NAME = 200,  /* Of an event, a mask or an alias */
    EVC_LONGEST_TERM = 400,  /* Of an event string in a formula */
    EVC_SLOT_ENTRY_BITS = 20 /* A name slot is the hash's low bits over entry + 1 */
};

#define EVC_HASH_FACTOR UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t evc_mix(uint64_t hash, uint64_t value)
{
    return ((hash << 23 | hash >> 41) ^ value) * EVC_HASH_FACTOR;
}

static inline uint32_t evc_finish_hash(uint64_t hash)
{
    return (uint32_t)((hash ^ hash >> 32) * EVC_HASH_FACTOR >> 32);
}

/* A name is hashed as it is read, in any letter case. What joins its words counts as `_`. */
#define EVC_FOLDED(c) ((c) | 0x20)
#define EVC_JOINT EVC_FOLDED('_')

static inline uint64_t evc_hash_on(uint64_t hash, unsigned folded)
{
    return (hash << 7 | hash >> 57) + folded;
}

/* Takes a character off again. */
static inline uint64_t evc_hash_back(uint64_t hash, unsigned folded)
{
    return (hash - folded) >> 7 | (hash - folded) << 57;
}

static inline uint64_t evc_hash_text(const char *text, size_t length)
{
    uint64_t hash = 0;

    for (size_t i = 0; i < length; i++)
        hash = evc_hash_on(hash, text[i] == '.' || text[i] == ':'
                                     ? EVC_JOINT
                                     : EVC_FOLDED((unsigned char)text[i]));
    return hash;
}

/* The same for all spellings of a whole name: `EVENT`, `EVENT.MASK` or an alias. */
static inline uint32_t evc_hash_name(const char *text, size_t length)
{
    return evc_finish_hash(evc_hash_text(text, length));
}

/* What a word of one character sets in `short_words`. An empty word has 0 for its character. */
static inline uint32_t evc_short_word_bit(unsigned c)
{
    return UINT32_C(1) << (c & 31);
}

static inline uint32_t evc_hash_code(const uint64_t key_bits[EVC_WORDS],
                                     const uint64_t words[EVC_WORDS])
{
    uint64_t hash = 0;

    for (int word = EVC_CONFIG; word < EVC_EXTRA; word++)
        hash = evc_mix(hash, words[word] & key_bits[word]);
    return evc_finish_hash(hash);
}

/* Its high bits place a hash in a table of any size. */
static inline uint32_t evc_place_of_hash(uint32_t hash, uint32_t size)
{
    return (uint32_t)((uint64_t)hash * size >> 32);
}

static inline uint32_t evc_first_member_slot(const struct evc_tables *tables, uint64_t config,
                                             uint32_t size)
{
    return evc_place_of_hash(evc_finish_hash(config & tables->member_bits), size);
}

/* The first member of a class of alternatives that the words match, or NULL. */
static inline const struct evc_member *evc_find_member(const struct evc_tables *tables,
                                                       const uint64_t words[EVC_WORDS])
{
    const uint16_t *slots = evc_table_member_slots(tables);
    uint32_t count = tables->member_slots.count;

    if (!count)
        return NULL;
    for (uint32_t i = evc_first_member_slot(tables, words[EVC_CONFIG], count); slots[i];
         i = i + 1 < count ? i + 1 : 0) {
        const struct evc_member *member = &evc_table_members(tables)[slots[i] - 1];
        int word = 0;

        while (word < EVC_WORDS && (words[word] & member->mask[word]) == member->value[word])
            word++;
        if (word == EVC_WORDS)
            return member;
    }
    return NULL;
}

static inline void evc_apply_member(const struct evc_member *member, uint64_t words[EVC_WORDS])
{
    for (int word = 0; word < EVC_WORDS; word++)
        words[word] = (words[word] & ~member->mask[word]) | member->value[word];
}

/* What one name, or one kind of id, sets in a filter of struct evc_pmu: a bit in each quarter. */
static inline uint64_t evc_filter_bits(uint32_t hash)
{
    uint64_t bits = 0;

    for (unsigned quarter = 0; quarter < 4; quarter++)
        bits |= evc_bit(16 * quarter + (hash >> (16 + 4 * quarter) & 15));
    return bits;
}

#define EVC_ANY_VALUE UINT64_MAX

static inline bool evc_is_filtered_by_value(unsigned key)
{
    return key == EVC_ID_FAMILY || key == EVC_ID_IMPLEMENTER;
}

/* Ids with this value of a key, and this value of the key after it: a family and its model, say. */
static inline uint64_t evc_id_filter_bits(unsigned key, uint64_t value, uint64_t next_value)
{
    return evc_filter_bits(evc_finish_hash(evc_mix(evc_mix(evc_mix(1, key), value), next_value)));
}

struct evc_id_ranges {
    const struct evc_id_range *items;
    size_t count;
    bool has_vendor;
};

/* The first key of the kind of id that the ranges are about, or EVC_ID_KEYS if they take any. */
static inline unsigned evc_id_architecture(struct evc_id_ranges ranges)
{
    unsigned key = ranges.has_vendor ? (unsigned)EVC_ID_FAMILY
                   : ranges.count    ? ranges.items[0].key
                                     : (unsigned)EVC_ID_KEYS;

    while (key != EVC_ID_FAMILY && key != EVC_ID_IMPLEMENTER && key != EVC_ID_PVR &&
           key != EVC_ID_MVENDORID && key != EVC_ID_MACHINE && key != EVC_ID_KEYS)
        key--;
    return key;
}

/* Whether an id could match both lists of ranges, with one key left out of account. */
static inline bool evc_ranges_overlap(struct evc_id_ranges a, struct evc_id_ranges b,
                                      enum evc_id_key ignored)
{
    unsigned in_both = 0;
    unsigned met = 1U << ignored;

    for (size_t i = 0; i < a.count; i++) {
        for (size_t j = 0; j < b.count; j++) {
            if (a.items[i].key != b.items[j].key)
                continue;
            in_both |= 1U << a.items[i].key;
            if (a.items[i].low <= b.items[j].high && b.items[j].low <= a.items[i].high)
                met |= 1U << a.items[i].key;
        }
    }
    return !(in_both & ~met) &&
           (evc_id_architecture(a) == evc_id_architecture(b) ||
            evc_id_architecture(a) == EVC_ID_KEYS || evc_id_architecture(b) == EVC_ID_KEYS);
}

#endif
