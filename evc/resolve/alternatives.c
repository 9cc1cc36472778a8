/* Classes of encodings that count the same thing. */
#include "resolve/resolver.h"

static struct member read_member(struct resolver *resolver, const struct node *node)
{
    struct entry_list entries = node_entries(node);
    struct assignment assignment = {0};
    struct member member = {.span = node->span};

    if (node->kind != NODE_MAP)
        assign_word(resolver, EVC_CONFIG, node, &assignment);
    else if (!entries.count)
        report(resolver->diag, CHECK_EMPTY_VALUE, node->span,
               "an alternative is a code, or some fields with their values");
    FOR_EACH (entry, entries)
        if (!assign_entry(resolver, entry, &assignment))
            report_unknown_field(resolver, entry, NULL);
    for (int word = 0; word < EVC_WORDS; word++) {
        member.bits.mask[word] = assignment.mask[word];
        member.bits.value[word] = assignment.value[word];
    }
    return member;
}

void resolve_alternatives(struct resolver *resolver)
{
    struct node_list classes = node_items(node_get(resolver->tree, "alternatives"));
    struct pmu *pmu = resolver->pmu;

    FOR_EACH (class, classes) {
        struct node_list members = node_items(class);
        size_t first = pmu->members.count;

        if (class->kind != NODE_LIST || members.count < 2) {
            if (class->kind != NODE_BROKEN)
                report(
                    resolver->diag, CHECK_BAD_VALUE, class->span,
                    "a class of alternatives is a list of two or more, such as '- [0x1b7, 0x1bb]'");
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
        }
    }
}
