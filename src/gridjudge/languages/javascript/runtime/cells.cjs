// Loaded ahead of a probed copy of a JavaScript solution. See languages/syntax/cells.py.
// Node cannot map a file, so the cells are kept in memory and written out.
const fs = require("fs");

const CLOCK = 0;
const CURRENT = 1;
const MILLISECONDS_A_TICK = 4;
const FILE = "gridjudge-cells";

function startTicking(cells, file) {
  const { Worker } = require("worker_threads");
  const tick = `
    const { cells, file } = require("worker_threads").workerData;
    const asleep = new Int32Array(new SharedArrayBuffer(4));
    for (;;) {
      cells[${CLOCK}] += ${MILLISECONDS_A_TICK};
      Atomics.notify(cells, ${CLOCK});
      cells[cells[${CURRENT}] + 1] += ${MILLISECONDS_A_TICK};
      require("fs").writeSync(file, cells, 0, cells.byteLength, 0);
      Atomics.wait(asleep, 0, 0, ${MILLISECONDS_A_TICK});
    }`;
  new Worker(tick, { eval: true, execArgv: [], workerData: { cells, file } }).unref();
  Atomics.wait(cells, CLOCK, 1); // until the first tick
}

function share() {
  const file = fs.openSync(FILE, "r+");
  const cells = new Int32Array(new SharedArrayBuffer(fs.fstatSync(file).size));
  fs.readSync(file, cells, 0, cells.byteLength, 0);
  const isTimed = cells[CLOCK] !== 0;
  if (isTimed) startTicking(cells, file);

  globalThis.gridjudgeReach = (cell) => {
    cells[cell] = cells[CLOCK] | 1;
    cells[CURRENT] = cell;
    if (isTimed) return;
    const count = ++cells[cell + 1];
    const isPowerOfTwo = (count & (count - 1)) === 0;
    if (isPowerOfTwo) fs.writeSync(file, cells, 4 * cell, 8, 4 * cell);
  };
}

share();
