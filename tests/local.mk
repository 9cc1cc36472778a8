# The tests that `make check` runs.
