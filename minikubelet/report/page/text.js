// Elements and wording. A string only ever becomes a text node, so users' text stays text.
"use strict";

const STATES = {
  Starting: "#f0b429", Ready: "#2f9e77", NotReady: "#e8793a",
  Terminating: "#8a6fd1", Succeeded: "#c3cfe0", Failed: "#d6404e",
};
const TROUBLES = { rejection: "#d6404e", eviction: "#8a4fd1", restart: "#d9661f", guess: "#a87b00" };

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function coloured(made, colour) {
  made.style.setProperty("--colour", colour);
  return made;
}

const key = (text, colour) => coloured(element("span", { className: "key" }, text), colour);
const soft = (text) => element("p", { className: "soft" }, text);
const row = (cells, className = "") =>
  element("tr", { className }, ...cells.map((cell) => element("td", {}, cell)));

// Plotly reads a few tags in its labels.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const count = (n) => NUMBER.format(n);
const percent = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : "–");
const fullName = (pod) => `${pod.namespace}/${pod.name}`;

function duration(seconds) {
  if (seconds === undefined) return "–";
  if (seconds && Math.abs(seconds) < 1) return `${Math.round(seconds * 1000)} ms`;
  return `${count(Math.round(seconds * 10) / 10)} s`;
}

// The size and name of the unit in which `amount` of a resource reads well.
function unitOf(resource, amount) {
  if (resource === "cpu") return [1000, " cores"];
  if (!/^(memory$|ephemeral-storage$|hugepages-)/.test(resource)) return [1, ""];
  const power = Math.min(5, Math.floor(Math.log2(amount || 1) / 10));
  return [1024 ** power, ` ${["B", "KiB", "MiB", "GiB", "TiB", "PiB"][power]}`];
}

function quantity(resource, amount) {
  const [size, name] = unitOf(resource, amount);
  return resource === "cpu" && amount < size ? `${amount}m` : count(amount / size) + name;
}
