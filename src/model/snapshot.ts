import type { Gap } from './location.ts';

/** A bounded, read-only view of one source tree, whatever it came from. */
export interface Snapshot {
  /** Sorted POSIX paths of regular files. */
  files: string[];
  /** Files left out for their size or because they could not be opened. */
  gaps: Gap[];
  /** Decoded text with `\n` line ends and no BOM; undefined for a binary or missing file. */
  read(file: string): string | undefined;
}
