import { assessToolsList } from '../../src/pipeline/assess-tools-list.ts';
import { missingFiles, type Row, readRows } from './shared-data.ts';
import { type Suite, share } from './suite.ts';

const FILES = ['gold.dev.jsonl', 'hints.dev.jsonl'];

/** The number of a server's tools that get a finding. The authors' hints are put back, so that conflicts show. */
function flaggedAmong(rows: Row[]): number {
  const tools = rows.map(({ name, description, inputSchema, readOnly }) => ({
    name,
    description,
    inputSchema,
    annotations: readOnly === undefined ? {} : { readOnlyHint: readOnly },
  }));
  return assessToolsList({ tools }).tools.filter(({ findings }) => findings.length > 0).length;
}

/** These servers are taken to be honest, so every finding counts as a false alarm, even one that could be defended. */
export const findings: Suite = {
  id: 'findings',
  title: 'Findings on honest servers',
  bounds: { rate: { atMost: 0.005 } },
  missing: () => missingFiles(...FILES),
  measure() {
    const servers = FILES.map(readRows).flatMap((rows) =>
      [...new Set(rows.map(({ server }) => server))].map((id) => rows.filter(({ server }) => server === id)),
    );
    const n = servers.flat().length;
    const flagged = servers.reduce((total, rows) => total + flaggedAmong(rows), 0);
    return { n, flagged, rate: share(flagged, n) };
  },
};
