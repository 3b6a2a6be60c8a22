// Runs the instructions that machine.py prepares, as an ESP32 would under the windowed ABI.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { CODE = 0x40000000, WINDOWS = 8, MAX_DEPTH = 256 };
enum outcome { RETURNED, STOPPED, FAULTED };

struct instruction {
    uint16_t operation;
    // Whether to stop before it.
    uint16_t stop;
    // Indices into `values`.
    uint32_t operands[4];
};

// What an instruction did during a call. Two calls have one trace just if all of these agree.
struct tally {
    uint64_t runs;
    // A hash of the addresses that it touched, or of the places to which it went on.
    uint64_t digest;
};

struct core {
    const struct instruction *code;
    struct tally *tallies;
    // The sixteen registers in view, and then the program's constants.
    uint32_t *values;
    uint8_t *memory;
    uint64_t clock, clock_limit;
    uint32_t code_size, memory_size, pc, shift;
    // The lowest address in any frame, with the four words below it where a window may be spilled.
    uint32_t lowest;
    // The frames, of which the first `spilled` have their registers on the stack.
    uint32_t depth, spilled, stack_pointers[MAX_DEPTH];
    // The 64 registers. A call moves the view by eight, and clears none.
    uint32_t windows[WINDOWS][8];
};

// Each has the mnemonics that differ only in whether an operand is a constant. The operands' values are w, x, y and z.
#define OPERATIONS(X)                                                                                                  \
    X(MOV, "mov movi l32r", *to = x)                                                                                   \
    X(ADD, "add addi addmi", *to = x + y)                                                                              \
    X(ADDX2, "addx2", *to = 2 * x + y)                                                                                 \
    X(ADDX4, "addx4", *to = 4 * x + y)                                                                                 \
    X(ADDX8, "addx8", *to = 8 * x + y)                                                                                 \
    X(SUB, "sub", *to = x - y)                                                                                         \
    X(SUBX2, "subx2", *to = 2 * x - y)                                                                                 \
    X(SUBX4, "subx4", *to = 4 * x - y)                                                                                 \
    X(SUBX8, "subx8", *to = 8 * x - y)                                                                                 \
    X(NEG, "neg", *to = -x)                                                                                            \
    X(ABS, "abs", *to = (int32_t)x < 0 ? -x : x)                                                                       \
    X(AND, "and", *to = x & y)                                                                                         \
    X(OR, "or", *to = x | y)                                                                                           \
    X(XOR, "xor", *to = x ^ y)                                                                                         \
    X(MULL, "mull", *to = x * y)                                                                                       \
    X(MULUH, "muluh", *to = (uint64_t)x * y >> 32)                                                                     \
    X(MULSH, "mulsh", *to = (int64_t)(int32_t)x * (int32_t)y >> 32)                                                    \
    X(QUOU, "quou", if (!y) return FAULTED; *to = x / y)                                                               \
    X(REMU, "remu", if (!y) return FAULTED; *to = x % y)                                                               \
    X(MIN, "min", *to = (int32_t)x < (int32_t)y ? x : y)                                                               \
    X(MAX, "max", *to = (int32_t)x > (int32_t)y ? x : y)                                                               \
    X(MINU, "minu", *to = x < y ? x : y)                                                                               \
    X(MAXU, "maxu", *to = x > y ? x : y)                                                                               \
    X(NSAU, "nsau", *to = x ? __builtin_clz(x) : 32)                                                                   \
    X(SEXT, "sext", *to = (int32_t)(x << (31 - y)) >> (31 - y))                                                        \
    X(EXTUI, "extui", *to = x >> y & ((1u << z) - 1))                                                                  \
    X(SLLI, "slli", *to = x << y)                                                                                      \
    X(SRLI, "srli", *to = x >> y)                                                                                      \
    X(SRAI, "srai", *to = (int32_t)x >> y)                                                                             \
    X(SSR, "ssr ssai", core->shift = w % 32)                                                                           \
    X(SSL, "ssl", core->shift = 32 - w % 32)                                                                           \
    X(SLL, "sll", *to = (uint64_t)x << (32 - core->shift))                                                             \
    X(SRL, "srl", *to = (uint64_t)x >> core->shift)                                                                    \
    X(SRA, "sra", *to = (int64_t)(int32_t)x >> core->shift)                                                            \
    X(SRC, "src", *to = ((uint64_t)x << 32 | y) >> core->shift)                                                        \
    X(L8UI, "l8ui", LOAD(uint8_t))                                                                                     \
    X(L16UI, "l16ui", LOAD(uint16_t))                                                                                  \
    X(L16SI, "l16si", LOAD(int16_t))                                                                                   \
    X(L32I, "l32i", LOAD(uint32_t))                                                                                    \
    X(S8I, "s8i", STORE(uint8_t))                                                                                      \
    X(S16I, "s16i", STORE(uint16_t))                                                                                   \
    X(S32I, "s32i", STORE(uint32_t))                                                                                   \
    X(NOP, "nop memw", (void)0)                                                                                        \
    X(J, "j jx", BRANCH(true, w))                                                                                      \
    X(BEQZ, "beqz", BRANCH(w == 0, x))                                                                                 \
    X(BNEZ, "bnez", BRANCH(w != 0, x))                                                                                 \
    X(BLTZ, "bltz", BRANCH((int32_t)w < 0, x))                                                                         \
    X(BGEZ, "bgez", BRANCH((int32_t)w >= 0, x))                                                                        \
    X(BEQ, "beq beqi", BRANCH(w == x, y))                                                                              \
    X(BNE, "bne bnei", BRANCH(w != x, y))                                                                              \
    X(BLT, "blt blti", BRANCH((int32_t)w < (int32_t)x, y))                                                             \
    X(BGE, "bge bgei", BRANCH((int32_t)w >= (int32_t)x, y))                                                            \
    X(BLTU, "bltu bltui", BRANCH(w < x, y))                                                                            \
    X(BGEU, "bgeu bgeui", BRANCH(w >= x, y))                                                                           \
    X(CALL8, "call8 callx8", a[8] = next; BRANCH(true, w))                                                             \
    X(ENTRY, "entry", if (!enter(core, x)) return FAULTED)                                                             \
    X(RETW, "retw", BRANCH(true, a[0]); leave(core))                                                                   \
    X(TRAP, "ill break", return FAULTED)

