/* What `perf stat` printed, as evq reads it. */
#include "evq/perfstat/perfstat.h"

#include <math.h>
#include <string.h>

#include "fuzz.h"

void fuzz_perfstat(const uint8_t *data, size_t size)
{
    char *text = must_allocate(calloc(size + 1, 1));
    struct arena arena = {0};
    struct perf_output output;

    memcpy(text, data, size);

    bool ok = read_perf_output(&arena, text, size, &output);

    /* Nothing may point into the text. */
    free(text);
    REQUIRE(ok ? output.rows.count > 0 : strlen(output.fault) > 0);
    FOR_EACH (row, output.rows) {
        REQUIRE(row->line > 0 && row->line <= size && row->run < output.runs.count);
        REQUIRE(isfinite(row->value) && row->value >= 0 && isfinite(row->time));
        REQUIRE(row->lack || !row->not_counted);
        REQUIRE(strlen(row->label) + strlen(row->unit) + strlen(row->cgroup) <= size);
        REQUIRE(strlen(row->place) + strlen(output.runs.items[row->run].target) <= size);
    }
    arena_free(&arena);
}
