// Metrics: their tree, and formulas that link to what they read.

// An event of another unit has that unit's name, or Linux's for it, as a prefix.
function eventLink(pmu, text) {
  const [, prefix, rest] = /^(?:(.*)::)?(.*)$/s.exec(text);
  const units = prefix ? [pmu, ...pmu.processors.flat()].filter((unit) => isCalled(unit, prefix) || unit.perf === prefix) : [pmu];

  return stringLink(units.find((unit) => readString(unit, rest).entry), rest, text);
}

function formulaParts(pmu, formula) {
  return element("code", { class: "formula" }, formula.split(/(`[^`]*`|[\w.%]+)/).map((token, i) => {
    if (i % 2 === 0) return token;
    if (token.startsWith("`")) return eventLink(pmu, token.slice(1, -1));

    const named = pmu.metrics.find(({ name }) => name === token) ?? entryNamed(pmu, token) ?? metricNamed(pmu, token);

    return named ? entryLink(named, token) : token;
  }));
}

const partsOf = (pmu, parent) => pmu.metrics.filter((metric) => metric.parent === parent);

function metricTree(pmu, metrics) {
  return element("ul", { class: "tree" }, metrics.map((metric) => {
    const parts = partsOf(pmu, metric.name);

    return element("li", {},
      element("p", {}, element("b", {}, entryLink(metric)), metric.unit && soft(` in ${metric.unit}`)),
      prose(metric.doc),
      folded("Formula", () => formulaParts(pmu, metric.formula)),
      parts.length > 0 && metricTree(pmu, parts));
  }));
}

function metricsView(pmu) {
  const roots = partsOf(pmu, undefined);
  const [trees, singles] = [true, false].map((has) => roots.filter(({ name }) => partsOf(pmu, name).length > 0 === has));

  return [
    above(pmu),
    element("h2", {}, counted(pmu.metrics.length, "metric")),
    section("With parts", trees, metricTree(pmu, trees)),
    section("By themselves", singles, metricTree(pmu, singles)),
  ];
}

function metricView({ pmu, name, doc, formula, unit, notable, groups, parent }) {
  const parts = partsOf(pmu, name);

  return [
    above(pmu, " / ", link(metricsAddress(pmu), "Metrics")),
    element("h2", {}, code(name)),
    prose(doc),
    facts([
      ["Formula", formulaParts(pmu, formula)],
      ["Unit", unit],
      ["Notable if", notable && formulaParts(pmu, notable)],
      ["Part of", parent && entryLink(metricNamed(pmu, parent))],
      ["Groups", groups.join(", ")],
    ]),
    section("Parts", parts, metricTree(pmu, parts)),
  ];
}
