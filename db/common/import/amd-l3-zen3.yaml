# The L3 cache from Zen 3 on, where a slice and a core are picked by number.
format: 1
include: amd-l3.yaml

fields:
  slicemask: null
  coreid: {bits: 42..44, modifier: true, doc: The core that counts}
  enallslices: {bits: 46, modifier: true, doc: Count for every slice}
  enallcores: {bits: 47, modifier: true, doc: Count for every core}
  sliceid: {bits: 48..50, modifier: true, doc: The slice that counts}
  threadmask: {bits: 56..57}

registers:
  PERF_CTL[GP]:
    fields:
      core: 42..44
      all_slices: 46
      all_cores: 47

let:
  # As in Linux, an event that picks nothing counts for everything.
  unfiltered: not config >> 42

rules:
  select:
    set:
      PERF_CTL[n].core: coreid
      PERF_CTL[n].all_slices: enallslices or unfiltered
      PERF_CTL[n].all_cores: enallcores or unfiltered
      PERF_CTL[n].slices: sliceid
      PERF_CTL[n].threads: 3 if unfiltered else threadmask
