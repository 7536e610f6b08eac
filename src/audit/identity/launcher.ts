import type { Identity } from '../../model/audit.ts';

/** Works out what a whole command runs. Launchers that wrap another command hand it back through this. */
export type Identify = (words: string[]) => Identity;

export interface Launcher {
  /** Matches the program's name, in lower case and without folder or extension. */
  program: RegExp;
  identify(args: string[], identify: Identify, program: string): Identity;
}
