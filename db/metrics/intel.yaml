# What all of Intel's cores share.
format: 1
include: x86.yaml

metrics:
  llc_mpki: {value: 1000 * `cache-misses` / instructions}
