import type { Identity, Match, Verdict } from '../model/audit.ts';
import type { ServerFacts } from '../model/server.ts';
import { remoteIdentity } from './identity/address.ts';

type NamedServer = Pick<ServerFacts, 'id' | 'aliases' | 'origin' | 'traits' | 'packageLinks' | 'remotes'>;

/** Each is written as `nameKey` writes it. */
interface Names {
  /** Names that are known to stand for this server. */
  verified: string[];
  /** Names that it only claims, or once had. */
  claimed: string[];
}

/** What matching needs to know of one catalog server. */
export interface CatalogEntry extends Names {
  id: string;
  revision?: string;
  date?: string;
  verdict: Verdict;
}

const WORST_FIRST = 'FD?CBA';

/** One spelling for all the names that a registry treats as the same. */
function nameKey(kind: string, name: string): string {
  if (kind === 'pypi') return `pypi:${name.toLowerCase().replace(/[-_.]+/g, '-')}`;
  if (kind === 'docker') return `docker:${name.replace(/^(?:index\.)?docker\.io\//, '').replace(/^library\//, '')}`;
  if (kind === 'github') return `github:${name.replace(/^[^/]+\/[^/]+/, (repository) => repository.toLowerCase())}`;
  return `${kind}:${name}`;
}

export function namesOf({ id, aliases, origin, traits, packageLinks, remotes = [] }: NamedServer): Names {
  const onGitHub = origin.kind === 'github' && !origin.webUrl;
  const linked = packageLinks.filter(({ status }) => status === 'mutual' || status === 'self');
  const names = [
    ...linked.map(({ registry, name }) => nameKey(registry, name)),
    ...(onGitHub ? [nameKey('github', id)] : []),
  ];
  // Someone else can take the name of a repository that is gone or renamed.
  const verified = origin.gone ? [] : names;
  const claims = [
    ...names,
    ...traits.packages.map(({ registry, name }) => nameKey(registry, name)),
    ...remotes
      .map(({ url }) => remoteIdentity(url).name)
      .filter((name) => !name.includes('***'))
      .map((name) => nameKey('remote', name)),
    ...(onGitHub ? [...aliases, origin.repository ?? id].map((name) => nameKey('github', name)) : []),
  ];
  return { verified, claimed: [...new Set(claims)].filter((name) => !verified.includes(name)) };
}

export function catalogEntry(server: NamedServer, verdict: Verdict): CatalogEntry {
  const { commit, version, date } = server.origin;
  return { id: server.id, revision: version ?? commit, date, ...namesOf(server), verdict };
}

export function isNamedBy({ kind, name }: Identity, { verified, claimed }: Names): boolean {
  const key = nameKey(kind, name);
  return verified.includes(key) || claimed.includes(key);
}

export function canBeInCatalog({ kind }: Identity): boolean {
  return kind !== 'local' && kind !== 'unknown';
}

/** Exact names only. When several records are verified for one name, the worst grade stands. */
export function matchCatalog(identity: Identity, entries: CatalogEntry[]): Match {
  const name = nameKey(identity.kind, identity.name);
  const [owner] = entries
    .filter(({ verified }) => !identity.redirected && verified.includes(name))
    .sort((a, b) => WORST_FIRST.indexOf(a.verdict.grade) - WORST_FIRST.indexOf(b.verdict.grade));
  if (owner) return { status: 'catalog', id: owner.id, revision: owner.revision, date: owner.date, ...owner.verdict };
  const claimants = entries.filter((entry) => isNamedBy(identity, entry));
  return claimants.length > 0
    ? { status: 'unverified', claimants: claimants.map(({ id }) => id) }
    : { status: 'unknown' };
}
