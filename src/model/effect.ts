import * as z from 'zod';
import { locationSchema } from './location.ts';

/**
 * Something that a handler's code does. The classifier relies on these conventions:
 *
 * | Kind | `input` is `caller` when a parameter gives | `verb` |
 * | --- | --- | --- |
 * | `process` | the program, or the whole command line | The program and its first fixed word that is not a flag or a flag's value: `git status`, `tmux send-keys`, `rm`. `sh -c "git status"` is `git status`. |
 * | `eval` | the code | None. |
 * | `file-read` | the whole path | None. |
 * | `file-write` | the whole path | `overwrite` (replaces a file, and nothing first checks that it exists), `append`, `create` (a folder, or a file that must be new) or `temp`. |
 * | `file-delete` | the whole path | `temp` for the handler's own temporary file. |
 * | `network` | the host | The HTTP method in capitals, or `CALLER` when a parameter gives it. |
 * | `sql` | the statement's text; a bound value leaves it `fixed` | The first keyword in capitals. |
 * | `secrets` | the variable's name | The variable's name. |
 *
 * A path joined to a fixed folder is `argument`. A `verb` that is not known is left out, never guessed, and a
 * helper's branch that the handler's constant arguments rule out (`if (method === 'DELETE')`) gives no effect.
 */
export const effectSchema = z.object({
  kind: z.enum(['process', 'eval', 'file-read', 'file-write', 'file-delete', 'network', 'sql', 'secrets']),
  /** Who chooses the command, code, path, host or statement. `argument`: the caller fills part of a fixed one. */
  input: z.enum(['fixed', 'argument', 'caller', 'unknown']),
  /** A program and its subcommand (`git status`), an HTTP method, a SQL keyword, a write mode or a variable's name. */
  verb: z.string().optional(),
  /** Processes: true when a shell reads the command line. */
  shell: z.boolean().optional(),
  /** Processes: true when a parameter reaches that shell with no quoting or escaping. */
  unquoted: z.boolean().optional(),
  /** The tool's parameters that flow into the call. */
  parameters: z.array(z.string()).optional(),
  /** The calls from the handler to the effect; the last is the effect itself. */
  path: z.array(locationSchema).min(1),
});
export type Effect = z.infer<typeof effectSchema>;

/** How far the handler was followed. Only `complete` makes an empty list of effects mean "none found". */
export const walkSchema = z.enum(['complete', 'truncated', 'no-handler', 'not-analysed']);
export type Walk = z.infer<typeof walkSchema>;
