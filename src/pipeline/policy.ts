import { resolve } from 'node:path';
import { explainPolicy } from '../explain/policy-notes.ts';
import type { Decision, FormatName, Preset } from '../model/decision.ts';
import { decide, encode, FORMATS, guessKey, policySubject } from '../policy/index.ts';
import { resolveTarget } from './target.ts';

export interface PolicyRequest {
  format: FormatName;
  preset?: Preset;
  key?: string;
  tool?: string;
  choices?: ReadonlyMap<string, Decision>;
  catalog?: string;
}

/** The policy for a scan target or a catalog id, with what its reader must know. */
export async function writePolicy(target: string, request: PolicyRequest): Promise<{ text: string; notes: string[] }> {
  const { format, preset, tool, choices, catalog } = request;
  const server = await resolveTarget(target, catalog);
  const key = request.key ?? guessKey('id' in server ? server.id : resolve(target));
  const encoded = encode(decide(policySubject(server), preset, choices), { format, key, tool });
  const { keyed, label } = FORMATS[format];
  const notes = explainPolicy(encoded, label, tool !== undefined);
  if (keyed && request.key === undefined) {
    notes.unshift(`The rules work only if your config calls this server "${key}". If it does not, pass --key.`);
  }
  return { text: encoded.text, notes };
}
