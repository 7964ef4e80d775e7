"""Speed and memory, beside the peers where their executables are given: `python -m benchmarks`."""
