// Draws the bits of a word or a register.

const ROW_BITS = 32;
const HUES = [217, 152, 28, 282, 188, 345, 85, 250];

const fieldsIn = (pmu, word) => pmu.fields.filter((field) => field.in === word && !field.drop);

// Adjacent bits of one field, or of none.
function bitRun(high, low, field, hue, word) {
  const width = high - low + 1;
  const cells = Array.from({ length: width }, (_, i) => {
    const bit = word === undefined || !field ? undefined : bitOf(word, high - i);

    return element("span", bit ? { class: "set" } : {}, bit?.toString());
  });
  const upright = field && field.name.length > 3 * width;
  const value = field && word !== undefined ? fieldValue(field, word) : 0n;
  const label = field &&
    element("div", { class: upright ? "label upright" : "label" },
      field.name, value > 0n && width > 1 && ` ${hex(value)}`);

  return element("div",
    { class: field ? "run" : "run free", style: `grid-column: span ${width}; --hue: ${hue}`, title: field?.doc ?? "" },
    element("div", { class: "ends" }, [...new Set([high, low])].map((end) => element("span", {}, `${end}`))),
    element("div", { class: "cells" }, cells), label);
}

// Fields that do not overlap. With a word, its bits are shown too.
function diagram(caption, fields, word) {
  const owners = [];
  const rows = [];

  fields.forEach((field, index) => positions(field).forEach((position) => (owners[position] = index)));
  for (let base = owners.length > ROW_BITS ? ROW_BITS : 0; base >= 0; base -= ROW_BITS) {
    const runs = [];

    for (let high = base + ROW_BITS - 1, low = high; high >= base; high = --low) {
      const owner = owners[high];

      while (low > base && owners[low - 1] === owner) low--;
      runs.push(bitRun(high, low, fields[owner], HUES[(owner ?? 0) % HUES.length], word));
    }

    // An event's upper half is worth its room only if it has a bit there.
    if (base === 0 || word === undefined || word >> BigInt(base)) rows.push(element("div", { class: "bits" }, runs));
  }

  const spoken = fields.map((field) =>
    `${field.name}, bits ${bitsText(field)}${word === undefined ? "" : `, is ${hex(fieldValue(field, word))}`}`);

  return element("figure", {}, caption && element("figcaption", {}, caption),
    element("div", { role: "img", "aria-label": spoken.join("; ") }, rows));
}

// Splits fields into sets that do not overlap, each field in the first set that has room.
function layers(fields) {
  const sets = [];

  for (const field of fields) {
    const bits = positions(field);
    let set = sets.find(({ taken }) => !bits.some((bit) => taken.has(bit)));

    if (!set) sets.push((set = { taken: new Set(), fields: [] }));
    set.fields.push(field);
    for (const bit of bits) set.taken.add(bit);
  }
  return sets.map((set) => set.fields);
}

// Where fields share bits, those are shown that the event's rules read, or else all that hold its bits.
function encodingDiagrams(pmu, words, rules) {
  const read = new Set(rules.flatMap((rule) =>
    [rule.when, rule.require, ...[rule.set, rule.either].flat(2).map((write) => write.value)].join(" ").split(/\W+/)));

  return WORDS.filter((_, i) => i === 0 || words[i]).map((name) => {
    const word = words[WORDS.indexOf(name)];
    const held = (fields) => fields.flatMap(positions).filter((bit) => bitOf(word, bit)).length;
    const merit = (fields) => held(fields) + held(fields.filter((field) => read.has(field.name)));
    const readings = layers(fieldsIn(pmu, name));
    const best = Math.max(...readings.map(merit));

    return readings.filter((fields) => merit(fields) === best).map((fields, index) =>
      diagram(index === 0 && [soft(`${name} `), code(hex(word))], fields, word));
  });
}
