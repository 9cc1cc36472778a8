# Which of libpfm4's PMUs go into each file of db/names/, for names.py. The keys are those of the language, and:
#   listed: the names come from the listings of these PMUs, and not from the installed libpfm4
#   like:   an older core in the installed libpfm4. It lends the modifiers whose bits no answer shows, and with `listed`
#           all of them, and the masks that combine
#   levels: with `listed`, its modifiers, each with the standard one that it is
#   maker:  the maker's string for a name whose value is wrong, where it does not have that name
#   keep:   names and events whose values stay libpfm4's, though the maker has others
#   without: modifiers that are left out, since they set more than one range of bits
#   shares: it has the names of the entry before it
# Ids and counters are given only for PMUs that the installed libpfm4 lacks. Those have no names unless they are `listed`.

# Intel's cores
bonnell:
  atom: {of: [bonnell], keep: ["UOPS_RETIRED:STALLED_CYCLES", "UOPS_RETIRED:STALLS"]}
silvermont:
  slm: {of: [silvermont]}
goldmont:
  glm: {of: [goldmont]}
snowridgex:
  tmt: {of: [snowridgex]}
knightslanding:
  knl: {of: [knightslanding], when: {model: "0x57"}}
  knm: {of: [knightslanding], when: {model: "0x85"}, shares: true}
nehalemep:
  nhm: {of: [nehalemep]}
nehalemex:
  nhm_ex: {of: [nehalemex]}
westmereep_sp:
  wsm: {of: [westmereep_sp]}
westmereep_dp:
  wsm_dp: {of: [westmereep_dp, westmereex]}
sandybridge:
  snb:
    of: [sandybridge, sandybridge_nosmt]
    maker: &last_level
      L3_LAT_CACHE:MISS: LONGEST_LAT_CACHE.MISS
      L3_LAT_CACHE:REFERENCE: LONGEST_LAT_CACHE.REFERENCE
      LAST_LEVEL_CACHE_MISSES: LONGEST_LAT_CACHE.MISS
      LAST_LEVEL_CACHE_REFERENCES: LONGEST_LAT_CACHE.REFERENCE
jaketown:
  snb_ep: {of: [jaketown, jaketown_nosmt], maker: *last_level}
ivybridge:
  ivb: {of: [ivybridge, ivybridge_nosmt]}
ivytown:
  ivb_ep: {of: [ivytown, ivytown_nosmt]}
haswell:
  hsw: {of: [haswell, haswell_nosmt]}
haswellx:
  hsw_ep: {of: [haswellx, haswellx_nosmt]}
broadwell:
  bdw: {of: [broadwell, broadwell_nosmt]}
skylake:
  skl: {of: [skylake, skylake_nosmt]}
skylakex:
  skx: {of: [skylakex, skylakex_nosmt]}
cascadelakex:
  clx: {of: [cascadelakex, cascadelakex_nosmt]}
broadwellx:
  bdw_ep: {of: [broadwellx, broadwellx_nosmt, broadwellde, broadwellde_nosmt]}
icelake:
  icl: {of: [icelake, tigerlake, rocketlake], maker: &slots {"TOPDOWN:BR_MISPREDICT_SLOTS": r8a4}}
icelakex:
  icx: {of: [icelakex], maker: *slots}
sapphirerapids:
  spr: {of: [sapphirerapids], like: icx}
emeraldrapids:
  emr: {of: [emeraldrapids], id: 517, general: 16, fixed: 4, listed: [emr], like: spr}
graniterapids:
  gnr: {of: [graniterapids], id: 675, general: 16, fixed: 4, listed: [gnr], like: spr}
alderlake_cpu_core:
  adl_glc: {of: [alderlake_cpu_core], id: 597, general: 8, fixed: 4, listed: [adl_glc], like: spr}
alderlake_cpu_atom:
  adl_grt: {of: [alderlake_cpu_atom, alderlaken], id: 598, general: 6, fixed: 3, listed: [adl_grt], like: glm}

# AMD's Zen
amdzen1:
  amd64_fam17h_zen1: {of: [amdzen1]}
  amd64_fam17h: {of: [amdzen1], shares: true}
amdzen2:
  amd64_fam17h_zen2: {of: [amdzen2]}
amdzen3:
  amd64_fam19h_zen3: {of: [amdzen3]}
amdzen4:
  amd64_fam19h_zen4: {of: [amdzen4]}
amdzen5:
  amd64_fam1ah_zen5: {of: [amdzen5], id: 676, general: 6, listed: [amd64_fam1ah_zen5], like: amd64_fam19h_zen4}
amdzen6:
  amd64_fam1ah_zen6: {of: [amdzen6], id: 698, general: 6, listed: [amd64_fam1ah_zen6], like: amd64_fam19h_zen4}
