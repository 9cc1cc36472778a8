// Finds names by words, by event strings and by codes.

// From best to worst: the whole name or the code, a name's start or a near code, the name or the PMU, the description.
const RANKS = 4;

// The words that `r01c2:u`, `0x4301c2` or `cpu/event=0xc2,umask=1/` holds on a PMU, or undefined.
function wordsOfCode(pmu, text) {
  const [, unit, list] = /^([\w-]+)\/([^/]*)\/?\w*$/.exec(text) ?? [];
  const isRaw = (term) => /^(0x|r(0x)?)[\da-f]+$/.test(term);
  const terms = unit ? [...(isRaw(unit) ? [unit] : []), ...list.split(",")] : text.split(":").slice(0, 1);
  const ownUnit = !unit || isRaw(unit) || isCalled(pmu, unit) || [unit, unit.replace(/_\d+$/, "")].includes(pmu.perf) ||
    (unit === "cpu" && pmu.kind === "core") || unit.startsWith(pmu.perf_prefix ?? "/");
  const parts = terms.filter((term) => !/^((period|name|freq)=|$)/.test(term)).map((term) => {
    const [name, given = "1"] = term.split("=");
    const value = isRaw(term) ? BigInt(term.replace(/^r(0x)?/, "0x")) : numberIn(given);
    const field = pmu.fields.find((each) => [each.name, ...(each.spellings ?? [])].includes(name));

    if (value === undefined || !(unit || isRaw(term))) return undefined;
    if (isRaw(term) || WORDS.includes(name)) return NO_WORDS.with(Math.max(0, WORDS.indexOf(name)), value);
    return field && value <= greatest(field) ? placed(field, value) : undefined;
  });

  return ownUnit && parts.length > 0 && parts.every(Boolean) ? merged(parts) : undefined;
}

// A register's value has bits that are no part of an event, and may hold a field elsewhere than perf does.
function cleaned(pmu, words) {
  const dropped = pmu.fields.filter((field) => field.drop);
  const moved = dropped.filter((field) => field.stands_for).map((field) =>
    placed(pmu.fields.find(({ name }) => name === field.stands_for), valueIn(field, words)));

  return merged([without(words, merged(dropped.map(maskOf))), ...moved]);
}

// Ranks entries by a code: 0 if they have it, and 1 if modifiers or several masks lead to it.
function codeRanker(pmu, text) {
  const words = wordsOfCode(pmu, text);

  if (!words) return () => RANKS;

  const codes = alternativesOf(pmu, cleaned(pmu, words));
  const free = merged([...modifierFields(pmu).map(maskOf), NO_WORDS.with(WORDS.indexOf("extra"), -1n)]);
  const within = (part, code) => part.every((word, i) => WORDS[i] === "extra" || !(word & ~code[i]));

  return (entry) => {
    const event = entry.event ?? entry;
    const near = entry.isMetric ? [] : codes.filter((code) => within(event.part, code) && within(entry.part, code));

    return Math.min(RANKS, ...near.map((code) => {
      const own = namedWords(event, masksOf(choiceOf(entry)));
      const leadsThere = (named) => within(named, code) && !without(without(code, named), free).some(Boolean);
      const several = entry.masks.filter((mask) => within(mask.part, code) &&
        (mask.traits.combine || entry.masks.some((other) => other.traits.group !== mask.traits.group)));

      if (entry.traits.rules || entry.traits.stands_for) {
        if (within(own, code) && within(code, own)) return 0;
        if (leadsThere(own)) return 1;
      }
      return several.length > 1 && leadsThere(namedWords(event, several)) ? 1 : RANKS;
    }));
  };
}

function termOf(word) {
  const name = word.replace(/^[\w-]+\/([^/,=]+)([,/].*)?$/, "$1").replace(/\/period=.*/, "");

  return { word, name, key: keyOf(name), isCode: /^(0x|r(0x)?)[\da-f]+($|[:/])|\/.*=/.test(word), hasParts: name.includes(":") };
}

function nameRank(entry, term) {
  entry.key ??= keyOf(entry.name);
  if (entry.key === term.key) return 0;
  if (term.hasParts && term.name[entry.key.length] === ":" && term.key.startsWith(entry.key)) return entry.masks?.length ? 2 : 1;
  if (entry.key.includes(term.key)) return entry.key.startsWith(term.key) ? 1 : 2;
  entry.text ??= `${entry.event?.doc ?? ""}\n${entry.doc ?? ""}`.toLowerCase();
  return entry.text.includes(term.word) ? 3 : RANKS;
}

// A `pmu::` prefix picks the PMU, whatever the scope is.
function parseQuery(text) {
  const words = text.toLowerCase().split(/\s+/);
  const prefix = words.find((word) => word.includes("::"))?.split("::")[0];

  return { prefix, terms: words.map((word) => word.replace(/^.*::/, "")).filter(Boolean).map(termOf) };
}

function findEntries({ prefix, terms }, scope) {
  const ranked = Array.from({ length: RANKS }, () => []);
  const reached = (pmu) => (prefix ? isCalled(pmu, prefix) || pmu.perf === prefix : !scope || pmu === scope);

  for (const pmu of pmus.filter(reached)) {
    const about = [pmu.name, ...pmu.names, pmu.title].join(" ").toLowerCase();
    const rankers = terms.map((term) => {
      const byCode = term.isCode ? codeRanker(pmu, term.word) : () => RANKS;
      const namesPmu = ` ${about} `.replace(/[_,()]/g, " ").includes(` ${term.word} `) || isCalled(pmu, term.word);

      return (entry) => Math.min(nameRank(entry, term), byCode(entry), namesPmu ? 2 : RANKS);
    });

    for (const entry of pmu.entries) {
      let worst = 0;

      for (let i = 0; i < rankers.length && worst < RANKS; i++) worst = Math.max(worst, rankers[i](entry));
      ranked[worst]?.push(entry);
    }
  }
  return [].concat(...ranked);
}
