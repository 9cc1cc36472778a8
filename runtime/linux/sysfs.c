/* Reading the environment, and sysfs. */
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "linux/linux.h"

const char *evc_setting(const char *variable)
{
    /* Whoever starts a privileged program does not choose its PMUs. */
    const char *value = secure_getenv(variable);

    return value && *value ? value : NULL;
}

const char *evc_sysfs_root(const char *sysfs)
{
    if (!sysfs)
        sysfs = evc_setting("SYSFS_PATH");
    return sysfs && *sysfs ? sysfs : "/sys";
}

__attribute__((format(printf, 2, 0))) static bool make_path(char path[PATH_MAX], const char *format,
                                                            va_list args)
{
    errno = ENAMETOOLONG;
    return vsnprintf(path, PATH_MAX, format, args) < PATH_MAX;
}

char *evc_read_line(const char *format, ...)
{
    char path[PATH_MAX];
    char *line = NULL;
    size_t size = 0;
    va_list args;

    va_start(args, format);
    FILE *stream = make_path(path, format, args) ? fopen(path, "re") : NULL;
    va_end(args);
    if (!stream)
        return NULL;
    if (getline(&line, &size, stream) >= 0) {
        line[strcspn(line, "\r\n")] = '\0';
    } else {
        free(line);
        line = feof(stream) ? strdup("") : NULL;
    }
    fclose(stream);
    return line;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

struct evc_folder evc_list_folder(const char *format, ...)
{
    struct evc_folder folder = {NULL, -1};
    char path[PATH_MAX];
    va_list args;

    va_start(args, format);
    if (make_path(path, format, args))
        folder.count = scandir(path, &folder.entries, is_visible, versionsort);
    va_end(args);
    return folder;
}

void evc_free_folder(struct evc_folder folder)
{
    for (int i = 0; i < folder.count; i++)
        free(folder.entries[i]);
    free(folder.entries);
}
