# perf's generic names on an AMD core that evc does not know, with the codes that Linux gives Zen 2 and later.
format: 1

aliases:
  cycles: {event: r76, doc: Core cycles outside halt}
  cpu-cycles: cycles
  instructions: {event: rc0, doc: Instructions retired}
  branches: {event: rc2, doc: Branches retired}
  branch-instructions: branches
  branch-misses: {event: rc3, doc: Mispredicted branches retired}
  cache-references: {event: rff60, doc: Requests to the L2}
  cache-misses: {event: r964, doc: Requests from the first-level caches that miss the L2}
