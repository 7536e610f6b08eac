import { assessServer } from '../../classify/index.ts';
import { riskiestFirst } from '../../model/risk-order.ts';
import type { Change, ServerFacts } from '../../model/server.ts';
import type { Tool } from '../../model/tool.ts';

const MAX_EARLIER_CHANGES = 100;

type Difference = Omit<Change, 'date' | 'commit'>;

function differences(before: ServerFacts, after: ServerFacts): Difference[] {
  // Both sides go through today's classifier, so that a new rule of ours is not taken for a change of theirs.
  const earlier = new Map(assessServer(before).tools.map((tool) => [tool.name, tool]));
  // Another extractor may see other effects in the same code, so then only the text is compared.
  const identity = (tool: Tool): string | undefined =>
    before.extractorVersion === after.extractorVersion ? tool.fingerprint : tool.digests?.description;
  const present = assessServer(after).tools.flatMap((tool): Difference[] => {
    const old = earlier.get(tool.name);
    earlier.delete(tool.name);
    const to = tool.assessment.risk;
    if (!old) return [{ kind: 'added', tool: tool.name, to }];
    const from = old.assessment.risk;
    if (riskiestFirst(to, from) < 0) return [{ kind: 'riskier', tool: tool.name, from, to }];
    return identity(old) === identity(tool) ? [] : [{ kind: 'redefined', tool: tool.name }];
  });
  const removed = [...earlier.values()].map(
    ({ name, assessment }): Difference => ({ kind: 'removed', tool: name, from: assessment.risk }),
  );
  return [...present, ...removed];
}

/** The record's history, newest first. Reading the same revision again adds nothing to it. */
export function changesSince(before: ServerFacts, after: ServerFacts): Change[] {
  const { commit, version, date = new Date().toISOString().slice(0, 10) } = after.origin;
  const revision = commit ?? version;
  if (revision && revision === (before.origin.commit ?? before.origin.version)) return before.changes;
  const latest = differences(before, after).map((difference) => ({ ...difference, date, commit }));
  return latest.length > 0 ? [...latest, ...before.changes.slice(0, MAX_EARLIER_CHANGES)] : before.changes;
}
