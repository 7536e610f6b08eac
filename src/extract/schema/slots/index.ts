import type { LanguageName } from '../../../model/traits.ts';
import { readCsharpSlot } from './csharp.ts';
import { readGoSlot } from './go.ts';
import { readJvmSlot } from './jvm.ts';
import { readPhpSlot } from './php.ts';
import { readPythonSlot } from './python.ts';
import { readRustSlot } from './rust.ts';
import type { SlotReader } from './slot.ts';

export const slotReaders: Partial<Record<LanguageName, SlotReader>> = {
  go: readGoSlot,
  php: readPhpSlot,
  rust: readRustSlot,
  python: readPythonSlot,
  java: readJvmSlot,
  kotlin: readJvmSlot,
  csharp: readCsharpSlot,
};
