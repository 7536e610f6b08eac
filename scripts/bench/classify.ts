import { assessServer } from '../../src/classify/index.ts';
import { toolFacts } from '../../src/extract/tool-facts.ts';
import type { Inventory } from '../../src/model/server.ts';
import { noTraits } from '../../src/model/traits.ts';
import { listServerIds, loadServer } from '../../src/pipeline/catalog.ts';
import { isCatalog } from '../../src/store/catalog-reader.ts';
import { atLeast, type BenchOptions, type Figure, figure } from './part.ts';
import { syntheticServers } from './synthetic-servers.ts';

const SYNTHETIC_TOOLS = 20_000;
const TOOLS_TIMED = 60_000;
const TARGET = 20_000;

/** Repeats the work until enough tools are done. CPU time is used, so that a busy machine gives the same figure. */
function toolsPerSecond<Server>(servers: Server[], work: (server: Server) => unknown[]): number {
  // One pass first, so that compiling is not timed.
  for (const server of servers) work(server);
  const start = process.cpuUsage();
  let done = 0;
  while (done < TOOLS_TIMED) for (const server of servers) done += work(server).length;
  const { user, system } = process.cpuUsage(start);
  return done / ((user + system) / 1e6);
}

function classifyRate(inventories: Inventory[]): number {
  return toolsPerSecond(inventories, (inventory) => assessServer(inventory).tools);
}

export async function* run({ catalog }: BenchOptions): AsyncIterable<Figure> {
  const definitions = [...syntheticServers(SYNTHETIC_TOOLS)].map((server) => server.definitions);
  const empty = { extraction: 'complete', gaps: [], skipped: [], traits: noTraits() } satisfies Partial<Inventory>;
  const synthetic = definitions.map((tools) => ({ ...empty, tools: toolFacts(tools) }));
  yield atLeast('Classify synthetic tools', classifyRate(synthetic), TARGET, ' tools/s');

  const real = isCatalog(catalog) ? listServerIds(catalog).map((id) => loadServer(catalog, id)) : [];
  if (real.some(({ tools }) => tools.length > 0)) {
    yield atLeast("Classify the catalog's tools", classifyRate(real), TARGET, ' tools/s');
  }
  const reading = toolsPerSecond(definitions, toolFacts);
  yield figure('Turn synthetic definitions into facts, once for each crawl', reading, ' tools/s');
}
