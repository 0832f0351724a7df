// What the parts of the benchmark share: waiting for the page, medians and tables.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Waits until nothing is moving, pending or undrawn.
 *
 * @param {Page} page
 */
export async function settle(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.locator('#app[data-settled="true"]').waitFor();
}

/**
 * @param {Page} page
 * @param {string} link
 */
export async function open(page, link) {
  await page.goto(`#${link}`);
  await page.locator('body[data-state="ready"]').waitFor();
  await settle(page);
}

/**
 * @param {number[]} values
 * @param {number} [fraction]
 */
export function median(values, fraction = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * fraction), values.length - 1)];
}

/**
 * @param {string} title
 * @param {(string | number)[][]} rows the first is the heading
 */
export function table(title, rows) {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell)));
  const widths = cells[0].map((_, i) => Math.max(...cells.map((row) => row[i]?.length ?? 0)));
  const lines = cells.map((row) => row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))));
  return [title, ...lines.map((line) => `  ${line.join("  ")}`)].join("\n");
}

/**
 * A seeded generator of whole numbers below a bound.
 *
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  return (/** @type {number} */ bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