amdzen_uncore:
  amd64_fam19h_zen3_l3: {of: [amdzen3_amd_l3]}
  amd64_fam1ah_zen5_l3: {of: [amdzen5_amd_l3], id: 677, general: 4, partial: true}
  amd64_fam1ah_zen6_l3: {of: [amdzen6_amd_l3], id: 699, general: 4, partial: true}

# Processors whose own names are libpfm4's, or nearly
amd-k7-to-16h:
  amd64_k7: {of: [amd64_k7], partial: true}
  amd64_k8_revb: {of: [amd64_k8_revb], partial: true}
  amd64_k8_revc: {of: [amd64_k8_revc], partial: true}
  amd64_k8_revd: {of: [amd64_k8_revd], partial: true}
  amd64_k8_reve: {of: [amd64_k8_reve], partial: true}
  amd64_k8_revf: {of: [amd64_k8_revf], partial: true}
  amd64_k8_revg: {of: [amd64_k8_revg], partial: true}
  amd64_fam10h_barcelona: {of: [amd64_fam10h_barcelona], partial: true}
  amd64_fam10h_shanghai: {of: [amd64_fam10h_shanghai], partial: true}
  amd64_fam10h_istanbul: {of: [amd64_fam10h_istanbul], partial: true}
  amd64_fam11h_turion: {of: [amd64_fam11h_turion], partial: true}
  amd64_fam12h_llano: {of: [amd64_fam12h_llano], partial: true}
  amd64_fam14h_bobcat: {of: [amd64_fam14h_bobcat], partial: true}
  amd64_fam15h_interlagos: {of: [amd64_fam15h_interlagos], partial: true}
  amd64_fam15h_nb: {of: [amd64_fam15h_nb], partial: true}
  amd64_fam16h: {of: [amd64_fam16h], partial: true}
intel-p6-to-core2:
  ppro: {of: [ppro], id: 12, general: 2, listed: [ppro], partial: true}
  pii: {of: [pii], id: 13, general: 2, listed: [pii], partial: true}
  p6: {of: [piii], id: 6, general: 2, listed: [p6], partial: true}
  pm: {of: [pm], id: 10, general: 2, listed: [pm], partial: true}
  coreduo: {of: [coreduo], id: 9, general: 2, listed: [coreduo], partial: true}
  core: {of: [core2, merom], partial: true}
  netburst: {of: [netburst], id: 7, partial: true}
  netburst_p: {of: [netburst_p], id: 8, partial: true}
ix86arch:
  ix86arch: {of: [ix86arch, ix86arch_v1, ix86arch_v2, ix86arch_v3, ix86arch_v5, ix86arch_v6], id: 18, partial: true}
arm:
  arm_1176: {of: [arm1176jzf_s], id: 102, general: 2, listed: [arm_1176], levels: &levels {k: kernel, u: user, hv: hypervisor}, partial: true}
  arm_ac7: {of: [cortex_a7], id: 153, general: 4, listed: [arm_ac7], levels: *levels, partial: true}
  arm_ac8: {of: [cortex_a8], id: 65, general: 2, listed: [arm_ac8], levels: *levels, partial: true}
  arm_ac9: {of: [cortex_a9], id: 66, general: 2, listed: [arm_ac9], levels: *levels, partial: true}
  arm_ac15: {of: [cortex_a15], id: 75, general: 6, listed: [arm_ac15], levels: *levels, partial: true}
  arm_ac53: {of: [cortex_a53], id: 152, general: 6, listed: [arm_ac53], levels: *levels, partial: true}
  arm_ac55: {of: [cortex_a55], id: 680, general: 6, partial: true}
  arm_ac57: {of: [cortex_a57_a72], id: 151, general: 6, when: {part: "0xd07"}, listed: [arm_ac57], levels: *levels, partial: true}
  arm_ac72: {of: [cortex_a57_a72], id: 678, general: 6, when: {part: "0xd08"}, partial: true}
  arm_ac76: {of: [cortex_a76], id: 681, general: 6, listed: [arm_n1], levels: *levels, partial: true}
  arm_x4: {of: [cortex_x4], id: 696, general: 6, partial: true}
  arm_n1: {of: [neoverse_n1], id: 449, general: 6, listed: [arm_n1], levels: *levels, partial: true}
  arm_n2: {of: [neoverse_n2_v2], id: 454, general: 6, when: {part: "0xd49"}, listed: [arm_n2, arm_v2], levels: *levels, partial: true}
  arm_v2: {of: [neoverse_n2_v2], id: 516, general: 6, when: {part: "0xd4f"}, partial: true}
  arm_n3: {of: [neoverse_n3], id: 682, general: 6, listed: [arm_n3], levels: *levels, partial: true}
  arm_v1: {of: [neoverse_v1], id: 515, general: 6, listed: [arm_v1], levels: *levels, partial: true}
  arm_v3: {of: [neoverse_v3], id: 679, general: 6, listed: [arm_v3], levels: *levels, partial: true}
  arm_a64fx: {of: [a64fx], id: 448, general: 8, listed: [arm_a64fx], levels: *levels, partial: true}
  arm_kunpeng: {of: [hip08], id: 455, general: 12, fixed: 1, listed: [arm_kunpeng], levels: *levels, partial: true}
  arm_thunderx2: {of: [thunderx2], id: 436, general: 6, listed: [arm_thunderx2], levels: *levels, partial: true}
  arm_xgene: {of: [xgene], id: 156, general: 4, listed: [arm_xgene], levels: *levels, partial: true}
