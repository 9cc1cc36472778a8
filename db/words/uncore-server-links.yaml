# The links of Intel's servers: QPI and UPI between sockets, and the I/O stacks and CXL to devices.
format: 1

words:
  # Clocks
  UNC_Q_CLOCKTICKS: Cycles of a QPI link's clock, a fixed part of its transfer rate
  UNC_UPI_CLOCKTICKS: Cycles of a UPI link's clock
  UNC_R2_CLOCKTICKS: Cycles of the ring's interface to PCI Express
  UNC_R3_CLOCKTICKS: Cycles of the ring's interface to QPI
  UNC_M3UPI_CLOCKTICKS: Cycles of the mesh's interface to UPI
  UNC_M3UPI_CMS_CLOCKTICKS: Cycles of the mesh stop of a UPI link
  UNC_B2UPI_CLOCKTICKS: Cycles of the mesh's interface to UPI
  UNC_M2P_CLOCKTICKS: Cycles of the mesh's interface to an I/O stack
  UNC_M2P_CMS_CLOCKTICKS: Cycles of the mesh stop of an I/O stack
  UNC_IIO_CLOCKTICKS: Cycles of an I/O stack's clock
  UNC_IIO_CLOCKTICKS_FREERUN: Cycles of an I/O stack's clock, on a free-running counter
  UNC_I_CLOCKTICKS: Cycles of the clock of an I/O stack's coherence tracker
  UNC_B2CXL_CLOCKTICKS: Cycles of the mesh's interface to CXL
  UNC_CXLCM_CLOCKTICKS: Cycles of a CXL port's link clock
  UNC_CXLDP_CLOCKTICKS: Cycles of the uncore's clock, at a CXL data path

  # QPI, whose flits carry 8 bytes of data
  QPI_DATA_BANDWIDTH_TX: Flits of data sent on a QPI link
  QPI_CTL_BANDWIDTH_TX: Flits of protocol, with no data, sent on a QPI link
  UNC_Q_RxL_FLITS_G0: "Flits received on a QPI link: idle, data or protocol"
  UNC_Q_RxL_FLITS_G0.IDLE: Idle flits received on a QPI link
  UNC_Q_RxL_FLITS_G0.DATA: Flits of data received on a QPI link
  UNC_Q_RxL_FLITS_G0.NON_DATA: Flits of protocol, with no data, received on a QPI link
  UNC_Q_RxL_FLITS_G1: "Flits received on a QPI link: snoops, home messages and data responses"
  UNC_Q_RxL_FLITS_G1.SNP: Flits of snoops received on a QPI link
  UNC_Q_RxL_FLITS_G1.HOM: Flits of home messages received on a QPI link
  UNC_Q_RxL_FLITS_G1.HOM_REQ: Flits of requests to a home agent received on a QPI link
  UNC_Q_RxL_FLITS_G1.HOM_NONREQ: Flits of home messages other than requests received on a QPI link
  UNC_Q_RxL_FLITS_G1.DRS: Flits of data responses, headers included, received on a QPI link
  UNC_Q_RxL_FLITS_G1.DRS_DATA: Flits of data in responses received on a QPI link
  UNC_Q_RxL_FLITS_G1.DRS_NONDATA: Header flits of data responses received on a QPI link
  UNC_Q_RxL_FLITS_G2: "Flits received on a QPI link: non-coherent messages, and responses with no data"
  UNC_Q_RxL_FLITS_G2.NCB: Flits of non-coherent bypass messages received on a QPI link
  UNC_Q_RxL_FLITS_G2.NCB_DATA: Flits of data in non-coherent bypass messages received on a QPI link
  UNC_Q_RxL_FLITS_G2.NCB_NONDATA: Header flits of non-coherent bypass messages received on a QPI link
  UNC_Q_RxL_FLITS_G2.NCS: Flits of standard non-coherent messages received on a QPI link
  UNC_Q_RxL_FLITS_G2.NDR_AD: Flits of responses with no data, for the address ring, received on a QPI link
  UNC_Q_RxL_FLITS_G2.NDR_AK: Flits of responses with no data, for the acknowledge ring, received on a QPI link
  UNC_Q_TxL_FLITS_G0: "Flits sent on a QPI link: idle, data or protocol"
  UNC_Q_TxL_FLITS_G0.IDLE: Idle flits sent on a QPI link
  UNC_Q_TxL_FLITS_G0.DATA: Flits of data sent on a QPI link
  UNC_Q_TxL_FLITS_G0.NON_DATA: Flits of protocol, with no data, sent on a QPI link
  UNC_Q_TxL_FLITS_G1: "Flits sent on a QPI link: snoops, home messages and data responses"
  UNC_Q_TxL_FLITS_G1.SNP: Flits of snoops sent on a QPI link
  UNC_Q_TxL_FLITS_G1.HOM: Flits of home messages sent on a QPI link
  UNC_Q_TxL_FLITS_G1.HOM_REQ: Flits of requests to a home agent sent on a QPI link
  UNC_Q_TxL_FLITS_G1.HOM_NONREQ: Flits of home messages other than requests sent on a QPI link
  UNC_Q_TxL_FLITS_G1.DRS: Flits of data responses, headers included, sent on a QPI link
  UNC_Q_TxL_FLITS_G1.DRS_DATA: Flits of data in responses sent on a QPI link
  UNC_Q_TxL_FLITS_G1.DRS_NONDATA: Header flits of data responses sent on a QPI link
  UNC_Q_TxL_FLITS_G2: "Flits sent on a QPI link: non-coherent messages, and responses with no data"
  UNC_Q_TxL_FLITS_G2.NCB: Flits of non-coherent bypass messages sent on a QPI link
  UNC_Q_TxL_FLITS_G2.NCB_DATA: Flits of data in non-coherent bypass messages sent on a QPI link
  UNC_Q_TxL_FLITS_G2.NCB_NONDATA: Header flits of non-coherent bypass messages sent on a QPI link
  UNC_Q_TxL_FLITS_G2.NCS: Flits of standard non-coherent messages sent on a QPI link
  UNC_Q_TxL_FLITS_G2.NDR_AD: Flits of responses with no data, for the address ring, sent on a QPI link
  UNC_Q_TxL_FLITS_G2.NDR_AK: Flits of responses with no data, for the acknowledge ring, sent on a QPI link

  # UPI, on which a line of 64 bytes takes nine flits, and the power states of both kinds of link
  UPI_DATA_BANDWIDTH_TX: Flits of data sent on a UPI link
  UNC_UPI_RxL_FLITS: Flits received on a UPI link
  UNC_UPI_RxL_FLITS.ALL_DATA: Flits of data received on a UPI link, in any slot
  UNC_UPI_RxL_FLITS.ALL_NULL: Null flits received on a UPI link, in any slot
  UNC_UPI_RxL_FLITS.NON_DATA: Flits of headers and credits received on a UPI link
  UNC_UPI_RxL_FLITS.IDLE: Idle flits received on a UPI link
  UNC_UPI_RxL0_POWER_CYCLES: Cycles in which a UPI link received at full width
  UNC_Q_RxL0_POWER_CYCLES: Cycles in which a QPI link received at full width
  UNC_Q_RxL0P_POWER_CYCLES: Cycles in which a QPI link received on half its lanes, to save power
  UNC_UPI_RxL0P_POWER_CYCLES: Cycles in which a UPI link received on half its lanes, to save power
  UNC_UPI_TxL_FLITS: Flits sent on a UPI link
  UNC_UPI_TxL_FLITS.ALL_DATA: Flits of data sent on a UPI link, in any slot
  UNC_UPI_TxL_FLITS.ALL_NULL: Null flits sent on a UPI link, in any slot
  UNC_UPI_TxL_FLITS.NON_DATA: Flits of headers and credits sent on a UPI link
  UNC_UPI_TxL_FLITS.IDLE: Idle flits sent on a UPI link
  UNC_UPI_TxL0_POWER_CYCLES: Cycles in which a UPI link sent at full width
  UNC_Q_TxL0_POWER_CYCLES: Cycles in which a QPI link sent at full width
  UNC_Q_TxL0P_POWER_CYCLES: Cycles in which a QPI link sent on half its lanes, to save power
  UNC_UPI_TxL0P_POWER_CYCLES: Cycles in which a UPI link sent on half its lanes, to save power
  UNC_UPI_L1_POWER_CYCLES: Cycles in which a UPI link was shut down, to save power
  UNC_Q_L1_POWER_CYCLES: Cycles in which a QPI link was shut down, to save power
  UNC_UPI_RxL_CRC_ERRORS: Flits that arrived on a UPI link with a wrong checksum
  UNC_UPI_TxL_BYPASSED: Flits sent on a UPI link without waiting in its buffer
  UNC_UPI_TxL_INSERTS: Flits that had to wait in a UPI link's send buffer
  UNC_UPI_TxL_OCCUPANCY: Flits in a UPI link's send buffer, summed over cycles
  UNC_UPI_DIRECT_ATTEMPTS: Data responses that a UPI link tried to deliver past the caching agent
  UNC_UPI_DIRECT_ATTEMPTS.D2C: Data responses that a UPI link tried to send straight to a core
  UNC_UPI_DIRECT_ATTEMPTS.D2K: Data responses that a UPI link tried to send straight to another link
  UNC_UPI_DIRECT_ATTEMPTS.D2U: Data responses that a UPI link tried to send straight to another link

  # The coherence tracker of an I/O stack
  UNC_I_FAF_INSERTS: Devices' reads of memory that entered the tracker's queue
  UNC_I_FAF_OCCUPANCY: Devices' reads of memory in the tracker's queue, summed over cycles
  UNC_I_FAF_FULL: Times that the tracker's queue of devices' reads was full
  UNC_I_COHERENT_OPS: Coherent requests that the tracker made for devices
  UNC_I_COHERENT_OPS.PCITOM: Claims of a line that a device will write whole
  UNC_I_COHERENT_OPS.RFO: Reads for ownership of a line that a device will write in part
  UNC_I_COHERENT_OPS.WBMTOI: Write-backs of lines that devices modified
  UNC_I_TRANSACTIONS: Transactions that the tracker handled
  UNC_I_TRANSACTIONS.WR_PREF: Devices' writes to memory for which the tracker asked for ownership ahead
  UNC_I_MISC1.LOST_FWD: Devices' writes that lost their line to a snoop before they were done
  UNC_I_MISC1.SEC_RCVD_INVLD: Lines handed to a second request in the tracker in a state too weak for it
  UNC_I_SNOOP_RESP: The tracker's answers to snoops
  UNC_I_SNOOP_RESP.ALL_HIT_M: Snoops that found a line which a device had modified
  UNC_I_CACHE_TOTAL_OCCUPANCY: Entries in the tracker's write cache, summed over cycles
  UNC_I_CACHE_TOTAL_OCCUPANCY.MEM: Devices' requests for memory in the tracker's write cache, summed over cycles

  # I/O stacks. A port is the first four lanes of a device.
  UNC_IIO_DATA_REQ_OF_CPU:
    doc: Words of 4 bytes that devices asked of the processor
    parts:
      MEM_READ: Words of 4 bytes that a device read from memory
      MEM_WRITE: Words of 4 bytes that a device wrote to memory
      PEER_READ: Words of 4 bytes that a device read from another device
      PEER_WRITE: Words of 4 bytes that a device wrote to another device
      ATOMIC: Words of 4 bytes of a device's atomic operations on memory
      MSG: Words of 4 bytes of a device's messages
      CMPD: Words of 4 bytes in which a device answered the processor
      <<: &ports
        PART0: ", on port 0"
        PART1: ", on port 1"
        PART2: ", on port 2"
        PART3: ", on port 3"
        PART4: ", on port 4"
        PART5: ", on port 5"
        PART6: ", on port 6"
        PART7: ", on port 7"
        ALL_PARTS: ", on any port"
  UNC_IIO_DATA_REQ_BY_CPU:
    doc: Words of 4 bytes that the processor asked of devices
    parts:
      MEM_READ: Words of 4 bytes that the processor read from a device's memory
      MEM_WRITE: Words of 4 bytes that the processor wrote to a device's memory
      IO_READ: Words of 4 bytes that the processor read from a device's I/O space
      IO_WRITE: Words of 4 bytes that the processor wrote to a device's I/O space
      CFG_READ: Words of 4 bytes that the processor read from a device's configuration
      CFG_WRITE: Words of 4 bytes that the processor wrote to a device's configuration
      PEER_READ: Words of 4 bytes that another device read from a device
      PEER_WRITE: Words of 4 bytes that another device wrote to a device
      <<: *ports
  UNC_IIO_TXN_REQ_OF_CPU:
    doc: Transactions that devices asked of the processor
    parts:
      MEM_READ: Transactions in which a device read memory
      MEM_WRITE: Transactions in which a device wrote memory
      PEER_READ: Transactions in which a device read another device
      PEER_WRITE: Transactions in which a device wrote to another device
      ATOMIC: Transactions of a device's atomic operations on memory
      MSG: Transactions of a device's messages
      CMPD: Transactions in which a device answered the processor
      <<: *ports
  UNC_IIO_TXN_REQ_BY_CPU:
    doc: Transactions that the processor asked of devices
    parts:
      MEM_READ: Transactions in which the processor read from a device's memory
      MEM_WRITE: Transactions in which the processor wrote to a device's memory
      IO_READ: Transactions in which the processor read from a device's I/O space
      IO_WRITE: Transactions in which the processor wrote to a device's I/O space
      CFG_READ: Transactions in which the processor read from a device's configuration
      CFG_WRITE: Transactions in which the processor wrote to a device's configuration
      PEER_READ: Transactions in which another device read from a device
      PEER_WRITE: Transactions in which another device wrote to a device
      <<: *ports
  UNC_IIO_PAYLOAD_BYTES_IN:
    doc: Words of 4 bytes that devices asked of the processor
    parts:
      MEM_READ: Words of 4 bytes that a device read from memory
      MEM_WRITE: Words of 4 bytes that a device wrote to memory
      <<: *ports
  UNC_IIO_COMP_BUF_INSERTS:
    doc: Entries into the buffer of answers to devices' reads
    parts:
      CMPD: Answers of 64 bytes to a device's reads that entered the stack's buffer
      <<: *ports
  UNC_IIO_COMP_BUF_OCCUPANCY:
    doc: Entries in the buffer of answers to devices' reads, summed over cycles
    parts:
      CMPD: Answers to a device's reads in the stack's buffer, summed over cycles
      <<: *ports
  UNC_IIO_BANDWIDTH_IN: Data that came in from devices, on free-running counters
  UNC_IIO_BANDWIDTH_IN.PART0_FREERUN: Units of 32 bytes that came in from the device on port 0
  UNC_IIO_BANDWIDTH_IN.PART1_FREERUN: Units of 32 bytes that came in from the device on port 1
  UNC_IIO_BANDWIDTH_IN.PART2_FREERUN: Units of 32 bytes that came in from the device on port 2
  UNC_IIO_BANDWIDTH_IN.PART3_FREERUN: Units of 32 bytes that came in from the device on port 3
  UNC_IIO_BANDWIDTH_IN.PART4_FREERUN: Units of 32 bytes that came in from the device on port 4
  UNC_IIO_BANDWIDTH_IN.PART5_FREERUN: Units of 32 bytes that came in from the device on port 5
  UNC_IIO_BANDWIDTH_IN.PART6_FREERUN: Units of 32 bytes that came in from the device on port 6
  UNC_IIO_BANDWIDTH_IN.PART7_FREERUN: Units of 32 bytes that came in from the device on port 7
  UNC_IIO_BANDWIDTH_OUT: Data that went out to devices, on free-running counters
  UNC_IIO_BANDWIDTH_OUT.PART0_FREERUN: Units of 32 bytes that went out to the device on port 0
  UNC_IIO_BANDWIDTH_OUT.PART1_FREERUN: Units of 32 bytes that went out to the device on port 1
  UNC_IIO_BANDWIDTH_OUT.PART2_FREERUN: Units of 32 bytes that went out to the device on port 2
  UNC_IIO_BANDWIDTH_OUT.PART3_FREERUN: Units of 32 bytes that went out to the device on port 3
  UNC_IIO_BANDWIDTH_OUT.PART4_FREERUN: Units of 32 bytes that went out to the device on port 4
  UNC_IIO_BANDWIDTH_OUT.PART5_FREERUN: Units of 32 bytes that went out to the device on port 5
  UNC_IIO_BANDWIDTH_OUT.PART6_FREERUN: Units of 32 bytes that went out to the device on port 6
  UNC_IIO_BANDWIDTH_OUT.PART7_FREERUN: Units of 32 bytes that went out to the device on port 7
  UNC_IIO_NUM_REQ_OF_CPU: Requests that devices made of the processor
  UNC_IIO_NUM_REQ_OF_CPU.COMMIT.ALL: Requests of any kind that devices made of the processor
  UNC_IIO_NUM_REQ_OF_CPU_BY_TGT: Requests that devices made of the processor, by target
  UNC_IIO_NUM_REQ_OF_CPU_BY_TGT.UBOX_POSTED: Devices' posted requests to the configuration box, such as interrupts

  # Address translation for devices
  UNC_IIO_IOMMU0: Lookups in the IOMMU's TLB and its cache of contexts
  UNC_IIO_IOMMU0.ALL_LOOKUPS: Lookups in the IOMMU's TLB, repeats included
  UNC_IIO_IOMMU0.FIRST_LOOKUPS: First lookups of transactions in the IOMMU's TLB
  UNC_IIO_IOMMU0.4K_HITS: Hits in the IOMMU's TLB on a page of 4 KB
  UNC_IIO_IOMMU0.2M_HITS: Hits in the IOMMU's TLB on a page of 2 MB
  UNC_IIO_IOMMU0.1G_HITS: Hits in the IOMMU's TLB on a page of 1 GB
  UNC_IIO_IOMMU0.MISSES: Misses in the IOMMU's TLB, each of which fills an entry
  UNC_IIO_IOMMU0.CTXT_CACHE_LOOKUPS: Lookups in the IOMMU's cache of device contexts
  UNC_IIO_IOMMU0.CTXT_CACHE_HITS: Hits in the IOMMU's cache of device contexts
  UNC_IIO_IOMMU1: The IOMMU's page walks
  UNC_IIO_IOMMU1.NUM_MEM_ACCESSES: Accesses of the IOMMU to memory, at any priority
  UNC_IIO_IOMMU1.CYC_PWT_FULL: Cycles in which the IOMMU could start no more page walks

  # CXL
  UNC_CXLCM_RxC_PACK_BUF_INSERTS: Entries into a CXL port's receive buffers
  UNC_CXLCM_RxC_PACK_BUF_INSERTS.MEM_DATA: Entries into a CXL port's receive buffer for memory data
  UNC_CXLDP_TxC_AGF_INSERTS: Entries into the send queues of a CXL data path
  UNC_CXLDP_TxC_AGF_INSERTS.M2S_DATA: Entries into the queue of data on its way to CXL memory
