// The controls for an event's masks and modifiers, and the strings and bits that follow them.

function counterChips(pmu, usable) {
  return element("ul", { class: "chips" }, pmu.counters.map(({ name }) =>
    element("li", usable.includes(name) ? {} : { class: "unusable", "aria-hidden": "true" }, name)));
}

// The same for a composed event and for an alias.
function encodingParts(pmu, { string, perf, words, usable, faults = [] }, rules) {
  const whole = faults.length === 0;
  const others = alternativesOf(pmu, words).slice(1);

  return [
    element("div", { id: "faults", role: "status" }, faults.map((text) => prose(`${text}.`, "warning"))),
    whole && facts([
      ["For evq", copyable("evq-string", `${pmu.name}::${string}`)],
      ["For perf -e", perf && copyable("perf-string", perf)],
      ["Other codes", joined(others.map((other) => code(wordsText(other))), ", ")],
      ["Counters", pmu.counters.length > 0 && counterChips(pmu, usable)],
    ]),
    encodingDiagrams(pmu, words, rules),
  ];
}

function modifierControl({ name, doc }, isFlag, values) {
  const input = element("input", isFlag ? { type: "checkbox", name } : { type: "text", name, placeholder: "0", autocomplete: "off" });

  input.checked = Boolean(values.get(name));
  if (!isFlag) input.value = values.get(name) || "";
  input.addEventListener("input", () => values.set(name, isFlag ? BigInt(input.checked) : numberIn(input.value.trim() || "0")));
  return element("label", { title: doc ?? "" }, isFlag ? [input, name] : [name, input]);
}

function modifierControls({ event: { pmu }, values }) {
  const standard = (names) => names.filter((name) => pmu.supports.includes(name))
    .map((name) => modifierControl({ name }, !(name in GREATEST), values));
  const row = (title, controls) => [title, controls.length > 0 && element("div", { class: "controls" }, controls)];

  return facts([
    row("Only in", standard([...Object.keys(LEVELS), ...Object.keys(SIDES)])),
    row("Modifiers", modifierFields(pmu).map((field) => modifierControl(field, greatest(field) === 1n, values))),
    row("Sampling", standard(["precise", "period", "interrupt"])),
  ]);
}

// Ticking a mask clears those that it cannot go with.
function maskControl(choice, mask) {
  const box = element("input", { type: "checkbox", "data-mask": mask.ownName, "aria-label": mask.ownName });

  box.addEventListener("input", () => {
    choice.masks = choice.masks.filter((other) => other !== mask && !(box.checked && excludes(mask, other)));
    if (box.checked) choice.masks.push(mask);
  });
  return box;
}

function maskTable(choice, boxes) {
  const { masks } = choice.event;
  const grouped = masks.some((mask) => mask.traits.group > 0);
  const notes = ({ group, combine, default: isDefault }) =>
    [grouped && `group ${group + 1}`, isDefault && "default", combine && "combines"].filter(Boolean).join(", ");

  return table(["Mask", "Adds", "", ""], masks.map((mask, i) => [
    element("span", { class: "mask" }, boxes[i], entryLink(mask, mask.ownName)),
    code(wordsText(mask.part)), soft(notes(mask.traits)), inline(mask.doc),
  ]));
}

// `onChange` gets the string of each whole event that the reader composes.
function composer(choice, rules, onChange) {
  const { pmu, masks } = choice.event;
  const boxes = masks.map((mask) => maskControl(choice, mask));
  const result = element("div", { id: "result" });
  const root = element("div", { class: "composer" }, element("h3", {}, "Encoding"), result, modifierControls(choice),
    section("Masks", masks, maskTable(choice, boxes)));

  function update() {
    const composed = compose(choice);

    boxes.forEach((box, i) => {
      box.checked = choice.masks.includes(masks[i]);
      box.indeterminate = !box.checked && composed.masks.includes(masks[i]);
    });
    for (const field of modifierFields(pmu)) {
      root.querySelector(`input[name="${field.name}"]`).disabled = composed.taken.has(field);
    }
    fill(result, encodingParts(pmu, composed, rules));
    return composed;
  }

  root.addEventListener("input", () => {
    const { faults, string } = update();

    if (faults.length === 0) onChange(string);
  });
  update();
  return root;
}
