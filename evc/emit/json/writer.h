/* What the files of the JSON document share. */
#ifndef EVC_EMIT_JSON_WRITER_H
#define EVC_EMIT_JSON_WRITER_H

#include "emit/json/document.h"

struct writer {
    struct json *json;
    struct arena *arena;
    const struct pmu *pmu;
    bool with_descriptions;
};

static inline void put_doc(const struct writer *writer, const char *doc)
{
    json_optional(writer->json, "doc", writer->with_descriptions ? doc : NULL);
}

static inline void open_entry(const struct writer *writer, const char *name, const char *doc)
{
    json_open(writer->json, NULL, '{');
    json_string(writer->json, "name", name);
    put_doc(writer, doc);
}

static inline void put_flag(const struct writer *writer, const char *key, bool value)
{
    if (value)
        json_bool(writer->json, key, true);
}

static inline void put_words(struct json *json, const uint64_t *words)
{
    for (int word = 0; word < EVC_WORDS; word++)
        if (word == EVC_CONFIG || words[word])
            json_hex(json, evc_word_name((enum evc_word)word), words[word]);
}

static inline void put_word_object(struct json *json, const char *key, const uint64_t *words)
{
    json_open(json, key, '{');
    put_words(json, words);
    json_close(json, '}');
}

/* `put` opens an entry and fills it. */
#define PUT_LIST(writer, key, list, put)     \
    do {                                     \
        json_open((writer)->json, key, '['); \
        FOR_EACH (item, list) {              \
            put(writer, item);               \
            json_close((writer)->json, '}'); \
        }                                    \
        json_close((writer)->json, ']');     \
    } while (0)

#endif
