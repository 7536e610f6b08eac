import { z } from 'zod';
import { locationSchema } from './location.ts';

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
