# Sources: Linux 6.12's arch/s390/kernel/perf_pai_crypto.c and perf_pai_ext.c for the rules.
# Checked against: perf's encodings.
#
# The processor-activity counters, which the processor keeps in memory: one for each function of an instruction.
format: 1
license: MIT
detect: {machine: [3931, 3932]}
kind: system

fields:
  event: {bits: 0..15, doc: Counter number}

counters:
  ANY[0..63]: {doc: "Not hardware: each event has the counter of its own number"}

units:
  cf_z16_pai_crypto:
    title: IBM z16, cryptography instructions
    perf: pai_crypto
    include: [events/cf_z16/pai_crypto.yaml, words/s390-pai.yaml]
    supports: [user, kernel]
    rules:
      range:
        doc: The cryptography counters are numbered from 0x1000, and a z16 has 156 beside their sum
        require: 0x1000 <= event <= 0x1000 + 156 and (user or kernel)
    tests:
      - {encode: "CRYPTO_ALL:k", config: 0x1000}
      - {encode: rfff, refused: invalid}
  cf_z16_pai_ext:
    title: IBM z16, neural-network instructions
    perf: pai_ext
    include: [events/cf_z16/pai_ext.yaml, words/s390-pai.yaml]
    rules:
      range:
        doc: The neural-network counters are numbered from 0x1800, and a z16 has 27 beside their sum
        require: 0x1800 <= event <= 0x1800 + 27
    tests:
      - {encode: NNPA_ALL, config: 0x1800}
      - {encode: r1000, refused: invalid}
