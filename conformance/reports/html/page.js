const data = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const filters = form.elements;
const matrix = document.querySelector("#matrix tbody");

const entries = data.ports.flatMap((port, number) =>
  port.groups.flatMap(([heading, results]) =>
    results.map(([index, code, detail = {}]) => {
      const [status, statusName, passes] = data.statuses[code];
      return { ...data.cases[index], port, number: `${number}`, heading, status, statusName, passes, detail };
    })));

function applyFilters() {
  const [port, status, op] = [filters.port.value, filters.status.value, filters.op.value];
  const text = filters.text.value.trim().toLowerCase();
  const kept = entries.filter((entry) =>
    (!port || entry.number === port) &&
    (!status || (status === "failing" ? !entry.passes : entry.status === status)) &&
    (!op || entry.op === op) &&
    (!text || entry.id.toLowerCase().includes(text)));

  const causes = [...document.querySelectorAll("#causes article")];
  for (const card of causes) card.hidden = Boolean(port) && card.dataset.port !== port;
  document.getElementById("causes").hidden = causes.every((card) => card.hidden);
  for (const row of matrix.rows) row.classList.toggle("chosen", row.dataset.port === port);
  showPictures(kept);
  showCases(kept);
  for (const link of form.querySelectorAll("nav a")) link.hidden = document.querySelector(link.hash).hidden;
  document.getElementById("count").textContent =
    `${kept.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")} match the filters`;
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields take their first values only after this event.
form.addEventListener("reset", () => setTimeout(applyFilters));

matrix.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const row = button.closest("tr");
  const op = button.dataset.op ?? "";
  const fails = op ? button.matches(".fails") : row.querySelector(".fails");
  filters.port.value = row.dataset.port;
  filters.op.value = op;
  filters.status.value = fails ? "failing" : "";
  filters.text.value = "";
  applyFilters();
  if (!op) return form.scrollIntoView();
  const title = document.getElementById("cases-title");
  title.focus();
  title.scrollIntoView();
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

applyFilters();
