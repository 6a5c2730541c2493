// Each node is a band one unit high, and each pod a bar in one of its lanes.
// A state's bars are one filled path, since an element for each would not do for thousands.

const BAND = 0.86; // the rest parts one node from the next
const PLOT = { ...MARGIN, r: 60 };

// A pod that has ended holds no room, so it keeps only a stub of its last state.
function barOf(pod, run) {
  const [last, state] = pod.states.at(-1);
  const stub = (shown()[1] - shown()[0]) / 150;
  const ended = state === "Succeeded" || state === "Failed";
  const until = ended ? last + stub : Math.max(pod.gone ?? run.seconds, last + stub / 3);
  return { pod, from: pod.states[0][0], until };
}

function lanesOf(pods, run) {
  const lanes = [];
  const inView = (bar) => bar.until >= shown()[0] && bar.from <= shown()[1];
  for (const bar of pods.map((pod) => barOf(pod, run)).filter(inView)) {
    const free = lanes.find((lane) => lane.at(-1).until <= bar.from);
    if (free) free.push(bar);
    else lanes.push([bar]);
  }
  return lanes;
}

function outline(colour) {
  return { x: [], y: [], mode: "none", fill: "toself", fillcolor: colour, hoverinfo: "skip" };
}

function addBox(trace, left, right, top, bottom) {
  trace.x.push(left, right, right, left, null);
  trace.y.push(top, top, bottom, bottom, null);
}

function timelineTraces(run, bands, depth) {
  const [floor, unwell] = [outline("#f5f7fa"), outline("#fbdfe1")];
  const bars = new Map(Object.entries(STATES).map(([state, colour]) => [state, outline(colour)]));
  const marks = { x: [], y: [], mode: "markers", hoverinfo: "skip" };
  marks.marker = { symbol: "diamond", size: 6, color: "#1c2433", line: { color: "white", width: 1 } };
  const pitch = BAND / depth;
  const thickness = pitch * (depth > 40 ? 1 : 0.8);
  bands.forEach(({ node, lanes }, band) => {
    addBox(floor, 0, run.seconds, band, band + BAND);
    node?.conditions.forEach(([at, held], index) => {
      if (held.length) addBox(unwell, at, node.conditions[index + 1]?.[0] ?? run.seconds, band - 0.05, band + BAND + 0.05);
    });
    lanes.forEach((lane, place) => {
      const top = band + place * pitch;
      for (const { pod, until } of lane) {
        pod.states.forEach(([at, state], index) => {
          const next = pod.states[index + 1]?.[0] ?? until;
          if (next > at) addBox(bars.get(state), at, next, top, top + thickness);
        });
        for (const [at, , , trouble] of pod.remarks) {
          if (!trouble || trouble === "rejection") continue; // its whole bar is that
          marks.x.push(at);
          marks.y.push(top + thickness / 2);
        }
      }
    });
  });
  return [floor, unwell, ...bars.values(), marks];
}

// What is under the pointer: a pod, if any, and a few words.
function pointedAt(chart, event, bands, depth) {
  const box = chart.getBoundingClientRect();
  const [from, until] = chart.layout.xaxis.range;
  const across = (event.clientX - box.left - PLOT.l) / (box.width - PLOT.l - PLOT.r);
  const down = ((event.clientY - box.top - PLOT.t) / (box.height - PLOT.t - PLOT.b)) * bands.length;
  const band = across >= 0 && across <= 1 && bands[Math.floor(down)];
  if (!band) return {};
  const at = from + across * (until - from);
  const latest = (steps) => steps?.findLast(([since]) => since <= at)?.[1];
  const lane = band.lanes[Math.floor(((down % 1) / BAND) * depth)];
  const pod = lane?.find((bar) => bar.from <= at && at <= bar.until)?.pod;
  const conditions = latest(band.node?.conditions)?.join(", ");
  const words = [pod && `${fullName(pod)}\n${latest(pod.states)} at ${duration(at)}`, conditions && `Node: ${conditions}`];
  return { pod, words: words.filter(Boolean).join("\n") };
}

// Both runs are drawn at once, so that a lane is as high in one as in the other.
function drawTimelines(cards, views, names) {
  const banded = views.map((view) =>
    names.map((name) => ({
      node: view.nodes.find((node) => node.name === name),
      lanes: lanesOf(view.on(name), view.run),
    })),
  );
  const depth = Math.max(1, most(banded.flat().map((band) => band.lanes.length)));
  const pixels = Math.max(22, Math.min(depth * (names.length > 3 ? 5 : 14), Math.max(48, 640 / names.length)));
  const yaxis = {
    range: [names.length, 0], showgrid: false,
    tickvals: names.map((_, band) => band + BAND / 2), ticktext: names.map(label),
  };
  banded.forEach((bands, index) => {
    if (!names.length) return cards[index].append(soft("No pod matches."));
    const height = PLOT.t + PLOT.b + pixels * names.length;
    const traces = timelineTraces(views[index].run, bands, depth);
    const chart = plot(cards[index], traces, { height, yaxis, margin: PLOT, hovermode: false });
    const tip = byId("tip");
    chart.onpointerleave = () => (tip.hidden = true);
    chart.onpointermove = (event) => {
      const { pod, words } = pointedAt(chart, event, bands, depth);
      chart.classList.toggle("pointing", Boolean(pod));
      Object.assign(tip, { hidden: !words, textContent: words });
      tip.style.left = `${Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 24)}px`;
      tip.style.top = `${event.clientY + 14}px`;
    };
    chart.onclick = (event) => {
      const { pod } = pointedAt(chart, event, bands, depth);
      if (pod) tellStory(pod);
    };
  });
}
