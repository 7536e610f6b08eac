import type { Idiom } from '../idiom.ts';
import { registration } from './registration.ts';
import { toolBlock } from './tool-block.ts';
import { toolClass } from './tool-class.ts';

export const rubyIdioms: Idiom[] = [toolClass, registration, toolBlock];
