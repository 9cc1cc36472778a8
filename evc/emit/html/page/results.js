// The list of results. Rows are made as it is scrolled, so a search takes no longer for having many.

const PAGE_ROWS = 100;
const SUMMARY_LENGTH = 160;

const [picker, search, results, widen] = ["pmu", "search", "results", "widen"].map(byId);
const list = { found: [], terms: [], cursor: -1, searched: undefined };

function highlighted(text) {
  const sign = (each) => ("._:".includes(each) ? "[._:]" : `\\u{${each.codePointAt(0).toString(16)}}`);
  const patterns = list.terms.filter(({ name }) => name).map(({ name }) => name.replace(/[^a-z\d]/gu, sign));

  if (patterns.length === 0) return text;
  return text.split(new RegExp(`(${patterns.join("|")})`, "iu")).map((part, i) => (i % 2 ? element("mark", {}, part) : part));
}

function showRows(count) {
  for (let index = results.children.length; index < Math.min(count, list.found.length); index++) {
    const { pmu, name, doc, event, traits, isMetric } = list.found[index];
    const summary = doc ?? event?.doc ?? (traits?.stands_for ? `Stands for ${traits.stands_for}` : "");

    results.append(element("li", { role: "option", id: `result-${index}`, "aria-selected": false },
      code(highlighted(name)),
      element("span", {}, pmu.name !== picker.value && element("b", {}, `${pmu.name} `), isMetric && element("i", {}, "metric "),
        highlighted(summary.slice(0, SUMMARY_LENGTH)))));
  }
}

function countText(query) {
  const { length } = list.found;

  if (length > 0 || !search.value.trim()) return query.terms.length > 0 ? counted(length, "match", "matches") : counted(length, "name");
  return "No match. Try fewer words, a name such as spr::cycles, or a code such as r01c2 or cpu/event=0xc2/.";
}

// The search's text and its PMU, as the history keeps them.
const currentSearch = () => ({ text: search.value, scope: picker.value });
const sameSearch = (a, b) => a?.text === b.text && a.scope === b.scope;

function runSearch() {
  if (sameSearch(list.searched, currentSearch())) return;

  const query = parseQuery(search.value);
  const found = findEntries(query, pmuNamed(picker.value));
  const elsewhere = found.length === 0 && picker.value ? findEntries(query).length : 0;

  Object.assign(list, { found, terms: query.terms, searched: currentSearch() });
  byId("count").textContent = elsewhere ? `No match in ${picker.value}.` : countText(query);
  widen.hidden = !elsewhere;
  widen.textContent = `Show ${counted(elsewhere, "match", "matches")} in other PMUs`;
  results.replaceChildren();
  results.scrollTop = 0;
  markChosen(undefined);
  showRows(PAGE_ROWS);
}

// Rows far down the list are not made only to be marked.
function markChosen(entry) {
  const index = list.found.indexOf(entry);

  list.cursor = index < results.children.length + 20 * PAGE_ROWS ? index : -1;
  results.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", false);
  search.removeAttribute("aria-activedescendant");
  if (list.cursor < 0) return;
  showRows(index + PAGE_ROWS);
  results.children[index].setAttribute("aria-selected", true);
  results.children[index].scrollIntoView({ block: "nearest" });
  search.setAttribute("aria-activedescendant", `result-${index}`);
}

results.addEventListener("scroll", () => {
  if (results.scrollTop + 2 * results.clientHeight > results.scrollHeight) showRows(results.children.length + PAGE_ROWS);
});
