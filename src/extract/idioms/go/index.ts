import type { Idiom } from '../idiom.ts';
import { addTool } from './add-tool.ts';
import { newTool } from './new-tool.ts';
import { unlisted } from './unlisted.ts';

export const goIdioms: Idiom[] = [newTool, addTool, unlisted];
