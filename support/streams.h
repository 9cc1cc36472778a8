/* The start and the end of a program's standard streams. */
#ifndef EVC_SUPPORT_STREAMS_H
#define EVC_SUPPORT_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/*
 * Call this first. A standard stream that is closed would pass its number, and so its text, to the
 * next file that is opened. It gets a stand-in on which every use still fails.
 */
void hold_standard_streams(void);

/* Returns 0 if all that was written to the stream has arrived, and otherwise an errno. */
int flush_stream(FILE *stream);

/* Returns whether all output arrived, and says so on standard error if it did not. */
bool finish_standard_output(const char *program);

#endif
