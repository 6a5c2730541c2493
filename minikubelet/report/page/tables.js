// The summary, the tables, and a pod's own story.

const ROWS_AT_ONCE = 50;

function cautions(run) {
  const restarts = run.starts.filter((at, index) => index && at > 0);
  return [
    !run.complete && "The record has no end: its agent was killed, or is still running.",
    restarts.length && `An agent started at ${restarts.slice(0, 8).map(duration).join(", ")}.`,
    run.lostLines && `Lines that the agent could not write: ${count(run.lostLines)}.`,
    run.skippedLines && `Lines that could not be read: ${count(run.skippedLines)}.`,
  ].filter(Boolean);
}

function drawSummary(card, view) {
  const { run, pods, nodes } = view;
  const tile = (value, text) => element("div", { className: "tile" }, element("b", {}, value), text);
  const trouble = ([kind, colour]) => {
    const n = view.incidents.filter((each) => each.kind === kind).length;
    const plural = kind === "guess" ? "guesses" : `${kind}s`;
    return coloured(tile(count(n), n === 1 ? kind : plural), n ? colour : "#a4aebe");
  };
  const waits = pods.map((pod) => (pod.toReady === null ? null : pod.toBound + pod.toReady));
  const began = new Date(run.began * 1000).toISOString().slice(0, 19).replace("T", " ");
  const scale = run.timeScale === 1 ? "" : `, at a time scale of ${run.timeScale}`;
  card.append(
    element("h2", {}, run.record),
    soft(`${duration(run.seconds)} from ${began} UTC${scale}`),
    element(
      "div",
      { className: "tiles" },
      tile(count(pods.length), pods.length === run.pods.length ? "pods" : `pods, of ${count(run.pods.length)}`),
      tile(`${count(peakNodesInUse(view))} of ${count(nodes.length)}`, "nodes in use, at most"),
      tile(percent(peak(requested(pods, "cpu")), peak(allocatable(nodes, "cpu"))), "of CPU, at most"),
      tile(duration(percentiles(waits)[2]), "to Ready, p99"),
      ...Object.entries(TROUBLES).map(trouble),
    ),
    ...cautions(run).map((text) => element("p", { className: "caution" }, text)),
  );
}

// Rows are made only as they are asked for.
function drawTable(card, headings, items, rowOf) {
  const body = element("tbody", {});
  const more = element("button", { className: "more" });
  more.onclick = () => {
    body.append(...items.slice(body.rows.length, body.rows.length * 2 + ROWS_AT_ONCE).map(rowOf));
    more.textContent = `Show more of the other ${count(items.length - body.rows.length)}`;
    more.hidden = body.rows.length === items.length;
  };
  more.onclick();
  const heading = ([text, colSpan = 1]) => element("th", { colSpan }, text);
  const head = headings.map((cells) => element("tr", {}, ...cells.map(heading)));
  card.append(element("table", {}, element("thead", {}, ...head), body), more);
}

function drawWaits(card, { pods }) {
  const largestFirst = (groups) => [...groups].sort((a, b) => b[1].length - a[1].length || a[0].localeCompare(b[0]));
  const groups = largestFirst(grouped(pods, (pod) => pod.namespace)).flatMap(([namespace, members]) => [
    [namespace, members, "group"],
    ...largestFirst(grouped(members, (pod) => pod.owner || "No owner")).map((each) => [...each, "member"]),
  ]);
  const ranks = [["p50"], ["p90"], ["p99"], ["max"]];
  const headings = [
    [["", 2], ["Created to bound", 4], ["Bound to Ready", 4]],
    [["Namespace and owner"], ["Pods"], ...ranks, ...ranks],
  ];
  drawTable(card, headings, [["All", pods, "group"], ...groups], ([name, members, className]) => {
    const waits = ["toBound", "toReady"].flatMap((wait) => percentiles(members.map((pod) => pod[wait])));
    return row([name, count(members.length), ...waits.map(duration)], className);
  });
}

function drawIncidents(card, view, wanted) {
  const incidents = view.incidents.filter(({ kind }) => !wanted || kind === wanted);
  if (!incidents.length) return card.append(soft("None."));
  drawTable(card, [[["At"], ["What"], ["Pod"], ["Cause"]]], incidents, ({ at, kind, pod, reason, message }) => {
    const link = element("a", { href: "#", onclick: () => (tellStory(pod), false) }, fullName(pod));
    const cause = element("span", {}, element("b", {}, reason), " ", message);
    return row([duration(at), key(kind, TROUBLES[kind]), element("div", {}, link, soft(pod.node)), cause]);
  });
}

function storyOf(pod) {
  const charge = (amounts) =>
    Object.entries(amounts)
      .filter(([name, amount]) => amount && name !== "pods")
      .map(([name, amount]) => `${name} ${quantity(name, amount)}`)
      .join(", ");
  const arrival = pod.toBound === null
    ? [[pod.states[0][0], "Adopted", "It was here before the record began"]]
    : [[pod.bound - pod.toBound, "Created", ""], [pod.bound, "Bound", `To ${pod.node}, after ${duration(pod.toBound)}`]];
  const state = ([at, name]) => [at, key(name, STATES[name]), ""];
  const charged = ([at, amounts]) => (amounts.pods ? [at, "Charged", charge(amounts)] : [at, "Room freed", ""]);
  return [
    ...arrival,
    state(pod.states[0]),
    ...pod.charges.filter(([, amounts]) => amounts.pods).map(charged),
    ...pod.remarks.map(([at, reason, message, kind]) => [at, kind ? key(`${kind}: ${reason}`, TROUBLES[kind]) : reason, message]),
    ...pod.states.slice(1).map(state),
    ...pod.charges.filter(([, amounts]) => !amounts.pods).map(charged),
    ...(pod.gone === null ? [] : [[pod.gone, "Gone", ""]]),
  ].sort((a, b) => a[0] - b[0]);
}

function tellStory(pod) {
  const body = byId("story").lastElementChild;
  body.replaceChildren(element("h2", {}, fullName(pod)), soft([pod.owner, `on ${pod.node}`].join(" ")));
  drawTable(body, [], storyOf(pod), ([at, ...rest]) => row([`${at.toFixed(2)} s`, ...rest]));
  byId("tip").hidden = true;
  byId("story").showModal();
}
