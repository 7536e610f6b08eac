import type { ToolDefinition } from '../../src/model/definition.ts';
import type { Effect } from '../../src/model/effect.ts';
import type { InventedServer } from './invented-catalog.ts';
import { type Random, seededRandom } from './random.ts';

const VERBS = 'get list create search update delete add set read run send remove execute query check cancel'.split(' ');
const NOUNS = 'file user issue project page message table task item status document event record invoice'.split(' ');
const PARAMETERS = 'id name query limit path type content url title status description format command'.split(' ');
const LANGUAGES = ['typescript', 'python', 'go', 'javascript', 'rust', 'csharp', 'java'] as const;
const SYLLABLES = [...'bcdfghjklmnprstvwz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const VOCABULARY_SIZE = 20_000;
// Sizes are log-normal, with a mean of about 20 tools.
const MEDIAN_TOOLS = 10;
const SPREAD = 1.2;
const MAX_TOOLS = 500;

function serverSize(random: Random): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
  return Math.min(MAX_TOOLS, Math.ceil(MEDIAN_TOOLS * Math.exp(SPREAD * normal)));
}

function syntheticTool(random: Random, words: string[], prefix: string, line: number): ToolDefinition {
  const verb = random.pick(VERBS, 2);
  const object = [random.pick(words, 5), ...(random.next() < 0.5 ? [random.pick(words, 5)] : [])];
  const names = random.sample(PARAMETERS, Math.floor(random.next() ** 2 * 9));
  const location = { file: `src/tools/${object[0]}.ts`, line };
  const request: Effect = { kind: 'network', input: 'fixed', path: [location, { file: 'src/client.ts', line: 40 }] };
  return {
    name: prefix + [verb, ...object].join('_'),
    description: `${verb} the ${object.join(' ')} of one ${random.pick(NOUNS)}, and return its ${random.pick(NOUNS)}.`,
    inputSchema: {
      properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
      required: names.slice(0, 1),
    },
    annotations: {},
    location,
    handler: location,
    effects: random.next() < 0.6 ? [request] : [],
    walk: 'complete',
  };
}

/** Servers with `toolCount` tools in all and their text withheld, the same on every run. */
export function* syntheticServers(toolCount: number): Generator<InventedServer> {
  const random = seededRandom(1);
  const word = (): string => Array.from({ length: random.pick([2, 3, 4]) }, () => random.pick(SYLLABLES)).join('');
  const words = [...NOUNS, ...Array.from({ length: VOCABULARY_SIZE }, word)];
  for (let left = toolCount, number = 0; left > 0; number++) {
    const product = random.pick(words, 3);
    const owner = `${word()}${number}`;
    const name = random.pick([`${product}-mcp`, `mcp-${product}`, `${product}-mcp-server`, `${product}-${word()}`]);
    const prefix = random.next() < 0.3 ? `${product}_` : '';
    const size = Math.min(left, serverSize(random));
    const tools = new Map<string, ToolDefinition>();
    while (tools.size < size) {
      const tool = syntheticTool(random, words, prefix, 10 + 25 * tools.size);
      tools.set(tool.name, tool);
    }
    left -= size;
    const location = { file: 'package.json', line: 2 };
    yield {
      id: `${owner}/${name}`,
      withheld: true,
      definitions: [...tools.values()],
      traits: {
        language: random.pick(LANGUAGES, 3),
        packages: [{ registry: 'npm', name: `@${owner}/${product}`, location }],
        credentials: [{ name: `${product.toUpperCase()}_TOKEN`, location }],
      },
    };
  }
}
