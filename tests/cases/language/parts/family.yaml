format: 1
variants: {small: {}, large: {}}
fields: {event: 0..7, umask: 8..15}
counters:
  GP[0..1]: {only: small}
  GP[0..3]: {only: large}
events:
  LOADS:
    - {event: 1, only: small}
    - {event: 2, only: large}
  WIDE: {event: 3, only: large}
