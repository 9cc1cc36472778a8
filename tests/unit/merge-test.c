/* The rules of `include`, on bare trees. */
#include "load/merge.h"
#include "unit.h"

static struct arena arena;

static const char *written(const struct node *node)
{
    const char *text = "";

    if (node->kind == NODE_TEXT)
        return node->text;
    for (size_t i = 0; i < node->count; i++)
        text = arena_printf(&arena, "%s%s%s", text, i ? ", " : "",
                            node->kind == NODE_LIST
                                ? written(&node->items[i])
                                : arena_printf(&arena, "%s: %s", node->entries[i].key.text,
                                               written(&node->entries[i].value)));
    return arena_printf(&arena, node->kind == NODE_LIST ? "[%s]" : "{%s}", text);
}

static const char *merge_texts(const char *const *texts)
{
    struct diag diag = {.arena = &arena, .stream = stderr};
    struct merger merger = {.arena = &arena, .diag = &diag};

    for (; *texts; texts++) {
        struct source source = {.path = "layer", .text = *texts, .size = strlen(*texts)};

        merge_layer(&merger,
                    load_yaml(&arena, &diag, arena_copy(&arena, &source, 1, sizeof source)));
    }
    assert_int_equal(diag.errors, 0);
    return written(merge_result(&merger));
}

#define MERGED(...) merge_texts((const char *const[]){__VA_ARGS__, NULL})

TEST(maps_merge_key_by_key_and_keep_their_order)
{
    assert_string_equal(MERGED("{a: {x: 1, y: 2}, b: 3}", "{c: 4, a: {z: 5, x: 6}}", "{b: 7}"),
                        "{a: {x: 6, y: 2, z: 5}, b: 7, c: 4}");
}

TEST(anything_else_is_replaced_whole)
{
    assert_string_equal(MERGED("{a: [1, 2], b: {x: 1}, c: 1}", "{a: [3], b: 2, c: {y: 1}}"),
                        "{a: [3], b: 2, c: {y: 1}}");
    assert_string_equal(MERGED("{a: {x: 1}}", "{a: {y: 2}}", "{a: 3}", "{a: {z: 4}}"),
                        "{a: {z: 4}}");
}

TEST(null_removes_an_entry_for_good)
{
    assert_string_equal(MERGED("{a: {x: 1}, b: 2, c: 3}", "{a: null, c: 'null'}", "{a: {y: 4}}"),
                        "{b: 2, c: null, a: {y: 4}}");
}

TEST(an_array_is_known_by_its_name)
{
    assert_string_equal(MERGED("GP[0..3]: {w: 48}", "GP[0..7]: {}"), "{GP[0..7]: {w: 48}}");
    assert_string_equal(MERGED("GP[0..3]: {w: 48}", "GP: {w: 40}"), "{GP[0..3]: {w: 40}}");
    assert_string_equal(MERGED("GP[0..3]: {w: 48}", "GP[0..1]: {a: 1}\nGP[4]: {b: 2}"),
                        "{GP[0..1]: {w: 48, a: 1}, GP[4]: {w: 48, b: 2}}");
    assert_string_equal(MERGED("GP[0..3]: {w: 48}", "GP[0..3]: null\nGP[4]: {}"),
                        "{GP[4]: {w: 48}}");
    assert_string_equal(MERGED("SEL[n].a: 1", "SEL[n + 1].a: 2"), "{SEL[n].a: 1, SEL[n + 1].a: 2}");
}

TEST(slices_are_known_by_their_indices)
{
    static const char slices[] = "S[0]: {a: 1}\nS[1]: {a: 2}";

    assert_string_equal(MERGED(slices, "S[1]: {b: 3}\nS[2]: {c: 4}"),
                        "{S[0]: {a: 1}, S[1]: {a: 2, b: 3}, S[2]: {c: 4}}");
    assert_string_equal(MERGED(slices, "S: {b: 3}"), "{S[0]: {a: 1, b: 3}, S[1]: {a: 2, b: 3}}");
    assert_string_equal(MERGED(slices, "S: null"), "{}");
}

TEST(a_change_reaches_each_variant_unless_it_names_its_own)
{
    static const char definitions[] = "A: [{only: p, x: 1}, {only: q, x: 2}]";

    assert_string_equal(MERGED(definitions, "A: {y: 3}", "A: {x: 4}"),
                        "{A: [{only: p, x: 4, y: 3}, {only: q, x: 4, y: 3}]}");
    assert_string_equal(MERGED(definitions, "A: {only: p, y: 3}"), "{A: {only: p, y: 3}}");
}

TEST(a_short_form_stands_for_one_key)
{
    assert_string_equal(MERGED("values: {v: {value: 1, when: w}}", "values: {v: 2}"),
                        "{values: {v: {value: 2, when: w}}}");
    assert_string_equal(MERGED("fields: {f: [0, 4]}", "fields: {f: {in: extra}}"),
                        "{fields: {f: {bits: [0, 4], in: extra}}}");
    assert_string_equal(MERGED("events: {fields: {event: 1}}", "events: {fields: {event: 2}}"),
                        "{events: {fields: {event: 2}}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_merge_key_by_key_and_keep_their_order),
        cmocka_unit_test(anything_else_is_replaced_whole),
        cmocka_unit_test(null_removes_an_entry_for_good),
        cmocka_unit_test(an_array_is_known_by_its_name),
        cmocka_unit_test(slices_are_known_by_their_indices),
        cmocka_unit_test(a_change_reaches_each_variant_unless_it_names_its_own),
        cmocka_unit_test(a_short_form_stands_for_one_key),
    };

    return RUN_TESTS(tests);
}
