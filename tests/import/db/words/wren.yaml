format: 1

words:
  TICKS: Our words for ticks
  LOADS.NEAR: Our words for near loads
