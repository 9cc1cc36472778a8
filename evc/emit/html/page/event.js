// The view of an event, a mask or an alias.

const readsCode = (pmu, expression) => expression.split(/\W+/).some((word) =>
  WORDS.includes(word) || pmu.fields.some(({ name }) => name === word) ||
  pmu.let.some(({ name, value }) => name === word && readsCode(pmu, value)));

// Those that apply because of its code. The PMU's view has the ones for any event.
const ownRules = ({ pmu, traits }) =>
  pmu.rules.filter(({ name, when }) => traits.rules?.includes(name) && when && readsCode(pmu, when));

function aliasEncoding({ pmu, name, part, traits }) {
  const usable = pmu.counters.filter((_, i) => bitOf(BigInt(traits.counters), i)).map((counter) => counter.name);

  return [element("h3", {}, "Encoding"), encodingParts(pmu, { string: name, perf: traits.perf, words: part, usable }, [])];
}

function eventView(entry, choice, onChange) {
  const { pmu, name, doc, event, traits } = entry;
  const rules = ownRules(entry);

  return [
    above(pmu, event && [" / ", entryLink(event)]),
    element("h2", {}, code(name)),
    prose(event?.doc, doc ? "soft" : ""),
    prose(doc),
    prose(traits.deprecated && `Deprecated: ${traits.deprecated}`, "warning"),
    prose(traits.errata && `Errata: ${traits.errata}`, "warning"),
    facts([
      ["Stands for", traits.stands_for && stringLink(pmu, traits.stands_for)],
      ["Same as", traits.same_as && stringLink(pmu, traits.same_as)],
      ["One count is", (traits.scale || traits.unit) && [traits.scale ?? "1", traits.unit].filter(Boolean).join(" ")],
    ]),
    traits.stands_for ? aliasEncoding(entry) : composer(choice, rules, onChange),
    sharedFields(entry),
    section("Rules for this kind of event", rules, rules.map(ruleCard)),
  ];
}
