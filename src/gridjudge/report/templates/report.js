// Copy buttons, tables that sort, and outputs that scroll to their first difference.
(() => {
  "use strict";

  function textOf(block) {
    const file = block.querySelector("a[download]");
    if (!file) return block.querySelector("pre").textContent;
    const bytes = Uint8Array.from(atob(file.href.split(",")[1]), (each) => each.charCodeAt(0));
    return new TextDecoder().decode(bytes);
  }

  // The clipboard's own interface is missing on plain http, and may be refused in a frame.
  function copyTheOldWay(text) {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    return document.execCommand("copy");
  }

  function startCopying(button) {
    button.addEventListener("click", async () => {
      const text = textOf(button.closest(".block"));
      let isCopied = true;
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        isCopied = copyTheOldWay(text);
      }
      button.classList.toggle("done", isCopied);
      setTimeout(() => button.classList.remove("done"), 2000);
    });
  }

  function startSorting(heading) {
    heading.addEventListener("click", () => {
      const body = heading.closest("table").tBodies[0];
      const isDescending = heading.ariaSort === "ascending";
      for (const other of heading.parentNode.cells) other.ariaSort = null;
      heading.ariaSort = isDescending ? "descending" : "ascending";
      const order = (row) => Number(row.cells[heading.cellIndex].dataset.order);
      const sign = isDescending ? -1 : 1;
      body.append(...[...body.rows].sort((one, other) => sign * (order(one) - order(other))));
    });
  }

  // Again whenever the width changes, as when a phone is turned.
  const showMarks = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const mark = target.querySelector("mark");
      const gutter = target.querySelector(".line-number").offsetWidth;
      const isInView = mark.offsetLeft + mark.offsetWidth <= target.clientWidth;
      const slack = Math.max(0, target.clientWidth - gutter - mark.offsetWidth);
      target.scrollLeft = isInView ? 0 : mark.offsetLeft - gutter - slack / 2;
    }
  });

  function startAll(root) {
    root.querySelectorAll("button.copy").forEach(startCopying);
    root.querySelectorAll(".sortable thead th").forEach(startSorting);
    for (const mark of root.querySelectorAll(".pair mark")) showMarks.observe(mark.closest(".listing"));
  }

  // The page of `serve` sends this from each part that it adds.
  document.addEventListener("gridjudge:added", (event) => startAll(event.target));
  startAll(document);
})();
