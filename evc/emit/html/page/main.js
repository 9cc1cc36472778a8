// Moves between views. A step of the history is an address, and the search that led to it.

const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

const view = byId("view");
let stepping = false; // The arrow keys made this step of the history, so they may replace it

function viewOf(place) {
  const { pmu, entry, choice, metrics, missing } = place;

  if (missing) return notFoundView(place);
  if (entry?.isMetric) return metricView(entry);
  if (entry) return eventView(entry, choice, (text) => history.replaceState(history.state, "", stringAddress(pmu, text)));
  if (pmu) return metrics ? metricsView(pmu) : pmuView(pmu);
  return overview();
}

function showAddress() {
  const place = readAddress(location.hash);
  const { pmu, entry, missing } = place;

  // An address from outside brings no search with it.
  if (!history.state) history.replaceState({ text: "", scope: (pmu ?? (pmus.length === 1 && pmus[0])).name ?? "" }, "");
  search.value = history.state.text;
  picker.value = history.state.scope;
  runSearch();
  fill(view, viewOf(place));
  view.scrollTop = 0;
  document.title = [missing ? "Not found" : entry?.name, pmu && titleOf(pmu), "Performance events"].filter(Boolean).join(" - ");
  markChosen(entry);
}

function go(address, { byKeys = false } = {}) {
  const now = currentSearch();
  const unchanged = sameSearch(history.state, now) && ((stepping && byKeys) || address === location.hash);

  // The view from which the first search was made keeps it, for the way back.
  if (!history.state.text && history.state.scope === now.scope) history.replaceState(now, "");
  history[unchanged ? "replaceState" : "pushState"](now, "", address);
  stepping = byKeys;
  showAddress();
}

function onListKey(event) {
  if (event.isComposing || !(event.key in STEPS || event.key === "Enter")) return;

  const next = list.found[Math.max(0, Math.min(list.found.length - 1, list.cursor + (STEPS[event.key] ?? 0)))];

  event.preventDefault();
  if (next) go(addressOf(next), { byKeys: true });
  if (event.key !== "Enter") return;
  stepping = false;
  if (next) view.focus();
  else if (!widen.hidden) widen.click();
}

// Only a link to a PMU, or to them all, changes where the search looks.
function onLink(event) {
  const address = event.target.closest("a")?.getAttribute("href");

  if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;

  const { pmu, entry } = readAddress(address);

  event.preventDefault();
  if (!entry) picker.value = pmu?.name ?? "";
  go(address);
  view.focus();
}

for (const node of [search, results]) node.addEventListener("keydown", onListKey);
search.addEventListener("input", runSearch);
picker.addEventListener("change", () => go(`#${picker.value}`));
results.addEventListener("click", ({ target }) => {
  const index = [...results.children].indexOf(target.closest("li"));

  if (index >= 0) go(addressOf(list.found[index]));
});
widen.addEventListener("click", () => {
  picker.value = "";
  runSearch();
  search.focus();
});
document.addEventListener("click", onLink);
document.addEventListener("keydown", (event) => {
  if (event.target === search || event.ctrlKey || event.metaKey || !["/", "Escape"].includes(event.key)) return;
  event.preventDefault();
  search.focus();
  search.select();
});
addEventListener("popstate", () => {
  stepping = false;
  showAddress();
  if (document.activeElement === document.body) view.focus();
});

if (pmus.length > 1) picker.append(new Option("All PMUs", ""));
for (const pmu of pmus) picker.append(new Option(pmu.title ? `${pmu.name}: ${pmu.title}` : pmu.name, pmu.name));
showAddress();
search.focus();
