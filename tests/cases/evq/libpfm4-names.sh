# run: sh
# The numbers are libpfm4 4.13's, but for the one that is marked.
evq() { command evq -d "$DB" "$@"; }

evq -p skx encode OFFCORE_RESPONSE_0:DMND_DATA_RD:L3_HIT OFFCORE_RESPONSE_1:DMND_RFO:u \
    FRONTEND_RETIRED:IDQ_4_BUBBLES:fe_thres=8 MEM_TRANS_RETIRED:LOAD_LATENCY:ldlat=32 \
    UOPS_ISSUED:intx RAPL_ENERGY_PKG
evq encode amd64_fam19h_zen4::RETIRED_SSE_AVX_FLOPS:ADD_SUB_FLOPS:MULT_FLOPS \
    hswep_unc_cbo17::UNC_C_TOR_INSERTS:OPCODE:OPC_RFO arm_ac57::L1D_READ_ACCESS

# libpfm4 has 0x12e, and Intel 0x412e.
evq -p snb encode LAST_LEVEL_CACHE_MISSES

evq -p skx list 'OFFCORE_RESPONSE_0:DMND*'
evq -p skx encode OFFCORE_RESPONSE_0:DMND_DATTA_RD OFFCORE_RESPONSE_0:ANY_RESPONSE:L3_HIT
