import { InputError } from '../../model/errors.ts';

/** Where a site will be published. */
export interface Address {
  /** Scheme and host. */
  origin?: string;
  /** Starts and ends with `/`. */
  base: string;
}

export function parseWebUrl(option: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new InputError(`${option} needs a web address with no user name, such as https://example.org`);
  }
  return url;
}

/** The path of `site` is the base, unless a base is given too. */
export function parseAddress(site?: string, base?: string): Address {
  const url = site ? parseWebUrl('--site', site) : undefined;
  const path = base || url?.pathname || '/';
  const segments = path.split('/').filter(Boolean);
  if (segments.some((segment) => !/^[\w~.-]+$/.test(segment) || /^\.+$/.test(segment))) {
    throw new InputError(`The base "${path}" must be a path of letters, digits and "-_.~", such as /catalog`);
  }
  return { origin: url?.origin, base: ['', ...segments, ''].join('/') };
}
