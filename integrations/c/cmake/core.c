/* Preprocessed with a program's flags, this names the Rust target for its core and float ABI, or nothing if stable Rust has
 * none. "+dsp" marks an Armv8-M core with the DSP extension. archive.rs and core.cmake join the strings after the label. */
curvesmith_core:

#if defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e)

#if defined(__riscv_float_abi_single) && defined(__riscv_div) && defined(__riscv_compressed)
"riscv32imafc-unknown-none-elf"
#elif !defined(__riscv_float_abi_soft)
#elif !defined(__riscv_div)
"riscv32i-unknown-none-elf"
#elif !defined(__riscv_compressed)
"riscv32im-unknown-none-elf"
#elif !defined(__riscv_atomic)
"riscv32imc-unknown-none-elf"
#else
"riscv32imac-unknown-none-elf"
#endif

#elif !defined(__ARM_BIG_ENDIAN)

#ifdef __ARM_PCS_VFP
#define ABI "-none-eabihf"
#else
#define ABI "-none-eabi"
#endif

#if defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_6SM__)
"thumbv6m" ABI
#elif defined(__ARM_ARCH_7M__)
"thumbv7m" ABI
#elif defined(__ARM_ARCH_7EM__)
"thumbv7em" ABI
#elif defined(__ARM_ARCH_8M_BASE__)
"thumbv8m.base" ABI
#elif defined(__ARM_ARCH_8M_MAIN__) || defined(__ARM_ARCH_8_1M_MAIN__)
"thumbv8m.main" ABI
#ifdef __ARM_FEATURE_DSP
"+dsp"
#endif
#endif

#endif
