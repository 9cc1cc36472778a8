#include "emit/c/text.h"

#include <ctype.h>
#include <string.h>

static bool needs_octal(unsigned char c)
{
    return c < ' ' || c > '~';
}

/* How much of a text is printable ASCII other than `?` and these two. */
static size_t plain_length(const char *text, char special, char other_special)
{
    const char *at = text;

    while (!needs_octal((unsigned char)*at) && *at != '?' && *at != special && *at != other_special)
        at++;
    return (size_t)(at - text);
}

static void put_characters(FILE *out, const char *text)
{
    fputs("{", out);
    for (size_t i = 0; text[i]; i++) {
        unsigned char c = (unsigned char)text[i];

        fputs(i % 16 ? " " : "\n            ", out);
        fprintf(out, needs_octal(c) || c == '\'' || c == '\\' ? "'\\%03o'," : "'%c',", c);
    }
    fputs(" 0}", out);
}

void put_string(FILE *out, const char *text)
{
    if (strlen(text) > LONGEST_LITERAL) {
        put_characters(out, text);
        return;
    }
    putc_unlocked('"', out);
    for (const char *at = text; *at; at++) {
        size_t plain = plain_length(at, '"', '\\');

        fwrite_unlocked(at, 1, plain, out);
        at += plain;
        if (!*at)
            break;

        /* Three octal digits cannot swallow a digit after them, and `??` could start a trigraph. */
        if (needs_octal((unsigned char)*at))
            fprintf(out, *at == '\n' ? "\\n" : "\\%03o", (unsigned char)*at);
        else
            fprintf(out, *at != '?' || (at > text && at[-1] == '?') ? "\\%c" : "%c", *at);
    }
    putc_unlocked('"', out);
}

void put_number(FILE *out, uint64_t value, bool hex)
{
    char digits[sizeof "18446744073709551615"];
    char *start = digits + sizeof digits;

    do
        *--start = "0123456789abcdef"[hex ? value % 16 : value % 10];
    while ((value = hex ? value / 16 : value / 10));
    if (hex) {
        *--start = 'x';
        *--start = '0';
    }
    fwrite_unlocked(start, 1, (size_t)(digits + sizeof digits - start), out);
}

void put_pieces(FILE *out, const char *const *pieces)
{
    for (; *pieces; pieces++)
        fputs_unlocked(*pieces, out);
}

/* These turn the direction of text, so that code could look other than it is. */
static bool is_direction_mark(const char *text)
{
    const unsigned char *b = (const unsigned char *)text;

    return b[0] == 0xe2 && ((b[1] == 0x80 && b[2] >= 0xa8 && b[2] <= 0xae) ||
                            (b[1] == 0x81 && b[2] >= 0xa6 && b[2] <= 0xa9));
}

const char *comment_text(struct arena *arena, const char *text)
{
    size_t length = plain_length(text, '*', '*');

    if (!text[length] && length && *text != ' ' && text[length - 1] != ' ' && !strstr(text, "  "))
        return text;

    char *safe = NEW_ARRAY(arena, char, 2 * strlen(text) + 1);
    char *end = safe;

    for (char last = ' '; *text; text++) {
        char c = *text;

        if (is_direction_mark(text)) {
            text += 2;
            c = ' ';
        } else if ((unsigned char)c < ' ' || c == 0x7f) {
            c = ' ';
        }
        if ((last == '*' && c == '/') || (last == '/' && c == '*') || (last == '?' && c == '?'))
            *end++ = ' ';
        if (c != ' ' || last != ' ')
            *end++ = c;
        last = c;
    }
    if (end > safe && end[-1] == ' ')
        end[-1] = '\0';
    return safe;
}

/* No whole path goes into the output, so that it is the same wherever it is built. */
const char *name_in_comment(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');

    return comment_text(arena, slash ? slash + 1 : path);
}

