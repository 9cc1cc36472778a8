# The events that Arm's files number but do not name on the Cortex-A5 and A7.
format: 1
include: common.yaml

words:
  EVENT_C0: Requests to memory outside the core
  EVENT_C1: Uncacheable requests to memory outside the core
  EVENT_C2: Lines brought into the cache by a prefetch
  EVENT_C3: Prefetches of a line that were dropped
  EVENT_C4: Entries into the mode in which only reads bring lines into the cache
  EVENT_C5: Time in the mode in which only reads bring lines into the cache
  EVENT_C6: Reserved by Arm; what it counts is not published
  EVENT_C7: Signals on output 0 of the trace unit
  EVENT_C8: Signals on output 1 of the trace unit
  EVENT_C9: Stores that stalled the pipeline because the store buffer was full
  EVENT_CA: Reads served by snooping another core of the cluster
