/* What every layer stands on, in place of a C library: bits, bounded text and refusals. */
#ifndef EVC_BASE_H
#define EVC_BASE_H

#include <evc/index.h>

/* A bundle holds the runtime in one file, and makes these static. */
#ifndef EVC_INTERNAL
#define EVC_INTERNAL
#endif

#ifdef __GNUC__
#define EVC_FORMAT(at) __attribute__((format(printf, at, (at) + 1)))
#define EVC_COLD __attribute__((cold, noinline))
#define EVC_OUT_OF_LINE __attribute__((noinline)) /* Keeps its frame off a quick path */
#else
#define EVC_FORMAT(at)
#define EVC_COLD
#define EVC_OUT_OF_LINE
#endif

/* For the steps that every event takes, which cost little more than a call would. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define EVC_INLINE __attribute__((always_inline)) inline
#else
#define EVC_INLINE inline
#endif

static inline unsigned evc_count_bits(uint64_t bits)
{
    unsigned count = 0;

    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* A later release may give spare members a meaning, with 0 for "not known". */
#define EVC_CLEAR_SPARE(filled)                                                              \
    for (size_t spare = 0; spare < sizeof(filled)->spare / sizeof *(filled)->spare; spare++) \
    (filled)->spare[spare] = 0

/* scan.c: reading text */

/* `volatile` keeps compilers from calling strlen(), which a bundle may not have. */
static inline size_t evc_length(const volatile char *text)
{
    size_t length = 0;

    while (text[length])
        length++;
    return length;
}

static inline bool evc_is_separator(char c)
{
    return c == ':' || c == '.';
}

/* Whether a name starts with the text, in any letter case, with `:` or `_` for `.`. */
EVC_INTERNAL bool evc_starts_alike(const char *name, const char *text, size_t length);

/* The same for all of the name. */
EVC_INTERNAL bool evc_same_name(const char *name, const char *text, size_t length);

/* False if there are no digits, one is not of this base, or the number passes 64 bits. */
EVC_INTERNAL bool evc_read_digits(const char *start, const char *end, unsigned base,
                                  uint64_t *value);

/* text.c: bounded text, and refusals */

/* How much of a user's text a message repeats. */
static inline int evc_quoted_length(const char *start, const char *end)
{
    return end - start < 120 ? (int)(end - start) : 120;
}

struct evc_text {
    char *buffer;
    size_t size;
    size_t length; /* Counts on past `size` */
};

EVC_INTERNAL struct evc_text evc_start_text(char *buffer, size_t size);

/* Takes %s, %.*s, %u, %llu and %llx. */
EVC_INTERNAL EVC_COLD void evc_print(struct evc_text *text, const char *format, ...) EVC_FORMAT(2);

/* Prints what goes before item `index` of `count` in a list: nothing, a comma or the word. */
EVC_INTERNAL EVC_COLD void evc_print_joint(struct evc_text *text, size_t index, size_t count,
                                           const char *word);

/* Resets the error, if there is one, starts its message and returns `status`. */
EVC_INTERNAL EVC_COLD int evc_refuse(struct evc_error *error, int status, const char *format, ...)
    EVC_FORMAT(3);

/* Continues an error's message. */
EVC_INTERNAL EVC_COLD struct evc_text evc_message(struct evc_error *error);

/* suggest.c: the names nearest to a misspelt one */

struct evc_suggestions {
    const char *text;
    size_t length;
    size_t count;
    const char *names[EVC_MAX_SUGGESTIONS];
    size_t distances[EVC_MAX_SUGGESTIONS];
};

EVC_INTERNAL void evc_start_suggestions(struct evc_suggestions *suggestions, const char *text,
                                        size_t length);
EVC_INTERNAL EVC_COLD void evc_consider(struct evc_suggestions *suggestions, const char *name);

/* How many to name: those much further off than the best would only distract. */
EVC_INTERNAL size_t evc_worth_naming(const struct evc_suggestions *suggestions);

/* Prints "; did you mean A or B?" and returns true if any name was near. */
EVC_INTERNAL EVC_COLD bool evc_print_suggestions(struct evc_text *text,
                                                 const struct evc_suggestions *suggestions);

#endif
