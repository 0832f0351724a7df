// The page's own BFS against its peers, taking turns in the same page.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { median, open, seeded, table } from "./measure.js";

/** @typedef {import("./measure.js").Page} Page */

const WARM_UP = 3;
const ROUNDS = 11;

/**
 * @param {number} side
 * @param {(row: number, col: number) => number} wall
 */
const grid = (side, wall) =>
  Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => wall(row, col)));

/** @param {number} side odd */
function perfectMaze(side) {
  const below = seeded(1);
  const rows = grid(side, (row, col) => Number(row + col > 0));
  for (const stack = [[0, 0]]; stack.length > 0; ) {
    const [row, col] = stack[stack.length - 1];
    const ways = [-1, 1]
      .flatMap((by) => [
        [by, 0],
        [0, by],
      ])
      .filter(([down, right]) => rows[row + 2 * down]?.[col + 2 * right] === 1);
    if (ways.length === 0) {
      stack.pop();
      continue;
    }
    const [down, right] = ways[below(ways.length)];
    rows[row + down][col + right] = rows[row + 2 * down][col + 2 * right] = 0;
    stack.push([row + 2 * down, col + 2 * right]);
  }
  return rows;
}

/** @param {number} side */
function randomMaze(side) {
  const below = seeded(1);
  return grid(side, (row, col) => Number(below(10) === 0 && row + col > 2 && row + col < 2 * side - 4));
}

/**
 * Times our search of a maze, or with no rows of the whole 8-puzzle, and each named peer's.
 *
 * @param {Page} page
 * @param {number[][] | undefined} rows
 * @param {string[]} names
 */
export async function race(page, rows, names) {
  const text = rows ? `${rows.length} ${rows.length}\n${rows.map((row) => row.join(" ")).join("\n")}` : "123456780";
  const { times, reached } = await page.evaluate(
    async ({ text, isMaze, names, rounds }) => {
      const scope = /** @type {any} */ (window);
      const lines = text.split("\n").slice(1);
      const rows = lines.map((line) => line.split(" ").map(Number));
      const search = scope[0].prepareSearch(text, !isMaze);
      let reached = 0;
      const ours = () => {
        const result = search();
        reached = result[1];
        return result[isMaze ? 0 : 1];
      };
      const entrants = [() => ours, ...names.map((name) => () => scope.peers[name](rows))];
      const times = entrants.map(() => /** @type {number[]} */ ([]));
      const answers = new Set();
      for (let round = 0; round < rounds; round++) {
        for (const [i, prepare] of entrants.entries()) {
          const run = prepare();
          // The browser collects garbage and optimises code between tasks, for all alike.
          await new Promise((done) => setTimeout(done, 50));
          const began = performance.now();
          answers.add(run());
          times[i].push(performance.now() - began);
        }
      }
      if (answers.size !== 1 || answers.has(-1)) throw new Error(`the searches gave ${[...answers]}`);
      return { times, reached };
    },
    { text, isMaze: Boolean(rows), names, rounds: WARM_UP + ROUNDS },
  );
  const [ours, peer, limit] = times.map((list) => median(list.slice(WARM_UP)));
  return { reached, cold: times[0][0], peerCold: times[1]?.[0], ours, peer, limit };
}

/** @param {Page} page */
async function measure(page) {
  // The smallest position, so that the page has not warmed the search up before the cold run.
  await open(page, "puzzle=1,2/0,3&maze=00");
  const entry = fileURLToPath(new URL("peers.js", import.meta.url));
  const bundle = await build({ entryPoints: [entry], bundle: true, write: false, globalName: "peers" });
  await page.addScriptTag({ content: bundle.outputFiles[0].text });
  const gridPeers = ["pathfinding", "typedArrays"];
  const open1024 = grid(1024, () => 0);
  return {
    maze_perfect: await race(page, perfectMaze(511), gridPeers),
    maze_random: await race(page, randomMaze(512), gridPeers),
    maze_open: await race(page, open1024, gridPeers),
    puzzle_all: await race(page, undefined, ["stringMap"]),
  };
}

/**
 * @param {Awaited<ReturnType<typeof measure>>} results
 * @param {"ours" | "limit"} whose
 */
function mazeMean(results, whose) {
  const mazes = [results.maze_perfect, results.maze_random, results.maze_open];
  return Math.cbrt(mazes.reduce((product, result) => (product * result.peer) / result[whose], 1));
}

/** @param {Page} page */
export async function ratios(page) {
  const results = await measure(page);
  const all = Object.entries(results).map(([name, { peer, ours }]) => ({ name, ratio: peer / ours }));
  all.push({ name: "maze_geomean", ratio: mazeMean(results, "ours") });
  return Object.fromEntries(all.map(({ name, ratio }) => [name, Number(ratio.toFixed(2))]));
}

/** @param {Page} page */
export async function search(page) {
  const results = await measure(page);
  return table("BFS against PathFinding.js (mazes) and strings in a Map (puzzle), in ms", [
    ["", "states", "ours cold", "peer cold", "ours", "peer", "ratio", "typed arrays", "their ratio"],
    ...Object.entries(results).map(([name, r]) => [
      ...[name, String(r.reached), r.cold, r.peerCold, r.ours, r.peer, r.peer / r.ours],
      ...(r.limit ? [r.limit, r.peer / r.limit] : []),
    ]),
    ["mazes' geometric mean", "", "", "", "", "", mazeMean(results, "ours"), "", mazeMean(results, "limit")],
  ]);
}
