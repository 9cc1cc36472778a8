// The register fields that an event shares with others. A way is a set of values that lets it count.

function wayAt(place) {
  const list = pool[place];

  return new Map(list.flatMap((item, i) => (i % 2 ? [] : [[pool[item], BigInt(list[i + 1])]])));
}

const valueText = (value) => (value > 255n ? hex(value) : `${value}`);

// The events that cannot do with this value in the field, grouped by the values that they take.
function rivalsOf(pmu, field, value) {
  const rivals = pmu.entries.filter((entry) => entry.ways?.length > 0).map((entry) => {
    entry.claims ??= entry.ways.map(wayAt);
    return { entry, values: [...new Set(entry.claims.map((way) => way.get(field)))] };
  }).filter(({ values }) => !values.includes(undefined) && !values.includes(value));

  return alike(rivals, ({ values }) => values.map(valueText).sort());
}

function rivalList(groups) {
  const count = groups.reduce((sum, group) => sum + group.length, 0);

  return folded(counted(count, "event"), () => facts(groups.map((group) =>
    [group[0].values.map(valueText).join(" or "), joined(group.map(({ entry }) => entryLink(entry)), ", ")])));
}

function sharedFields({ pmu, name, ways: places }) {
  const ways = places.map(wayAt);
  const needed = [...(ways[0] ?? [])].filter(([field, value]) => ways.every((way) => way.get(field) === value));
  const rests = ways.map((way) => [...way].filter(([field]) => !needed.some(([other]) => other === field)));
  const setting = ([field, value]) => code(`${field} = ${valueText(value)}`);
  const rows = needed.map((claim) => ({ claim, rivals: rivalsOf(pmu, ...claim) }));
  const [contested, agreed] = [true, false].map((has) => rows.filter(({ rivals }) => rivals.length > 0 === has));
  const choices = rests.every((rest) => rest.length > 0)
    ? [...new Set(rests.map((rest) => rest.map((claim) => setting(claim).textContent).join(", ")))] : [];

  return section("Shared fields", [...needed, ...choices], element("div", { id: "shared" },
    prose(`Events that are counted together must agree on these. They are for ${name} with no modifier.`, "soft"),
    contested.length > 0 && table(["It needs", "Events that need another value"],
      contested.map(({ claim, rivals }) => [setting(claim), rivalList(rivals)])),
    facts([
      ["It needs one of", choices.map((text) => element("div", {}, code(text)))],
      ["No named event contests", joined(agreed.map(({ claim }) => setting(claim)), ", ")],
    ])));
}
