# On a core that evc does not know, the vendor's lists alone say which counters an event is wired to.
format: 1

rules:
  wiring: null
