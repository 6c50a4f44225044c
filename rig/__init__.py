"""Real servers, databases and clients on loopback, for the tests and the benchmarks."""
