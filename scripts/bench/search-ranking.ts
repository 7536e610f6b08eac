import { parseArgs } from 'node:util';
import { seededRandom } from './random.ts';
import { withSearchProbe } from './search-probe.ts';

// Usage: npm run bench:search -- [SITE_FOLDER] [--seed N]

const SAMPLE = 100;
const TARGET = 0.98;

interface Listed {
  id: string;
  url: string;
  api: string;
}
interface ServerRecord extends Listed {
  traits: { packages: { name: string }[] };
}

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const random = seededRandom(Number(values.seed));

const nameOf = ({ id }: Listed): string => id.slice(id.lastIndexOf('/') + 1).toLowerCase();
const packagesOf = ({ traits }: ServerRecord): string[] => traits.packages.map(({ name }) => name);

await withSearchProbe(positionals[0] ?? 'site', async (probe) => {
  const { servers } = await probe.read<{ servers: Listed[] }>('api/v1/servers.json');
  const byUrl = new Map(servers.map((server) => [server.url, server]));
  const scores = new Map<string, boolean[]>();

  async function check(
    kind: string,
    query: string,
    isRight: (first: string) => boolean | Promise<boolean>,
  ): Promise<void> {
    const [first = 'nothing'] = await probe.search(query);
    const right = await isRight(first);
    if (!right) console.error(`Miss (${kind}): ${JSON.stringify(query)} gave ${first}`);
    scores.set(kind, [...(scores.get(kind) ?? []), right]);
  }

  /** Whether `url` is the page of a server that goes by `name`, as its own name or a package's. */
  async function isNamed(url: string, name: string): Promise<boolean> {
    const found = byUrl.get(url);
    if (!found) return false;
    const names = [nameOf(found), ...packagesOf(await probe.read<ServerRecord>(found.api))];
    return names.some((known) => known.toLowerCase() === name.toLowerCase());
  }

  for (const server of random.sample(servers, SAMPLE)) {
    const record = await probe.read<ServerRecord>(server.api);
    await check('Id: that server first', server.id, (first) => first === server.url);
    await check('Name: it or a namesake first', nameOf(server), (first) => isNamed(first, nameOf(server)));
    const [name] = packagesOf(record);
    if (name) await check('Package: it or a namesake first', name, (first) => isNamed(first, name));
  }

  console.log('| Typed | Right |\n| --- | --- |');
  for (const [kind, results] of scores) {
    const right = results.filter(Boolean).length;
    console.log(`| ${kind} | ${right} of ${results.length} |`);
    if (right < TARGET * results.length) process.exitCode = 1;
  }
});
