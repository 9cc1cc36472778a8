# The parts of a unit mask that the cache and bus events of the Core Duo and the Core 2 share.
format: 1

mask_sets:
  core:
    SELF: {umask: 0x40, group: core, default: true}
    BOTH_CORES: {umask: 0xc0, group: core}
  agent:
    THIS_AGENT: {umask: 0x00, group: agent, default: true}
    ALL_AGENTS: {umask: 0x20, group: agent}
  prefetch:
    ANY: {umask: 0x30, group: prefetch, default: true}
    PREFETCH: {umask: 0x10, group: prefetch}
    EXCL_PREFETCH: {umask: 0x00, group: prefetch}
  state:
    MESI: {umask: 0x0f, group: state, alone: true, default: true}
    I_STATE: {umask: 0x01, group: state, combine: true}
    S_STATE: {umask: 0x02, group: state, combine: true}
    E_STATE: {umask: 0x04, group: state, combine: true}
    M_STATE: {umask: 0x08, group: state, combine: true}
