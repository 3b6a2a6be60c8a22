"""Proofs about the machine code of a linked image. docs/proofs.md says what they show and what they trust."""
