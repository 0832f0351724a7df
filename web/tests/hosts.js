// Fixtures and probes for tests that run the site on a host of their own.

import { test as base, expect } from "@playwright/test";
import { StaticHost } from "./static-host.js";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await new StaticHost().start();
    await use(host);
    await host.stop();
  },
});

export const expectState = (scope, state) => expect(scope.locator("body")).toHaveAttribute("data-state", state);

export async function open(page, url) {
  await page.goto(url);
  await expectState(page, "ready");
}

/** Calls `host.solve` as the Go program does, and resolves with the result. */
export const solve = (page, start, goal) =>
  page.evaluate(
    ([start, goal]) => new Promise((done) => frames[0].host.solve(start, goal, () => {}, done)),
    [start, goal],
  );

/** The paths in the browser's caches, sorted. */
export const cachedPaths = (page) =>
  page.evaluate(async () => {
    const paths = [];
    for (const name of await caches.keys()) {
      for (const request of await (await caches.open(name)).keys()) paths.push(new URL(request.url).pathname);
    }
    return paths.sort();
  });

/** Waits until the host's present release, and nothing else, is saved for offline use. */
export async function expectSaved(page, host) {
  const paths = ["", host.program("page"), host.program("worker")].map((name) => host.folder + name);
  await expect.poll(() => cachedPaths(page)).toEqual(paths);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state))
    .toBe("activated");
}

/** The same site as a later release: other program names, and a mark on the page. */
export function nextRelease(files) {
  const rename = (text) => text.replace(/(page|worker)-[0-9a-f]{12}/g, "$1-000000000002");
  const html = rename(files.get("index.html").toString()).replace("<html", '<html data-release="2"');
  const renamed = [...files].map(([name, body]) => [rename(name), body]);
  return new Map([...renamed, ["index.html", Buffer.from(html)]]);
}
