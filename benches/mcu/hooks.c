/* Unicorn's callbacks, in C because they run at every basic block and every memory access. */
#include "core.h"

/* The kinds of event in a trace, in the bits that no address uses. A block has neither. */
#define LOAD (1u << 30)
#define STORE (1u << 31)

typedef struct {
    uint32_t size, runs, jumps_out;
} Tally;

/* `Recorder` in emulator.py has the same layout. */
typedef struct {
    Controls core;
    Tally *tallies; /* One for each halfword of flash. */
    uint32_t *events;
    uint32_t sp_register;
    uint32_t flash_end;
    uint32_t limit; /* On `length`. */
    uint32_t length;
    uint32_t lowest_sp;
    uint32_t last_block;
} Recorder;

void count_block(void *uc, uint64_t address, uint32_t size, Recorder *r) {
    Tally *last = &r->tallies[r->last_block / 2];
    last->jumps_out += address != r->last_block + last->size;
    if (address >= r->flash_end || ++r->length >= r->limit) {
        r->core.stop(uc);
        return;
    }
    r->last_block = address;
    r->tallies[address / 2].size = size;
    r->tallies[address / 2].runs++;

    uint64_t sp = 0;
    r->core.read_register(uc, r->sp_register, &sp);
    if (sp < r->lowest_sp) r->lowest_sp = sp;
}

static void record(void *uc, uint32_t event, Recorder *r) {
    if (r->length < r->limit)
        r->events[r->length++] = event;
    else
        r->core.stop(uc);
}

void trace_block(void *uc, uint64_t address, uint32_t size, Recorder *r) {
    (void)size;
    record(uc, address, r);
}

void trace_access(void *uc, int kind, uint64_t address, int size, int64_t value, Recorder *r) {
    (void)size, (void)value;
    clear_it_state(uc, &r->core);
    record(uc, address | (kind == UNICORN_WRITE ? STORE : LOAD), r);
}
