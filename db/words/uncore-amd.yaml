# The L3 cache, data fabric and memory controllers of AMD's Zen.
format: 1

words:
  # The L3 cache
  l3_accesses: Requests of any kind to the L3
  l3_cache_accesses: Requests of any kind to the L3
  l3_misses: Requests that missed the L3, with those that only change a line's state
  l3_comb_clstr_state: Requests that the core complex could not serve itself
  l3_comb_clstr_state.request_miss: Requests that missed the L3
  l3_comb_clstr_state.other_l3_miss_typs: L3 misses of the kinds that request_miss leaves out
  l3_lookup_state: Lookups in the L3, by what they found
  l3_lookup_state.all_l3_req_typs: Lookups in the L3 for requests of any kind
  l3_lookup_state.all_coherent_accesses_to_l3: Coherent requests to the L3, hit or miss
  l3_lookup_state.l3_hit: Coherent requests that hit the L3
  l3_lookup_state.l3_miss: Coherent requests that missed the L3
  l3_request_g1: Requests to the L3, by kind
  l3_request_g1.caching_l3_cache_accesses: Cacheable requests to the L3
  xi_ccx_sdp_req1: L3 misses sent to the fabric, for all slices and threads whatever the filters say
  xi_ccx_sdp_req1.all_l3_miss_req_typs: L3 misses of any kind sent to the fabric, for all slices and threads whatever the filters say
  xi_sys_fill_latency: Cycles that L3 misses waited for their data, in units of 16, for all slices and threads
  l3_xi_sampled_latency: Summed latency of the sampled L3 misses
  l3_xi_sampled_latency.all: Summed latency of the sampled L3 misses, filled from any source
  l3_xi_sampled_latency.dram_near: Summed latency of the sampled L3 misses, filled from DRAM in this NUMA node
  l3_xi_sampled_latency.dram_far: Summed latency of the sampled L3 misses, filled from DRAM in another NUMA node
  l3_xi_sampled_latency.near_cache: Summed latency of the sampled L3 misses, filled from another core complex's cache in this NUMA node
  l3_xi_sampled_latency.far_cache: Summed latency of the sampled L3 misses, filled from another core complex's cache in another NUMA node
  l3_xi_sampled_latency.ext_near: Summed latency of the sampled L3 misses, filled from CXL memory in this NUMA node
  l3_xi_sampled_latency.ext_far: Summed latency of the sampled L3 misses, filled from CXL memory in another NUMA node
  l3_xi_sampled_latency_requests: L3 misses whose latency was sampled
  l3_xi_sampled_latency_requests.all: L3 misses whose latency was sampled, filled from any source
  l3_xi_sampled_latency_requests.dram_near: L3 misses whose latency was sampled, filled from DRAM in this NUMA node
  l3_xi_sampled_latency_requests.dram_far: L3 misses whose latency was sampled, filled from DRAM in another NUMA node
  l3_xi_sampled_latency_requests.near_cache: L3 misses whose latency was sampled, filled from another core complex's cache in this NUMA node
  l3_xi_sampled_latency_requests.far_cache: L3 misses whose latency was sampled, filled from another core complex's cache in another NUMA node
  l3_xi_sampled_latency_requests.ext_near: L3 misses whose latency was sampled, filled from CXL memory in this NUMA node
  l3_xi_sampled_latency_requests.ext_far: L3 misses whose latency was sampled, filled from CXL memory in another NUMA node

  # Memory controllers
  umc_mem_clk: Cycles of a memory controller's DRAM clock
  umc_act_cmd: DRAM rows opened
  umc_act_cmd.all: DRAM rows opened for reads and writes
  umc_act_cmd.rd: DRAM rows opened for reads
  umc_act_cmd.wr: DRAM rows opened for writes
  umc_pchg_cmd: DRAM rows closed
  umc_pchg_cmd.all: DRAM rows closed for reads and writes
  umc_pchg_cmd.rd: DRAM rows closed for reads
  umc_pchg_cmd.wr: DRAM rows closed for writes
  umc_cas_cmd: Column commands to DRAM
  umc_cas_cmd.all: Column commands to DRAM for reads and writes
  umc_cas_cmd.rd: Column commands to DRAM for reads
  umc_cas_cmd.wr: Column commands to DRAM for writes
  umc_data_slot_clks: Cycles in which the DRAM's data bus was busy
  umc_data_slot_clks.all: Cycles in which the DRAM's data bus was busy for reads and writes
  umc_data_slot_clks.rd: Cycles in which the DRAM's data bus was busy for reads
  umc_data_slot_clks.wr: Cycles in which the DRAM's data bus was busy for writes

  # The data fabric up to Zen 3
  dram_channel_data_controller_0: Lines of 64 bytes read from or written to DRAM channel 0
  dram_channel_data_controller_1: Lines of 64 bytes read from or written to DRAM channel 1
  dram_channel_data_controller_2: Lines of 64 bytes read from or written to DRAM channel 2
  dram_channel_data_controller_3: Lines of 64 bytes read from or written to DRAM channel 3
  dram_channel_data_controller_4: Lines of 64 bytes read from or written to DRAM channel 4
  dram_channel_data_controller_5: Lines of 64 bytes read from or written to DRAM channel 5
  dram_channel_data_controller_6: Lines of 64 bytes read from or written to DRAM channel 6
  dram_channel_data_controller_7: Lines of 64 bytes read from or written to DRAM channel 7
  remote_outbound_data_controller_0: Packets of 32 bytes of data sent on link 0 to another die or socket
  remote_outbound_data_controller_1: Packets of 32 bytes of data sent on link 1 to another die or socket
  remote_outbound_data_controller_2: Packets of 32 bytes of data sent on link 2 to another die or socket
  remote_outbound_data_controller_3: Packets of 32 bytes of data sent on link 3 to another die or socket

  # Zen 4's data fabric
  local_processor_read_data_beats_cs0: Units of 64 bytes that this socket's cores read from memory channel 0
  local_processor_read_data_beats_cs1: Units of 64 bytes that this socket's cores read from memory channel 1
  local_processor_read_data_beats_cs2: Units of 64 bytes that this socket's cores read from memory channel 2
  local_processor_read_data_beats_cs3: Units of 64 bytes that this socket's cores read from memory channel 3
  local_processor_read_data_beats_cs4: Units of 64 bytes that this socket's cores read from memory channel 4
  local_processor_read_data_beats_cs5: Units of 64 bytes that this socket's cores read from memory channel 5
  local_processor_read_data_beats_cs6: Units of 64 bytes that this socket's cores read from memory channel 6
  local_processor_read_data_beats_cs7: Units of 64 bytes that this socket's cores read from memory channel 7
  local_processor_read_data_beats_cs8: Units of 64 bytes that this socket's cores read from memory channel 8
  local_processor_read_data_beats_cs9: Units of 64 bytes that this socket's cores read from memory channel 9
  local_processor_read_data_beats_cs10: Units of 64 bytes that this socket's cores read from memory channel 10
  local_processor_read_data_beats_cs11: Units of 64 bytes that this socket's cores read from memory channel 11
  local_processor_write_data_beats_cs0: Units of 64 bytes that this socket's cores wrote to memory channel 0
  local_processor_write_data_beats_cs1: Units of 64 bytes that this socket's cores wrote to memory channel 1
  local_processor_write_data_beats_cs2: Units of 64 bytes that this socket's cores wrote to memory channel 2
  local_processor_write_data_beats_cs3: Units of 64 bytes that this socket's cores wrote to memory channel 3
  local_processor_write_data_beats_cs4: Units of 64 bytes that this socket's cores wrote to memory channel 4
  local_processor_write_data_beats_cs5: Units of 64 bytes that this socket's cores wrote to memory channel 5
  local_processor_write_data_beats_cs6: Units of 64 bytes that this socket's cores wrote to memory channel 6
  local_processor_write_data_beats_cs7: Units of 64 bytes that this socket's cores wrote to memory channel 7
  local_processor_write_data_beats_cs8: Units of 64 bytes that this socket's cores wrote to memory channel 8
  local_processor_write_data_beats_cs9: Units of 64 bytes that this socket's cores wrote to memory channel 9
  local_processor_write_data_beats_cs10: Units of 64 bytes that this socket's cores wrote to memory channel 10
  local_processor_write_data_beats_cs11: Units of 64 bytes that this socket's cores wrote to memory channel 11
  remote_processor_read_data_beats_cs0: Units of 64 bytes that the other socket's cores read from memory channel 0
  remote_processor_read_data_beats_cs1: Units of 64 bytes that the other socket's cores read from memory channel 1
  remote_processor_read_data_beats_cs2: Units of 64 bytes that the other socket's cores read from memory channel 2
  remote_processor_read_data_beats_cs3: Units of 64 bytes that the other socket's cores read from memory channel 3
  remote_processor_read_data_beats_cs4: Units of 64 bytes that the other socket's cores read from memory channel 4
  remote_processor_read_data_beats_cs5: Units of 64 bytes that the other socket's cores read from memory channel 5
  remote_processor_read_data_beats_cs6: Units of 64 bytes that the other socket's cores read from memory channel 6
  remote_processor_read_data_beats_cs7: Units of 64 bytes that the other socket's cores read from memory channel 7
  remote_processor_read_data_beats_cs8: Units of 64 bytes that the other socket's cores read from memory channel 8
  remote_processor_read_data_beats_cs9: Units of 64 bytes that the other socket's cores read from memory channel 9
  remote_processor_read_data_beats_cs10: Units of 64 bytes that the other socket's cores read from memory channel 10
  remote_processor_read_data_beats_cs11: Units of 64 bytes that the other socket's cores read from memory channel 11
  remote_processor_write_data_beats_cs0: Units of 64 bytes that the other socket's cores wrote to memory channel 0
  remote_processor_write_data_beats_cs1: Units of 64 bytes that the other socket's cores wrote to memory channel 1
  remote_processor_write_data_beats_cs2: Units of 64 bytes that the other socket's cores wrote to memory channel 2
  remote_processor_write_data_beats_cs3: Units of 64 bytes that the other socket's cores wrote to memory channel 3
  remote_processor_write_data_beats_cs4: Units of 64 bytes that the other socket's cores wrote to memory channel 4
  remote_processor_write_data_beats_cs5: Units of 64 bytes that the other socket's cores wrote to memory channel 5
  remote_processor_write_data_beats_cs6: Units of 64 bytes that the other socket's cores wrote to memory channel 6
  remote_processor_write_data_beats_cs7: Units of 64 bytes that the other socket's cores wrote to memory channel 7
  remote_processor_write_data_beats_cs8: Units of 64 bytes that the other socket's cores wrote to memory channel 8
  remote_processor_write_data_beats_cs9: Units of 64 bytes that the other socket's cores wrote to memory channel 9
  remote_processor_write_data_beats_cs10: Units of 64 bytes that the other socket's cores wrote to memory channel 10
  remote_processor_write_data_beats_cs11: Units of 64 bytes that the other socket's cores wrote to memory channel 11
  local_socket_upstream_read_beats_iom0: Units of 64 bytes that devices at I/O port 0 read from this socket's memory
  local_socket_upstream_read_beats_iom1: Units of 64 bytes that devices at I/O port 1 read from this socket's memory
  local_socket_upstream_read_beats_iom2: Units of 64 bytes that devices at I/O port 2 read from this socket's memory
  local_socket_upstream_read_beats_iom3: Units of 64 bytes that devices at I/O port 3 read from this socket's memory
  local_socket_upstream_write_beats_iom0: Units of 64 bytes that devices at I/O port 0 wrote to this socket's memory
  local_socket_upstream_write_beats_iom1: Units of 64 bytes that devices at I/O port 1 wrote to this socket's memory
  local_socket_upstream_write_beats_iom2: Units of 64 bytes that devices at I/O port 2 wrote to this socket's memory
  local_socket_upstream_write_beats_iom3: Units of 64 bytes that devices at I/O port 3 wrote to this socket's memory
  remote_socket_upstream_read_beats_iom0: Units of 64 bytes that devices at I/O port 0 read from the other socket's memory
  remote_socket_upstream_read_beats_iom1: Units of 64 bytes that devices at I/O port 1 read from the other socket's memory
  remote_socket_upstream_read_beats_iom2: Units of 64 bytes that devices at I/O port 2 read from the other socket's memory
  remote_socket_upstream_read_beats_iom3: Units of 64 bytes that devices at I/O port 3 read from the other socket's memory
  remote_socket_upstream_write_beats_iom0: Units of 64 bytes that devices at I/O port 0 wrote to the other socket's memory
  remote_socket_upstream_write_beats_iom1: Units of 64 bytes that devices at I/O port 1 wrote to the other socket's memory
  remote_socket_upstream_write_beats_iom2: Units of 64 bytes that devices at I/O port 2 wrote to the other socket's memory
  remote_socket_upstream_write_beats_iom3: Units of 64 bytes that devices at I/O port 3 wrote to the other socket's memory
  local_socket_inf0_inbound_data_beats_ccm0: Units of 32 bytes that the cores at port 0, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm1: Units of 32 bytes that the cores at port 1, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm2: Units of 32 bytes that the cores at port 2, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm3: Units of 32 bytes that the cores at port 3, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm4: Units of 32 bytes that the cores at port 4, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm5: Units of 32 bytes that the cores at port 5, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm6: Units of 32 bytes that the cores at port 6, interface 0, received from this socket
  local_socket_inf0_inbound_data_beats_ccm7: Units of 32 bytes that the cores at port 7, interface 0, received from this socket
  local_socket_inf1_inbound_data_beats_ccm0: Units of 32 bytes that the cores at port 0, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm1: Units of 32 bytes that the cores at port 1, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm2: Units of 32 bytes that the cores at port 2, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm3: Units of 32 bytes that the cores at port 3, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm4: Units of 32 bytes that the cores at port 4, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm5: Units of 32 bytes that the cores at port 5, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm6: Units of 32 bytes that the cores at port 6, interface 1, received from this socket
  local_socket_inf1_inbound_data_beats_ccm7: Units of 32 bytes that the cores at port 7, interface 1, received from this socket
  local_socket_inf0_outbound_data_beats_ccm0: Units of 64 bytes that the cores at port 0, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm1: Units of 64 bytes that the cores at port 1, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm2: Units of 64 bytes that the cores at port 2, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm3: Units of 64 bytes that the cores at port 3, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm4: Units of 64 bytes that the cores at port 4, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm5: Units of 64 bytes that the cores at port 5, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm6: Units of 64 bytes that the cores at port 6, interface 0, sent to this socket
  local_socket_inf0_outbound_data_beats_ccm7: Units of 64 bytes that the cores at port 7, interface 0, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm0: Units of 64 bytes that the cores at port 0, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm1: Units of 64 bytes that the cores at port 1, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm2: Units of 64 bytes that the cores at port 2, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm3: Units of 64 bytes that the cores at port 3, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm4: Units of 64 bytes that the cores at port 4, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm5: Units of 64 bytes that the cores at port 5, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm6: Units of 64 bytes that the cores at port 6, interface 1, sent to this socket
  local_socket_inf1_outbound_data_beats_ccm7: Units of 64 bytes that the cores at port 7, interface 1, sent to this socket
  remote_socket_inf0_inbound_data_beats_ccm0: Units of 32 bytes that the cores at port 0, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm1: Units of 32 bytes that the cores at port 1, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm2: Units of 32 bytes that the cores at port 2, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm3: Units of 32 bytes that the cores at port 3, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm4: Units of 32 bytes that the cores at port 4, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm5: Units of 32 bytes that the cores at port 5, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm6: Units of 32 bytes that the cores at port 6, interface 0, received from the other socket
  remote_socket_inf0_inbound_data_beats_ccm7: Units of 32 bytes that the cores at port 7, interface 0, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm0: Units of 32 bytes that the cores at port 0, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm1: Units of 32 bytes that the cores at port 1, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm2: Units of 32 bytes that the cores at port 2, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm3: Units of 32 bytes that the cores at port 3, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm4: Units of 32 bytes that the cores at port 4, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm5: Units of 32 bytes that the cores at port 5, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm6: Units of 32 bytes that the cores at port 6, interface 1, received from the other socket
  remote_socket_inf1_inbound_data_beats_ccm7: Units of 32 bytes that the cores at port 7, interface 1, received from the other socket
  remote_socket_inf0_outbound_data_beats_ccm0: Units of 64 bytes that the cores at port 0, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm1: Units of 64 bytes that the cores at port 1, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm2: Units of 64 bytes that the cores at port 2, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm3: Units of 64 bytes that the cores at port 3, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm4: Units of 64 bytes that the cores at port 4, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm5: Units of 64 bytes that the cores at port 5, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm6: Units of 64 bytes that the cores at port 6, interface 0, sent to the other socket
  remote_socket_inf0_outbound_data_beats_ccm7: Units of 64 bytes that the cores at port 7, interface 0, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm0: Units of 64 bytes that the cores at port 0, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm1: Units of 64 bytes that the cores at port 1, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm2: Units of 64 bytes that the cores at port 2, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm3: Units of 64 bytes that the cores at port 3, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm4: Units of 64 bytes that the cores at port 4, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm5: Units of 64 bytes that the cores at port 5, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm6: Units of 64 bytes that the cores at port 6, interface 1, sent to the other socket
  remote_socket_inf1_outbound_data_beats_ccm7: Units of 64 bytes that the cores at port 7, interface 1, sent to the other socket
  local_socket_outbound_data_beats_link0: Units of 64 bytes sent to the other socket on link 0
  local_socket_outbound_data_beats_link1: Units of 64 bytes sent to the other socket on link 1
  local_socket_outbound_data_beats_link2: Units of 64 bytes sent to the other socket on link 2
  local_socket_outbound_data_beats_link3: Units of 64 bytes sent to the other socket on link 3
  local_socket_outbound_data_beats_link4: Units of 64 bytes sent to the other socket on link 4
  local_socket_outbound_data_beats_link5: Units of 64 bytes sent to the other socket on link 5
  local_socket_outbound_data_beats_link6: Units of 64 bytes sent to the other socket on link 6
  local_socket_outbound_data_beats_link7: Units of 64 bytes sent to the other socket on link 7

  # Zen 5's data fabric
  local_or_remote_socket_read_data_beats_dram_0: Units of 64 bytes that either socket read from DRAM channel 0
  local_or_remote_socket_read_data_beats_dram_1: Units of 64 bytes that either socket read from DRAM channel 1
  local_or_remote_socket_read_data_beats_dram_2: Units of 64 bytes that either socket read from DRAM channel 2
  local_or_remote_socket_read_data_beats_dram_3: Units of 64 bytes that either socket read from DRAM channel 3
  local_or_remote_socket_read_data_beats_dram_4: Units of 64 bytes that either socket read from DRAM channel 4
  local_or_remote_socket_read_data_beats_dram_5: Units of 64 bytes that either socket read from DRAM channel 5
  local_or_remote_socket_read_data_beats_dram_6: Units of 64 bytes that either socket read from DRAM channel 6
  local_or_remote_socket_read_data_beats_dram_7: Units of 64 bytes that either socket read from DRAM channel 7
  local_or_remote_socket_read_data_beats_dram_8: Units of 64 bytes that either socket read from DRAM channel 8
  local_or_remote_socket_read_data_beats_dram_9: Units of 64 bytes that either socket read from DRAM channel 9
  local_or_remote_socket_read_data_beats_dram_10: Units of 64 bytes that either socket read from DRAM channel 10
  local_or_remote_socket_read_data_beats_dram_11: Units of 64 bytes that either socket read from DRAM channel 11
  local_socket_write_data_beats_dram_0: Units of 64 bytes that this socket wrote to DRAM channel 0
  local_socket_write_data_beats_dram_1: Units of 64 bytes that this socket wrote to DRAM channel 1
  local_socket_write_data_beats_dram_2: Units of 64 bytes that this socket wrote to DRAM channel 2
  local_socket_write_data_beats_dram_3: Units of 64 bytes that this socket wrote to DRAM channel 3
  local_socket_write_data_beats_dram_4: Units of 64 bytes that this socket wrote to DRAM channel 4
  local_socket_write_data_beats_dram_5: Units of 64 bytes that this socket wrote to DRAM channel 5
  local_socket_write_data_beats_dram_6: Units of 64 bytes that this socket wrote to DRAM channel 6
  local_socket_write_data_beats_dram_7: Units of 64 bytes that this socket wrote to DRAM channel 7
  local_socket_write_data_beats_dram_8: Units of 64 bytes that this socket wrote to DRAM channel 8
  local_socket_write_data_beats_dram_9: Units of 64 bytes that this socket wrote to DRAM channel 9
  local_socket_write_data_beats_dram_10: Units of 64 bytes that this socket wrote to DRAM channel 10
  local_socket_write_data_beats_dram_11: Units of 64 bytes that this socket wrote to DRAM channel 11
  remote_socket_write_data_beats_dram_0: Units of 64 bytes that the other socket wrote to DRAM channel 0
  remote_socket_write_data_beats_dram_1: Units of 64 bytes that the other socket wrote to DRAM channel 1
  remote_socket_write_data_beats_dram_2: Units of 64 bytes that the other socket wrote to DRAM channel 2
  remote_socket_write_data_beats_dram_3: Units of 64 bytes that the other socket wrote to DRAM channel 3
  remote_socket_write_data_beats_dram_4: Units of 64 bytes that the other socket wrote to DRAM channel 4
  remote_socket_write_data_beats_dram_5: Units of 64 bytes that the other socket wrote to DRAM channel 5
  remote_socket_write_data_beats_dram_6: Units of 64 bytes that the other socket wrote to DRAM channel 6
  remote_socket_write_data_beats_dram_7: Units of 64 bytes that the other socket wrote to DRAM channel 7
  remote_socket_write_data_beats_dram_8: Units of 64 bytes that the other socket wrote to DRAM channel 8
  remote_socket_write_data_beats_dram_9: Units of 64 bytes that the other socket wrote to DRAM channel 9
  remote_socket_write_data_beats_dram_10: Units of 64 bytes that the other socket wrote to DRAM channel 10
  remote_socket_write_data_beats_dram_11: Units of 64 bytes that the other socket wrote to DRAM channel 11
  local_or_remote_socket_write_data_beats_dram_0: Units of 64 bytes that either socket wrote to DRAM channel 0
  local_or_remote_socket_write_data_beats_dram_1: Units of 64 bytes that either socket wrote to DRAM channel 1
  local_or_remote_socket_write_data_beats_dram_2: Units of 64 bytes that either socket wrote to DRAM channel 2
  local_or_remote_socket_write_data_beats_dram_3: Units of 64 bytes that either socket wrote to DRAM channel 3
  local_or_remote_socket_write_data_beats_dram_4: Units of 64 bytes that either socket wrote to DRAM channel 4
  local_or_remote_socket_write_data_beats_dram_5: Units of 64 bytes that either socket wrote to DRAM channel 5
  local_or_remote_socket_write_data_beats_dram_6: Units of 64 bytes that either socket wrote to DRAM channel 6
  local_or_remote_socket_write_data_beats_dram_7: Units of 64 bytes that either socket wrote to DRAM channel 7
  local_or_remote_socket_write_data_beats_dram_8: Units of 64 bytes that either socket wrote to DRAM channel 8
  local_or_remote_socket_write_data_beats_dram_9: Units of 64 bytes that either socket wrote to DRAM channel 9
  local_or_remote_socket_write_data_beats_dram_10: Units of 64 bytes that either socket wrote to DRAM channel 10
  local_or_remote_socket_write_data_beats_dram_11: Units of 64 bytes that either socket wrote to DRAM channel 11
  local_socket_upstream_read_data_beats_io_0: Units of 64 bytes that devices at root complex 0 read from this socket's memory
  local_socket_upstream_read_data_beats_io_1: Units of 64 bytes that devices at root complex 1 read from this socket's memory
  local_socket_upstream_read_data_beats_io_2: Units of 64 bytes that devices at root complex 2 read from this socket's memory
  local_socket_upstream_read_data_beats_io_3: Units of 64 bytes that devices at root complex 3 read from this socket's memory
  local_socket_upstream_read_data_beats_io_4: Units of 64 bytes that devices at root complex 4 read from this socket's memory
  local_socket_upstream_read_data_beats_io_5: Units of 64 bytes that devices at root complex 5 read from this socket's memory
  local_socket_upstream_read_data_beats_io_6: Units of 64 bytes that devices at root complex 6 read from this socket's memory
  local_socket_upstream_read_data_beats_io_7: Units of 64 bytes that devices at root complex 7 read from this socket's memory
  local_socket_upstream_write_data_beats_io_0: Units of 64 bytes that devices at root complex 0 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_1: Units of 64 bytes that devices at root complex 1 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_2: Units of 64 bytes that devices at root complex 2 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_3: Units of 64 bytes that devices at root complex 3 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_4: Units of 64 bytes that devices at root complex 4 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_5: Units of 64 bytes that devices at root complex 5 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_6: Units of 64 bytes that devices at root complex 6 wrote to this socket's memory
  local_socket_upstream_write_data_beats_io_7: Units of 64 bytes that devices at root complex 7 wrote to this socket's memory
  remote_socket_upstream_read_data_beats_io_0: Units of 64 bytes that devices at root complex 0 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_1: Units of 64 bytes that devices at root complex 1 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_2: Units of 64 bytes that devices at root complex 2 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_3: Units of 64 bytes that devices at root complex 3 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_4: Units of 64 bytes that devices at root complex 4 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_5: Units of 64 bytes that devices at root complex 5 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_6: Units of 64 bytes that devices at root complex 6 read from the other socket's memory
  remote_socket_upstream_read_data_beats_io_7: Units of 64 bytes that devices at root complex 7 read from the other socket's memory
  remote_socket_upstream_write_data_beats_io_0: Units of 64 bytes that devices at root complex 0 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_1: Units of 64 bytes that devices at root complex 1 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_2: Units of 64 bytes that devices at root complex 2 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_3: Units of 64 bytes that devices at root complex 3 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_4: Units of 64 bytes that devices at root complex 4 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_5: Units of 64 bytes that devices at root complex 5 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_6: Units of 64 bytes that devices at root complex 6 wrote to the other socket's memory
  remote_socket_upstream_write_data_beats_io_7: Units of 64 bytes that devices at root complex 7 wrote to the other socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_0: Units of 64 bytes that devices at root complex 0 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_1: Units of 64 bytes that devices at root complex 1 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_2: Units of 64 bytes that devices at root complex 2 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_3: Units of 64 bytes that devices at root complex 3 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_4: Units of 64 bytes that devices at root complex 4 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_5: Units of 64 bytes that devices at root complex 5 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_6: Units of 64 bytes that devices at root complex 6 read from either socket's memory
  local_or_remote_socket_upstream_read_data_beats_io_7: Units of 64 bytes that devices at root complex 7 read from either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_0: Units of 64 bytes that devices at root complex 0 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_1: Units of 64 bytes that devices at root complex 1 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_2: Units of 64 bytes that devices at root complex 2 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_3: Units of 64 bytes that devices at root complex 3 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_4: Units of 64 bytes that devices at root complex 4 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_5: Units of 64 bytes that devices at root complex 5 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_6: Units of 64 bytes that devices at root complex 6 wrote to either socket's memory
  local_or_remote_socket_upstream_write_data_beats_io_7: Units of 64 bytes that devices at root complex 7 wrote to either socket's memory
  local_socket_inbound_data_beats_cfi_0: Units of 32 bytes that the cores at fabric interface 0 received from this socket
  local_socket_inbound_data_beats_cfi_1: Units of 32 bytes that the cores at fabric interface 1 received from this socket
  local_socket_inbound_data_beats_cfi_2: Units of 32 bytes that the cores at fabric interface 2 received from this socket
  local_socket_inbound_data_beats_cfi_3: Units of 32 bytes that the cores at fabric interface 3 received from this socket
  local_socket_inbound_data_beats_cfi_4: Units of 32 bytes that the cores at fabric interface 4 received from this socket
  local_socket_inbound_data_beats_cfi_5: Units of 32 bytes that the cores at fabric interface 5 received from this socket
  local_socket_inbound_data_beats_cfi_6: Units of 32 bytes that the cores at fabric interface 6 received from this socket
  local_socket_inbound_data_beats_cfi_7: Units of 32 bytes that the cores at fabric interface 7 received from this socket
  local_socket_inbound_data_beats_cfi_8: Units of 32 bytes that the cores at fabric interface 8 received from this socket
  local_socket_inbound_data_beats_cfi_9: Units of 32 bytes that the cores at fabric interface 9 received from this socket
  local_socket_inbound_data_beats_cfi_10: Units of 32 bytes that the cores at fabric interface 10 received from this socket
  local_socket_inbound_data_beats_cfi_11: Units of 32 bytes that the cores at fabric interface 11 received from this socket
  local_socket_inbound_data_beats_cfi_12: Units of 32 bytes that the cores at fabric interface 12 received from this socket
  local_socket_inbound_data_beats_cfi_13: Units of 32 bytes that the cores at fabric interface 13 received from this socket
  local_socket_inbound_data_beats_cfi_14: Units of 32 bytes that the cores at fabric interface 14 received from this socket
  local_socket_inbound_data_beats_cfi_15: Units of 32 bytes that the cores at fabric interface 15 received from this socket
  local_socket_outbound_data_beats_cfi_0: Units of 64 bytes that the cores at fabric interface 0 sent to this socket
  local_socket_outbound_data_beats_cfi_1: Units of 64 bytes that the cores at fabric interface 1 sent to this socket
  local_socket_outbound_data_beats_cfi_2: Units of 64 bytes that the cores at fabric interface 2 sent to this socket
  local_socket_outbound_data_beats_cfi_3: Units of 64 bytes that the cores at fabric interface 3 sent to this socket
  local_socket_outbound_data_beats_cfi_4: Units of 64 bytes that the cores at fabric interface 4 sent to this socket
  local_socket_outbound_data_beats_cfi_5: Units of 64 bytes that the cores at fabric interface 5 sent to this socket
  local_socket_outbound_data_beats_cfi_6: Units of 64 bytes that the cores at fabric interface 6 sent to this socket
  local_socket_outbound_data_beats_cfi_7: Units of 64 bytes that the cores at fabric interface 7 sent to this socket
  local_socket_outbound_data_beats_cfi_8: Units of 64 bytes that the cores at fabric interface 8 sent to this socket
  local_socket_outbound_data_beats_cfi_9: Units of 64 bytes that the cores at fabric interface 9 sent to this socket
  local_socket_outbound_data_beats_cfi_10: Units of 64 bytes that the cores at fabric interface 10 sent to this socket
  local_socket_outbound_data_beats_cfi_11: Units of 64 bytes that the cores at fabric interface 11 sent to this socket
  local_socket_outbound_data_beats_cfi_12: Units of 64 bytes that the cores at fabric interface 12 sent to this socket
  local_socket_outbound_data_beats_cfi_13: Units of 64 bytes that the cores at fabric interface 13 sent to this socket
  local_socket_outbound_data_beats_cfi_14: Units of 64 bytes that the cores at fabric interface 14 sent to this socket
  local_socket_outbound_data_beats_cfi_15: Units of 64 bytes that the cores at fabric interface 15 sent to this socket
  remote_socket_inbound_data_beats_cfi_0: Units of 32 bytes that the cores at fabric interface 0 received from the other socket
  remote_socket_inbound_data_beats_cfi_1: Units of 32 bytes that the cores at fabric interface 1 received from the other socket
  remote_socket_inbound_data_beats_cfi_2: Units of 32 bytes that the cores at fabric interface 2 received from the other socket
  remote_socket_inbound_data_beats_cfi_3: Units of 32 bytes that the cores at fabric interface 3 received from the other socket
  remote_socket_inbound_data_beats_cfi_4: Units of 32 bytes that the cores at fabric interface 4 received from the other socket
  remote_socket_inbound_data_beats_cfi_5: Units of 32 bytes that the cores at fabric interface 5 received from the other socket
  remote_socket_inbound_data_beats_cfi_6: Units of 32 bytes that the cores at fabric interface 6 received from the other socket
  remote_socket_inbound_data_beats_cfi_7: Units of 32 bytes that the cores at fabric interface 7 received from the other socket
  remote_socket_inbound_data_beats_cfi_8: Units of 32 bytes that the cores at fabric interface 8 received from the other socket
  remote_socket_inbound_data_beats_cfi_9: Units of 32 bytes that the cores at fabric interface 9 received from the other socket
  remote_socket_inbound_data_beats_cfi_10: Units of 32 bytes that the cores at fabric interface 10 received from the other socket
  remote_socket_inbound_data_beats_cfi_11: Units of 32 bytes that the cores at fabric interface 11 received from the other socket
  remote_socket_inbound_data_beats_cfi_12: Units of 32 bytes that the cores at fabric interface 12 received from the other socket
  remote_socket_inbound_data_beats_cfi_13: Units of 32 bytes that the cores at fabric interface 13 received from the other socket
  remote_socket_inbound_data_beats_cfi_14: Units of 32 bytes that the cores at fabric interface 14 received from the other socket
  remote_socket_inbound_data_beats_cfi_15: Units of 32 bytes that the cores at fabric interface 15 received from the other socket
  remote_socket_outbound_data_beats_cfi_0: Units of 64 bytes that the cores at fabric interface 0 sent to the other socket
  remote_socket_outbound_data_beats_cfi_1: Units of 64 bytes that the cores at fabric interface 1 sent to the other socket
  remote_socket_outbound_data_beats_cfi_2: Units of 64 bytes that the cores at fabric interface 2 sent to the other socket
  remote_socket_outbound_data_beats_cfi_3: Units of 64 bytes that the cores at fabric interface 3 sent to the other socket
  remote_socket_outbound_data_beats_cfi_4: Units of 64 bytes that the cores at fabric interface 4 sent to the other socket
  remote_socket_outbound_data_beats_cfi_5: Units of 64 bytes that the cores at fabric interface 5 sent to the other socket
  remote_socket_outbound_data_beats_cfi_6: Units of 64 bytes that the cores at fabric interface 6 sent to the other socket
  remote_socket_outbound_data_beats_cfi_7: Units of 64 bytes that the cores at fabric interface 7 sent to the other socket
  remote_socket_outbound_data_beats_cfi_8: Units of 64 bytes that the cores at fabric interface 8 sent to the other socket
  remote_socket_outbound_data_beats_cfi_9: Units of 64 bytes that the cores at fabric interface 9 sent to the other socket
  remote_socket_outbound_data_beats_cfi_10: Units of 64 bytes that the cores at fabric interface 10 sent to the other socket
  remote_socket_outbound_data_beats_cfi_11: Units of 64 bytes that the cores at fabric interface 11 sent to the other socket
  remote_socket_outbound_data_beats_cfi_12: Units of 64 bytes that the cores at fabric interface 12 sent to the other socket
  remote_socket_outbound_data_beats_cfi_13: Units of 64 bytes that the cores at fabric interface 13 sent to the other socket
  remote_socket_outbound_data_beats_cfi_14: Units of 64 bytes that the cores at fabric interface 14 sent to the other socket
  remote_socket_outbound_data_beats_cfi_15: Units of 64 bytes that the cores at fabric interface 15 sent to the other socket
  local_or_remote_socket_inbound_data_beats_cfi_0: Units of 32 bytes that the cores at fabric interface 0 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_1: Units of 32 bytes that the cores at fabric interface 1 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_2: Units of 32 bytes that the cores at fabric interface 2 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_3: Units of 32 bytes that the cores at fabric interface 3 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_4: Units of 32 bytes that the cores at fabric interface 4 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_5: Units of 32 bytes that the cores at fabric interface 5 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_6: Units of 32 bytes that the cores at fabric interface 6 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_7: Units of 32 bytes that the cores at fabric interface 7 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_8: Units of 32 bytes that the cores at fabric interface 8 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_9: Units of 32 bytes that the cores at fabric interface 9 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_10: Units of 32 bytes that the cores at fabric interface 10 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_11: Units of 32 bytes that the cores at fabric interface 11 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_12: Units of 32 bytes that the cores at fabric interface 12 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_13: Units of 32 bytes that the cores at fabric interface 13 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_14: Units of 32 bytes that the cores at fabric interface 14 received from either socket
  local_or_remote_socket_inbound_data_beats_cfi_15: Units of 32 bytes that the cores at fabric interface 15 received from either socket
  local_or_remote_socket_outbound_data_beats_cfi_0: Units of 64 bytes that the cores at fabric interface 0 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_1: Units of 64 bytes that the cores at fabric interface 1 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_2: Units of 64 bytes that the cores at fabric interface 2 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_3: Units of 64 bytes that the cores at fabric interface 3 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_4: Units of 64 bytes that the cores at fabric interface 4 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_5: Units of 64 bytes that the cores at fabric interface 5 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_6: Units of 64 bytes that the cores at fabric interface 6 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_7: Units of 64 bytes that the cores at fabric interface 7 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_8: Units of 64 bytes that the cores at fabric interface 8 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_9: Units of 64 bytes that the cores at fabric interface 9 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_10: Units of 64 bytes that the cores at fabric interface 10 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_11: Units of 64 bytes that the cores at fabric interface 11 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_12: Units of 64 bytes that the cores at fabric interface 12 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_13: Units of 64 bytes that the cores at fabric interface 13 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_14: Units of 64 bytes that the cores at fabric interface 14 sent to either socket
  local_or_remote_socket_outbound_data_beats_cfi_15: Units of 64 bytes that the cores at fabric interface 15 sent to either socket
  local_socket_inbound_data_beats_link_0: Units of 64 bytes received from the other socket on link 0
  local_socket_inbound_data_beats_link_1: Units of 64 bytes received from the other socket on link 1
  local_socket_inbound_data_beats_link_2: Units of 64 bytes received from the other socket on link 2
  local_socket_inbound_data_beats_link_3: Units of 64 bytes received from the other socket on link 3
  local_socket_inbound_data_beats_link_4: Units of 64 bytes received from the other socket on link 4
  local_socket_inbound_data_beats_link_5: Units of 64 bytes received from the other socket on link 5
  local_socket_outbound_data_beats_link_0: Units of 64 bytes sent to the other socket on link 0
  local_socket_outbound_data_beats_link_1: Units of 64 bytes sent to the other socket on link 1
  local_socket_outbound_data_beats_link_2: Units of 64 bytes sent to the other socket on link 2
  local_socket_outbound_data_beats_link_3: Units of 64 bytes sent to the other socket on link 3
  local_socket_outbound_data_beats_link_4: Units of 64 bytes sent to the other socket on link 4
  local_socket_outbound_data_beats_link_5: Units of 64 bytes sent to the other socket on link 5
