/* What start.S does for main.c. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

/* These take the addresses that evc gives system registers. */
void write_register(uint64_t address, uint64_t value);
uint64_t read_register(uint64_t address);

/*
 * Runs a loop at EL1, then at EL0, then stops the counters. Each round is three instructions, of
 * which one adds 1 to every counter that counts SW_INCR.
 */
void run_loops(uint64_t kernel_rounds, uint64_t user_rounds);

void put_char(char c);

#endif
