# perf's generic names on an s390 machine that evc does not know.
format: 1

aliases:
  cycles: {first_of: CPU_CYCLES}
  cpu-cycles: {first_of: cycles}
  instructions: {first_of: INSTRUCTIONS}
