"""Proofs about the machine code of a linked image. docs/proofs.md says what they show and what they trust."""

import gc

gc.set_threshold(200_000)  # Both commands make millions of small objects, and collecting them took a fifth of the time.