power:
  power5p: {of: [power5p], id: 48, general: 4, fixed: 2, partial: true}
  power7: {of: [power7], id: 50, general: 4, fixed: 2, listed: [power7], partial: true}
  power8: {of: [power8], id: 109, general: 4, fixed: 2, listed: [power8], partial: true}
  power9: {of: [power9], id: 268, general: 4, fixed: 2, listed: [power9], partial: true}
  power10: {of: [power10], id: 513, general: 4, fixed: 2, listed: [power10], partial: true}
s390:
  cpum_cf: {of: [cf_z10, cf_z196, cf_zec12, cf_z13, cf_z14, cf_z15, cf_z16], id: 101, partial: true}

# Intel's uncore
nehalemep_uncore:
  nhm_unc: {of: [nehalemep_uncore]}
westmereep_uncore:
  wsm_unc: {of: [westmereep_uncore]}
sandybridge_uncore:
  snb_unc_cbo: {of: [sandybridge_uncore_cbox]}
ivybridge_uncore:
  ivb_unc_cbo: {of: [ivybridge_uncore_cbox]}
jaketown_uncore:
  snbep_unc_cbo: {of: [jaketown_uncore_cbox]}
  snbep_unc_ha: {of: [jaketown_uncore_ha]}
  snbep_unc_imc: {of: [jaketown_uncore_imc], keep: [UNC_M_CLOCKTICKS]}
  snbep_unc_pcu: {of: [jaketown_uncore_pcu]}
  snbep_unc_qpi: {of: [jaketown_uncore_qpi]}
  snbep_unc_ubo: {of: [jaketown_uncore_ubox]}
  snbep_unc_r2pcie: {of: [jaketown_uncore_r2pcie]}
  snbep_unc_r3qpi: {of: [jaketown_uncore_r3qpi]}
ivytown_uncore:
  ivbep_unc_cbo: {of: [ivytown_uncore_cbox]}
  ivbep_unc_ha: {of: [ivytown_uncore_ha]}
  ivbep_unc_imc: {of: [ivytown_uncore_imc]}
  ivbep_unc_pcu: {of: [ivytown_uncore_pcu]}
  ivbep_unc_qpi: {of: [ivytown_uncore_qpi]}
  ivbep_unc_ubo: {of: [ivytown_uncore_ubox]}
  ivbep_unc_r2pcie: {of: [ivytown_uncore_r2pcie]}
  ivbep_unc_r3qpi: {of: [ivytown_uncore_r3qpi]}
  ivbep_unc_irp: {of: [ivytown_uncore_irp]}
haswellx_uncore:
  hswep_unc_cbo: {of: [haswellx_uncore_cbox]}
  hswep_unc_ha: {of: [haswellx_uncore_ha]}
  hswep_unc_imc: {of: [haswellx_uncore_imc], keep: [UNC_M_CLOCKTICKS]}
  hswep_unc_pcu: {of: [haswellx_uncore_pcu]}
  hswep_unc_qpi: {of: [haswellx_uncore_qpi]}
  hswep_unc_ubo: {of: [haswellx_uncore_ubox]}
  hswep_unc_r2pcie: {of: [haswellx_uncore_r2pcie]}
  hswep_unc_r3qpi: {of: [haswellx_uncore_r3qpi]}
  hswep_unc_irp: {of: [haswellx_uncore_irp]}
  hswep_unc_sbo: {of: [haswellx_uncore_sbox]}
broadwellx_uncore:
  bdx_unc_cbo: {of: [broadwellx_uncore_cbox, broadwellde_uncore_cbox]}
  bdx_unc_ha: {of: [broadwellx_uncore_ha, broadwellde_uncore_ha]}
  bdx_unc_imc: {of: [broadwellx_uncore_imc, broadwellde_uncore_imc]}
  bdx_unc_pcu: {of: [broadwellx_uncore_pcu, broadwellde_uncore_pcu]}
  bdx_unc_qpi: {of: [broadwellx_uncore_qpi]}
  bdx_unc_ubo: {of: [broadwellx_uncore_ubox, broadwellde_uncore_ubox]}
  bdx_unc_r2pcie: {of: [broadwellx_uncore_r2pcie, broadwellde_uncore_r2pcie]}
  bdx_unc_r3qpi: {of: [broadwellx_uncore_r3qpi]}
  bdx_unc_irp: {of: [broadwellx_uncore_irp, broadwellde_uncore_irp]}
  bdx_unc_sbo: {of: [broadwellx_uncore_sbox]}
