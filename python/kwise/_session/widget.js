// Draws a session. Every string from the table is set as text, never as HTML.

const ACTIONS = [
  ["same", "Same", "s"],
  ["different", "Different", "d"],
  ["unknown", "Don't know", "k"],
  ["undo", "Undo", "u"],
];

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function button(className, onClick, ...children) {
  const node = make("button", className, ...children);
  node.addEventListener("click", onClick);
  return node;
}

// The text, with the words that the other lacks marked.
function marked(text, other) {
  const key = (word) => word.toLowerCase().replace(/^\p{P}+|[.,;:!?)"']+$/gu, "");
  const known = new Set(other.split(/\s+/).map(key));
  return text.split(/(\s+)/).map((part) => (!part.trim() || known.has(key(part)) ? part : make("mark", "", part)));
}

function pair(view) {
  if (!view.ids.length) return make("p", "", "No question is left.");
  const head = make("tr", "", make("th", ""), ...view.ids.map((id) => make("th", "", id)));
  const rows = view.cells.map(([name, left, right]) =>
    make("tr", "", make("th", "", name), make("td", "", ...marked(left, right)), make("td", "", ...marked(right, left))),
  );
  return make("table", "kwise-pair", head, ...rows);
}

function groups(view, send) {
  const bar = make("progress", "");
  bar.value = view.progress;
  const state = view.progress >= 1 ? "settled" : "not settled yet";
  const rows = view.clusters.map(([number, size, name]) =>
    make("tr", "", make("th", "", `${number}`), make("td", "kwise-size", size.toLocaleString("en")), make("td", "", name)),
  );
  const doubted = view.doubted.map((label, which) => button("kwise-again", () => send("again", which), label));
  return make(
    "div",
    "kwise-groups",
    make("p", "kwise-status", `Answers: ${view.n_answers}. Clusters: ${view.n_clusters}, ${state}.`),
    bar,
    make("table", "", ...rows),
    ...(doubted.length ? [make("p", "", "These answers look wrong. Pick one to answer it again."), ...doubted] : []),
  );
}

function render({ model, el }) {
  const root = make("div", "kwise-session");
  root.tabIndex = 0;
  // JupyterLab would otherwise take the keys for its own commands, of which "d d" deletes the cell.
  root.dataset.lmSuppressShortcuts = "true";
  const send = (action, which) => {
    model.send({ action, which, turn: model.get("view").turn });
    root.focus({ preventScroll: true });
  };
  const buttons = ACTIONS.map(([action, label, key]) =>
    button(`kwise-${action}`, () => send(action), `${label} `, make("kbd", "", key)),
  );
  root.addEventListener("keydown", (event) => {
    const found = ACTIONS.find(([, , key]) => key === event.key);
    if (!found || event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat) send(found[0]);
  });
  const draw = () => {
    const view = model.get("view");
    const question = make("div", "kwise-question", make("div", "kwise-buttons", ...buttons), pair(view));
    root.replaceChildren(question, groups(view, send));
  };
  model.on("change:view", draw);
  draw();
  el.append(root);
  return () => model.off("change:view", draw);
}

export default { render };
