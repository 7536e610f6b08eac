import { jsonRpc } from './common/json-rpc.ts';
import { server } from './common/server.ts';
import { toolShaped } from './common/tool-shaped.ts';
import type { Idiom } from './idiom.ts';
import { pythonIdioms } from './python/index.ts';
import { typescriptIdioms } from './typescript/index.ts';

export const idioms: Idiom[] = [server, jsonRpc, toolShaped, ...typescriptIdioms, ...pythonIdioms];
