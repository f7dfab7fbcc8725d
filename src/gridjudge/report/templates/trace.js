// The player of a trace. A value is a text, or [kind, length, the numbers of its items].
(() => {
  "use strict";

  const BRACKETS = { tuple: "()", set: "{}", map: "{}", object: "()" };
  const IN_CELLS = ["list", "queue", "stack", "heap"];

  function element(tag, text = "", style = "") {
    return Object.assign(document.createElement(tag), { textContent: text, className: style });
  }

  function start(root) {
    const { values, steps, divergence } = JSON.parse(root.dataset.trace);
    const slider = root.querySelector("input");
    const source = root.querySelector(".listing");
    const lines = source.querySelectorAll(".line");
    const isText = (number) => typeof values[number] === "string";
    const itemsOf = (number) => (number === undefined || isText(number) ? [] : values[number][2]);
    const isCut = (number) => values[number][1] > itemsOf(number).length;
    let current = 0;

    function inWords(number) {
      if (isText(number)) return values[number];
      const [kind, , items] = values[number];
      const hasKeys = kind === "map" || kind === "object";
      const words = items.map((item) => (hasKeys ? itemsOf(item).map(inWords).join(": ") : inWords(item)));
      const [opening, closing] = BRACKETS[kind] ?? "[]";
      return opening + [...words, ...(isCut(number) ? ["…"] : [])].join(", ") + closing;
    }

    function isBoard(number) {
      const isRow = (item) => !isText(item) && values[item][0] === "list";
      return values[number][0] === "list" && itemsOf(number).every(isRow);
    }

    function addCells(row, number, old) {
      for (const [index, item] of itemsOf(number).entries()) {
        const isChanged = old !== undefined && itemsOf(old)[index] !== item;
        row.append(element("td", inWords(item), isChanged ? "changed" : ""));
      }
      if (isCut(number)) row.append(element("th", "…"));
    }

    function addIndexes(table, count, hasCorner) {
      const row = table.insertRow();
      if (hasCorner) row.append(element("th"));
      for (let index = 0; index < count; index++) row.append(element("th", index));
    }

    function drawn(number, old) {
      if (!itemsOf(number).length || !IN_CELLS.includes(values[number][0])) {
        return element("span", inWords(number), old === number ? "" : "changed");
      }
      const table = element("table");
      const items = itemsOf(number);
      if (isBoard(number)) {
        table.className = "board";
        addIndexes(table, Math.max(...items.map((row) => itemsOf(row).length)), true);
        for (const [index, item] of items.entries()) {
          const row = table.insertRow();
          row.append(element("th", index));
          addCells(row, item, itemsOf(old)[index]);
        }
        if (isCut(number)) table.insertRow().append(element("th", "⋮"));
      } else if (values[number][0] === "list") {
        addIndexes(table, items.length, false);
        addCells(table.insertRow(), number, old);
      } else {
        addCells(table.insertRow(), number, undefined); // its items move, so no cell is marked
      }
      return table;
    }

    // After a return, the caller's variables are held against what they were at the call.
    function lastSeen() {
      const depth = steps[current][0].length;
      return new Map(steps.slice(0, current).findLast(([calls]) => calls.length <= depth)?.[1]);
    }

    function showVariables() {
      const before = lastSeen();
      const mended = new Map(divergence?.[0] === current ? divergence[1] : []);
      const list = root.querySelector(".step-variables");
      list.replaceChildren();
      for (const [name, number] of steps[current][1]) {
        const cell = element("dd");
        cell.append(drawn(number, before.get(name)));
        const caption = !isText(number) && root.dataset[values[number][0]];
        if (caption) cell.append(element("small", caption));
        if (mended.has(name)) {
          const other = element("div", "", "mended");
          other.append(element("small", root.dataset.mended), drawn(mended.get(name), number));
          cell.append(other);
        }
        // What differs must be in sight.
        list[mended.has(name) ? "prepend" : "append"](element("dt", name), cell);
      }
    }

    function showCalls() {
      const calls = steps[current][0];
      const items = calls.map(([name, line]) => element("li", `${name || root.dataset.top}:${line}`));
      root.querySelector(".step-calls").replaceChildren(...items);
      for (const line of lines) line.classList.remove("located", "calling");
      for (const [, number] of calls.slice(0, -1)) lines[number - 1].classList.add("calling");
      const line = lines[calls.at(-1)[1] - 1];
      line.classList.replace("calling", "located") || line.classList.add("located");
      source.scrollTop = line.offsetTop - source.clientHeight / 2;
    }

    function go(index) {
      current = Math.max(0, Math.min(steps.length - 1, index));
      slider.value = current + 1;
      root.querySelector("output").textContent = `${current + 1} / ${steps.length}`;
      const note = root.querySelector(".step-apart");
      if (note) note.hidden = divergence[0] !== current;
      showCalls();
      showVariables();
    }

    const moves = {
      first: () => 0,
      back: () => current - 1,
      next: () => current + 1,
      last: () => steps.length - 1,
      apart: () => divergence[0],
    };
    const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
    for (const button of root.querySelectorAll("[data-go]")) {
      button.addEventListener("click", () => go(moves[button.dataset.go]()));
    }
    slider.addEventListener("input", () => go(slider.value - 1));
    root.addEventListener("keydown", (event) => {
      if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(moves[keys[event.key]]());
    });
    go(divergence ? divergence[0] : 0);
  }

  const startAll = (root) => root.querySelectorAll(".stepper").forEach(start);
  document.addEventListener("gridjudge:added", (event) => startAll(event.target));
  startAll(document);
})();
