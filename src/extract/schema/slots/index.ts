import type { LanguageName } from '../../../model/traits.ts';
import { readPythonSlot } from './python.ts';
import type { SlotReader } from './slot.ts';

export const slotReaders: Partial<Record<LanguageName, SlotReader>> = {
  python: readPythonSlot,
};
