import type { Idiom } from '../idiom.ts';
import { annotated } from './annotated.ts';
import { azureFunctions } from './azure-functions.ts';
import { filledMaps } from './filled-maps.ts';

export const managedIdioms: Idiom[] = [annotated, azureFunctions, filledMaps];
