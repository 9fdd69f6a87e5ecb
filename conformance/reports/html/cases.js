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

function field(name, number) {
  return [element("dt", {}, element("code", {}, name)), element("dd", {}, element("pre", { tabIndex: 0 }, data.texts[number]))];
}

function inputOf({ input, moreFields, port, argument, detail }) {
  const cut = moreFields || [...input.map(([, number]) => number), detail.output].some((number) => data.cut.includes(number));
  return [
    input.length > 0 && element("h5", {}, "Input"),
    input.length > 0 && element("dl", { className: "input" }, input.flatMap(([name, number]) => field(name, number))),
    cut && element("p", { className: "faint" }, "This page has no room for all of this case.",
      port.show && [" To see it whole:", element("code", { className: "copy" }, `${port.show} ${argument}`)]),
  ];
}

function caseBody(entry) {
  const { id, title, why, detail } = entry;
  const output = "output" in detail && element("details", { className: "output", open: !detail.mismatches },
    element("summary", {}, "Expected output"), element("pre", { tabIndex: 0 }, data.texts[detail.output]));
  return element("div", { className: "body" },
    title !== id && element("p", { className: "faint" }, "Its id: ", element("code", {}, id)),
    why && element("p", { className: "faint" }, why),
    inputOf(entry),
    detail.note && element("p", { className: "note" }, detail.note),
    detail.refuses && !detail.note && element("p", {}, `It must be refused: ${detail.refuses}`),
    detail.mismatches?.length > 2 && detail.picture && heatMap(detail.picture),
    detail.mismatches && element("ul", { className: "mismatches" }, detail.mismatches.map(mismatchItem)),
    detail.rest && element("p", { className: "faint" }, detail.rest),
    detail.log && element("pre", { tabIndex: 0 }, detail.log),
    output);
}

function caseRow(entry, open) {
  const look = entry.passes ? "pass" : entry.status === "unsupported" ? "lacks" : "fail";
  const row = element("details", { className: "case", open },
    element("summary", {},
      element("code", {}, entry.title),
      element("span", { className: "faint" }, [entry.detail.extent, entry.detail.bound].filter(Boolean).join(". ")),
      element("span", { className: `badge ${look}` }, entry.statusName)),
    open && caseBody(entry));
  row.dataset.key = entry.key;
  row.addEventListener("toggle", () => {
    if (row.open && row.children.length === 1) row.append(caseBody(entry));
    const keys = readView().open;
    if (!row.isConnected || keys.has(entry.key) === row.open) return;
    keys[row.open ? "add" : "delete"](entry.key);
    remember({ open: keys });
  });
  return row;
}

// Rows are made a page at a time, and a row's body only when it is opened.
function portCases(port, entries, first, open) {
  const list = element("div", {});
  const more = element("button", { className: "more" });
  let shown = 0;
  const extend = (count) => {
    const rows = entries.slice(shown, shown + count).map((entry) => {
      if (entry.heading && entry.heading !== entries[shown - 1]?.heading) {
        list.append(element("h4", {}, entry.heading));
      }
      shown += 1;
      return list.appendChild(caseRow(entry, open.has(entry.key)));
    });
    more.hidden = shown === entries.length;
    more.textContent = `Show more (${(entries.length - shown).toLocaleString("en")} left)`;
    return rows;
  };
  more.onclick = () => extend(MORE_ROWS)[0].firstChild.focus();
  extend(Math.max(first, entries.findLastIndex((entry) => open.has(entry.key)) + 1));
  const count = element("span", { className: "faint" }, counted(entries.length, "case"));
  return element("article", { className: "card" }, element("h3", {}, port.name, " ", count), list, more);
}

function showCases(entries, open) {
  const byPort = [...Map.groupBy(entries, (entry) => entry.port)];
  const first = Math.max(5, Math.floor(FIRST_ROWS / byPort.length));
  document.getElementById("cases").replaceChildren(...byPort.map(([port, own]) => portCases(port, own, first, open)));
}
