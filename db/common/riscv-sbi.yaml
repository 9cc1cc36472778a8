# The events that RISC-V's SBI firmware counts in software, under perf's names.
format: 1

events:
  FW_MISALIGNED_LOAD: {firmware: 2, event: 0, doc: Loads that trapped to the firmware for their alignment}
  FW_MISALIGNED_STORE: {firmware: 2, event: 1, doc: Stores that trapped to the firmware for their alignment}
  FW_ACCESS_LOAD: {firmware: 2, event: 2, doc: Loads from a forbidden or absent physical address}
  FW_ACCESS_STORE: {firmware: 2, event: 3, doc: Stores to a forbidden or absent physical address}
  FW_ILLEGAL_INSN: {firmware: 2, event: 4, doc: "Instructions that the hart refused, which the firmware may emulate"}
  FW_SET_TIMER: {firmware: 2, event: 5, doc: Calls to arm the timer}
  FW_IPI_SENT: {firmware: 2, event: 6, doc: Interrupts that this hart raised on others}
  FW_IPI_RECEIVED: {firmware: 2, event: 7, doc: Interrupts that others raised on this hart}
  FW_FENCE_I_SENT: {firmware: 2, event: 8, doc: Times that this hart had others resynchronise their instruction fetch}
  FW_FENCE_I_RECEIVED: {firmware: 2, event: 9, doc: Times that others had this hart resynchronise its instruction fetch}
  FW_SFENCE_VMA_SENT: {firmware: 2, event: 10, doc: TLB shootdowns that this hart asked for}
  FW_SFENCE_VMA_RECEIVED: {firmware: 2, event: 11, doc: TLB shootdowns that this hart carried out}
  FW_SFENCE_VMA_ASID_SENT: {firmware: 2, event: 12, doc: Shootdowns of one address space that this hart asked for}
  FW_SFENCE_VMA_ASID_RECEIVED: {firmware: 2, event: 13, doc: Shootdowns of one address space that this hart carried out}
  FW_HFENCE_GVMA_SENT: {firmware: 2, event: 14, doc: Shootdowns of guest-physical mappings that this hart asked for}
  FW_HFENCE_GVMA_RECEIVED: {firmware: 2, event: 15, doc: Shootdowns of guest-physical mappings that this hart carried out}
  FW_HFENCE_GVMA_VMID_SENT: {firmware: 2, event: 16, doc: Shootdowns of one guest's physical mappings that this hart asked for}
  FW_HFENCE_GVMA_VMID_RECEIVED: {firmware: 2, event: 17, doc: Shootdowns of one guest's physical mappings that this hart carried out}
  FW_HFENCE_VVMA_SENT: {firmware: 2, event: 18, doc: Shootdowns of guest-virtual mappings that this hart asked for}
  FW_HFENCE_VVMA_RECEIVED: {firmware: 2, event: 19, doc: Shootdowns of guest-virtual mappings that this hart carried out}
  FW_HFENCE_VVMA_ASID_SENT: {firmware: 2, event: 20, doc: Shootdowns of one guest address space that this hart asked for}
  FW_HFENCE_VVMA_ASID_RECEIVED: {firmware: 2, event: 21, doc: Shootdowns of one guest address space that this hart carried out}
