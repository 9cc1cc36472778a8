# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  power5p: {of: [power5p], id: 48, general: 4, fixed: 2, partial: true}
  power7: {of: [power7], id: 50, general: 4, fixed: 2, partial: true}
  power8:
    of: [power8]
    id: 109
    general: 4
    fixed: 2
    partial: true
    events:
      PM_CO_DISP_FAIL: {config: 0x517082}
      PM_CO_TM_SC_FOOTPRINT: {config: 0x527084}
      PM_ISIDE_DISP: {config: 0x617082}
      PM_ISIDE_DISP_FAIL: {config: 0x627084}
      PM_ISIDE_DISP_FAIL_OTHER: {config: 0x627086}
      PM_ISIDE_MRU_TOUCH: {config: 0x44608e}
      PM_L2_CASTOUT_MOD: {config: 0x417080}
      PM_L2_CASTOUT_SHR: {config: 0x417082}
      PM_L2_DC_INV: {config: 0x427086}
      PM_L2_DISP_ALL_L2MISS: {config: 0x44608c}
      PM_L2_GRP_GUESS_CORRECT: {config: 0x626084}
      PM_L2_GRP_GUESS_WRONG: {config: 0x626086}
      PM_L2_IC_INV: {config: 0x427084}
      PM_L2_INST: {config: 0x436088}
      PM_L2_INST_MISS: {config: 0x43608a}
      PM_L2_LD: {config: 0x416080}
      PM_L2_LD_DISP: {config: 0x437088}
      PM_L2_LD_HIT: {config: 0x43708a}
      PM_L2_LD_MISS: {config: 0x426084}
      PM_L2_LOC_GUESS_CORRECT: {config: 0x616080}
      PM_L2_LOC_GUESS_WRONG: {config: 0x616082}
      PM_L2_RCLD_DISP: {config: 0x516080}
      PM_L2_RCLD_DISP_FAIL_ADDR: {config: 0x516082}
      PM_L2_RCLD_DISP_FAIL_OTHER: {config: 0x526084}
      PM_L2_RCST_DISP: {config: 0x536088}
      PM_L2_RCST_DISP_FAIL_ADDR: {config: 0x53608a}
      PM_L2_RCST_DISP_FAIL_OTHER: {config: 0x54608c}
      PM_L2_RC_ST_DONE: {config: 0x537088}
      PM_L2_RTY_LD: {config: 0x63708a}
      PM_L2_SN_M_RD_DONE: {config: 0x54708c}
      PM_L2_SN_M_WR_DONE: {config: 0x54708e}
      PM_L2_SN_SX_I_DONE: {config: 0x53708a}
      PM_L2_ST_DISP: {config: 0x44708c}
      PM_L2_ST_HIT: {config: 0x44708e}
      PM_L2_SYS_GUESS_CORRECT: {config: 0x636088}
      PM_L2_SYS_GUESS_WRONG: {config: 0x63608a}
      PM_L2_SYS_PUMP: {config: 0x617080}
      PM_L3_CINJ: {config: 0x23808a}
      PM_L3_CI_HIT: {config: 0x128084}
      PM_L3_CI_MISS: {config: 0x128086}
      PM_L3_CO: {config: 0x438088}
      PM_L3_CO_LCO: {config: 0x238088}
      PM_L3_GRP_GUESS_CORRECT: {config: 0xb19082}
      PM_L3_GRP_GUESS_WRONG_HIGH: {config: 0xb3908a}
      PM_L3_GRP_GUESS_WRONG_LOW: {config: 0xb39088}
      PM_L3_HIT: {config: 0x218080}
      PM_L3_L2_CO_HIT: {config: 0x138088}
      PM_L3_L2_CO_MISS: {config: 0x13808a}
      PM_L3_LAT_CI_HIT: {config: 0x14808c}
      PM_L3_LAT_CI_MISS: {config: 0x14808e}
      PM_L3_LD_HIT: {config: 0x228084}
      PM_L3_LD_MISS: {config: 0x228086}
      PM_L3_LOC_GUESS_CORRECT: {config: 0xb19080}
      PM_L3_LOC_GUESS_WRONG: {config: 0xb29086}
      PM_L3_MISS: {config: 0x218082}
      PM_L3_P0_CO_L31: {config: 0x54808c}
      PM_L3_P0_CO_MEM: {config: 0x538088}
      PM_L3_P0_CO_RTY: {config: 0x929084}
      PM_L3_P0_GRP_PUMP: {config: 0xa29084}
      PM_L3_P0_LCO_DATA: {config: 0x528084}
      PM_L3_P0_LCO_NO_DATA: {config: 0x518080}
      PM_L3_P0_LCO_RTY: {config: 0xa4908c}
      PM_L3_P0_NODE_PUMP: {config: 0xa19080}
      PM_L3_P0_PF_RTY: {config: 0x919080}
      PM_L3_P0_SN_HIT: {config: 0x939088}
      PM_L3_P0_SN_INV: {config: 0x118080}
      PM_L3_P0_SN_MISS: {config: 0x94908c}
      PM_L3_P0_SYS_PUMP: {config: 0xa39088}
      PM_L3_P1_CO_L31: {config: 0x54808e}
      PM_L3_P1_CO_MEM: {config: 0x53808a}
      PM_L3_P1_CO_RTY: {config: 0x929086}
      PM_L3_P1_GRP_PUMP: {config: 0xa29086}
      PM_L3_P1_LCO_DATA: {config: 0x528086}
      PM_L3_P1_LCO_NO_DATA: {config: 0x518082}
      PM_L3_P1_LCO_RTY: {config: 0xa4908e}
      PM_L3_P1_NODE_PUMP: {config: 0xa19082}
      PM_L3_P1_PF_RTY: {config: 0x919082}
      PM_L3_P1_SN_HIT: {config: 0x93908a}
      PM_L3_P1_SN_INV: {config: 0x118082}
      PM_L3_P1_SN_MISS: {config: 0x94908e}
      PM_L3_P1_SYS_PUMP: {config: 0xa3908a}
      PM_L3_PF_HIT_L3: {config: 0x428084}
      PM_L3_SYS_GUESS_CORRECT: {config: 0xb29084}
      PM_L3_SYS_GUESS_WRONG: {config: 0xb4908c}
      PM_L3_TRANS_PF: {config: 0x24808e}
      PM_L3_WI0_BUSY: {config: 0x418080}
      PM_L3_WI_USAGE: {config: 0x418082}
      PM_NON_TM_RST_SC: {config: 0x328084}
      PM_RD_CLEARING_SC: {config: 0x34808e}
      PM_RD_FORMING_SC: {config: 0x34808c}
      PM_RD_HIT_PF: {config: 0x428086}
      PM_SNP_TM_HIT_M: {config: 0x338088}
      PM_SNP_TM_HIT_T: {config: 0x33808a}
      PM_ST_CAUSED_FAIL: {config: 0x717080}
      PM_TM_CAM_OVERFLOW: {config: 0x318082}
      PM_TM_CAP_OVERFLOW: {config: 0x74708c}
      PM_TM_FAV_CAUSED_FAIL: {config: 0x727086}
      PM_TM_LD_CAUSED_FAIL: {config: 0x717082}
      PM_TM_LD_CONF: {config: 0x727084}
      PM_TM_RST_SC: {config: 0x328086}
      PM_TM_SC_CO: {config: 0x318080}
      PM_TM_ST_CAUSED_FAIL: {config: 0x73708a}
      PM_TM_ST_CONF: {config: 0x737088}
  power9: {of: [power9], id: 268, general: 4, fixed: 2, partial: true}
  power10: {of: [power10], id: 513, general: 4, fixed: 2, partial: true}
