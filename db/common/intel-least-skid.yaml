# The highest precision, from Golden Cove and Gracemont on.
format: 1

rules:
  least-skid:
    doc: Only GP0 and FIXED0 sample at the highest precision
    when: precise == 3
    require: n == 0
  least-skid-period:
    doc: The highest precision needs a period of 128 or more
    when: precise == 3 and period
    require: period >= 128
