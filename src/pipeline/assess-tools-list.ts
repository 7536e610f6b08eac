import { assessServer } from '../classify/index.ts';
import { toolFacts } from '../extract/tool-facts.ts';
import { readToolsList } from '../extract/tools-list.ts';
import type { AssessedServer } from '../model/assessed.ts';

/** A tools/list result in memory. It goes through the reader of saved ones, so that the same checks and limits apply. */
export function assessToolsList(toolsList: object): AssessedServer {
  const { definitions, ...rest } = readToolsList(JSON.stringify(toolsList) ?? '', 'the tools list');
  const inventory = { ...rest, tools: toolFacts(definitions) };
  return { ...inventory, ...assessServer(inventory) };
}
