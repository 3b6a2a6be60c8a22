/* Starts a Cortex-M under QEMU, which has loaded the whole program into RAM. Newlib does the rest, by semihosting.
 * RAM is the address of the board's. */
#include <stdint.h>
#include <stdlib.h>

extern void _start(void);

static void reset(void) {
#ifdef __ARM_FP
    /* CPACR: the FPU is off after a reset. */
    *(volatile uint32_t *)0xe000ed88 |= 0xfu << 20;
#endif
    _start();
}

static void fault(void) {
    _Exit(3);
}

/* The stack pointer, Reset, NMI and HardFault. */
__attribute__((section(".vectors"))) void (*const vectors[])(void) = {(void (*)(void))(RAM + 0x10000), reset, fault, fault};
