"""Benchmarks: each target is a ratio to a baseline measured in the same run."""
