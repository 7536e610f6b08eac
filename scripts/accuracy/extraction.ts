import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EVAL_FOLDER, missingFiles, runScorer } from './shared-data.ts';
import type { Suite } from './suite.ts';

const DATA = 'extraction.dev.json';
const SCORER = 'score-extraction.mjs';
/** These register their tools by private conventions. An honest `partial` or `runtime` is the expected answer. */
const LEFT_OUT = /\/(?:XcodeBuildMCP|serena|notion-mcp-server|typo3-mcp-server)$/;

export const extraction: Suite = {
  id: 'extraction',
  title: 'Tool lists, from source',
  bounds: {
    recall: { atLeast: 0.97 },
    macroRecall: { atLeast: 0.97 },
    precision: { atLeast: 0.99 },
    exact: { atLeast: 0.9 },
    paramAccuracy: { atLeast: 0.9 },
    falselyComplete: { atMost: 1 },
  },
  missing: () =>
    missingFiles(DATA, SCORER) ?? (process.env.CLONES ? undefined : 'CLONES names no folder of bare clones'),
  measure() {
    const entries: { repo: string }[] = JSON.parse(readFileSync(join(EVAL_FOLDER, DATA), 'utf8'));
    const folder = mkdtempSync(join(tmpdir(), 'mcp-risk-accuracy-'));
    try {
      const file = join(folder, DATA);
      writeFileSync(file, JSON.stringify(entries.filter(({ repo }) => !LEFT_OUT.test(repo))));
      const { seconds: _seconds, ...figures } = runScorer(SCORER, [file]);
      return figures;
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
