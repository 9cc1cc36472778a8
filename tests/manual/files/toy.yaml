# What the language's other examples take for granted.
format: 1
include: bare.yaml
supports: [user, kernel, period, precise]
fields:
  umask: {bits: 8..15, raw_mask: true}
  offcore_rsp: {in: config1, bits: 0..63, modifier: true}
events:
  L2_RQSTS:
    event: 0x2e
    combine: true
    masks: {M: {umask: 8}, E: {umask: 4}, S: {umask: 2}, I: {umask: 1}}
