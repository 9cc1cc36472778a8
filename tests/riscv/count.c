/* A kernel that asks OpenSBI for counters, counts a loop of known length on each, and powers off.
 */
#include <stdint.h>

enum {
    SBI_PUTCHAR = 0x01,
    SBI_SHUTDOWN = 0x08,
    SBI_PMU = 0x504d55,
    CONFIG_MATCHING = 2,
    COUNTER_START = 3,
    COUNTER_STOP = 4,
    SET_VALUE = 0x1,
    RESET = 0x1,
    GENERIC_INSTRUCTIONS = 0x2,
    GENERIC_CYCLES = 0x1,
    GENERIC_BRANCHES = 0x5,
    RAW = 0x20000,
    HPM_COUNTERS = 0x7fff8,
    ROUNDS = 1000000
};

/* In start.S. The first returns the SBI's value, or its negative error. */
int64_t sbi(uint64_t a0, uint64_t a1, uint64_t a2, uint64_t a3, uint64_t a4, uint64_t a5,
            uint64_t function, uint64_t extension);
uint64_t read_counter(uint64_t index);
void spin(uint64_t rounds); /* Two instructions a round */
void kernel_main(void);

static void print(const char *text)
{
    while (*text)
        sbi((uint64_t)*text++, 0, 0, 0, 0, 0, 0, SBI_PUTCHAR);
}

static void print_number(uint64_t number)
{
    if (number >= 10)
        print_number(number / 10);
    print((const char[]){(char)('0' + number % 10), '\0'});
}

static void count(const char *name, uint64_t event, uint64_t data)
{
    int64_t counter = sbi(0, HPM_COUNTERS, 0, event, data, 0, CONFIG_MATCHING, SBI_PMU);

    print(name);
    if (counter < 0) {
        print(" refused\n");
        return;
    }

    sbi((uint64_t)counter, 1, SET_VALUE, 0, 0, 0, COUNTER_START, SBI_PMU);

    uint64_t before = read_counter((uint64_t)counter);
    spin(ROUNDS);

    uint64_t counted = read_counter((uint64_t)counter) - before;
    sbi((uint64_t)counter, 1, RESET, 0, 0, 0, COUNTER_STOP, SBI_PMU);
    print(" on ");
    print_number((uint64_t)counter);
    print(" counts ");
    print_number(counted / 1000);
    print(" thousand\n");
}

void kernel_main(void)
{
    count("instructions", GENERIC_INSTRUCTIONS, 0);
    count("r1", RAW, GENERIC_CYCLES);
    count("branches", GENERIC_BRANCHES, 0);
    count("r77", RAW, 0x77);
    sbi(0, 0, 0, 0, 0, 0, 0, SBI_SHUTDOWN);
}
