# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  amd64_k7: {of: [amd64_k7], id: 55, general: 4, partial: true}
  amd64_k8_revb: {of: [amd64_k8_revb], id: 56, general: 4, partial: true}
  amd64_k8_revc: {of: [amd64_k8_revc], id: 57, general: 4, partial: true}
  amd64_k8_revd: {of: [amd64_k8_revd], id: 58, general: 4, partial: true}
  amd64_k8_reve: {of: [amd64_k8_reve], id: 59, general: 4, partial: true}
  amd64_k8_revf: {of: [amd64_k8_revf], id: 60, general: 4, partial: true}
  amd64_k8_revg: {of: [amd64_k8_revg], id: 61, general: 4, partial: true}
  amd64_fam10h_barcelona: {of: [amd64_fam10h_barcelona], id: 62, general: 4, partial: true}
  amd64_fam10h_shanghai: {of: [amd64_fam10h_shanghai], id: 63, general: 4, partial: true}
  amd64_fam10h_istanbul: {of: [amd64_fam10h_istanbul], id: 64, general: 4, partial: true}
  amd64_fam11h_turion: {of: [amd64_fam11h_turion], id: 73, general: 4, partial: true}
  amd64_fam12h_llano: {of: [amd64_fam12h_llano], id: 72, general: 4, partial: true}
  amd64_fam14h_bobcat: {of: [amd64_fam14h_bobcat], id: 69, general: 4, partial: true}
  amd64_fam15h_interlagos: {of: [amd64_fam15h_interlagos], id: 70, general: 6, partial: true}
  amd64_fam15h_nb: {of: [amd64_fam15h_nb], id: 112, general: 4, partial: true}
  amd64_fam16h: {of: [amd64_fam16h], id: 318, general: 4, partial: true}
