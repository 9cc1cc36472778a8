// Puts together the parts that a reader chose. A choice is an event, some of its masks, and a map
// from the names of modifiers to their values, where 0 is the same as not given.

const LEVELS = { user: "u", kernel: "k", hypervisor: "h" };
const SIDES = { host: "H", guest: "G" };
const GREATEST = { period: (1n << 63n) - 1n, precise: 3n };
const MASK_LIMITS = { all: 64, anywhere: 8, among: 128 }; // As <evc/evc.h> states them

const choiceOf = (entry) => ({ event: entry.event ?? entry, masks: entry.event ? [entry] : [], values: new Map() });
const modifierFields = (pmu) => pmu.fields.filter((field) => field.modifier);
const excludes = (a, b) => a !== b && a.traits.group === b.traits.group && !(a.traits.combine && b.traits.combine);

// Those chosen and the defaults of the other groups, in the event's order.
function masksOf({ event, masks }) {
  const filled = new Set(masks.map((mask) => mask.traits.group));

  return event.masks.filter((mask) => masks.includes(mask) || (mask.traits.default && !filled.has(mask.traits.group)));
}

const namedWords = (event, masks) => merged([event.part, ...masks.map((mask) => mask.part)]);

// Also tells which fields cannot be given, because their bits have a value already.
function withFields(pmu, named, values) {
  const parts = [];
  const taken = new Set();
  let words = named;
  let held = named;

  for (const field of modifierFields(pmu)) {
    const value = values.get(field.name);

    if (overlap(held, maskOf(field))) {
      taken.add(field);
    } else if (value && value <= greatest(field)) {
      const implied = pmu.fields.filter(({ name }) => name === field.implies).map(maskOf);

      parts.push(`${field.name}=${value > 255n ? hex(value) : value}`);
      words = merged([words, placed(field, value), ...implied]);
      held = merged([held, maskOf(field)]);
    }
  }
  return { words, parts, taken };
}

// With none of a kind chosen, the event counts at all of them.
function standardModifiers(pmu, values) {
  const given = (name) => (pmu.supports.includes(name) && values.get(name)) || 0n;
  const modifiers = { period: given("period"), interrupt: given("interrupt"), precise: given("precise") };

  for (const names of [LEVELS, SIDES].map(Object.keys)) {
    for (const name of names) modifiers[name] = Boolean(given(name)) || !names.some(given);
  }
  return modifiers;
}

// The names of a kind that are on, unless all are.
function narrowed(kind, modifiers) {
  const on = Object.keys(kind).filter((name) => modifiers[name]);

  return on.length === Object.keys(kind).length ? [] : on;
}

const standardParts = (modifiers) => [
  ...narrowed(LEVELS, modifiers).map((name) => `${LEVELS[name]}=1`),
  ...narrowed(SIDES, modifiers).map((name) => `${name}=1`),
  ...["precise", "period", "interrupt"].filter((name) => modifiers[name]).map((name) => `${name}=${modifiers[name]}`),
];

function perfString({ pmu, traits }, words, modifiers) {
  const letters = [LEVELS, SIDES].flatMap((kind) => narrowed(kind, modifiers).map((name) => kind[name])).join("") +
    "p".repeat(Number(modifiers.precise));
  const terms = [1, 2, 3].filter((i) => words[i]).map((i) => `${WORDS[i]}=${hex(words[i])}`)
    .concat(modifiers.period ? `period=${modifiers.period}` : []);
  const raw = pmu.perf?.toLowerCase() === "cpu" && `r${words[0].toString(16)}`;
  const bare = traits.perf ?? (terms.length === 0 && raw);

  if (bare) return bare + (letters && !/[/:]/.test(bare) ? ":" : "") + letters;
  if (raw && pmu.perf_prefix) return `${raw}/${terms.join()}/${letters}`;
  return pmu.perf && `${pmu.perf}/${[`config=${hex(words[0])}`, ...terms].join()}/${letters}`;
}

function faultsOf({ event, values }, masks, taken) {
  const lacking = event.masks.filter((mask) => !masks.some((other) => other.traits.group === mask.traits.group));
  const ranges = [...Object.entries(GREATEST).filter(([name]) => event.pmu.supports.includes(name)),
    ...modifierFields(event.pmu).filter((field) => !taken.has(field)).map((field) => [field.name, greatest(field)])];

  return [
    lacking.length > 0 && (masks.length > 0 ? `Choose a mask of group ${lacking[0].traits.group + 1}` : "Choose a mask"),
    (masks.length > MASK_LIMITS.all ||
      (masks.length > MASK_LIMITS.anywhere && event.masks.indexOf(masks.at(-1)) >= MASK_LIMITS.among)) &&
      "That is more masks than one event takes",
    ...ranges.map(([name, most]) =>
      values.has(name) && !(values.get(name) <= most) && `${name} takes a number from 0 to ${most} (${hex(most)})`),
  ].filter(Boolean);
}

// It is a whole event if there are no `faults`.
function compose(choice) {
  const { event, event: { pmu }, values } = choice;
  const masks = masksOf(choice);
  const { words, parts, taken } = withFields(pmu, namedWords(event, masks), values);
  const modifiers = standardModifiers(pmu, values);
  const faults = faultsOf(choice, masks, taken);
  const candidates = (masks.length > 0 ? masks : [event]).reduce((set, each) => set & BigInt(each.traits.counters), -1n);
  const { usable, reasons } = faults.length > 0 ? { usable: [] } : survey(pmu, words, modifiers, candidates);

  if (reasons && usable.length === 0 && pmu.counters.length > 0) faults.push("No counter can count this", ...reasons);
  return {
    masks, words, taken, faults, usable,
    string: [event.name, ...masks.map((mask) => mask.ownName), ...parts, ...standardParts(modifiers)].join(":"),
    perf: faults.length === 0 && perfString(event, words, modifiers),
  };
}
