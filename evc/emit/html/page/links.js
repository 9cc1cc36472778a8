// Addresses: #PMU, #PMU::STRING, #PMU/metrics and #PMU/metrics/NAME.

const pmuAddress = (pmu) => `#${pmu.name}`;
const metricsAddress = (pmu) => `#${pmu.name}/metrics`;
const stringAddress = (pmu, text) => `#${pmu.name}::${text}`;
const addressOf = ({ pmu, name, isMetric }) =>
  (isMetric ? `${metricsAddress(pmu)}/${encodeURIComponent(name)}` : stringAddress(pmu, name));

const link = (href, ...text) => element("a", { href }, text);
const entryLink = (entry, text = entry.name) => link(addressOf(entry), code(text));
const above = (pmu, ...more) => element("p", { class: "above" }, link(pmuAddress(pmu), titleOf(pmu)), more);

// Adds a mask, or a modifier with its value. Returns false if the event has no such part.
function addPart(choice, part) {
  const { event, event: { pmu }, masks, values } = choice;
  const [name, given] = part.toLowerCase().split("=");
  const mask = event.masks.find((each) => keyOf(each.ownName) === keyOf(part));
  const standard = pmu.supports.find((each) => each === name || LEVELS[each] === name);
  const field = modifierFields(pmu).find((each) => [each.name, ...(each.spellings ?? [])].some((own) => own.toLowerCase() === name));
  const value = numberIn(given ?? "1");

  if (mask) {
    masks.push(mask);
    return !masks.some((other) => excludes(mask, other));
  }
  if (standard && !value) return false;
  values.set(standard ?? field?.name, value);
  return Boolean(standard ?? field) && value !== undefined;
}

// The longest name that a string starts with. It comes with a choice if the rest are parts that the page has controls for.
function readString(pmu, text) {
  const parts = text.split(":");

  for (let count = parts.length; count > 0; count--) {
    const entry = entryNamed(pmu, parts.slice(0, count).join("."));

    if (entry) {
      const choice = choiceOf(entry);
      const rest = parts.slice(count);
      const known = entry.traits.stands_for ? rest.length === 0 : rest.every((part) => addPart(choice, part));

      return { entry: known && choice.masks.length > 1 ? choice.event : entry, choice: known && choice };
    }
  }
  return {};
}

// A link to as much of a string as the page can show, or else the plain text.
function stringLink(pmu, text, shown = text) {
  const { entry, choice } = pmu ? readString(pmu, text) : {};

  return entry ? link(choice ? stringAddress(pmu, text) : addressOf(entry), code(shown)) : code(shown);
}

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// What an address leads to. If that is nothing, `missing` is the part at fault.
function readAddress(hash) {
  const [, pmuName, joint, rest] = /^#?(.*?)(?:(::|\/metrics\/?)(.*))?$/s.exec(decoded(hash).trim());
  const pmu = pmuName === "" && pmus.length === 1 ? pmus[0] : pmuNamed(pmuName);

  if (!pmu) return pmuName || joint ? { missing: pmuName || joint + rest } : {};
  if (!rest) return { pmu, metrics: joint?.startsWith("/") };

  const { entry, choice } = joint === "::" ? readString(pmu, rest) : {};
  const metric = metricNamed(pmu, rest);

  if (choice) return { pmu, entry, choice };
  return metric ? { pmu, entry: metric } : { pmu, missing: rest };
}
