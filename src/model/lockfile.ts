import * as z from 'zod';
import { categorySchema, riskSchema } from './assessment.ts';
import { effectSchema, walkSchema } from './effect.ts';
import { completenessSchema } from './traits.ts';

export const LOCKFILE_VERSION = 1;

/** An approved tool. It holds no file, line or folder, so that moving code changes nothing. */
export const lockedToolSchema = z.object({
  name: z.string(),
  category: categorySchema,
  risk: riskSchema,
  findings: z.array(z.string()),
  title: z.string().optional(),
  description: z.string().optional(),
  inputSchema: z.record(z.string(), z.unknown()),
  annotations: z.record(z.string(), z.boolean()),
  effects: z.array(effectSchema.omit({ path: true })),
  walk: walkSchema,
  /** Set when the tool came from a catalog that keeps no text. The hashes below still cover that text. */
  withheld: z.literal(true).optional(),
  digests: z.object({ description: z.string(), schema: z.string() }).optional(),
  fingerprint: z.string(),
});
export type LockedTool = z.infer<typeof lockedToolSchema>;

export const lockfileSchema = z.object({
  formatVersion: z.literal(LOCKFILE_VERSION),
  extraction: completenessSchema,
  /** How many places could hide a tool. */
  gapCount: z.number().int().nonnegative(),
  tools: z.array(lockedToolSchema),
});
export type Lockfile = z.infer<typeof lockfileSchema>;
