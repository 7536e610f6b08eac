import type { Idiom } from '../idiom.ts';
import { builder } from './builder.ts';
import { listTools } from './list-tools.ts';
import { router } from './router.ts';
import { toolAttribute } from './tool-attribute.ts';
import { toolStruct } from './tool-struct.ts';
import { toolValue } from './tool-value.ts';

export const rustIdioms: Idiom[] = [toolAttribute, toolStruct, toolValue, listTools, router, builder];
