/* Classes of encodings that count the same thing. */
#include <string.h>

#include "resolve/resolver.h"

static struct member read_member(struct resolver *resolver, const struct node *node)
{
    struct entry_list entries = node_entries(node);
    struct assignment assignment = {0};
    struct member member = {.span = node->span};

    if (node->kind != NODE_MAP)
        assign_word(resolver, EVC_CONFIG, node, &assignment);
    else if (read_map(resolver->diag, node, "fields") && !entries.count && !node->flawed)
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span,
               "an alternative is a code, or some fields with their values");
    FOR_EACH (entry, entries)
        if (!assign_entry(resolver, entry, &assignment))
            report_unknown_field(resolver, entry, NULL);

    /* The fault of a broken field counts again. */
    resolver->diag->errors += assignment.in_doubt;
    for (int word = 0; word < EVC_WORDS; word++) {
        member.bits.mask[word] = assignment.mask[word];
        member.bits.value[word] = assignment.value[word];
    }
    return member;
}

static void check_repeat(struct resolver *resolver, const struct member *member)
{
    const struct pmu *pmu = resolver->pmu;

    for (const struct member *other = pmu->members.items + member->bits.first; other < member;
         other++) {
        if (memcmp(other->bits.mask, member->bits.mask, sizeof other->bits.mask) == 0 &&
            memcmp(other->bits.value, member->bits.value, sizeof other->bits.value) == 0) {
            report(resolver->diag, CHECK_DUPLICATE_ITEM, member->span,
                   "the class has this alternative already; correct it, or remove it");
            note(resolver->diag, other->span, "it is first given here");
            return;
        }
    }
}

void resolve_alternatives(struct resolver *resolver)
{
    struct node_list classes = node_items(node_get(resolver->tree, "alternatives"));
    struct pmu *pmu = resolver->pmu;

    FOR_EACH (class, classes) {
        struct node_list members = node_items(class);
        size_t first = pmu->members.count;
        size_t errors = resolver->diag->errors;

        if (must_stop(resolver))
            return;
        if (class->kind != NODE_LIST || members.count < 2) {
            resolver->diag->errors += class->kind == NODE_BROKEN;
            if (class->kind != NODE_BROKEN)
                report(
                    resolver->diag, CHECK_BAD_VALUE, class->span,
                    "a class of alternatives is a list of two or more, such as '- [0x1b7, 0x1bb]'");

            /* A class that lacks its brackets is one slip, however many members it has. */
            if (class->kind != NODE_LIST)
                return;
            continue;
        }
        if (!room_for(resolver, members.count - 1, LIMIT_CLASS_MEMBERS, class->span,
                      "alternatives in a class") ||
            !room_for(resolver, first + members.count - 1, LIMIT_MEMBERS, class->span,
                      "alternatives"))
            return;
        FOR_EACH (node, members) {
            struct member member = read_member(resolver, node);

            member.bits.first = (uint16_t)first;
            member.bits.count = (uint16_t)members.count;
            PUSH(resolver->arena, pmu->members, member);
            if (resolver->diag->errors == errors)
                check_repeat(resolver, &pmu->members.items[pmu->members.count - 1]);
        }
    }
}
