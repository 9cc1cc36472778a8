// Search, the list of results, and the address, which says what is shown: #PMU or #PMU::NAME.

const PAGE_ROWS = 100;
const SUMMARY_LENGTH = 160;

const byId = (id) => document.getElementById(id);
const { pmus } = JSON.parse(byId("data").textContent);
const [picker, search, results, view] = ["pmu", "search", "results", "view"].map(byId);

function entry(pmu, name, item, event) {
  const doc = item.doc ?? event?.doc ?? (item.event ? `Stands for ${item.event}` : "");

  return { pmu, name, item, event, doc, key: name.toLowerCase() };
}

const entries = pmus.flatMap((pmu) => [
  ...pmu.events.flatMap((event) => [
    entry(pmu, event.name, event),
    ...event.masks.map((mask) => entry(pmu, `${event.name}.${mask.name}`, mask, event)),
  ]),
  ...pmu.aliases.map((alias) => entry(pmu, alias.name, alias)),
]);

let terms = [];
let found = [];
let chosen;
let cursor = -1; // Where the list is; a new search starts from the top

// A term is also a code if it is written as one: 0x1c2, or perf's r01c2.
function termOf(word) {
  const digits = /^(?:0x|r)([0-9a-f]+)$/.exec(word)?.[1];

  return { word, name: word.replaceAll(":", "."), config: digits && hex(BigInt(`0x${digits}`)) };
}

// From best to worst: the whole name or the code, the name's start, the name, the description.
const RANKS = 4;

function rankOf(candidate, term) {
  if (candidate.key === term.name || (term.config && candidate.item.config === term.config)) return 0;
  if (candidate.key.includes(term.name)) return candidate.key.startsWith(term.name) ? 1 : 2;
  candidate.text ??= `${candidate.event?.doc ?? ""}\n${candidate.doc}`.toLowerCase();
  return candidate.text.includes(term.word) ? 3 : RANKS;
}

function highlighted(text, spelling) {
  const patterns = terms.map((term) => term[spelling].replace(/[^\w]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`));

  if (patterns.length === 0) return text;
  return text.split(new RegExp(`(${patterns.join("|")})`, "iu")).map((part, i) => (i % 2 ? element("mark", {}, part) : part));
}

// Rows are made as the list is scrolled, so a search takes no longer for having many results.
function showRows(count) {
  for (let index = results.children.length; index < Math.min(count, found.length); index++) {
    const { pmu, name, doc } = found[index];
    const row = element("li", { role: "option", id: `result-${index}`, "aria-selected": false },
      code(highlighted(name, "name")),
      element("span", {}, !picker.value && element("b", {}, `${pmu.name} `), highlighted(doc.slice(0, SUMMARY_LENGTH), "word")));

    row.addEventListener("click", () => {
      history.pushState(null, "", address(pmu, name));
      showAddress();
    });
    results.append(row);
  }
}

function runSearch() {
  const ranked = Array.from({ length: RANKS }, () => []);

  terms = search.value.toLowerCase().split(/\s+/).filter(Boolean).map(termOf);
  for (const candidate of entries) {
    if (picker.value && candidate.pmu.name !== picker.value) continue;
    ranked[terms.reduce((worst, term) => Math.max(worst, rankOf(candidate, term)), 0)]?.push(candidate);
  }
  found = ranked.flat();
  byId("count").textContent = terms.length > 0 ? counted(found.length, "match", "matches") : counted(found.length, "name");
  results.replaceChildren();
  results.scrollTop = 0;
  cursor = -1;
  search.removeAttribute("aria-activedescendant");
  showRows(PAGE_ROWS);
}

function markChosen() {
  cursor = found.indexOf(chosen);
  results.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", false);
  search.removeAttribute("aria-activedescendant");
  if (cursor < 0) return;
  showRows(cursor + PAGE_ROWS);
  results.children[cursor].setAttribute("aria-selected", true);
  results.children[cursor].scrollIntoView({ block: "nearest" });
  search.setAttribute("aria-activedescendant", `result-${cursor}`);
}

function showAddress() {
  const [pmuName, name] = location.hash.slice(1).toLowerCase().split("::");
  const pmu = pmus.find((each) => [each.name, ...each.names].some((text) => text.toLowerCase() === pmuName)) ??
    (pmus.length === 1 ? pmus[0] : undefined);

  chosen = entries.find((candidate) => candidate.pmu === pmu && candidate.key === name);

  // Picking a result of all PMUs leaves the list as it is.
  if (!found.includes(chosen) && (found.length === 0 || picker.value !== (pmu?.name ?? ""))) {
    picker.value = pmu?.name ?? "";
    runSearch();
  }
  view.replaceChildren(...element("div", {}, chosen ? eventView(chosen) : pmu ? pmuView(pmu) : overview(pmus)).childNodes);
  view.scrollTop = 0;
  document.title = [chosen?.name, pmu && titleOf(pmu), "Performance events"].filter(Boolean).join(" - ");
  markChosen();
}

// Stepping through results leaves no trail in the history.
function step(distance) {
  const next = found[Math.max(0, Math.min(found.length - 1, cursor + distance))];

  if (!next) return;
  history.replaceState(null, "", address(next.pmu, next.name));
  showAddress();
}

const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

function onListKey(event) {
  if (event.isComposing || !(event.key in STEPS || event.key === "Enter")) return;
  event.preventDefault();
  step(STEPS[event.key] ?? 0);
  if (event.key === "Enter" && chosen) view.focus();
}

search.addEventListener("keydown", onListKey);
results.addEventListener("keydown", onListKey);
search.addEventListener("input", runSearch);
picker.addEventListener("change", () => {
  runSearch();
  location.hash = picker.value;
});
results.addEventListener("scroll", () => {
  if (results.scrollTop + 2 * results.clientHeight > results.scrollHeight) showRows(results.children.length + PAGE_ROWS);
});
document.addEventListener("keydown", (event) => {
  if (event.target === search || event.ctrlKey || event.metaKey || !["/", "Escape"].includes(event.key)) return;
  event.preventDefault();
  search.focus();
  search.select();
});
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

  dataset.theme = dark ? "light" : "dark";
});
addEventListener("hashchange", showAddress);

if (pmus.length > 1) picker.append(new Option("All PMUs", ""));
for (const pmu of pmus) picker.append(new Option(pmu.title ? `${pmu.name}: ${pmu.title}` : pmu.name, pmu.name));
showAddress();
