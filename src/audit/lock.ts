import type { AssessedServer, AssessedTool } from '../model/assessed.ts';
import { LOCKFILE_VERSION, type LockedTool, type Lockfile } from '../model/lockfile.ts';
import { toPublicTool } from '../model/public.ts';

function lockedEffects({ effects }: AssessedTool): LockedTool['effects'] {
  const spelt = effects.map(({ kind, input, verb, shell, unquoted, parameters }) =>
    JSON.stringify({
      kind,
      input,
      verb,
      shell: shell || undefined,
      unquoted: unquoted || undefined,
      parameters: parameters?.length ? parameters.toSorted() : undefined,
    }),
  );
  return [...new Set(spelt)].sort().map((effect) => JSON.parse(effect));
}

function lockTool(tool: AssessedTool): LockedTool {
  const { name, title, description, inputSchema, annotations, walk, fingerprint } = toPublicTool(tool);
  return {
    name,
    category: tool.assessment.category,
    risk: tool.assessment.risk,
    findings: [...new Set(tool.findings.map(({ id }) => id))].sort(),
    title,
    description,
    inputSchema,
    annotations,
    effects: lockedEffects(tool),
    walk,
    withheld: tool.text === 'withheld' || undefined,
    digests: tool.digests,
    fingerprint,
  };
}

export function lockServer({ extraction, gaps, tools }: AssessedServer): Lockfile {
  return { formatVersion: LOCKFILE_VERSION, extraction, gapCount: gaps.length, tools: tools.map(lockTool) };
}
