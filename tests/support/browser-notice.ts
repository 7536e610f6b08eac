import { findChromium, NO_BROWSER } from '../../scripts/bench/chromium.ts';

/** Says after the summary, where it cannot scroll away, that a passing run left the browser tests out. */
export function setup(): () => void {
  if (findChromium()) return () => {};
  if (process.env.MCP_RISK_REQUIRE_BROWSER === '1') throw new Error(`MCP_RISK_REQUIRE_BROWSER is set. ${NO_BROWSER}`);
  const rule = '*'.repeat(80);
  const skipped = 'SKIPPED every browser test: search, copying, the policy panel, the config check, accessibility.';
  return () => console.error(['', rule, skipped, NO_BROWSER, rule, ''].join('\n'));
}
