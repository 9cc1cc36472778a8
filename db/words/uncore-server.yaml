# The uncore of Intel's servers, from Sandy Bridge-EP on.
format: 1
include: [uncore-linux.yaml, uncore-server-cache.yaml, uncore-server-requests.yaml, uncore-server-memory.yaml, uncore-server-links.yaml]
