// The charts over time. All share one time axis, in both runs, and zoom together.

const SLICES = 240;
const MARGIN = { l: 112, r: 8, t: 6, b: 24 };
const GRID = "#edf0f5";
const LONGEST_LABEL = 16;
const SHARES = [[0, "#f3f6fb"], [0.01, "#e0eafa"], [0.5, "#7ba3e8"], [1, "#1b3a8f"]];

const clock = { seconds: 1, range: null, onZoom: () => {} };
const shown = () => clock.range ?? [0, clock.seconds];
const label = (name) => plain(name.length > LONGEST_LABEL ? `…${name.slice(1 - LONGEST_LABEL)}` : name);

function plot(parent, traces, { height, yaxis, margin = MARGIN, ...rest }) {
  const chart = parent.appendChild(element("div", { className: "chart" }));
  const font = { family: getComputedStyle(parent).fontFamily, size: 11, color: "#5f6b7e" };
  const axis = { gridcolor: GRID, zeroline: false };
  const xaxis = { ...axis, range: [...shown()], ticksuffix: " s" };
  const layout = { height, margin, font, xaxis, yaxis: { ...axis, fixedrange: true, ...yaxis }, showlegend: false };
  const config = { displayModeBar: false, responsive: true, doubleClick: false, showTips: false };
  Plotly.newPlot(chart, traces, { ...layout, ...rest }, config);
  chart.on("plotly_relayout", (change) => {
    if ("xaxis.range[0]" in change || "xaxis.range[1]" in change) clock.onZoom([...chart.layout.xaxis.range]);
  });
  chart.on("plotly_doubleclick", () => clock.onZoom(null));
  return chart;
}

// The middle of each slice of the time in view, and a series' level in each: null past the run's end.
function sampler(run, slices) {
  const [from, until] = shown();
  const width = (until - from) / slices;
  const times = Array.from({ length: slices }, (_, slice) => from + (slice + 0.5) * width);
  const sample = (steps) =>
    sliced(steps.map(([at, amount]) => [at - from, amount]), until - from, slices)
      .map((level, slice) => (times[slice] - width / 2 > run.seconds ? null : level));
  return [times, sample];
}

function drawPacking(card, view, resource, chooseNode) {
  const { nodes } = view;
  if (!nodes.length) return card.append(soft("No such node."));
  const [x, sample] = sampler(view.run, nodes.length > 200 ? SLICES / 2 : SLICES);
  const z = nodes.map((node) => {
    const room = sample(allocatable([node], resource));
    const asked = sample(requested(view.on(node.name), resource));
    return asked.map((amount, slice) => (room[slice] ? amount / room[slice] : null));
  });
  const y = nodes.map((node) => plain(node.name));
  const labelled = nodes.filter((_, index) => index % Math.ceil(nodes.length / 16) === 0);
  const trace = {
    type: "heatmap", x, y, z, zmin: 0, zmax: 1, colorscale: SHARES, ygap: nodes.length > 40 ? 0 : 2,
    colorbar: { thickness: 8, outlinewidth: 0, tickformat: ".0%", dtick: 0.5, ypad: 4 },
    hovertemplate: "%{y}: %{z:.0%} at %{x:.1f} s<extra></extra>", hoverongaps: false,
  };
  const yaxis = {
    type: "category", autorange: "reversed", showgrid: false, ticks: "",
    tickvals: labelled.map((node) => plain(node.name)), ticktext: labelled.map((node) => label(node.name)),
  };
  const height = 44 + Math.min(320, Math.max(40, 18 * nodes.length));
  const chart = plot(card, [trace], { height, yaxis, margin: { ...MARGIN, r: 60 } });
  chart.on("plotly_click", ({ points }) => chooseNode(nodes[y.indexOf(points[0].y)].name));
}

function drawResources(card, view, resources) {
  const grid = card.appendChild(element("div", { className: "multiples" }));
  const cells = resources.map(() => grid.appendChild(element("div", {})));
  const [x, sample] = sampler(view.run, SLICES * 2);
  resources.forEach((resource, index) => {
    const [asked, room] = [requested(view.pods, resource), allocatable(view.nodes, resource)];
    const [size, ticksuffix] = unitOf(resource, Math.max(peak(room), peak(asked)));
    const trace = (name, steps, line, more) => ({
      name, x, y: sample(steps).map((level) => (level === null ? null : level / size)),
      mode: "lines", line: { shape: "hvh", width: 1.5, ...line }, ...more,
    });
    const peaks = ` at most ${quantity(resource, peak(asked))} of ${quantity(resource, peak(room))}`;
    cells[index].append(element("h3", {}, resource, element("span", {}, peaks)));
    const traces = [
      trace("allocatable", room, { color: "#8894a8", dash: "dot" }),
      trace("requested", asked, { color: "#2f5fd0" }, { fill: "tozeroy", fillcolor: "#2f5fd022" }),
    ];
    const yaxis = { rangemode: "tozero", ticksuffix, hoverformat: ",.4~r", nticks: 4 };
    plot(cells[index], traces, { height: 150, yaxis, margin: { ...MARGIN, l: 72 }, hovermode: "x unified" });
  });
}
