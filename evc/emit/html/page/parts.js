"use strict";
// The pieces that views are made of. Text gets into the page as text nodes, and in no other way.

const WORDS = ["config", "config1", "config2", "config3", "extra"];
const ROW_BITS = 32;
const HUES = [217, 152, 28, 282, 188, 345, 85, 250];

// Children may be nested lists, and those that are undefined, false or empty are left out.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);

  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const code = (...text) => element("code", {}, text);
const hex = (value) => `0x${value.toString(16)}`;
const joined = (items, joint) => items.map((item, index) => [index > 0 && joint, item]);
const counted = (count, thing, things = `${thing}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? thing : things}`;
const prose = (text, kind = "") => text && element("p", { class: `doc ${kind}` }, text);
const inline = (text) => text && element("span", { class: "doc" }, text);
const section = (title, items, ...body) => items.length > 0 && [element("h3", {}, title), body];

function facts(pairs) {
  const given = pairs.filter(([, value]) => value && value.length !== 0);

  return given.length > 0 &&
    element("dl", {}, given.map(([key, value]) => [element("dt", {}, key), element("dd", {}, value)]));
}

function table(headings, rows) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));

  return element("table", {}, row("th", headings), rows.map((cells) => row("td", cells)));
}

const bitsText = (field) =>
  field.bits.map(([low, high]) => (low === high ? `${low}` : `${low}..${high}`)).join(", ");

// The positions of a field's bits, from its lowest.
const positions = (field) =>
  field.bits.flatMap(([low, high]) => Array.from({ length: high - low + 1 }, (_, i) => low + i));

const bitOf = (word, position) => (word >> BigInt(position)) & 1n;

const fieldValue = (field, word) =>
  positions(field).reduce((value, position, i) => value | (bitOf(word, position) << BigInt(i)), 0n);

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

function writes(list) {
  return element("ul", {}, list.map((write) => element("li", {}, code(`${write.field} = ${write.value}`))));
}

function ruleCard(rule) {
  const demands = [
    rule.require && ["requires ", code(rule.require)],
    rule.pair && "takes an even counter and the next one",
    rule.needs && ["needs an event in its set with ", code(rule.needs), rule.leads && ", which leads the group"],
    rule.set.length > 0 && `writes ${counted(rule.set.length, "register field")}`,
    rule.either.length > 0 && `makes one of ${counted(rule.either.length, "set")} of writes`,
  ].filter(Boolean);
  const written = [rule.set.length > 0 && writes(rule.set), joined(rule.either.map(writes), "or")];
  const sentence = [rule.when ? ["When ", code(rule.when), ", an event "] : "Every event ", joined(demands, ", and "), "."];

  return element("div", { class: "rule" }, element("code", { class: "name" }, rule.name), prose(rule.doc),
    rule.set.length + rule.either.length > 0
      ? element("details", {}, element("summary", {}, sentence), written)
      : element("p", {}, sentence));
}
