/* A word of an event string is any run of letters, digits, `_` and `-`. */
#ifndef EVC_WORD_H
#define EVC_WORD_H

#include "base/base.h"

#define EVC_IN_WORD(c)                                                                           \
    ((((c) | 0x20) >= 'a' && ((c) | 0x20) <= 'z') || ((c) >= '0' && (c) <= '9') || (c) == '_' || \
     (c) == '-')
#define EVC_CODE_OF(c) (EVC_IN_WORD(c) ? EVC_FOLDED(c) : 0)
#define EVC_4_CODES(c) \
    EVC_CODE_OF(c), EVC_CODE_OF((c) + 1), EVC_CODE_OF((c) + 2), EVC_CODE_OF((c) + 3)
#define EVC_16_CODES(c) \
    EVC_4_CODES(c), EVC_4_CODES((c) + 4), EVC_4_CODES((c) + 8), EVC_4_CODES((c) + 12)

/* Returns a character of a word as names are hashed, and 0 for any other. */
static inline unsigned evc_word_code(char c)
{
    static const unsigned char codes[256] = {[0x20] = EVC_16_CODES(0x20), EVC_16_CODES(0x30),
                                             EVC_16_CODES(0x40),          EVC_16_CODES(0x50),
                                             EVC_16_CODES(0x60),          EVC_16_CODES(0x70)};

    return codes[(unsigned char)c];
}

/* In scan.c */
EVC_INTERNAL const char *evc_skip_word(const char *text);

#endif
