const matrix = document.querySelector("#matrix tbody");
const casesTitle = document.getElementById("cases-title");

const entries = data.ports.flatMap((port) => {
  const causes = port.causes.map(([name, indices]) => [name, new Set(indices)]);
  return port.groups.flatMap(([heading, results]) =>
    results.map(([index, code, detail]) => {
      const [status, statusName, passes] = data.statuses[code];
      const own = causes.filter(([, indices]) => indices.has(index)).map(([name]) => name);
      const key = `${port.name}:${data.cases[index].id}`;
      return { ...data.cases[index], key, port, heading, status, statusName, passes, causes: own, detail };
    }));
});

const TESTS = {
  text: (entry, text) => `${entry.id}\n${entry.title}`.toLowerCase().includes(text.trim().toLowerCase()),
  port: (entry, name) => entry.port.name === name,
  status: (entry, status) => (status === "failing" ? !entry.passes : entry.status === status),
  op: (entry, op) => entry.op === op,
  cause: (entry, name) => entry.causes.includes(name),
};
const UNFILTERED = { port: "", status: "", op: "", cause: "" };

// A link's open case is shown whatever the filters say: it may pass in this report.
function matching(view) {
  return entries.filter((entry) =>
    view.open?.has(entry.key) || FILTERS.every((name) => !view[name] || TESTS[name](entry, view[name])));
}

function showCount(view, kept) {
  const searching = view.text.trim() !== "";
  const hidden = searching || kept.length === 0 ? matching({ text: view.text }).length - kept.length : 0;
  const count = `${kept.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")} match the filters`;
  const link = element("a", { href: addressOf({ ...UNFILTERED, text: view.text }) }, "Show all");
  document.getElementById("count").replaceChildren(count,
    ...(hidden ? [`. The other filters hide ${counted(hidden, "case")}${searching ? " with that id" : ""}. `, link] : []));
}

function draw() {
  const view = readView();
  for (const name of FILTERS) {
    if (form.elements[name].value !== view[name]) form.elements[name].value = view[name];
  }
  const kept = matching(view);
  // What asks for certain cases gets them straight under the filters.
  const narrowed = Boolean(view.text.trim() || view.op || view.cause) || !["", "failing"].includes(view.status);
  const cards = [...document.querySelectorAll("#causes article")];
  for (const card of cards) card.hidden = Boolean(view.port) && card.dataset.port !== view.port;
  document.getElementById("causes").hidden = narrowed || cards.every((card) => card.hidden);
  for (const row of matrix.rows) row.classList.toggle("chosen", row.dataset.port === view.port);
  showCases(kept, view.open);
  showPictures(kept, view.pictured);
  showCount(view, kept);
  for (const button of form.querySelectorAll("nav button")) {
    button.hidden = document.getElementById(button.value).hidden;
  }
  return { view, narrowed };
}

function change(changes) {
  remember({ open: [], ...changes });
  draw();
}

// The form sticks to the top of the window, so it is its place in the page that is scrolled to.
function scrollToFilters() {
  document.getElementById("filtered").scrollIntoView();
}

function arrive() {
  const { view, narrowed } = draw();
  const last = [...view.open].at(-1);
  const opened = [...document.querySelectorAll(".case")].find((row) => row.dataset.key === last);
  if (opened) opened.scrollIntoView();
  else if (narrowed) scrollToFilters();
}

form.addEventListener("input", ({ target }) => {
  change({ [target.name]: target.value });
  scrollToFilters();
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  change({ ...USUAL, pictured: "" });
});
form.querySelector("nav").addEventListener("click", ({ target }) =>
  document.getElementById(target.value)?.scrollIntoView());
addEventListener("hashchange", arrive);

matrix.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const row = button.closest("tr");
  const op = button.dataset.op ?? "";
  const fails = op ? button.matches("[data-failing]") : row.querySelector("[data-failing]");
  change({ text: "", cause: "", port: row.dataset.port, op, status: fails ? "failing" : "" });
  if (op) casesTitle.focus({ preventScroll: true });
  scrollToFilters();
});

// The matrix is one stop for the Tab key, and the arrow keys move inside it.
matrix.addEventListener("focusin", ({ target }) => {
  matrix.querySelector('[tabindex="0"]').tabIndex = -1;
  target.tabIndex = 0;
});

matrix.addEventListener("keydown", (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  const cell = event.target.parentElement;
  const row = matrix.rows[cell.parentElement.sectionRowIndex + move[0]];
  row?.cells[cell.cellIndex + move[1]]?.querySelector("button")?.focus();
});

arrive();
