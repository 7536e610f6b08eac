import { join } from 'node:path';
import { measureBuild } from './measure-build.ts';
import { atLeast, atMost, type BenchOptions, type Figure, figure } from './part.ts';
import { seededRandom } from './random.ts';
import { type SearchProbe, withSearchProbe } from './search-probe.ts';

const SAMPLE = 100;
const TARGET_PERCENT = 98;
const FIRST_BUILD_SECONDS = 60;

interface Listed {
  id: string;
  url: string;
  api: string;
}

interface Trial {
  name: string;
  /** What to type for a server, if it has such a name. */
  query(server: Names): string | undefined;
  /** The names of the first result that make it a right answer. */
  accepted(first: Names): string[];
}

interface Names {
  id: string;
  name: string;
  packages: string[];
}

const TRIALS: Trial[] = [
  { name: 'Typing the id puts that server first', query: ({ id }) => id, accepted: ({ id }) => [id] },
  {
    name: 'Typing the name puts it or a namesake first',
    query: ({ name }) => name,
    accepted: ({ name, packages }) => [name, ...packages],
  },
  {
    name: 'Typing the package puts it or a namesake first',
    query: ({ packages }) => packages[0],
    accepted: ({ id, name, packages }) => [id, name, ...packages],
  },
];

async function namesOf(probe: SearchProbe, { id, api }: Listed): Promise<Names> {
  const { traits } = await probe.read<{ traits: { packages: { name: string }[] } }>(api);
  return { id, name: id.slice(id.lastIndexOf('/') + 1), packages: traits.packages.map(({ name }) => name) };
}

async function rank(probe: SearchProbe, seed: number): Promise<Figure[]> {
  const { servers } = await probe.read<{ servers: Listed[] }>('api/v1/servers.json');
  const sample = seededRandom(seed).sample(servers, SAMPLE);
  const names = await Promise.all(sample.map((server) => namesOf(probe, server)));
  const figures: Figure[] = [];
  for (const { name, query, accepted } of TRIALS) {
    const queries = names.flatMap((server) => query(server) ?? []);
    let right = 0;
    for (const typed of queries) {
      const [path = 'nothing'] = await probe.search(typed);
      const first = servers.find(({ url }) => url === path);
      const answers = first ? accepted(await namesOf(probe, first)) : [];
      if (answers.some((answer) => answer.toLowerCase() === typed.toLowerCase())) right++;
      else console.error(`Miss: ${JSON.stringify(typed)} gave ${path}`);
    }
    if (queries.length === 0) continue;
    figures.push(
      atLeast(`${name} (${right} of ${queries.length})`, (100 * right) / queries.length, TARGET_PERCENT, '%'),
    );
  }
  return figures;
}

/** Builds the real catalog, and types the names of a sample of its servers into the search box. */
export async function* run({ scratch, catalog, seed }: BenchOptions): AsyncIterable<Figure> {
  const out = join(scratch, 'site');
  const build = () => measureBuild(catalog, out, join(scratch, 'cache'));
  const first = await build();
  const size = `${first.servers.toLocaleString('en')} servers and ${first.tools.toLocaleString('en')} tools`;
  yield atMost(`First build of ${size}`, first.seconds, FIRST_BUILD_SECONDS, ' s');
  yield figure('The same build with nothing changed', (await build()).seconds, ' s');
  yield* await withSearchProbe(out, (probe) => rank(probe, seed));
}
