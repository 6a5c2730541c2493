// Joins the controls to the sections. Each section has one card for each run.

const NODES_AT_ONCE = 20;
const TYPING = 200; // milliseconds

const runs = JSON.parse(byId("runs").textContent);
const resources = resourcesOf(runs);
const distinct = (values) => [...new Set(values)];
let views = [];
let batches = []; // of node names

function cardsOf(section) {
  const holder = byId(section).querySelector(".runs");
  holder.style.minHeight = `${holder.offsetHeight}px`; // so that the page does not jump meanwhile
  queueMicrotask(() => (holder.style.minHeight = ""));
  holder.querySelectorAll(".chart").forEach((chart) => Plotly.purge(chart));
  holder.replaceChildren(...views.map(() => element("div", { className: "card" })));
  return [...holder.children];
}

function fill(section, draw, ...more) {
  cardsOf(section).forEach((card, index) => draw(card, views[index], ...more));
}

const showPacking = () => fill("packing", drawPacking, byId("resource").value, chooseNode);
const showTimeline = () => drawTimelines(cardsOf("timeline"), views, batches[byId("batch").value] ?? []);
const showIncidents = () => fill("incidents", drawIncidents, byId("kind").value);

function showCharts() {
  showPacking();
  showTimeline();
  fill("resources", drawResources, resources);
}

function offerBatches(narrowed) {
  const names = distinct(views.flatMap((view) => view.nodes.map((node) => node.name)))
    .filter((name) => !narrowed || views.some((view) => view.on(name).length));
  batches = [...grouped(names.entries(), ([index]) => Math.floor(index / NODES_AT_ONCE)).values()]
    .map((batch) => batch.map(([, name]) => name));
  byId("batch").replaceChildren(...batches.map((batch, index) => new Option(`${batch[0]} to ${batch.at(-1)}`, index)));
  byId("batch").hidden = batches.length < 2;
}

function showAll() {
  const [namespace, node, name] = ["namespace", "node", "name"].map((id) => byId(id).value);
  views = runs.map((run) => choose(run, { namespace, node, name: name.trim().toLowerCase() }));
  offerBatches(namespace || name);
  fill("summary", drawSummary);
  fill("waits", drawWaits);
  showIncidents();
  showCharts();
}

function chooseNode(name) {
  byId("node").value = name;
  setTimeout(showAll); // Plotly has yet to finish with the chart that was clicked
}

function offer(id, values, onchange) {
  for (const value of distinct(values)) byId(id).append(new Option(value, value));
  byId(id).onchange = onchange;
}

offer("namespace", runs.flatMap((run) => run.pods.map((pod) => pod.namespace)).sort(), showAll);
offer("node", runs.flatMap((run) => run.nodes.map((node) => node.name)), showAll);
offer("resource", resources, showPacking);
offer("kind", Object.keys(TROUBLES), showIncidents);
byId("batch").onchange = showTimeline;
let typing;
byId("name").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(showAll, TYPING);
};
byId("legend").append(
  ...Object.entries(STATES).map(([state, colour]) => key(state, colour)),
  key("Node unwell", "#fbdfe1"),
  "◆ eviction, restart or guess. A click tells a pod's story.",
);
clock.seconds = Math.max(1, ...runs.map((run) => run.seconds)) * 1.01;
clock.onZoom = (range) => {
  if (range === clock.range) return;
  clock.range = range;
  setTimeout(showCharts);
};
document.title = `${runs.map((run) => run.record).join(" and ")} · minikubelet`;
showAll();
