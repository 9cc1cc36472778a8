// Unpacks what the compiler wrote: a pool of values that refer to each other by place.

const pool = JSON.parse(document.getElementById("data").textContent);
const contents = pool.at(-1);

// Names match in any case, and `_`, `.` and `:` may stand for each other.
const keyOf = (name) => name.toLowerCase().replace(/[.:]/g, "_");

// An event, a mask or an alias.
class Entry {
  constructor(pmu, row, event) {
    this.pmu = pmu;
    this.event = event;
    this.row = row;
    this.name = event ? `${event.name}.${this.ownName}` : this.ownName;
    this.masks = row.slice(5).map((mask) => new Entry(pmu, mask, this));
  }

  get ownName() { return pool[this.row[0]]; }
  get doc() { return pool[this.row[1]]; }
  get traits() { return pool[this.row[3]]; }
  get ways() { return pool[this.row[4]] ?? []; }

  // The words that it adds by itself.
  get part() {
    this.parsed ??= this.row[2].split(" ").reduce((words, text, i) => words.with(i, BigInt(`0x${text}`)), NO_WORDS);
    return this.parsed;
  }
}

function unpackPmu(packed) {
  const pmu = { ...packed, ...pool[packed.hardware], guards: pool[packed.guards], processors: [] };

  pmu.events = packed.events.map((place) => new Entry(pmu, pool[place]));
  pmu.aliases = packed.aliases.map((place) => new Entry(pmu, pool[place]));
  pmu.metrics = packed.metrics.map((place) => pool[place]).map((metric) =>
    ({ ...metric, pmu, isMetric: true, doc: pool[metric.doc], formula: pool[metric.formula] }));
  pmu.entries = [];
  for (const event of pmu.events) {
    pmu.entries.push(event);
    for (const mask of event.masks) pmu.entries.push(mask);
  }
  pmu.entries = pmu.entries.concat(pmu.aliases, pmu.metrics);
  return pmu;
}

const pmus = contents.pmus.map((place) => unpackPmu(pool[place]));
const processors = contents.processors.map((members) => members.map((index) => pmus[index]));

for (const units of processors) for (const unit of units) unit.processors.push(units);

const titleOf = (pmu) => pmu.title ?? pmu.name;
const coresOf = (units) => units.filter((unit) => unit.kind === "core");
const isCalled = (pmu, name) => [pmu.name, ...pmu.names].some((own) => own.toLowerCase() === name.toLowerCase());
const pmuNamed = (name) => pmus.find((pmu) => isCalled(pmu, name));
const metricNamed = (pmu, name) => pmu.metrics.find((metric) => metric.name.toLowerCase() === name.toLowerCase());

// An exact spelling wins over one that differs in its separators.
function entryNamed(pmu, name) {
  if (!pmu.byName) {
    const named = pmu.entries.filter((entry) => !entry.isMetric);

    pmu.byName = new Map([...named.map((entry) => [keyOf(entry.name), entry]),
      ...named.map((entry) => [entry.name.toLowerCase(), entry])]);
  }
  return pmu.byName.get(name.toLowerCase()) ?? pmu.byName.get(keyOf(name));
}
