import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { javascript, typescript } from './typescript/index.ts';

export const languages: Language[] = [typescript, javascript, python];
