# What the language's example of registers takes for granted.
format: 1
fields: {event: 0..7}
counters:
  FIXED[0..2]: {}
  GP[0..3]: {}
events:
  RETIRED_INSTRUCTIONS: {event: 0xc0}
