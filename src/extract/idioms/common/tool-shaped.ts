import type { Location } from '../../../model/location.ts';
import { shortName } from '../../resolve/names.ts';
import type { Value } from '../../resolve/value.ts';
import {
  DESCRIPTION_FIELDS,
  draftOf,
  MCP_SCHEMA_FIELDS,
  NAME_FIELDS,
  ownHandler,
  SCHEMA_FIELDS,
} from '../definitions.ts';
import type { Discovery, Idiom } from '../idiom.ts';

function offer(definition: Value, fields: Map<string, Value>, at: Location, discovery: Discovery): void {
  const has = (names: string[]): boolean => names.some((name) => fields.has(name));
  if (!has(NAME_FIELDS) || !has(SCHEMA_FIELDS) || !discovery.sources.includes(at.file)) return;
  const handler = ownHandler(discovery.resolver, definition);
  if (has(MCP_SCHEMA_FIELDS) || (has(DESCRIPTION_FIELDS) && (handler || /tool/i.test(at.file)))) {
    discovery.candidate({ ...draftOf(discovery.resolver, definition, at), handler });
  }
}

/** Objects with a tool's fields, wherever they are made. They stand in for a registration that we could not follow. */
export const toolShaped: Idiom = {
  id: 'tool-shaped',
  record(value, discovery) {
    if (value.at) offer(value, value.fields, value.at, discovery);
  },
  call(call, discovery) {
    if (shortName(call.callee) === 'Tool') offer(call, call.args.named, call.at, discovery);
    return undefined;
  },
};
