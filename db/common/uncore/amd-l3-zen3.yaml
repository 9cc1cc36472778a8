# The L3 cache from Zen 3 on, where a slice and a core are picked by number.
# As in Linux, an event with no thread mask counts for all threads, cores and slices, whatever else it sets.
format: 1
include: amd-l3.yaml

fields:
  slicemask: null
  coreid: {bits: 42..44, modifier: true, doc: "With a thread mask, the core that counts"}
  enallslices: {bits: 46, modifier: true, doc: Count for every slice}
  enallcores: {bits: 47, modifier: true, doc: Count for every core}
  sliceid: {bits: 48..50, modifier: true, doc: "With a thread mask, the slice that counts"}
  threadmask: {bits: 56..57}

registers:
  PERF_CTL[GP]:
    fields:
      core: 42..44
      all_slices: 46
      all_cores: 47

rules:
  select:
    set:
      PERF_CTL[n].core: coreid if threadmask else 0
      PERF_CTL[n].all_slices: enallslices or not threadmask
      PERF_CTL[n].all_cores: enallcores or not threadmask
      PERF_CTL[n].slices: sliceid if threadmask else 0
      PERF_CTL[n].threads: threadmask if threadmask else 3
