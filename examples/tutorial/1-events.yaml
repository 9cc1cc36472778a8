format: 1
pmu: wren
title: Wren, a small RISC-V core
detect: {mvendorid: 0x7ff, marchid: 1}

fields:
  event: 0..7

counters:
  HPM[3..6]: {width: 40, address: 0xb03, start: 0}

events:
  RETIRED: {event: 0x01, doc: Instructions retired}
  MISPREDICT: {event: 0x02, doc: Branches predicted wrongly}
  DIV_BUSY: {event: 0x03, counters: HPM3, doc: Cycles spent dividing}

aliases:
  instructions: RETIRED
