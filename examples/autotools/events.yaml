format: 1
events:
  MATRIX_OP: {event: 0xc1, doc: Operations of the matrix unit}
