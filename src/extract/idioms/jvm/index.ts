import type { Idiom } from '../idiom.ts';
import { addTool } from './add-tool.ts';
import { builders } from './builders.ts';
import { sdkTool } from './sdk-tool.ts';

export const jvmIdioms: Idiom[] = [sdkTool, builders, addTool];
