// Words and their fields. An encoding is a list of BigInts, one for each of WORDS.

const WORDS = ["config", "config1", "config2", "config3", "extra"];
const NO_WORDS = WORDS.map(() => 0n);

const hex = (value) => `0x${value.toString(16)}`;
const bitOf = (word, position) => (word >> BigInt(position)) & 1n;
const merged = (list) => list.reduce((all, words) => all.map((word, i) => word | words[i]), NO_WORDS);
const without = (words, mask) => words.map((word, i) => word & ~mask[i]);
const sameWords = (a, b) => a.every((word, i) => word === b[i]);
const overlap = (a, b) => a.some((word, i) => word & b[i]);
const wordsFrom = (named) => WORDS.map((name) => BigInt(named[name] ?? 0));

const wordsText = (words) =>
  words.flatMap((word, i) => (i === 0 ? hex(word) : word ? `${WORDS[i]}=${hex(word)}` : [])).join(" ");

const bitsText = (field) =>
  field.bits.map(([low, high]) => (low === high ? `${low}` : `${low}..${high}`)).join(", ");

// The positions of a field's bits, from its lowest.
const positions = (field) =>
  field.bits.flatMap(([low, high]) => Array.from({ length: high - low + 1 }, (_, i) => low + i));

const greatest = (field) => (1n << BigInt(positions(field).length)) - 1n;

const fieldValue = (field, word) =>
  positions(field).reduce((value, position, i) => value | (bitOf(word, position) << BigInt(i)), 0n);

const valueIn = (field, words) => fieldValue(field, words[WORDS.indexOf(field.in)]);

// The words in which a field has this value, and all else is 0.
const placed = (field, value) => NO_WORDS.with(WORDS.indexOf(field.in),
  positions(field).reduce((word, position, i) => word | (bitOf(value, i) << BigInt(position)), 0n));

const maskOf = (field) => placed(field, greatest(field));

// Decimal or hex, as event strings have them. Anything else gives undefined.
const numberIn = (text) => (/^(0|[1-9]\d*|0x[\da-f]+)$/i.test(text) ? BigInt(text) : undefined);
