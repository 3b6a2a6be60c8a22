"""Holds an image to its claims."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from build import Build, link_file
from flows.claims import FILE_BYTES, TEXT_READERS, Claim, claims
from prove.image import Image, Unproved
from prove.secrets.report import Report
from prove.secrets.sample import Sample
from prove.secrets.subject import Buffer, Subject


def faults_of(image: Image, claim: Claim) -> list[str]:
    case = claim.case
    output = [Buffer(bytes(FILE_BYTES), bytes(FILE_BYTES))] if case.answers else []
    subject = Subject(image, case.entry, [*output, *claim.inputs])
    if not any(any(buffer.secret) for buffer in claim.inputs):
        return ["no argument is secret"]
    sample = Sample(subject)
    written = sample.read(next(iter(subject.buffers)), FILE_BYTES)
    if not sample.result & 1 or (case.answers and not written.startswith(case.answers)):
        return ["the answer is wrong"]
    # A text has verdicts on every character, so more paths would only take longer.
    report = Report(sample, most_paths=1) if case.entry.endswith(TEXT_READERS) else Report(sample)
    faults = report.leaks()
    if claim.residue is not None and report.residue.total() > claim.residue:
        faults.append(report.leftovers())
    if claim.planted:
        return [] if any(claim.planted in fault for fault in faults) else [f"the prover missed {claim.planted}"]
    return faults


def check(title: str, path: Path, wanted: Sequence[Claim]) -> list[str]:
    image, faults = Image(path), []
    for claim in wanted:
        try:
            found = faults_of(image, claim)
        except Unproved as failure:
            found = [f"not shown: {failure}"]
        faults += [f"{title}: {claim.case.entry}: {fault}" for fault in found]
    print(f"{title}: {len(wanted)} calls followed, {len(faults)} faults", flush=True)
    return faults


def check_archive(title: str, archive: Path, wanted: Sequence[Claim]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        link_file(archive, {claim.case.entry for claim in wanted}, Path(folder, "image"))
        return check(title, Path(folder, "image"), wanted)


def firmware(build: Build) -> list[str]:
    return check_archive(str(build), build.archive(), claims(build))
