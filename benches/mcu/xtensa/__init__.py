"""Measures and checks the crate on the ESP32's Xtensa, which Unicorn cannot emulate and `rust-lld` cannot link for.

toolchain.py has rustc write the firmware as assembly, program.py links that text, and machine.py runs it by core.c.
"""
