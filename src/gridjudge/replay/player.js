"use strict";
const byId = (id) => document.getElementById(id);
const { cell, start, films } = JSON.parse(byId("data").textContent);
const figures = document.querySelectorAll("figure");
const longest = films.reduce((a, b) => (b.length > a.length ? b : a));
const last = longest.length - 1;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let position = 0;
let timer = null;

function shape(parent, name, attributes) {
  const node = document.createElementNS(parent.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  return parent.appendChild(node);
}

const stamp = (scene, [row, column, id]) =>
  shape(scene, "use", { href: `#s${id}`, x: column * cell, y: row * cell });

function polyline(scene, kind, cells) {
  const points = cells.map(([row, column]) => `${(column + 0.5) * cell},${(row + 0.5) * cell}`);
  return shape(scene, "polyline", { class: kind, points: points.join(" ") });
}

function boardAt(frames, index) {
  const board = new Map();
  for (const [, , changes] of frames.slice(0, index + 1)) {
    for (const piece of changes) {
      if (piece[2] < 0) board.delete(`${piece.slice(0, 2)}`);
      else board.set(`${piece.slice(0, 2)}`, piece);
    }
  }
  return board;
}

// Draws one frame, and returns how many milliseconds its motion takes.
function draw(figure, frames, index, moving) {
  const [heading, reason, , overlays, path, strokes] = frames[index];
  const scene = figure.querySelector(".scene");
  const board = boardAt(frames, index);
  const goal = path.at(-1);
  const traveller = board.get(`${goal}`);
  board.delete(`${goal}`);
  scene.replaceChildren();
  const lights = strokes.map((ends) => polyline(scene, "stroke", ends));
  if (goal) polyline(scene, "path", path);
  board.forEach((piece) => stamp(scene, piece));
  const hero = traveller && stamp(scene, traveller);
  overlays.forEach((overlay) => stamp(scene, overlay));
  scene.parentNode.setAttribute("aria-label", heading);
  figure.querySelector("figcaption").textContent = reason;
  if (!hero || !moving || reducedMotion.matches) return 0;

  const duration = Math.min(260 * (path.length - 1), 2600) / byId("speed").value;
  const offset = ([row, column]) => ({
    transform: `translate(${(column - goal[1]) * cell}px, ${(row - goal[0]) * cell}px)`,
  });
  const motion = hero.animate(path.map(offset), duration);
  const displaced = boardAt(frames, index - 1).get(`${goal}`);
  if (displaced) {
    const ghost = scene.insertBefore(stamp(scene, displaced), hero);
    motion.onfinish = () => ghost.remove();
  }
  const glow = [{ opacity: 0 }, { opacity: 0, offset: 0.6 }, { opacity: 1 }];
  lights.forEach((light) => light.animate(glow, duration * 1.6));
  return duration;
}

function show(index) {
  const previous = position;
  position = Math.max(0, Math.min(last, index));
  const times = films.map((frames, film) =>
    draw(figures[film], frames, Math.min(position, frames.length - 1), position === previous + 1),
  );
  byId("scrub").value = position;
  byId("position").textContent = position === last ? "end" : `${position} / ${last - 1}`;
  buttons[previous].removeAttribute("aria-current");
  buttons[position].setAttribute("aria-current", "true");
  // scrollIntoView would move the whole page on a phone.
  byId("steps").scrollTop = buttons[position].offsetTop - byId("steps").clientHeight / 2;
  return Math.max(...times);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function advance() {
  const motion = show(position === last ? 0 : position + 1);
  if (position === last) return pause();
  timer = setTimeout(advance, motion + 900 / byId("speed").value);
  byId("play").textContent = "Pause";
}

const toggle = () => (timer === null ? advance() : pause());

function go(index) {
  pause();
  show(index);
}

const buttons = longest.map(([heading], index) => {
  const button = document.createElement("button");
  const number = document.createElement("span");
  number.textContent = index > 0 && index < last ? index : "";
  button.append(number, films.length > 1 && number.textContent ? "Step" : heading);
  button.onclick = () => go(index);
  byId("steps").appendChild(document.createElement("li")).append(button);
  return button;
});

byId("play").onclick = toggle;
byId("back").onclick = () => go(position - 1);
byId("next").onclick = () => go(position + 1);
byId("scrub").max = last;
byId("scrub").oninput = (event) => go(Number(event.target.value));
addEventListener("keydown", (event) => {
  const isForTheControl = event.target.matches(event.key === " " ? "button, select" : "select");
  if (isForTheControl || event.altKey || event.ctrlKey || event.metaKey) return;
  const target = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: last }[event.key];
  if (target !== undefined) go(target);
  else if (event.key === " ") toggle();
  else return;
  event.preventDefault();
});
show(start);
