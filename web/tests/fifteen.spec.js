// Boards too large for BFS, and the worker that solves them.

import { expect, test } from "./app.js";

const NINE_MOVES = "puzzle=2,3,4,0/1,5,7,8/9,6,10,12/13,14,11,15";
// 80 moves, the most that any board needs: no solve of it ends while a test looks on.
const HARDEST = "puzzle=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";
// 45 moves: number 12 of Korf's hundred.
const KORF = "puzzle=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=first";

test("BFS stops at its budget and offers the solver, whose worker starts only then", async ({ launch }) => {
  test.slow();
  const app = await launch(KORF);
  const { puzzle, page } = app;
  await app.click("End");
  await app.settle();
  await expect(puzzle.status).toContainText(/Stopped after [\d,]+ states at distance \d+/);
  await expect(puzzle.status).not.toContainText("No solution");
  expect(page.workers()).toHaveLength(0);
  await app.click("Find the way with IDA*");
  await app.settle();
  await expect(puzzle.status).toContainText("Shortest: 45 moves");
  expect(page.workers()).toHaveLength(1);
});

test("the coach, Hint, Check my answer and Solve work on 4×4", async ({ app }) => {
  test.slow();
  const { puzzle } = app;
  await app.open(`${KORF}&coach=1&tab=check`);
  await expect(puzzle.status).toContainText("45 moves left");
  await puzzle.click("Hint");
  await expect(puzzle.status).toContainText("Hint: slide tile");
  await puzzle.slide((await puzzle.status.textContent()).match(/slide tile (\d+)/)[1]);
  await expect(puzzle.status).toContainText("closer ✓ · 44 moves left");
  await app.panel.getByRole("textbox").fill("47");
  await app.click("Check");
  await app.settle();
  await expect(app.panel).toContainText("the shortest solution has 45 moves, not 47");
  await puzzle.click("Solve");
  await app.settle();
  await expect(puzzle.status).toContainText("Solved in 45 moves · the fewest possible");
});

test("a long solve shows progress, leaves the page alive, and is cancelled", async ({ app }) => {
  const { puzzle, page } = app;
  await app.open(HARDEST);
  await puzzle.click("Solve");
  await expect(puzzle.status).toContainText(/IDA\*: at least \d+ moves · [\d,]+ states/);
  await app.maze.click("Hint");
  await expect(app.maze.status).toContainText("Hint: go");
  await puzzle.click("Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await app.settle();
  await expect(puzzle.status).not.toContainText(/IDA|No solution/);
  await puzzle.expectMoves(0);
});

test("an answer for a position that has changed is dropped", async ({ app }) => {
  const { puzzle } = app;
  await app.open(KORF);
  // Both keys arrive before the worker can answer.
  await puzzle.button("Solve").focus();
  await Promise.all([app.page.keyboard.press("Enter"), app.page.keyboard.press("ArrowUp")]);
  await app.settle();
  await puzzle.expectTiles("14,1,9,6/4,8,12,5/7,2,3,15/10,11,13,0");
  await puzzle.expectMoves(1);

  await app.open(HARDEST);
  await puzzle.click("Hint");
  await expect(puzzle.button("Cancel")).toBeVisible();
  await app.open(NINE_MOVES);
  await expect(puzzle.status).not.toContainText(/Hint|IDA/);
  await puzzle.click("Solve");
  await expect(puzzle.status).toContainText("Solved in 9 moves · the fewest possible");
});