skylakex_uncore:
  skx_unc_cha: {of: [skylakex_uncore_cha, cascadelakex_uncore_cha], keep: [UNC_C_TOR_INSERTS, UNC_C_TOR_OCCUPANCY],
                without: [loc, rem, lmem, rmem]}
  skx_unc_iio: {of: [skylakex_uncore_iio, cascadelakex_uncore_iio]}
  skx_unc_imc: {of: [skylakex_uncore_imc, cascadelakex_uncore_imc]}
  skx_unc_irp: {of: [skylakex_uncore_irp, cascadelakex_uncore_irp]}
  skx_unc_m2m: {of: [skylakex_uncore_m2m, cascadelakex_uncore_m2m]}
  skx_unc_m3upi: {of: [skylakex_uncore_m3upi, cascadelakex_uncore_m3upi]}
  skx_unc_pcu: {of: [skylakex_uncore_pcu, cascadelakex_uncore_pcu]}
  skx_unc_ubo: {of: [skylakex_uncore_ubox, cascadelakex_uncore_ubox]}
  skx_unc_upi: {of: [skylakex_uncore_upi, cascadelakex_uncore_upi], without: [dnid, rcsnid]}
knightslanding_uncore:
  knl_unc_imc: {of: [knightslanding_uncore_imc_dclk], when: {model: "0x57"}}
  knm_unc_imc: {of: [knightslanding_uncore_imc_dclk], when: {model: "0x85"}, shares: true}
  knl_unc_imc_uclk: {of: [knightslanding_uncore_imc_uclk], when: {model: "0x57"}}
  knm_unc_imc_uclk: {of: [knightslanding_uncore_imc_uclk], when: {model: "0x85"}, shares: true}
  knl_unc_edc_eclk: {of: [knightslanding_uncore_edc_eclk], when: {model: "0x57"}}
  knm_unc_edc_eclk: {of: [knightslanding_uncore_edc_eclk], when: {model: "0x85"}, shares: true}
  knl_unc_edc_uclk: {of: [knightslanding_uncore_edc_uclk], when: {model: "0x57"}}
  knm_unc_edc_uclk: {of: [knightslanding_uncore_edc_uclk], when: {model: "0x85"}, shares: true}
  knl_unc_cha: {of: [knightslanding_uncore_cha], when: {model: "0x57"}}
  knm_unc_cha: {of: [knightslanding_uncore_cha], when: {model: "0x85"}, shares: true}
  knl_unc_m2pcie: {of: [knightslanding_uncore_m2pcie], when: {model: "0x57"}}
  knm_unc_m2pcie: {of: [knightslanding_uncore_m2pcie], when: {model: "0x85"}, shares: true}
icelakex_uncore:
  icx_unc_cha: {of: [icelakex_uncore_cha], id: 518, boxes: 40, general: 4, partial: true}
  icx_unc_imc: {of: [icelakex_uncore_imc], id: 558, boxes: 12, general: 4, partial: true}
  icx_unc_iio: {of: [icelakex_uncore_iio], id: 570, boxes: 6, general: 4, partial: true}
  icx_unc_irp: {of: [icelakex_uncore_irp], id: 576, boxes: 6, general: 2, partial: true}
  icx_unc_m2m: {of: [icelakex_uncore_m2m], id: 582, boxes: 2, general: 4, partial: true}
  icx_unc_pcu: {of: [icelakex_uncore_pcu], id: 584, general: 4, partial: true}
  icx_unc_upi: {of: [icelakex_uncore_upi], id: 585, boxes: 4, general: 4, partial: true}
  icx_unc_m3upi: {of: [icelakex_uncore_m3upi], id: 589, boxes: 4, general: 4, partial: true}
  icx_unc_ubox: {of: [icelakex_uncore_ubox], id: 593, general: 4, partial: true}
  icx_unc_m2pcie: {of: [icelakex_uncore_m2pcie], id: 594, boxes: 3, general: 4, partial: true}
sapphirerapids_uncore:
  spr_unc_imc: {of: [sapphirerapids_uncore_imc], id: 599, boxes: 12, general: 4, partial: true}
  spr_unc_upi: {of: [sapphirerapids_uncore_upi], id: 611, boxes: 4, general: 4, partial: true}
  spr_unc_cha: {of: [sapphirerapids_uncore_cha], id: 615, boxes: 60, general: 4, partial: true}
graniterapids_uncore:
  gnr_unc_imc: {of: [graniterapids_uncore_imc], id: 684, boxes: 12, general: 4, partial: true}
