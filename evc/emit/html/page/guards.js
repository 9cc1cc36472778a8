// Tests the guards that the compiler lowered the rules to, which the generated checker tests too.

const OPERATORS = {
  "if": (condition, yes, no) => (condition ? yes : no),
  "or": (a, b) => Boolean(a || b),
  "and": (a, b) => Boolean(a && b),
  "not": (a) => !a,
  "in": (value, ...ends) => ends.some((low, i) => i % 2 === 0 && low <= value && value <= ends[i + 1]),
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "&": (a, b) => a & b,
  "<<": (a, b) => (b < 64n ? a << b : 0n),
  ">>": (a, b) => (b < 64n ? a >> b : 0n),
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "~": (a) => ~a,
};

const READINGS = {
  number: (at, text) => text,
  field: (at, index) => valueIn(at.pmu.fields[index], at.words),
  word: (at, index) => at.words[Number(index)],
  modifier: (at, name) => at.modifiers[name],
  index: (at) => at.pmu.counters[at.counter].index,
  counters: (at, set) => bitOf(BigInt(set), at.counter),
  branch: (at, mask, shift) => (at.route & mask) >> shift,
};

function evaluate(place, at) {
  const [op, ...rest] = pool[place];
  const value = op in READINGS ? READINGS[op](at, ...rest) : OPERATORS[op](...rest.map((each) => evaluate(each, at)));

  return BigInt.asUintN(64, BigInt(value));
}

const firstBroken = (guards, at) => guards.find(({ counters, when, holds }) =>
  bitOf(BigInt(counters), at.counter) && (!when || evaluate(when, at)) && !(holds && evaluate(holds, at)));

// The guard that keeps an encoding off a counter whichever branches it takes, or undefined.
function obstacle(at) {
  const { always, routed, routes } = at.pmu.guards;
  const broken = firstBroken(always, at);
  let route = 0;

  if (broken) return broken;
  do {
    if (!firstBroken(routed, { ...at, route })) return undefined;
    route = (route - routes) & routes;
  } while (route);
  return firstBroken(routed, { ...at, route });
}

// These words first, then the others that count the same.
function alternativesOf(pmu, words) {
  const applied = ({ mask, value }) => merged([without(words, wordsFrom(mask)), wordsFrom(value)]);
  const members = pmu.alternatives.find((each) => each.some((member) => sameWords(applied(member), words))) ?? [];

  return [words, ...members.map(applied).filter((other) => !sameWords(other, words))];
}

// The candidates that an encoding can use, and why it cannot use the others.
function survey(pmu, words, modifiers, candidates) {
  const alternatives = alternativesOf(pmu, words);
  const usable = [];
  const reasons = new Map();

  pmu.counters.forEach(({ name }, counter) => {
    if (!bitOf(candidates, counter)) return;

    const broken = alternatives.map((each) => obstacle({ pmu, words: each, modifiers, counter }));

    if (broken.includes(undefined)) usable.push(name);
    else reasons.set(broken[0], [...(reasons.get(broken[0]) ?? []), name]);
  });
  return {
    usable,
    reasons: [...reasons].sort(([, a], [, b]) => a.length - b.length).map(([{ doc, rule }, names]) =>
      `Not on ${names.join(", ")}: ${pool[doc] ?? `rule ${rule} does not allow it`}`),
  };
}
