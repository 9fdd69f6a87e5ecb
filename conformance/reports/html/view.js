// The view is the filters, the open cases and the pictured case. It lives in the address, so that
// a link, a reload and Back all keep it.
const form = document.getElementById("filters");
const FILTERS = ["text", "port", "status", "op", "cause"];
const USUAL = Object.fromEntries(FILTERS.map((name) => [name, form.elements[name].value]));

function readView() {
  const given = new URLSearchParams(location.hash.slice(1));
  const view = { open: new Set(given.getAll("open")), pictured: given.get("pictured") ?? "" };
  for (const name of FILTERS) {
    // A link may be to an earlier report, with a port or a cause that this one doesn't have.
    const options = form.elements[name].options;
    const offered = !options || [...options].some(({ value }) => value === given.get(name));
    view[name] = (offered ? given.get(name) : null) ?? USUAL[name];
  }
  return view;
}

function addressOf({ open = [], pictured, ...filters }) {
  const pairs = FILTERS.filter((name) => name in filters && filters[name] !== USUAL[name])
    .map((name) => [name, filters[name]]);
  if (pictured) pairs.push(["pictured", pictured]);
  pairs.push(...[...open].map((key) => ["open", key]));
  return `#${new URLSearchParams(pairs)}`.replaceAll("%2F", "/").replaceAll("%3A", ":");
}

// All the keys of one search are one step of the history.
function remember(changes) {
  const address = addressOf({ ...readView(), ...changes });
  if (address === (location.hash || "#")) return;
  const typing = "text" in changes && !("port" in changes);
  history[typing && history.state?.typing ? "replaceState" : "pushState"]({ typing }, "", address);
}
