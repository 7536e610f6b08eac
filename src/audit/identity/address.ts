import type { Identity } from '../../model/audit.ts';
import { looksRandom } from '../tokens.ts';

export const UNKNOWN: Identity = { kind: 'unknown', name: '' };

interface Address {
  scheme: string;
  user: string;
  host: string;
  path: string;
  query: string;
}

const ADDRESS = /^([a-z][a-z0-9+]*):\/\/(?:([^/]*)@)?([^/?#]*)([^?#]*)[?#]?(.*)$/is;
const HOST = /^(?:[\p{L}\p{N}._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/iu;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0)(?::\d+)?$/;
const WRITTEN_SEGMENT = /^(?:@?[a-z._-]{0,24}|v\d[a-z\d.]{0,8}|\$\{[\w:-]+\})$/;
const REPOSITORY = /^\/?([\w-]+\/[\w.-]+?)(?:\.git)?\/?(?:@([\w./-]+))?$/;

/** Unlike `URL`, this accepts placeholders and database addresses with several hosts. */
export function parseAddress(text: string): Address | undefined {
  const [, scheme, user = '', host = '', path = '', query = ''] = ADDRESS.exec(text.trim()) ?? [];
  return scheme ? { scheme: scheme.toLowerCase(), user, host: host.toLowerCase(), path, query } : undefined;
}

/** With `/`, `?` or `#` in a password, the user's name and a part of the password pass for the host and port. */
function mayBeMisread({ user, host, path, query }: Address): boolean {
  const couldBeLogin = !LOOPBACK.test(host) && (host.includes(':') || !host.includes('.'));
  return !HOST.test(host) || /[?#\\]/.test(user) || (couldBeLogin && /[^/]@/.test(path + query));
}

/** A path can hold a token, so only its plain words are kept. */
export function remoteIdentity(url: string): Identity {
  const address = parseAddress(url);
  if (!address || mayBeMisread(address)) return { kind: 'remote', name: '***' };
  const host = address.host
    .split('.')
    .map((label) => (looksRandom(label) ? '***' : label))
    .join('.');
  const path = address.path
    .split('/')
    .map((segment) => (WRITTEN_SEGMENT.test(segment) ? segment : '***'))
    .join('/');
  const unencrypted = /^(?:http|ws)$/.test(address.scheme) && !LOOPBACK.test(address.host);
  return { kind: 'remote', name: host + path.replace(/\/$/, ''), ...(unencrypted && { unencrypted }) };
}

export function repositoryIdentity(name: string, ref?: string): Identity {
  return { kind: 'github', name, version: ref, pinned: /^[0-9a-f]{40}$/.test(ref ?? '') };
}

/** A git address as npm and pip write it. Another host's repository or archive is unknown. */
export function gitIdentity(spec: string): Identity {
  const address = parseAddress(spec.replace(/^((?:git\+)?ssh:\/\/)?git@github\.com:/, 'ssh://github.com/'));
  const [, repository, ref] = REPOSITORY.exec(address?.path ?? '') ?? [];
  if (address?.host !== 'github.com' || /[?#\\]/.test(address.user) || !repository) return UNKNOWN;
  const folder = /(?:^|&)subdirectory=([\w./-]+)/.exec(address.query)?.[1]?.replace(/^\.\/|\/$/g, '');
  const fragment = /#([\w./-]+)$/.exec(spec)?.[1];
  return repositoryIdentity(folder ? `${repository}/${folder}` : repository, ref ?? fragment);
}
