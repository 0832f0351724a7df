// Playwright's global set-up: serves the built site for the whole run, at the tests' baseURL.

import { StaticHost } from "./static-host.js";

export default async function serveSite() {
  const host = await new StaticHost().start(Number(process.env.TILEMAZE_PORT ?? 0));
  // Test workers start later, and read the configuration again with this set.
  process.env.TILEMAZE_URL = host.url;
  return () => host.stop();
}