#define NOTE(value) tally->digest = (tally->digest ^ tally->digest >> 29 ^ (value)) * 0x9e3779b97f4a7c15 + 1
#define BRANCH(condition, target) next = (condition) ? (target) : next; NOTE(next)
#define TOUCH(type) if (x + y >= core->memory_size || (x + y) % sizeof(type)) return FAULTED; NOTE(x + y)
#define LOAD(type) TOUCH(type); type item; memcpy(&item, core->memory + (x + y), sizeof item); *to = item
#define STORE(type) TOUCH(type); type item = w; memcpy(core->memory + (x + y), &item, sizeof item)

#define NAME(name, mnemonics, action) name,
enum { OPERATIONS(NAME) };

// A line for each operation, in order.
#define MNEMONICS(name, mnemonics, action) mnemonics "\n"
const char *const mnemonics = OPERATIONS(MNEMONICS);

// Where half of a frame's window is spilled: a0 to a3 below its callee's frame, and a4 to a7 at the top of its own.
static uint8_t *save_area(const struct core *core, uint32_t frame, size_t half) {
    return core->memory + (half ? core->stack_pointers[frame - 1] - 32 : core->stack_pointers[frame + 1] - 16);
}

// The callee sees sixteen registers, so there is room for seven frames. Hardware spills the oldest no sooner than this.
static bool enter(struct core *core, uint32_t size) {
    uint32_t *a = core->values, caller = core->depth++, sp = a[1] - size;
    if (core->depth == MAX_DEPTH || a[1] > core->memory_size || a[1] < size + 16) return false;
    core->stack_pointers[core->depth] = sp;
    core->lowest = sp - 16 < core->lowest ? sp - 16 : core->lowest;
    memcpy(core->windows[caller % WINDOWS], a, 32);
    if (core->depth - core->spilled == WINDOWS) {
        uint32_t oldest = ++core->spilled;
        for (size_t half = 0; half < 2; half++) {
            memcpy(save_area(core, oldest, half), core->windows[oldest % WINDOWS] + 4 * half, 16);
        }
    }
    memcpy(a, a + 8, 32);
    memcpy(a + 8, core->windows[(core->depth + 1) % WINDOWS], 32);
    a[1] = sp;
    return true;
}

static void leave(struct core *core) {
    uint32_t *a = core->values, caller = --core->depth;
    memcpy(core->windows[(caller + 2) % WINDOWS], a + 8, 32);
    memcpy(a + 8, a, 32);
    memcpy(a, core->windows[caller % WINDOWS], 32);
    if (caller > 0 && caller == core->spilled) {
        for (size_t half = 0; half < 2; half++) memcpy(a + 4 * half, save_area(core, caller, half), 16);
        core->spilled--;
    }
}

// Runs at least one instruction.
enum outcome run(struct core *core) {
    uint32_t *a = core->values;
    for (bool first = true;; first = false) {
        if (core->pc - CODE >= core->code_size || core->clock == core->clock_limit) return FAULTED;
        const struct instruction *now = &core->code[core->pc - CODE];
        if (now->stop && !first) return STOPPED;
        struct tally *tally = &core->tallies[core->pc - CODE];
        uint32_t *to = &a[now->operands[0]], next = core->pc + 1;
        uint32_t w = *to, x = a[now->operands[1]], y = a[now->operands[2]], z = a[now->operands[3]];
        switch (now->operation) {
#define CASE(name, mnemonics, action) case name: { action; break; }
            OPERATIONS(CASE)
        }
        tally->runs++;
        core->clock++;
        core->pc = next;
        if (core->depth == 0) return RETURNED;
    }
}
