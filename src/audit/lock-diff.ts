import diff from 'microdiff';
import { stringify } from 'safe-stable-stringify';
import type { LockedTool, Lockfile } from '../model/lockfile.ts';

/** One value that differs. `before` is absent for an addition, `after` for a removal. */
export interface Edit {
  path: string;
  before?: unknown;
  after?: unknown;
}

export type Difference =
  | { part: 'verdict'; before: LockedTool; after: LockedTool }
  /** `edits` is empty when only a hash shows the change. */
  | { part: 'description' | 'schema' | 'hints' | 'definition'; edits: Edit[] }
  | { part: 'effects'; removed: LockedTool['effects']; added: LockedTool['effects'] }
  | { part: 'findings'; removed: string[]; added: string[] }
  | { part: 'walk'; before: LockedTool['walk']; after: LockedTool['walk'] };

export type LockChange =
  | { kind: 'added' | 'removed'; tool: LockedTool }
  | { kind: 'changed'; tool: LockedTool; differences: Difference[] }
  | { kind: 'list'; before: Lockfile; after: Lockfile };

function editsBetween(before: Record<string, unknown>, after: Record<string, unknown>): Edit[] {
  // The round trip drops undefined values and prototypes, as saving does.
  const saved = (value: object): Record<string, unknown> => JSON.parse(JSON.stringify(value));
  return diff(saved(before), saved(after), { cyclesFix: false }).map((edit) => ({
    path: edit.path.join('.'),
    before: 'oldValue' in edit ? edit.oldValue : undefined,
    after: 'value' in edit ? edit.value : undefined,
  }));
}

function missingFrom<Item>(items: Item[], others: Item[]): Item[] {
  const known = new Set(others.map((item) => stringify(item)));
  return items.filter((item) => !known.has(stringify(item)));
}

function differencesBetween(before: LockedTool, after: LockedTool): Difference[] {
  const differences: Difference[] = [];
  if (before.category !== after.category || before.risk !== after.risk)
    differences.push({ part: 'verdict', before, after });

  const comparable = before.withheld === after.withheld;
  const parts = {
    description: ({ title, description }: LockedTool) => ({ title, description }),
    schema: ({ inputSchema }: LockedTool) => inputSchema,
  };
  for (const part of ['description', 'schema'] as const) {
    const hashesDiffer = before.digests?.[part] !== after.digests?.[part];
    const edits = comparable ? editsBetween(parts[part](before), parts[part](after)) : [];
    if (hashesDiffer || edits.length > 0) differences.push({ part, edits });
  }
  const hints = editsBetween(before.annotations, after.annotations);
  if (hints.length > 0) differences.push({ part: 'hints', edits: hints });

  const effects = {
    removed: missingFrom(before.effects, after.effects),
    added: missingFrom(after.effects, before.effects),
  };
  if (effects.removed.length + effects.added.length > 0) differences.push({ part: 'effects', ...effects });
  // An effect could hide behind a call that we can no longer follow.
  if (before.walk === 'complete' && after.walk !== 'complete')
    differences.push({ part: 'walk', before: before.walk, after: after.walk });

  const findings = {
    removed: missingFrom(before.findings, after.findings),
    added: missingFrom(after.findings, before.findings),
  };
  if (findings.removed.length + findings.added.length > 0) differences.push({ part: 'findings', ...findings });

  if (differences.length === 0 && before.fingerprint !== after.fingerprint)
    differences.push({ part: 'definition', edits: [] });
  return differences;
}

/** Several packages in one folder may use the same name, so a tool is paired with its unchanged self first. */
function pairTools(approved: LockedTool[], current: LockedTool[]): Map<LockedTool, LockedTool> {
  const pairs = new Map<LockedTool, LockedTool>();
  const free = new Set(approved);
  const namesakes = new Map<string, LockedTool[]>();
  for (const tool of approved) namesakes.set(tool.name, [...(namesakes.get(tool.name) ?? []), tool]);
  for (const exact of [true, false]) {
    for (const tool of current.filter((each) => !pairs.has(each))) {
      const partner = namesakes
        .get(tool.name)
        ?.find((old) => free.has(old) && (!exact || old.fingerprint === tool.fingerprint));
      if (partner && free.delete(partner)) pairs.set(tool, partner);
    }
  }
  return pairs;
}

export function compareLocks(approved: Lockfile, current: Lockfile): LockChange[] {
  const pairs = pairTools(approved.tools, current.tools);
  const kept = new Set(pairs.values());
  const lessIsKnown =
    current.extraction !== 'complete' &&
    (current.extraction !== approved.extraction || current.gapCount > approved.gapCount);
  return [
    ...(lessIsKnown ? [{ kind: 'list' as const, before: approved, after: current }] : []),
    ...current.tools.flatMap((tool): LockChange[] => {
      const partner = pairs.get(tool);
      if (!partner) return [{ kind: 'added', tool }];
      const differences = differencesBetween(partner, tool);
      return differences.length > 0 ? [{ kind: 'changed', tool, differences }] : [];
    }),
    ...approved.tools.filter((tool) => !kept.has(tool)).map((tool) => ({ kind: 'removed' as const, tool })),
  ];
}
