/* Unicorn's callbacks for probe.py, in C because they run at every basic block and every memory access. */
#include <string.h>

#include "../core.h"

/* What the start of a function means to a run. Higher marks are places that may handle a secret. */
enum { UNMARKED, STOP };

/* `State` in probe.py has the same layout. */
typedef struct {
    Controls core;
    const uint8_t *marks; /* One for each halfword of flash. */
    const uint8_t *ram;
    uint32_t *records; /* Pairs of words, or null. */
    uint32_t flash_end, ram_start, ram_size;
    uint32_t link_register;
    uint32_t capacity; /* Of `records`. */
    uint32_t length;
    uint32_t blocks; /* Those that have run since the last start. */
    uint32_t limit;  /* On `blocks`. */
    uint32_t block;
    uint32_t place;     /* The mark of the outermost place that has been entered and not left. */
    uint32_t place_end; /* Where that returns to. */
} State;

static void record(void *uc, uint32_t first, uint32_t second, State *s) {
    if (s->length == s->capacity) {
        s->core.stop(uc);
        return;
    }
    s->records[2 * s->length] = first;
    s->records[2 * s->length++ + 1] = second;
}

/* Stops before a block that is over the limit, or is marked and is not the first. Returns whether the block runs. */
static int enter(void *uc, uint64_t address, State *s) {
    if (s->blocks == s->limit || (s->blocks && address < s->flash_end && s->marks[address / 2] == STOP)) {
        s->core.stop(uc);
        return 0;
    }
    s->blocks++;
    return 1;
}

/* Records each block's address and size. */
void on_block(void *uc, uint64_t address, uint32_t size, State *s) {
    if (enter(uc, address, s) && s->records) record(uc, address, size, s);
}

/* Follows the places instead, for `on_access`. */
void on_block_in_place(void *uc, uint64_t address, uint32_t size, State *s) {
    (void)size;
    if (!enter(uc, address, s) || address >= s->flash_end) return;
    s->block = address;
    if (s->place && address == s->place_end) s->place = UNMARKED;
    if (!s->place && s->marks[address / 2] > STOP) {
        uint64_t link = 0;
        s->core.read_register(uc, s->link_register, &link);
        s->place = s->marks[address / 2];
        s->place_end = link & ~1u;
    }
}

/* Records each value that moves to or from RAM, and then its place in the top byte above its block. */
void on_access(void *uc, int kind, uint64_t address, int size, int64_t value, State *s) {
    clear_it_state(uc, &s->core);
    uint64_t offset = address - s->ram_start;
    if (offset >= s->ram_size) return;
    for (int done = 0; done < size; done += 4) {
        uint32_t word = 0;
        const uint8_t *from = kind == UNICORN_WRITE ? (const uint8_t *)&value : s->ram + offset;
        memcpy(&word, from + done, size < 4 ? size : 4);
        record(uc, word, s->place << 24 | s->block, s);
    }
}
