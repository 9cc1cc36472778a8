# A slice of the last-level cache from Sandy Bridge to Comet Lake.
format: 1
include: [client.yaml, fixed-counter.yaml]

counters:
  FIXED: {doc: It counts the uncore's clock. Linux offers it in the first box alone}
