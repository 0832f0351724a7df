// The mazes of the benchmark, as rows in which 1 is a wall.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "./measure.js";

/**
 * @param {number} side
 * @param {(row: number, col: number) => number} wall
 */
const grid = (side, wall) =>
  Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => wall(row, col)));

/**
 * A backtracker's maze: long corridors, and a frontier of two or three cells.
 *
 * @param {number} side odd
 */
function corridorMaze(side) {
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
 * A perfect maze by Kruskal's method, which branches about as often as the Moving AI one.
 *
 * @param {number} side odd
 */
function branchingMaze(side) {
  const below = seeded(1);
  const rows = grid(side, (row, col) => Number((row % 2) + (col % 2) > 0));
  const group = Array.from({ length: side * side }, (_, cell) => cell);
  const doors = group.filter((cell) => cell % 2 === 1);
  const find = (/** @type {number} */ cell) => {
    let at = cell;
    while (group[at] !== at) at = group[at] = group[group[at]];
    return at;
  };
  for (let left = doors.length; left > 0; left--) {
    const pick = below(left);
    const door = doors[pick];
    doors[pick] = doors[left - 1];
    const step = (door % side) % 2 ? 1 : side;
    if (find(door - step) === find(door + step)) continue;
    group[find(door - step)] = find(door + step);
    rows[Math.floor(door / side)][door % side] = 0;
  }
  return rows;
}

/**
 * @param {string} folder
 * @param {string} name
 * @param {number} side how much to keep of the map, from its bottom right corner
 */
function movingAI(folder, name, side) {
  const lines = readFileSync(join(folder, "movingai", name), "utf8")
    .trim()
    .split(/\r?\n/);
  return lines.slice(-side).map((line) => Array.from(line.slice(-side), (cell) => Number(cell !== ".")));
}

export function loadMazes() {
  const data = process.env.TILEMAZE_DATA;
  return {
    source: data ? "two Moving AI maps" : "seeded mazes: TILEMAZE_DATA is unset, so the Moving AI maps are skipped",
    perfect: data ? movingAI(data, "maze512-1-0.map", 511) : branchingMaze(511),
    random: data ? movingAI(data, "random512-10-0.map", 512) : randomMaze(512),
    open: grid(1024, () => 0),
    corridors: corridorMaze(511),
  };
}
