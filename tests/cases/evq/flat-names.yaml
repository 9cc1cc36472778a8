# run: evq -d flat-names.yaml -p flat --json encode A:B_C A.X_Y A.X.Y A:P_Q_R A_B_C | cut -d , -f 2,3
format: 1
pmu: flat
fields:
  event: {bits: 0..7}
counters:
  GP[0..1]: {width: 32}
events:
  A.B.C: {event: 1, doc: It has a flat spelling}
  A.X.Y: {event: 2, symbol: DOTTED, doc: Its flat spelling is a name}
  A.X_Y: {event: 3, doc: That name}
  A.P.Q_R: {event: 4, symbol: FIRST, doc: It shares its flat spelling}
  A.P_Q.R: {event: 5, doc: With this one}
