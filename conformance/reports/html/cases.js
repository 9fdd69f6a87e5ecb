const FIRST_ROWS = 50;
const MORE_ROWS = 100;

function value(label, same, differing) {
  return element("div", { className: label },
    element("span", { className: "faint" }, label),
    element("code", {}, same, differing && element("mark", {}, differing)));
}

function mismatchItem([place, expected, expectedRest, actual, actualRest, distance, hint]) {
  return element("li", {},
    element("div", { className: "place" }, element("code", {}, place), element("span", { className: "faint" }, distance)),
    value("expected", expected, expectedRest),
    value("actual", actual, actualRest),
    hint && element("p", {}, hint));
}

function caseBody({ why, input, detail }) {
  const fields = input?.flatMap(([name, text]) =>
    [element("dt", {}, element("code", {}, name)), element("dd", {}, element("pre", { tabIndex: 0 }, text))]);
  const parts = [
    why && element("p", { className: "faint" }, why),
    detail.note && element("p", { className: "note" }, detail.note),
    detail.mismatches?.length > 2 && detail.picture && heatMap(detail.picture),
    detail.mismatches && element("ul", { className: "mismatches" }, detail.mismatches.map(mismatchItem)),
    detail.rest && element("p", { className: "faint" }, detail.rest),
    detail.log && element("pre", { tabIndex: 0 }, detail.log),
    fields && element("details", { className: "input" }, element("summary", {}, "Input"), element("dl", {}, fields)),
  ];
  return element("div", { className: "body" }, parts.some(Boolean) ? parts : "There is nothing more to say of this case.");
}

function caseRow(entry) {
  const row = element("details", { className: "case" },
    element("summary", {},
      element("code", {}, entry.id),
      element("span", { className: "faint" }, entry.detail.extent),
      element("span", { className: `badge ${entry.passes ? "pass" : "fail"}` }, entry.statusName)));
  row.addEventListener("toggle", () => row.append(caseBody(entry)), { once: true });
  return row;
}

// Rows are made a page at a time, and a row's body only when it is opened.
function portCases(port, entries, first) {
  const list = element("div", {});
  const more = element("button", { className: "more" });
  let shown = 0;
  const extend = (count) => {
    const rows = entries.slice(shown, shown + count).map((entry) => {
      if (entry.heading && entry.heading !== entries[shown - 1]?.heading) {
        list.append(element("h4", {}, entry.heading));
      }
      shown += 1;
      return list.appendChild(caseRow(entry));
    });
    more.hidden = shown === entries.length;
    more.textContent = `Show more (${(entries.length - shown).toLocaleString("en")} left)`;
    return rows;
  };
  more.onclick = () => extend(MORE_ROWS)[0].firstChild.focus();
  extend(first);
  const count = element("span", { className: "faint" }, counted(entries.length, "case"));
  return element("article", { className: "card" }, element("h3", {}, port.name, " ", count), list, more);
}

function showCases(entries) {
  const byPort = [...Map.groupBy(entries, (entry) => entry.port)];
  const first = Math.max(5, Math.floor(FIRST_ROWS / byPort.length));
  document.getElementById("cases").replaceChildren(...byPort.map(([port, own]) => portCases(port, own, first)));
}
