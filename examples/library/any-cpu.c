/* Encodes an event of any shipped CPU, such as power5p::PM_CYC. */
#include <evc/db.h>
#include <inttypes.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    struct evc_event event;
    struct evc_error error;

    for (int i = 1; i < argc; i++) {
        if (evc_encode_among(evc_db(), NULL, argv[i], &event, &error) < 0) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        printf("0x%" PRIx64 "\n", event.config);
    }
    return 0;
}
