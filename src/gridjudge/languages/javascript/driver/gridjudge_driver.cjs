// Loaded before a solution, which ends by calling gridjudgeCall. See functions/wire.py.
"use strict";

const fs = require("fs");

const CALL = 2;
const MOST_TREE_NODES = 1000000;
const request = fs.readFileSync(0, "utf8");
Object.defineProperty(process, "stdout", { get: () => process.stderr });

globalThis.ListNode = function ListNode(val = 0, next = null) {
  this.val = val;
  this.next = next;
};

globalThis.TreeNode = function TreeNode(val = 0, left = null, right = null) {
  this.val = val;
  this.left = left;
  this.right = right;
};

let tree = [];

function withNodes(given, classes) {
  const kind = given?.$node;
  if (kind === undefined) return given;
  if (kind === "member") return tree[given.index];
  const nodes = given.values.map((value) => new classes[kind](value));
  if (kind === "TreeNode") {
    tree = nodes;
    given.places.forEach((place, index) => {
      nodes[place >> 1][place % 2 ? "right" : "left"] = nodes[index + 1];
    });
  } else {
    nodes.forEach((node, index) => {
      node.next = nodes[index + 1] ?? nodes[given.loops_to] ?? null;
    });
  }
  return nodes[0] ?? null;
}

function listValues(node) {
  const seen = new Set();
  for (; node && !seen.has(node); node = node.next) seen.add(node);
  const values = Array.from(seen, (each) => each.val);
  return node ? [...values, "cycle"] : values;
}

function treeValues(root) {
  const nodes = [root];
  for (const node of nodes) {
    if (nodes.length > 2 * MOST_TREE_NODES) return "cycle";
    if (node) nodes.push(node.left, node.right);
  }
  while (!nodes[nodes.length - 1]) nodes.pop();
  return nodes.map((node) => (node ? node.val : null));
}

// JSON.stringify refuses a BigInt, and would hide a NaN as null.
function json(value) {
  if (value === null || value === undefined) return "null";
  if (["number", "bigint", "boolean"].includes(typeof value)) return String(value);
  if (typeof value !== "object") return JSON.stringify(String(value));
  if ("val" in value && "left" in value) return json(treeValues(value));
  if ("val" in value && "next" in value) return json(listValues(value));
  if (Array.isArray(value) && value.findIndex((item) => !Number.isFinite(item)) < 0) {
    return JSON.stringify(value);
  }
  if (Symbol.iterator in value) return `[${Array.from(value, json)}]`;
  return `{${Object.entries(value).map(([key, item]) => `${json(key)}:${json(item)}`)}}`;
}

globalThis.gridjudgeCall = function (construct, classes) {
  const hasNodes = Object.keys(classes).length > 0;
  const revive = hasNodes ? (_, value) => withNodes(value, classes) : undefined;
  const [mode, construction, calls] = JSON.parse(request, revive);
  if (mode !== CALL) return;
  const shared = construction && construct(...construction);
  let lines = "";
  for (const [name, given, answer] of calls) {
    const target = shared ?? construct();
    let result = target[name](...given);
    if (typeof answer === "number") result = given[answer];
    else if (answer === "count and list") [lines, result] = [lines + json(result) + "\n", given[0]];
    else if (answer !== "result") result = answer === "nothing" ? null : target[answer](result);
    lines += json(result) + "\n";
  }
  fs.writeFileSync(1, lines);
};
