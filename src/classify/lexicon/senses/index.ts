import { DELETION_SENSES } from './deletion.ts';
import { MAKING_SENSES } from './making.ts';
import { MONEY_SENSES } from './money.ts';
import { NOUN_SENSES } from './nouns.ts';
import { OPERATION_SENSES } from './operations.ts';
import { RUNNING_SENSES } from './running.ts';
import { SCREEN_SENSES } from './screens.ts';
import type { Sense } from './sense.ts';

/** The first sense that fits wins. */
export const SENSES: Sense[] = [
  ...NOUN_SENSES,
  ...MONEY_SENSES,
  ...DELETION_SENSES,
  ...RUNNING_SENSES,
  ...SCREEN_SENSES,
  ...OPERATION_SENSES,
  ...MAKING_SENSES,
];
