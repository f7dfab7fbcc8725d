// The box that finds a problem as you type.
function startFinder(box, matches, search, onChoice) {
  "use strict";
  let latest = 0;
  let active = 0;
  const options = () => [...matches.querySelectorAll("[role=option]")];

  function activate(index) {
    const all = options();
    active = all.length ? (index + all.length) % all.length : 0;
    all.forEach((option, place) => (option.ariaSelected = place === active));
    box.ariaExpanded = all.length > 0;
    box.setAttribute("aria-activedescendant", all[active]?.id ?? "");
    all[active]?.scrollIntoView({ block: "nearest" });
  }

  function close() {
    latest++;
    matches.replaceChildren();
    activate(0);
  }

  async function refresh() {
    const turn = ++latest;
    const html = await search(box.value);
    if (turn !== latest) return; // the user has typed on
    matches.innerHTML = html;
    activate(0);
  }

  function choose(option) {
    const { problem, title } = option.dataset;
    const checks = option.querySelector("small").textContent;
    close();
    onChoice(problem, title, checks);
  }

  box.addEventListener("input", () => {
    onChoice("");
    refresh();
  });
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || !options().length) return;
    const actions = {
      ArrowDown: () => activate(active + 1),
      ArrowUp: () => activate(active - 1),
      Enter: () => choose(options()[active]),
      Escape: close,
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  });
  matches.addEventListener("click", (event) => {
    const option = event.target.closest("[role=option]");
    if (option) choose(option);
  });

  return { refresh, close };
}
