import { type PublicServer, toPublicServer } from './model/public.ts';
import { assessToolsList } from './pipeline/assess-tools-list.ts';
import { findCatalog, listServerIds, loadServer } from './pipeline/catalog.ts';
import { scanTarget } from './pipeline/scan.ts';

export type { Assessment, Category, Finding, Risk } from './model/assessment.ts';
export { type Decision, FORMAT_NAMES, type FormatName, PRESET_NAMES, type Preset } from './model/decision.ts';
export { InputError } from './model/errors.ts';
export type { PublicServer, PublicTool } from './model/public.ts';
export { type PolicyRequest, writePolicy as policy } from './pipeline/policy.ts';

/** Assesses a source folder or file, or a saved tools/list result. None of its code is run. */
export async function scan(target: string): Promise<PublicServer> {
  return toPublicServer(await scanTarget(target));
}

/** Assesses a tools/list result, or its array of tools, that is already in memory. */
export function assess(toolsList: object): PublicServer {
  return toPublicServer(assessToolsList(toolsList));
}

/** The sorted ids in a catalog: the folder given, else ./catalog, else the bundled one. */
export function listServers(catalog?: string): string[] {
  return listServerIds(findCatalog(catalog));
}

/** One server of a catalog, with its corrections applied. */
export function readServer(id: string, catalog?: string): PublicServer & { id: string } {
  const server = loadServer(findCatalog(catalog), id);
  return { id: server.id, ...toPublicServer(server) };
}
