"""Benchmarks and fault runs. Each runs on loopback and stops by itself."""
