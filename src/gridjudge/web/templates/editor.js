// A text area with line numbers and indentation. Every edit goes through the browser's undo.
function startEditor(area, numbers) {
  "use strict";
  const INDENT = "    ";
  let tabLeaves = false;

  function renumber() {
    const count = area.value.split("\n").length;
    numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    numbers.scrollTop = area.scrollTop;
  }

  function replace(start, end, text) {
    area.focus();
    area.setSelectionRange(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  const startOfLine = () => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

  function indent(isOutwards) {
    const { selectionStart, selectionEnd } = area;
    const unit = /^\t/m.test(area.value) ? "\t" : INDENT;
    if (selectionStart === selectionEnd && !isOutwards) return replace(selectionStart, selectionEnd, unit);
    const start = startOfLine();
    const old = area.value.slice(start, selectionEnd);
    const shifted = isOutwards ? old.replace(/^(?:\t| {1,4})/gm, "") : old.replace(/^(?=.)/gm, unit);
    if (shifted === old) return;
    replace(start, selectionEnd, shifted);
    if (selectionStart !== selectionEnd) area.setSelectionRange(start, start + shifted.length);
  }

  area.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    if (event.key === "Tab" && !tabLeaves) {
      event.preventDefault();
      indent(event.shiftKey);
    } else if (event.key === "Enter") {
      event.preventDefault();
      const [margin] = area.value.slice(startOfLine(), area.selectionStart).match(/^[ \t]*/);
      replace(area.selectionStart, area.selectionEnd, `\n${margin}`);
    }
    tabLeaves = event.key === "Escape";
  });
  area.addEventListener("input", renumber);
  area.addEventListener("scroll", () => (numbers.scrollTop = area.scrollTop));

  return { renumber, replaceAll: (text) => replace(0, area.value.length, text) };
}
