import * as z from 'zod';
import { locationSchema } from './location.ts';

export const completenessSchema = z.enum(['complete', 'partial', 'runtime', 'none']);
export type Completeness = z.infer<typeof completenessSchema>;

export const languageSchema = z.enum([
  'typescript',
  'javascript',
  'python',
  'go',
  'rust',
  'java',
  'kotlin',
  'csharp',
  'ruby',
  'php',
]);
export type LanguageName = z.infer<typeof languageSchema>;

export const packageSchema = z.object({
  registry: z.enum(['npm', 'pypi', 'docker', 'cargo', 'go', 'nuget', 'maven', 'gem', 'composer']),
  name: z.string(),
  location: locationSchema,
});
export type Package = z.infer<typeof packageSchema>;

/** Facts about a server as a whole, each with its evidence. An absent or empty value means "not known". */
export const traitsSchema = z.object({
  language: languageSchema.optional(),
  transports: z.array(z.object({ kind: z.enum(['stdio', 'http', 'sse']), location: locationSchema })),
  /** Present when there is an HTTP or SSE transport. */
  httpAuth: z.object({ status: z.enum(['checked', 'none-found']), location: locationSchema.optional() }).optional(),
  /** Names only, never values. */
  credentials: z.array(z.object({ name: z.string(), location: locationSchema })),
  packages: z.array(packageSchema),
  licence: z.object({ id: z.string(), location: locationSchema.optional() }).optional(),
});
export type Traits = z.infer<typeof traitsSchema>;

export function noTraits(): Traits {
  return { transports: [], credentials: [], packages: [] };
}
