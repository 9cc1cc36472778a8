# A core that has only the first offcore filter: Nehalem and Westmere-EX. Include it after the core's base.
format: 1

let:
  second_offcore: 0

rules:
  offcore:
    doc: All offcore events share one filter of 16 bits

alternatives: null
