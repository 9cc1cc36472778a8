// The pieces that views are made of. Text gets into the page as text nodes, and in no other way.

// Children may be nested lists, and those that are undefined, false or empty are left out.
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);

  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const byId = (id) => document.getElementById(id);
const fill = (node, ...children) => node.replaceChildren(...element("div", {}, children).childNodes);
const soft = (...text) => element("span", { class: "soft" }, text);
const code = (...text) => element("code", {}, text);
const joined = (items, joint) => items.map((item, index) => [index > 0 && joint, item]);
const counted = (count, thing, things = `${thing}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? thing : things}`;
const prose = (text, kind = "") => text && element("p", { class: `doc ${kind}` }, text);
const inline = (text) => text && element("span", { class: "doc" }, text);
const section = (title, items, ...body) => items.length > 0 && [element("h3", {}, title), body];

function facts(pairs) {
  const given = pairs.filter(([, value]) => value && value.length !== 0);

  return given.length > 0 &&
    element("dl", {}, given.map(([key, value]) => [element("dt", {}, key), element("dd", {}, value)]));
}

function table(headings, rows) {
  const cell = (content, i) => element("td", { "data-heading": i > 0 && content ? headings[i] : "" }, content);

  return element("table", {}, element("tr", { class: "headings" }, headings.map((text) => element("th", {}, text))),
    rows.map((cells) => element("tr", {}, cells.map(cell))));
}

// Its content is made when it is first opened.
function folded(summary, content) {
  const node = element("details", {}, element("summary", {}, summary));

  node.addEventListener("toggle", () => node.append(element("div", {}, content())), { once: true });
  return node;
}

function copyable(id, text) {
  const shown = element("code", { id }, text);
  const button = element("button", { type: "button", class: "copy", "aria-live": "polite" }, "Copy");

  button.addEventListener("click", () => {
    getSelection().selectAllChildren(shown);
    navigator.clipboard?.writeText(text).then(() => (button.textContent = "Copied"), () => (button.textContent = "Selected"));
  });
  return [shown, button];
}

// Items for which `likeness` gives the same, such as the elements of an array.
function alike(items, likeness) {
  const groups = new Map();

  for (const item of items) {
    const key = JSON.stringify(likeness(item));

    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}
