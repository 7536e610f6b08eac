import type { Idiom } from '../idiom.ts';
import { protocolTool } from './protocol-tool.ts';
import { serverTool } from './server-tool.ts';

export const csharpIdioms: Idiom[] = [serverTool, protocolTool];
