// What a PMU is made of: fields, counters, registers and rules.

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
        [element("b", {}, code(register.name)), register.address && soft(` at ${register.address}`)]), ", ")),
      prose(doc),
      virtual && prose("It stands for a shared resource, and is never written.", "soft"),
      enables && prose("It starts the counters, so it is written last.", "soft"),
      layers(fields).map((layer) => diagram(null, layer)),
      noted.length > 0 && element("details", {}, element("summary", {}, "Fields"),
        table(["Field", "Bits", ""], noted.map((field) => [code(field.name), bitsText(field), notes(field)]))));
  });
}

function hardwareSections(pmu) {
  const modifier = (field) => field.modifier && code(`:${field.name}=${greatest(field) > 1n ? "N" : 1}`);

  return [
    element("h3", {}, "Encoding"),
    WORDS.map((word) => layers(fieldsIn(pmu, word)).map((fields) => diagram(soft(word), fields))),
    table(["Field", "Bits", "In evq's strings", ""], WORDS.flatMap((word) => fieldsIn(pmu, word)).map((field) =>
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
