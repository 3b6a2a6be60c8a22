"""One run on the very bytes given, under Unicorn.

It says which way each verdict goes first, and what the published results are. It is also a second opinion: every bit
that the other engine claims to know at the end must be as it is here.
"""

import unicorn
from unicorn import arm_const, riscv_const
from unicorn.unicorn_py3.unicorn import Uc, UcError

from prove.image import ARM, Unproved
from prove.secrets.subject import PAGE, Subject

MOST_SECONDS = 60


class Sample:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.is_arm = subject, subject.image.convention is ARM
        self.passed: list[tuple[int, int]] = []
        """Each marker that the run passed, and the number that it made public."""
        if self.is_arm:
            self.core = Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
            self.core.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M33)
        else:
            self.core = Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
        self.load()
        self.run()
        self.result = self.read_register(subject.image.convention.arguments[0])

    def register(self, name: str) -> int:
        constants, family = (arm_const, "ARM") if self.is_arm else (riscv_const, "RISCV")
        return int(getattr(constants, f"UC_{family}_REG_{name.upper()}"))

    def read_register(self, name: str) -> int:
        return int(self.core.reg_read(self.register(name)))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.core.mem_read(address, size))

    def load(self) -> None:
        subject = self.subject
        extents = [extent for extent in (*subject.image.extents, subject.area) if extent]
        mapped = 0
        for extent in sorted(extents, key=lambda extent: extent.start):
            start, stop = max(extent.start & -PAGE, mapped), extent.stop + PAGE - 1 & -PAGE
            if start < stop:
                self.core.mem_map(start, stop - start)
                mapped = stop
        for at, data in (*subject.image.rom, *((at, buffer.data) for at, buffer in subject.contents.items())):
            self.core.mem_write(at, data)
        for name, value in subject.registers.items():
            self.core.reg_write(self.register(name), value)

    def run(self) -> None:
        subject = self.subject
        for at in (*subject.markers, *subject.panics):
            self.core.hook_add(unicorn.UC_HOOK_CODE, self.reached, begin=at, end=at)
        try:
            self.core.emu_start(subject.entry | subject.image.convention.code_bit, subject.exit, MOST_SECONDS * 10**6)
            fault = "panics or does not return"
        except UcError as error:
            fault = f"faults ({error})"
        if (at := self.read_register("pc")) != subject.exit:
            raise Unproved(f"with these arguments the call {fault}, near {subject.image.describe(at)}")

    def reached(self, _core: Uc, at: int, _size: int, _data: None) -> None:
        if marker := self.subject.markers.get(at):
            value = self.read_register(marker.register)
            self.passed.append(
                (at, value if marker.size is None else int.from_bytes(self.read(value, marker.size), "little"))
            )
        else:
            self.core.emu_stop()
