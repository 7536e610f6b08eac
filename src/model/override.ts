import * as z from 'zod';
import { categorySchema } from './assessment.ts';

export const OVERRIDES_FORMAT_VERSION = 1;

/** A maintainer's correction of one tool's category. */
export const overrideSchema = z.strictObject({
  tool: z.string(),
  category: categorySchema,
  reason: z.string().trim().min(1),
  /** The tool's fingerprint when the correction was written. Once it differs, the correction can only tighten. */
  fingerprint: z.string().min(1),
});
export type Override = z.infer<typeof overrideSchema>;

/** The file `catalog/overrides/<server>.json`. */
export const overridesFileSchema = z.strictObject({
  formatVersion: z.literal(OVERRIDES_FORMAT_VERSION),
  overrides: z
    .array(overrideSchema)
    .refine((list) => new Set(list.map(({ tool }) => tool)).size === list.length, 'a tool is corrected twice'),
});
