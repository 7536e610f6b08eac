import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole test run one folder, for the shared site and for a compile cache that is not the user's. */
export function setup(): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-risk-tests-'));
  process.env.MCP_RISK_TEST_FOLDER = folder;
  process.env.MCP_RISK_CACHE = join(folder, 'cache');
  return () => rmSync(folder, { recursive: true, force: true });
}
