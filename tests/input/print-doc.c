/* Prints the description of the first event of every PMU that is linked. */
#include <evc/db.h>
#include <stdio.h>

int main(void)
{
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        struct evc_name_info info;

        if (!evc_get_event(*pmu, 0, &info))
            return 1;
        fputs(info.doc, stdout);
    }
    return 0;
}
