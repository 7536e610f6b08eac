import { statSync } from 'node:fs';
import { assessServer } from '../classify/index.ts';
import { openFolder, openSourceFile } from '../crawl/folder.ts';
import { isSource } from '../extract/files.ts';
import { toolFacts } from '../extract/tool-facts.ts';
import { readToolsList } from '../extract/tools-list.ts';
import type { AssessedServer } from '../model/assessed.ts';
import { messageOf } from '../model/errors.ts';
import type { ScanResult } from '../model/public.ts';
import { readTextFile } from '../store/text-file.ts';

export async function scanTarget(target: string): Promise<AssessedServer> {
  const folder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
  const { definitions, ...rest } =
    folder || isSource(target)
      ? await (await import('../extract/index.ts')).extractSource(folder ? openFolder(target) : openSourceFile(target))
      : readToolsList(readTextFile(target), target);
  const inventory = { ...rest, tools: toolFacts(definitions) };
  return { ...inventory, ...assessServer(inventory) };
}

export async function* scanTargets(targets: string[]): AsyncIterable<ScanResult> {
  for (const target of targets) {
    yield await scanTarget(target).then(
      (server) => ({ target, server }),
      (error) => ({ target, error: messageOf(error) }),
    );
  }
}
