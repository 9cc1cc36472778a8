// The right-hand pane, where it shows no single name: a PMU, all of them, or a link that leads nowhere.

const KINDS = ["core", "uncore", "system"];

function idText(id) {
  const number = (key, text) => (key === "machine" ? `${BigInt(text)}` : text);
  const range = (key, ends) => [...new Set(ends)].map((end) => number(key, end)).join("..");

  return Object.entries(id).map(([key, value]) =>
    key === "vendor" ? value : key === "fallback" ? "(fallback)" : `${key} ${value.map((ends) => range(key, ends)).join(", ")}`).join("; ");
}

const processorLinks = (units) => joined(coresOf(units).map((core) => link(pmuAddress(core), titleOf(core))), " and ");

const unitTable = (units) => table(["PMU", "Kind", "Events", ""], KINDS.flatMap((kind) =>
  units.filter((unit) => unit.kind === kind).map((unit) =>
    [link(pmuAddress(unit), code(unit.name)), kind, `${unit.events.length}`, inline(unit.title)])));

function pmuView(pmu) {
  const units = pmu.kind === "core" ? [...new Set(pmu.processors.flat())] : [];

  return [
    element("h2", {}, titleOf(pmu)),
    facts([
      ["Names", joined([pmu.name, ...pmu.names].map((name) => code(name)), ", ")],
      ["Kind", `${pmu.kind}, one for each ${pmu.scope}`],
      ["Part of", pmu.kind !== "core" && joined(pmu.processors.map(processorLinks), "; ")],
      ["In Linux", pmu.perf ? code(pmu.perf) : "no driver"],
      ["Ids", pmu.detect.map((id) => element("div", {}, idText(id)))],
      ["Modifiers", pmu.supports.join(", ")],
      ["Metrics", pmu.metrics.length > 0 && link(metricsAddress(pmu), counted(pmu.metrics.length, "metric"))],
      ["Licence", inline(pmu.license)],
    ]),
    units.length > 1 && section("Units of this processor", units, unitTable(units)),
    hardwareSections(pmu),
  ];
}

function overview() {
  const others = pmus.filter((pmu) => pmu.processors.length === 0);
  const total = (units, list) => units.reduce((sum, unit) => sum + unit[list].length, 0);

  return [
    element("h2", {}, `${counted(processors.length, "processor")}, ${counted(pmus.length, "PMU")}`),
    prose("Type to search them all, and move through the results with the arrow keys.", "soft"),
    section("Processors", processors, table(["Processor", "Units", "Events", "Metrics"], processors.map((units) =>
      [processorLinks(units), `${units.length}`, `${total(units, "events")}`, `${total(units, "metrics") || ""}`]))),
    section("Other PMUs", others, unitTable(others)),
  ];
}

const notFoundView = ({ pmu, missing }) => [
  pmu && above(pmu),
  element("h2", {}, "Not found"),
  element("p", {}, pmu ? `${pmu.name} has nothing called ` : "There is no PMU called ", code(missing), "."),
  element("p", {}, link("#", "See all processors")),
];
