# Counting inside transactions, on the large cores from Haswell on.
format: 1
include: intel-core.yaml

fields:
  in_tx: {bits: 32, modifier: intx, doc: Count only inside transactions}
  in_tx_cp: {bits: 33, modifier: intxcp, doc: Take back what an aborted transaction counted}

registers:
  EVNTSEL[GP]:
    fields:
      in_tx: 32
      in_tx_cp: 33

rules:
  transaction:
    doc: in_tx needs a general counter and in_tx_cp needs GP2, and neither allows precise sampling
    when: in_tx or in_tx_cp
    require: GP and not pebs and (n == 2 or not in_tx_cp)
    set:
      EVNTSEL[n].in_tx: in_tx
      EVNTSEL[n].in_tx_cp: in_tx_cp
  # It reads the bit, so that a part without transactions may remove the field and keep this rule.
  checkpoint-period:
    doc: An overflow aborts the transaction and is taken back with it, so in_tx_cp needs a period of 0x7fffffff or more
    when: period
    require: period >= 0x7fffffff or not config & 1 << 33
