const NOT_DIGITS = -1;
const HEAT = [1, 10, 100, 1e3, 1e6];

function heatCell(ulps, complete) {
  if (ulps === NOT_DIGITS) return element("td", { className: "heat-5", title: "more than last digits" }, "≠");
  if (ulps === 0) {
    const title = complete ? "no mismatch" : "not listed";
    return element("td", { className: "heat-0", title }, complete ? "·" : "?");
  }
  const className = `heat-${HEAT.filter((least) => ulps >= least).length}`;
  let text = ulps.toExponential(0).replace("+", "");
  if (ulps < 1e6) text = ulps < 1e3 ? `${ulps}` : `${Math.floor(ulps / 1e3)}k`;
  return element("td", { className, title: `${ulps.toLocaleString("en")} ULP` }, text);
}

function heatMap({ length, step, complete, hidden, rows }) {
  const heads = [];
  for (let index = 0; index < length; index += step) {
    heads.push(element("th", { scope: "col" }, `${index}`));
  }
  const body = rows.map(([label, cells]) =>
    element("tr", {}, element("th", { scope: "row" }, label), cells.map((ulps) => heatCell(ulps, complete))));
  const remarks = [
    step > 1 && `A cell shows the worst of ${step.toLocaleString("en")} indices.`,
    hidden > 0 && `${counted(hidden, "closer list")} left out.`,
  ].filter(Boolean);
  return element("div", { className: "scrolls" },
    element("table", { className: "heat" },
      remarks.length > 0 && element("caption", { className: "faint" }, remarks.join(" ")),
      element("thead", {}, element("tr", {}, element("td", {}), heads)),
      element("tbody", {}, body)));
}

// Several short lists of one length in one object, as scores by metric and fold are, on which most
// ports differ. Among equals the last, since a failure is listed after the one that it inherits.
function mostTelling(byCase) {
  const shape = ([label, cells]) => `${label.replace(/[^.]*$/, "")} ${cells.length}`;
  const isGrid = ({ detail: { picture: { step, rows } } }) =>
    step === 1 && rows.length > 1 && new Set(rows.map(shape)).size === 1;
  const ranked = [...byCase.values()].sort((a, b) =>
    a.some(isGrid) - b.some(isGrid) || a.length - b.length);
  return ranked.at(-1)?.[0].id;
}

// One case at a time, side by side for each port that differs on it.
function showPictures(entries, pictured) {
  const byCase = Map.groupBy(entries.filter((entry) => entry.detail.picture), (entry) => entry.id);
  const choice = document.getElementById("pictured");
  const chosen = byCase.has(pictured) ? pictured : mostTelling(byCase);
  choice.replaceChildren(...[...byCase].map(([id, [{ title }]]) => new Option(title, id, false, id === chosen)));
  document.getElementById("distances").hidden = byCase.size === 0;
  const drawChosen = () => document.getElementById("pictures").replaceChildren(
    ...(byCase.get(choice.value) ?? []).map(({ port, detail }) =>
      element("article", { className: "card" },
        element("h3", {}, port.name),
        element("p", { className: "faint" }, detail.extent),
        heatMap(detail.picture))));
  choice.onchange = () => {
    remember({ pictured: choice.value });
    drawChosen();
  };
  drawChosen();
}
