import { parseJsonText } from '../../model/json.ts';
import type { Remote } from '../../model/server.ts';
import type { Snapshot } from '../../model/snapshot.ts';
import type { Package } from '../../model/traits.ts';
import { locate, textAt, valueAt } from './manifests.ts';

const MAX_CLAIMS = 20;
const REGISTRIES = new Map<string | undefined, Package['registry']>([
  ['npm', 'npm'],
  ['pypi', 'pypi'],
  ['oci', 'docker'],
  ['nuget', 'nuget'],
  ['cargo', 'cargo'],
]);

function parsed(snapshot: Snapshot, file: string): unknown {
  try {
    return parseJsonText(snapshot.read(file) ?? '{}', file);
  } catch {
    return undefined;
  }
}

/** What the MCP Registry's `server.json` claims. An address loses its query and login, which may hold a key. */
export function readServerJson(snapshot: Snapshot, file: string): { packages: Package[]; remotes: Remote[] } {
  const json = parsed(snapshot, file);
  const listed = (key: string): unknown[] => [valueAt(json, key) ?? []].flat().slice(0, MAX_CLAIMS);
  const packages = listed('packages').flatMap((each) => {
    const registry = REGISTRIES.get(textAt(each, 'registryType') ?? textAt(each, 'registry_type'));
    const name = /^(@?[\w./-]{1,214})(?:[:@].*)?$/.exec(textAt(each, 'identifier') ?? '')?.[1];
    return registry && name ? [{ registry, name, location: locate(snapshot, file, name) }] : [];
  });
  const remotes = listed('remotes').flatMap((each) => {
    const written = textAt(each, 'url') ?? '';
    if (!/^https?:/.test(written) || !URL.canParse(written)) return [];
    const { origin, pathname } = new URL(written);
    return [{ url: origin + pathname, location: locate(snapshot, file, written) }];
  });
  return { packages, remotes };
}
