// The figures of figures.py, for the pods and nodes that the filter leaves.
// Steps are [[time, amount], ...]: each amount holds until the next time.

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const name = keyOf(item);
    if (groups.has(name)) groups.get(name).push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

function choose(run, { namespace, node, name }) {
  const pods = run.pods.filter(
    (pod) =>
      (!namespace || pod.namespace === namespace) &&
      (!node || pod.node === node) &&
      (!name || `${fullName(pod)} ${pod.owner}`.toLowerCase().includes(name)),
  );
  const onNode = grouped(pods, (pod) => pod.node);
  const incidents = pods
    .flatMap((pod) => pod.remarks.filter((remark) => remark[3]).map((remark) => [pod, ...remark]))
    .map(([pod, at, reason, message, kind]) => ({ pod, at, reason, message, kind }))
    .sort((a, b) => a.at - b.at);
  const nodes = run.nodes.filter((each) => !node || each.name === node);
  return { run, pods, nodes, incidents, on: (nodeName) => onNode.get(nodeName) ?? [] };
}

function total(series) {
  const changes = new Map();
  for (const steps of series) {
    let before = 0;
    for (const [at, amount] of steps) {
      if (amount !== before) changes.set(at, (changes.get(at) ?? 0) + amount - before);
      before = amount;
    }
  }
  let level = 0;
  return Array.from(Float64Array.from(changes.keys()).sort(), (at) => [at, (level += changes.get(at))]);
}

const stepsOf = (levels, resource) => levels.map(([at, amounts]) => [at, amounts[resource] ?? 0]);
const requested = (pods, resource) => total(pods.map((pod) => stepsOf(pod.charges, resource)));
const allocatable = (nodes, resource) => total(nodes.map((node) => stepsOf(node.allocatable, resource)));
const most = (values) => values.reduce((a, b) => Math.max(a, b), 0);
const peak = (steps) => most(steps.map(([, amount]) => amount));

function peakNodesInUse(view) {
  const inUse = (node) => requested(view.on(node.name), "pods").map(([at, n]) => [at, Math.min(n, 1)]);
  return peak(total(view.nodes.map(inUse)));
}

// The most in each of `slices` equal parts of the first `seconds`, so that no spike is lost.
function sliced(steps, seconds, slices) {
  let next = 0;
  let level = 0;
  return Array.from({ length: slices }, (_, slice) => {
    const [from, until] = [slice, slice + 1].map((edge) => (edge * seconds) / slices);
    while (next < steps.length && steps[next][0] <= from) level = steps[next++][1];
    let highest = level;
    while (next < steps.length && steps[next][0] < until) highest = Math.max(highest, (level = steps[next++][1]));
    return highest;
  });
}

// The 50th, 90th and 99th by nearest rank, and the largest.
function percentiles(values) {
  const ordered = Float64Array.from(values.filter((value) => value !== null)).sort();
  return [50, 90, 99, 100].map((rank) => ordered[Math.ceil((ordered.length * rank) / 100) - 1]);
}

// CPU, memory and pods, then whatever else some pod asked for.
function resourcesOf(runs) {
  const names = new Set(["cpu", "memory", "pods"]);
  for (const pod of runs.flatMap((run) => run.pods)) {
    for (const [, amounts] of pod.charges) for (const name in amounts) if (amounts[name]) names.add(name);
  }
  return [...names];
}
