# Included ahead of a core's other rules, since a refusal quotes the first rule that fails.
format: 1

rules:
  plain-share:
    doc: A topdown share takes no filter and cannot be sampled
    when: event == 0 and umask >= 0x80
    require: not (config >> 16 or period or interrupt or precise)
