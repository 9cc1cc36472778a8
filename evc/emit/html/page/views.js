// The right-hand pane: an event, a PMU, or the list of PMUs.

const address = (pmu, name) => `#${pmu.name}${name ? `::${name}` : ""}`;
const link = (pmu, name, text = name) => element("a", { href: address(pmu, name) }, code(text));
const titleOf = (pmu) => pmu.title ?? pmu.name;
const fieldsIn = (pmu, word) => pmu.fields.filter((field) => field.in === word && !field.drop);

const wordsText = (words) =>
  WORDS.filter((word) => words[word] && (word === "config" || BigInt(words[word])))
    .map((word) => (word === "config" ? words[word] : `${word}=${words[word]}`)).join(" ");

// Where fields share bits, those are shown that the event's rules read, or else all that hold its bits.
function encodingDiagrams(pmu, words, rules) {
  const read = new Set(rules.flatMap((rule) =>
    [rule.when, rule.require, ...[rule.set, rule.either].flat(2).map((write) => write.value)].join(" ").split(/\W+/)));

  return WORDS.filter((name) => words[name]).map((name) => {
    const word = BigInt(words[name]);
    const held = (fields) => fields.flatMap(positions).filter((bit) => bitOf(word, bit)).length;
    const merit = (fields) => held(fields) + held(fields.filter((field) => read.has(field.name)));
    const readings = layers(fieldsIn(pmu, name));
    const best = Math.max(...readings.map(merit));

    return readings.filter((fields) => merit(fields) === best).map((fields, index) =>
      diagram(index === 0 && [element("span", { class: "soft" }, `${name} `), code(hex(word))], fields, word));
  });
}

function counterChips(pmu, usable) {
  return element("ul", { class: "chips" }, pmu.counters.map(({ name }) =>
    element("li", usable.includes(name) ? {} : { class: "unusable", "aria-hidden": "true" }, name)));
}

function maskTable(pmu, event) {
  const grouped = event.masks.some((mask) => mask.group > 0);

  return table(["Mask", "Adds", "", "Counts"], event.masks.map((mask) => [
    link(pmu, `${event.name}.${mask.name}`, mask.name),
    code(wordsText(mask.part)),
    element("span", { class: "soft" },
      [grouped && `group ${mask.group + 1}`, mask.default && "default", mask.combine && "combines"].filter(Boolean).join(", ")),
    inline(mask.doc),
  ]));
}

function eventView({ pmu, name, item, event }) {
  const rules = pmu.rules.filter((rule) => item.rules?.includes(rule.name));
  const masks = (event ?? item).masks ?? [];

  return [
    element("p", { class: "above" }, element("a", { href: address(pmu) }, titleOf(pmu))),
    element("h2", {}, code(name)),
    prose(event?.doc, item.doc ? "soft" : ""),
    prose(item.doc),
    prose(item.deprecated && `Deprecated: ${item.deprecated}`, "warning"),
    prose(item.errata && `Errata: ${item.errata}`, "warning"),
    facts([
      ["Stands for", item.event && code(item.event)],
      ["Same as", item.same_as && link(pmu, item.same_as)],
      ["One count is", (item.scale || item.unit) && [item.scale ?? "1", item.unit].filter(Boolean).join(" ")],
      ["With perf", item.perf && code(`perf stat -e ${item.perf}`)],
      ["Other codes", item.alternatives && joined(item.alternatives.map((words) => code(wordsText(words))), ", ")],
    ]),
    element("h3", {}, "Encoding"),
    !item.config && prose(event ? "This is the mask's own part. Add a mask of each other group."
      : "This is the event's own part. Add one of its masks.", "soft"),
    encodingDiagrams(pmu, item.config ? item : item.part ?? {}, rules),
    section("Counters", item.counters ?? [], counterChips(pmu, item.counters ?? [])),
    !event && section("Masks", masks, masks.length > 0 && maskTable(pmu, item)),
    section("Rules that can apply", rules, rules.map(ruleCard)),
    event && section(`Masks of ${event.name}`, masks, maskTable(pmu, event)),
  ];
}

function idText(id) {
  const number = (key, text) => (key === "machine" ? `${BigInt(text)}` : text);
  const range = (key, ends) => [...new Set(ends)].map((end) => number(key, end)).join("..");

  return Object.entries(id).map(([key, value]) =>
    key === "vendor" ? value : key === "fallback" ? "(fallback)" : `${key} ${value.map((ends) => range(key, ends)).join(", ")}`).join("; ");
}

