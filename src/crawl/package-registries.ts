import * as z from 'zod';
import { isNpmName, matchRemoteSource, parseGitHubUrl } from '../model/source.ts';
import { getJson, type Network } from './network.ts';
import { fetchRelease } from './npm.ts';

const PYPI = 'https://pypi.org';
const PYPI_NAME = /^[a-z\d][\w.-]*$/i;
const SOURCE_LABEL = /^(?:source|repo|code|git)/i;

const pypiSchema = z.object({
  info: z.object({ home_page: z.string().nullish(), project_urls: z.record(z.string(), z.string()).nullish() }),
});

async function namedOnNpm(network: Network, name: string): Promise<string[] | null> {
  const release = await fetchRelease(network, { kind: 'npm', name });
  if (!release?.repository) return release ? [] : null;
  const source = matchRemoteSource(release.repository.replace(/#.*/s, ''));
  return [source?.kind === 'github' ? source.repository : release.repository];
}

/** A project may link to others too, such as the one it was forked from. Its own source or home page is what counts. */
async function namedOnPyPi(network: Network, name: string): Promise<string[] | null> {
  const answer = await getJson(network, 'PyPI', `${process.env.MCP_RISK_PYPI_URL ?? PYPI}/pypi/${name}/json`);
  if (answer === undefined) return null;
  const { home_page, project_urls } = pypiSchema.parse(answer).info;
  const links = Object.entries({ homepage: home_page ?? '', ...project_urls });
  const labelled = (label: RegExp): string[] =>
    links.flatMap(([key, url]) => (label.test(key) && parseGitHubUrl(url)?.repository) || []);
  const sources = labelled(SOURCE_LABEL);
  return sources.length > 0 ? sources : labelled(/^home/i);
}

/** The repositories that a published package names; null if it is not published, undefined if we cannot ask. */
export async function repositoriesNamedBy(network: Network, registry: string, name: string) {
  if (registry === 'npm' && isNpmName(name)) return namedOnNpm(network, name);
  return registry === 'pypi' && PYPI_NAME.test(name) ? namedOnPyPi(network, name) : undefined;
}
