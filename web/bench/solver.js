// The optimal solver of the 15-puzzle, in the page's own worker.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median, open, seeded, table } from "./measure.js";
import { race } from "./search.js";

/** @typedef {import("./measure.js").Page} Page */
/** @typedef {{status: string, moves: string, nodes: number, ms: number, memory: number}} Result */

const GOAL = Array.from({ length: 16 }, (_, i) => i);

/** @param {number[]} tiles */
const spell = (tiles) => [0, 4, 8, 12].map((first) => tiles.slice(first, first + 4).join()).join("/");

/** @returns {{name: string, boards: number[][], fewest?: number}} */
function loadBoards() {
  if (process.env.TILEMAZE_DATA) {
    const text = readFileSync(join(process.env.TILEMAZE_DATA, "korf100.txt"), "utf8");
    const lines = text.trim().split("\n");
    const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
    const fewest = rows.reduce((sum, row) => sum + row[17], 0);
    return { name: "Korf's 100", boards: rows.map((row) => row.slice(1, 17)), fewest };
  }
  // So long a random walk forgets where it began, and cannot leave the goal's island.
  const below = seeded(1);
  const boards = Array.from({ length: 100 }, (_, index) => {
    const tiles = [...GOAL];
    for (let blank = 0, i = 0; i < 100_000 + index; i++) {
      const cell = [blank - 4, blank + 4, blank % 4 ? blank - 1 : -1, blank % 4 < 3 ? blank + 1 : -1][below(4)];
      if (cell >= 0 && cell < 16) [tiles[blank], tiles[cell], blank] = [tiles[cell], 0, cell];
    }
    return tiles;
  });
  return { name: "100 random boards (TILEMAZE_DATA is unset, so Korf's are skipped)", boards };
}

/**
 * Solves boards one after another in a fresh worker. Times are as the page sees them.
 *
 * @param {Page} page
 * @param {number[][]} boards
 * @param {string} [tables]
 * @returns {Promise<Result[]>}
 */
function solveAll(page, boards, tables) {
  return page.evaluate(
    async ({ starts, goal, tables }) => {
      const { host } = /** @type {any} */ (window)[0];
      // Cancelling a solve ends the worker, and its tables with it.
      host.solve(goal, goal, Boolean, Boolean);
      host.cancelSolve();
      const results = [];
      for (const start of starts) {
        const began = performance.now();
        const result = await new Promise((done) => host.solve(start, goal, Boolean, done, tables));
        if (result.status !== "found") throw new Error(`${start}: ${result.status} ${result.detail}`);
        results.push({ ...result, ms: performance.now() - began });
      }
      return results;
    },
    { starts: boards.map(spell), goal: spell(GOAL), tables },
  );
}

/** @param {Page} page */
export async function solver(page) {
  await open(page, "");
  const { name, boards, fewest } = loadBoards();
  /** @type {(string | number)[][]} */
  const rows = [["", "moves", "million nodes", "seconds", "worker MB"]];
  /** @type {Result[]} */
  let results = [];
  for (const tables of ["large", undefined]) {
    results = await solveAll(page, boards, tables);
    const sum = (/** @type {(r: Result) => number} */ of) => results.reduce((total, r) => total + of(r), 0);
    const moves = sum((r) => r.moves.length);
    if (moves !== (fewest ?? moves)) throw new Error(`${moves} moves in all, and the fewest are ${fewest}`);
    const megabytes = results[results.length - 1].memory / 1e6;
    const label = tables ? "large tables, built first" : "tables as the page chooses";
    rows.push([label, String(moves), sum((r) => r.nodes) / 1e6, sum((r) => r.ms) / 1e3, megabytes]);
  }

  const first = [];
  for (const board of boards.slice(0, 21)) first.push((await solveAll(page, [board]))[0].ms);
  const { ours } = await race(page, undefined, []);
  const summary = `${median(first).toFixed(0)} ms, ${(median(first) / ours).toFixed(0)} × the whole 8-puzzle (${ours.toFixed(1)} ms)`;
  return `${table(`IDA* on ${name}`, rows)}\n  first answer of a fresh worker, median of ${first.length} boards: ${summary}`;
}
