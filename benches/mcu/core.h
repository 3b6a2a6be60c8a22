/* What a callback needs of the emulated core. */
#ifndef CORE_H
#define CORE_H

#include <stdint.h>

/* The kind of a memory access that is a store. */
enum { UNICORN_WRITE = 17 };

/* `Controls` in emulator.py has the same layout. */
typedef struct {
    int (*read_register)(void *, int, void *);
    int (*write_register)(void *, int, void *);
    int (*stop)(void *);
    uint32_t status_register; /* 0 on a core without IT blocks. */
} Controls;

/* Every memory hook must call this. After one inside an IT block, Unicorn 2.1.4 keeps stale IT state and misexecutes. */
static inline void clear_it_state(void *uc, const Controls *core) {
    const uint64_t it_state = 0x0600fc00;
    uint64_t status = 0;
    if (core->status_register) core->read_register(uc, core->status_register, &status);
    if (status & it_state) {
        status &= ~it_state;
        core->write_register(uc, core->status_register, &status);
    }
}

#endif
