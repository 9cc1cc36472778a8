/* The functions that libpfm.so.4 exports. */
#ifndef COMPAT_LIBPFM_ENTRY_H
#define COMPAT_LIBPFM_ENTRY_H

#include <stdio.h>

#include "abi.h"

#pragma GCC visibility push(default)

int pfm_initialize(void);
void pfm_terminate(void);
int pfm_get_version(void);
const char *pfm_strerror(int result);

int pfm_get_pmu_info(int id, struct pmu_record *record);
int pfm_get_event_next(int index);
int pfm_get_event_info(int index, int layer, struct event_record *record);
int pfm_get_event_attr_info(int index, int attribute, int layer, struct attribute_record *record);
int pfm_pmu_validate(int id, FILE *report);

int pfm_find_event(const char *text);
int pfm_get_os_event_encoding(const char *text, int rings, int layer, void *argument);
int pfm_get_perf_event_encoding(const char *text, int rings, struct perf_event_attr *attr,
                                char **fstr, int *index);
int pfm_get_event_encoding(const char *text, int rings, char **fstr, int *index, uint64_t **codes,
                           int *count);

#pragma GCC visibility pop

#endif
