# Zen 4, by AMD's pipeline utilization method. The slots that the core's other thread takes are in none of the shares.
format: 1
include: [amd-zen.yaml, topdown.yaml]

metrics:
  memory_bandwidth: {value: "`amd_umc::umc_cas_cmd.all` * 64 / 1e9 / seconds"}

  total_slots: {hidden: true, value: 6 * cycles}
  frontend_bound: {value: "100 * ratio(de_no_dispatch_per_slot.no_ops_from_frontend, total_slots)"}
  bad_speculation: {value: "100 * ratio(de_src_op_disp.all - ex_ret_ops, total_slots)"}
  retiring: {value: "100 * ratio(ex_ret_ops, total_slots)"}
  backend_bound: {value: "100 * ratio(de_no_dispatch_per_slot.backend_stalls, total_slots)"}
