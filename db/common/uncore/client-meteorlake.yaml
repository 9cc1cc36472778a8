# A box of a desktop or laptop processor from Meteor Lake on. Linux calls cmask `threshold` here.
format: 1
include: client.yaml

fields:
  cmask: {bits: 24..29, modifier: [c, threshold]}

counters:
  GP: {width: 48}
