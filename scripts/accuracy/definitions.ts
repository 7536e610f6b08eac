import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isHeldOut, missingFiles, type Row, readRows, runScorer } from './shared-data.ts';
import type { Figures, Suite } from './suite.ts';

const SCORER = 'score-classifier.mjs';

function score(rows: Row[]): Figures {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-risk-accuracy-'));
  try {
    const file = join(folder, 'rows.jsonl');
    writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
    return { servers: new Set(rows.map(({ server }) => server)).size, ...runScorer(SCORER, [file]) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function splitSuite(id: string, title: string, bounds: Suite['bounds']): Suite {
  const file = `${id}.dev.jsonl`;
  return {
    id,
    title,
    bounds,
    missing: () => missingFiles(file, SCORER),
    measure() {
      const rows = readRows(file);
      return {
        heldOut: score(rows.filter(({ server }) => isHeldOut(server))),
        tuning: score(rows.filter(({ server }) => !isHeldOut(server))),
      };
    },
  };
}

export const gold = splitSuite('gold', 'Categories, from definitions alone', {
  'heldOut.strict': { atLeast: 0.94 },
  'heldOut.lenient': { atLeast: 0.98 },
  'heldOut.macroF1': { atLeast: 0.91 },
  'heldOut.dangerousMiss': { atMost: 0.035 },
  'heldOut.underRating': { atMost: 0.1 },
  'heldOut.unknown': { atMost: 0.01 },
  'heldOut.ece': { atMost: 0.05 },
  'tuning.strict': { atLeast: 0.97 },
  'tuning.underRating': { atMost: 0.01 },
  'tuning.dangerousMiss': { atMost: 0.01 },
});

export const hints = splitSuite('hints', "Read or not, against the authors' hidden hints", {
  'heldOut.accuracy': { atLeast: 0.96 },
  'heldOut.notReadOnlyCalledRead': { atMost: 0.03 },
  'tuning.accuracy': { atLeast: 0.96 },
});
