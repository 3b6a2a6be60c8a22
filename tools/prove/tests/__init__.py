"""Second opinions on the prover of kernels, and its run on every field. `.ci/checks/proofs` runs them."""