// Items for which `keyOf` gives the same, such as the elements of an array.
function alike(items, keyOf) {
  const groups = new Map();

  for (const item of items) {
    const key = JSON.stringify(keyOf(item));

    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

function counterTable(pmu) {
  return table(["Counters", "Bits", "Addresses", ""],
    alike(pmu.counters, ({ bank, width, doc, start }) => [bank, width, doc, start]).map((bank) => [
      bank.map(({ name }) => name).join(", "),
      `${bank[0].width}`,
      bank.map((counter) => counter.address).filter(Boolean).join(", "),
      [prose(bank[0].doc), bank[0].start && element("p", { class: "soft" }, "Starts at ", code(bank[0].start))],
    ]));
}

function registerCards(pmu) {
  const shape = ({ doc, fields }) => [doc, fields.map((field) => [field.target, field.bits, field.default])];

  return alike(pmu.registers, shape).map((registers) => {
    const [{ doc, fields, virtual, enables }] = registers;
    const noted = fields.filter((field) => field.doc || field.contested || field.strobe || BigInt(field.default));
    const notes = (field) => [
      prose(field.doc),
      prose([field.contested && "Events that write it must agree.",
        field.strobe && "Writing 1 acts, and writing 0 does nothing.",
        BigInt(field.default) && `It is ${field.default} by default.`].filter(Boolean).join(" "), "soft"),
    ];

    return element("div", { class: "register" },
      element("p", {}, joined(registers.map((register) =>
        [element("b", {}, code(register.name)), register.address && element("span", { class: "soft" }, ` at ${register.address}`)]), ", ")),
      prose(doc),
      virtual && prose("It stands for a shared resource, and is never written.", "soft"),
      enables && prose("It starts the counters, so it is written last.", "soft"),
      layers(fields).map((layer) => diagram(null, layer)),
      noted.length > 0 && element("details", {}, element("summary", {}, "Fields"),
        table(["Field", "Bits", ""], noted.map((field) => [code(field.name), bitsText(field), notes(field)]))));
  });
}

function pmuView(pmu) {
  const modifier = (field) => field.modifier && code([field.name, ...(field.spellings ?? [])].map((name) => `:${name}`).join(" "));

  return [
    element("h2", {}, titleOf(pmu)),
    facts([
      ["Names", joined([pmu.name, ...pmu.names].map((name) => code(name)), ", ")],
      ["Kind", `${pmu.kind}, one for each ${pmu.scope}`],
      ["In Linux", pmu.perf ? code(pmu.perf) : "no driver"],
      ["Processors", pmu.detect.map((id) => element("div", {}, idText(id)))],
      ["Modifiers", pmu.supports.join(", ")],
      ["Licence", inline(pmu.license)],
    ]),
    element("h3", {}, "Encoding"),
    WORDS.map((word) => layers(fieldsIn(pmu, word)).map((fields) => diagram(element("span", { class: "soft" }, word), fields))),
    table(["Field", "Bits", "Modifier", ""], WORDS.flatMap((word) => fieldsIn(pmu, word)).map((field) =>
      [code(field.name), `${field.in} ${bitsText(field)}`, modifier(field), inline(field.doc)])),
    section("Counters", pmu.counters, counterTable(pmu)),
    section("Registers", pmu.registers, registerCards(pmu)),
    section("Rules", pmu.rules, pmu.rules.map(ruleCard)),
    section("Names in the rules", pmu.let, facts(pmu.let.map(({ name, value }) => [code(name), code(value)]))),
    section("Values", pmu.values, facts(pmu.values.map(({ name, value, when, doc }) =>
      [code(name), [prose(doc), code(value), when && [" when ", code(when)]]]))),
    section("Groups", pmu.groups, facts(pmu.groups.map(({ name, events, doc }) =>
      [code(name), [prose(doc), code(events.join(" "))]]))),
  ];
}

function overview(pmus) {
  return [
    element("h2", {}, counted(pmus.length, "PMU")),
    prose("Type to search them all, and move through the results with the arrow keys.", "soft"),
    table(["PMU", "Kind", "Events", "Counters", "Title"], pmus.map((pmu) =>
      [link(pmu, "", pmu.name), pmu.kind, `${pmu.events.length}`, `${pmu.counters.length || "unknown"}`, inline(pmu.title)])),
  ];
}