void put_comment(struct arena *arena, FILE *out, int indent, const char *opening, const char *text)
{
    size_t room = (size_t)(LINE_WIDTH - indent) - strlen(" * ");
    const char *rest = comment_text(arena, text);
    const char *margin = indent ? arena_printf(arena, "%*s", indent, "") : "";

    if (strlen(opening) + strlen(rest) + 1 <= room) {
        PUT(out, margin, opening, " ", rest, " */\n");
        return;
    }
    PUT(out, margin, opening, "\n");
    while (*rest) {
        const char *space =
            strnlen(rest, room + 1) > room ? memrchr(rest, ' ', room + 1) : rest + strlen(rest);
        size_t length = space ? (size_t)(space - rest) : strcspn(rest, " ");

        PUT(out, margin, " * ");
        fwrite_unlocked(rest, 1, length, out);

        /* A line that ended in a backslash would be joined to the next. */
        PUT(out, rest[length - 1] == '\\' ? ".\n" : "\n");
        rest += length + (rest[length] != '\0');
    }
    PUT(out, margin, " */\n");
}

static bool is_reserved(const char *name)
{
    /* Keywords of C and C++, and macros that compilers and the standard headers define. */
    static const char words[] =
        " alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class"
        " compl complex concept const const_cast consteval constexpr constinit continue co_await"
        " co_return co_yield decltype default defined delete do double dynamic_cast else enum errno"
        " explicit export extern false float for friend goto i386 if inline int linux long mips"
        " mutable namespace new noexcept not not_eq NULL nullptr offsetof operator or or_eq pixel"
        " powerpc PPC private protected public register reinterpret_cast requires restrict return"
        " short signed sizeof sparc static static_assert static_cast stderr stdin stdout struct sun"
        " switch template this thread_local throw true try typedef typeid typename typeof"
        " typeof_unqual UL ULL union unix unreachable unsigned using vector virtual void volatile"
        " while xor xor_eq ";
    size_t length = strlen(name);

    for (const char *at = strstr(words, name); at; at = strstr(at + 1, name))
        if (at[-1] == ' ' && at[length] == ' ')
            return true;

    /* Such as size_t, and the macros of <stdint.h>. */
    const char *ending = strrchr(name, '_');
    return ending &&
           (strcmp(ending, "_t") == 0 || (strstr("INT UINT SIZE SIG_ PTRD WCHA WINT",
                                                 (char[]){name[0], name[1], name[2], '\0'}) &&
                                          (!strcmp(ending, "_MAX") || !strcmp(ending, "_MIN") ||
                                           !strcmp(ending, "_C") || !strcmp(ending, "_WIDTH"))));
}

const char *unique_name(struct namer *namer, const char *wish)
{
    bool needs_prefix = !isalpha((unsigned char)*wish) || strncmp(wish, "evc_", 4) == 0 ||
                        strncmp(wish, "EVC_", 4) == 0;
    char *name = NEW_ARRAY(namer->arena, char, strlen(wish) + sizeof "the__");
    char *end = stpcpy(name, needs_prefix ? "the_" : "");

    for (; *wish; wish++)
        *end++ = (char)(isalnum((unsigned char)*wish) ? *wish : '_');
    if (is_reserved(name))
        *end = '_';

    /* Each name remembers the last number that was put after it. */
    const char *unique = name;
    unsigned *last = map_add_text(namer->arena, &namer->taken, name, NEW(namer->arena, unsigned));
    for (bool taken = last != NULL; taken;) {
        unique = arena_printf(namer->arena, "%s_%u", name, ++*last + 1);
        taken = map_add_text(namer->arena, &namer->taken, unique, NEW(namer->arena, unsigned));
    }
    return unique;
}

void reserve_name(struct namer *namer, const char *name)
{
    map_add_text(namer->arena, &namer->taken, name, NEW(namer->arena, unsigned));
}

const char *hex_literal(struct arena *arena, uint64_t value)
{
    return arena_printf(arena, value > INT32_MAX ? "UINT64_C(0x%llx)" : "0x%llx",
                        (unsigned long long)value);
}
