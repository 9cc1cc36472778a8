/* What Linux says about the machine. Unlike the layers below, this one reads files and allocates.
 */
#ifndef EVC_LINUX_H
#define EVC_LINUX_H

#include <evc/perf.h>

#include <dirent.h>

#include "linux/cpu.h"

/* Within sysfs. */
#define EVC_SOURCES_FOLDER "bus/event_source/devices"
#define EVC_CPUS_FOLDER "devices/system/cpu"

/* sysfs.c */

/* NULL if it is unset or empty, or the program is privileged. */
const char *evc_setting(const char *variable);

/* Where sysfs is mounted, unless `sysfs` says. */
const char *evc_sysfs_root(const char *sysfs);

/* The first line of the file at a formatted path, to be freed. NULL if it cannot be read. */
char *evc_read_line(const char *format, ...) EVC_FORMAT(1);

struct evc_folder {
    struct dirent **entries;
    int count; /* Negative, with errno set, if it cannot be read */
};

/* Lists the folder at a formatted path, with numbers in their order. */
struct evc_folder evc_list_folder(const char *format, ...) EVC_FORMAT(1);
void evc_free_folder(struct evc_folder folder);

/* identity.c */

/* The host's id, as evc_host_id() gives it. */
int evc_read_host_id(const char *sysfs, struct evc_id *id, struct evc_error *error);

/* The leaves of the processor that evc_read_host_id() tells of, as far as they are known. */
int evc_read_host_leaves(const struct evc_id *id, struct evc_leaf leaves[EVC_LEAVES],
                         struct evc_error *error);

/* These return whether they find an id. */
bool evc_read_cpu_id(const char *sysfs, unsigned cpu, struct evc_id *id);
bool evc_read_source_id(const char *sysfs, const char *source, struct evc_id *id);
bool evc_read_cpuinfo(const char *path, unsigned cpu, struct evc_id *id);

/* sources.c */

/* Whether firmware decides what Linux calls the PMU, and this is such a name. */
bool evc_is_board_name(const struct evc_pmu *pmu, const char *name);

/* Whether the kernel's PMU of this name is an instance of the described one. `host` may be NULL. */
bool evc_is_instance(const struct evc_processor *host, const struct evc_pmu *pmu, const char *sysfs,
                     const char *name);

/* attr.c */

/* Linux 6.3 added it, and our own headers may be older. */
#define EVC_CONFIG3_OFFSET 128

/* Linux's driver for Apple's cores cannot count guests, and refuses to be asked. */
bool evc_can_count_guests(const char *source);

/* cores.c. Each refuses only with EVC_LIMIT. */

int evc_gather_arm_cores(struct evc_processor *processor, const char *sysfs,
                         struct evc_error *error);
int evc_fit_x86_cores(struct evc_processor *processor, const char *sysfs, bool has_leaf,
                      struct evc_error *error);

#endif
