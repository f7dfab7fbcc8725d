// The page of `serve`. The server renders every part; this sends the form, and puts parts in place.
(() => {
  "use strict";
  const $ = (id) => document.getElementById(id);
  const words = document.body.dataset;
  const TEXTS = ["statement", "constraints", "reference", "code", "suffix", "input"];
  const PAUSE = 250;
  let problem = "";
  let huntedCode = null;

  // Each tab has a draft of its own.
  sessionStorage.draft ??= crypto.randomUUID().replaceAll("-", "");
  history.replaceState(null, "", "/"); // so that the token is not copied with the address

  function notify(text) {
    $("notice").textContent = text;
    $("notice").hidden = !text;
  }

  async function ask(path, method = "GET", body = undefined, signal = undefined) {
    let response;
    try {
      response = await fetch(path, { method, body, signal });
    } catch (error) {
      throw signal?.aborted ? error : new Error(words.lost);
    }
    if (!response.ok) throw new Error((await response.text()) || response.statusText);
    return response;
  }

  const json = async (...request) => (await ask(...request)).json();
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    notify(event.reason.message);
  });

  function fill(place, html) {
    place.innerHTML = html;
    place.dispatchEvent(new Event("gridjudge:added", { bubbles: true }));
  }

  function paragraph(text, style) {
    return Object.assign(document.createElement("p"), { textContent: text, className: style });
  }

  function afterAPause(action) {
    let timer;
    return () => {
      clearTimeout(timer);
      timer = setTimeout(action, PAUSE);
    };
  }

  // The form

  function form() {
    const texts = Object.fromEntries(TEXTS.map((name) => [name, $(name).value]));
    return JSON.stringify({ ...texts, problem, are_checked: $("are_checked").checked });
  }

  function choose(chosen, title = "", checks = "") {
    problem = chosen;
    $("chosen").textContent = checks;
    $("chosen").hidden = !checks;
    if (!chosen) return;
    $("search").value = `${chosen} ${title}`.trim();
    $("own").open = false;
  }

  function load({ form: saved, title }) {
    for (const name of TEXTS) $(name).value = saved[name];
    $("are_checked").checked = saved.are_checked;
    $("search").value = "";
    $("own").open = Boolean(saved.statement || saved.constraints);
    choose(saved.problem, title);
    if (problem) finder.close();
    editor.renumber();
    if ($("own").open) preview();
  }

  async function saveDraft() {
    const { language } = await json(`/saved/${sessionStorage.draft}`, "PUT", form());
    const recognised = $("code").value.trim() ? `: ${language}` : "";
    $("suffix").options[0].textContent = words.recognised + recognised;
    await listSaved();
  }

  async function listSaved() {
    const { html, drafts } = await json("/saved");
    if (html !== listSaved.html) $("saved").innerHTML = listSaved.html = html;
    return drafts;
  }

  async function preview() {
    const sent = form();
    const { constraints, html } = await json("/preview", "POST", sent);
    if (sent !== form()) return previewSoon();
    if ($("constraints").value !== constraints) $("constraints").value = constraints;
    fill($("preview"), html);
  }

  const saveSoon = afterAPause(saveDraft);
  const previewSoon = afterAPause(preview);
  const editor = startEditor($("code"), $("numbers"));
  const search = async (text) => (await ask(`/problems?text=${encodeURIComponent(text)}`)).text();
  const finder = startFinder($("search"), $("matches"), search, (chosen, ...about) => {
    choose(chosen, ...about);
    if (!chosen) return;
    $("code").focus();
    saveSoon();
  });

  for (const name of [...TEXTS, "are_checked"]) $(name).addEventListener("input", saveSoon);
  $("constraints").addEventListener("input", () => ($("are_checked").checked = true));
  $("statement").addEventListener("input", () => ($("are_checked").checked = false));
  $("own").addEventListener("input", () => {
    $("search").value = "";
    choose("");
    previewSoon();
  });

  addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    const { code, suffix } = await json(`/dropped?name=${encodeURIComponent(file.name)}`, "POST", file);
    $("suffix").value = suffix;
    editor.replaceAll(code.replaceAll("\r\n", "\n"));
  });

  // Runs

  async function* updatesOf(response) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop();
      yield* lines.map((line) => JSON.parse(line));
    }
  }

  // A run lasts as long as its request, so to abort that cancels it.
  function runner(area, bar) {
    const slot = (name) => area.querySelector(`[data-slot=${name}]`);
    let current = null;

    function showStatus(text, share = null) {
      bar.hidden = false;
      bar.querySelector("span").textContent = text;
      const meter = bar.querySelector("progress");
      share === null ? meter.removeAttribute("value") : (meter.value = share);
    }

    function clear() {
      current?.abort();
      current = null;
      bar.hidden = true;
      for (const each of area.querySelectorAll("[data-slot]")) each.replaceChildren();
    }

    async function start(path, body, onPart = () => {}) {
      clear();
      notify("");
      const run = (current = new AbortController());
      let isDone = false;
      let trouble = words.lost;
      showStatus(words.starting);
      try {
        const response = await ask(path, "POST", body, run.signal).catch((error) => {
          trouble = error.message;
          throw error;
        });
        for await (const update of updatesOf(response)) {
          if (run !== current) break;
          if (update.status) showStatus(update.status, update.share);
          if (update.slot) {
            fill(slot(update.slot), update.html);
            onPart(update.slot);
          }
          if (update.done) isDone = bar.hidden = true;
        }
      } catch {
        isDone = false;
      }
      if (run !== current) return false;
      bar.hidden = true;
      if (!isDone) slot("trouble").replaceChildren(paragraph(run.signal.aborted ? words.cancelled : trouble, "alert"));
      return true;
    }

    bar.querySelector("button")?.addEventListener("click", () => current.abort());
    return { start, clear, slot };
  }

  const result = runner($("result"), $("result-progress"));
  const trial = runner($("trial"), $("trial-progress"));
  const library = runner($("library"), $("library-progress"));
  const folds = [...$("folds").children];

  function resetResult() {
    result.clear();
    $("welcome").hidden = $("folds").hidden = true;
    for (const fold of folds) fold.open = fold.hidden = false;
  }

  async function hunt() {
    resetResult();
    huntedCode = $("code").value;
    $("result").scrollIntoView({ block: "nearest" });
    const isLatest = await result.start("/hunt", form(), (name) => {
      if (name !== "found") return;
      $("folds").hidden = false;
      for (const fold of folds) fold.lastChild.append(paragraph(words.pending, "empty"));
      $("result").scrollIntoView({ block: "nearest" });
      listSaved();
    });
    if (!isLatest) return;
    for (const fold of folds) fold.hidden = Boolean(fold.querySelector(".empty"));
    await listSaved().catch(() => {}); // the result has said so already
  }

  function runOwnInput() {
    // A search for a fix would hold this up for long.
    if (!$("result-progress").hidden) $("result-progress").querySelector("button").click();
    trial.start("/run", form());
  }

  function showView(name) {
    for (const button of document.querySelectorAll("[data-view]")) {
      button.ariaPressed = button.dataset.view === name;
      $(button.dataset.view).hidden = button.dataset.view !== name;
    }
    if (name === "group") {
      table.start("/table");
    } else {
      table?.clear();
    }
  }

  const table = $("group") && runner($("group"), $("table-progress"));

  // What is in the editor stays as a draft, and what is opened starts another.
  async function open(path) {
    const opened = await json(path);
    if ($("code").value.trim()) await saveDraft();
    sessionStorage.draft = crypto.randomUUID().replaceAll("-", "");
    showView("solve");
    load(opened);
    resetResult();
    $("welcome").hidden = Boolean(opened.html);
    fill(result.slot("closing"), opened.html ?? "");
    $("code").focus();
  }

  const actions = {
    view: showView,
    open: (id) => open(`/saved/${id}`),
    openFile: (path) => open(`/file?path=${encodeURIComponent(path)}`).then(hunt),
    get: (site) => library.start(`/library/${site}`, undefined, (name) => name === "fetched" && finder.refresh()),
    async delete(id) {
      await ask(`/saved/${id}`, "DELETE");
      await listSaved();
      ($("saved").querySelector("[data-delete]") ?? $("search")).focus();
    },
    apply(code) {
      if ($("code").value !== huntedCode) return notify(words.stale);
      editor.replaceAll(JSON.parse(code));
      notify(words.applied);
    },
  };
  document.addEventListener("click", (event) => {
    const given = event.target.closest("button")?.dataset ?? {};
    for (const name of Object.keys(actions)) if (name in given) actions[name](given[name]);
  });
  $("hunt").addEventListener("click", hunt);
  $("run").addEventListener("click", runOwnInput);
  $("language").addEventListener("click", async (event) => {
    event.preventDefault();
    if ($("code").value.trim()) await saveDraft();
    location.assign($("language").href);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || $("solve").hidden) return;
    event.preventDefault();
    event.target === $("input") ? runOwnInput() : hunt();
  });

  (async () => {
    const drafts = await listSaved();
    const draft = drafts.includes(sessionStorage.draft) ? sessionStorage.draft : drafts[0];
    if (draft && !$("code").value) load(await json(`/saved/${draft}`));
    if (!problem) await finder.refresh();
    document.body.classList.add("ready");
  })();
})();
