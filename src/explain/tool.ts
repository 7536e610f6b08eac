import type { AssessedTool } from '../model/assessed.ts';
import type { Assessment, Category } from '../model/assessment.ts';
import { decodeSignals } from '../model/signal.ts';
import { explainEffect } from './effects.ts';
import { CATEGORY_LABELS } from './labels.ts';
import { isPlural, namePhrase, verbPhrase } from './name-phrase.ts';
import { agree, quoteTerms } from './terms.ts';

const NAMED_PARAMETERS = 4;

/** What a tool of each category does, to follow "it" or "a tool that". */
export const CATEGORY_MEANINGS: Record<Category, string> = {
  read: 'looks something up or works something out, and we saw no sign that it changes anything',
  write: 'creates or changes something',
  execute: 'runs commands or code, or controls a process, browser or job',
  destructive: 'can delete or overwrite data',
  financial: 'can move money, or place or change an order',
  unknown: 'shows too little of what it does to be rated',
};

/** "an Execute tool" */
export function aCategoryTool(category: Category): string {
  if (category === 'unknown') return 'an unclassified tool';
  return `${category === 'execute' ? 'an' : 'a'} ${CATEGORY_LABELS[category]} tool`;
}

/** What the author's words suggest, which the code may contradict. So the sentence always names its source. */
function purposeOf({ name, signals }: AssessedTool): string | undefined {
  const { lead, head, paired, object, summary } = decodeSignals(signals);
  const fromName = namePhrase(name, [...object, ...summary]);
  if (fromName) return `Going by its name, it ${fromName}.`;
  // One noun says enough only in the plural: "lists tides", but not "gets the value".
  const fromDescription = paired.length === 0 && head.some(isPlural) && verbPhrase(lead[0] ?? '', head);
  return fromDescription ? `Going by its description, it ${fromDescription}.` : undefined;
}

function inputsOf({ parameters }: AssessedTool): string | undefined {
  const names = parameters.toSorted((a, b) => Number(!a.required) - Number(!b.required)).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `It takes the ${agree(names, 'parameter', 'parameters')} ${quoteTerms(names, NAMED_PARAMETERS)}.`;
}

/** The effect that decided the rating, or else one that the caller steers. The rest is mostly set-up and logging. */
function mainEffectOf({ effects, assessment }: AssessedTool): string | undefined {
  const cited = assessment.evidence.find(({ source }) => source === 'effect')?.location;
  const effect =
    effects.find(({ path }) => path.at(-1)?.file === cited?.file && path.at(-1)?.line === cited?.line) ??
    effects.find(({ input }) => input === 'caller') ??
    effects.find(({ kind, input }) => input === 'argument' && (kind !== 'file-read' || assessment.category === 'read'));
  return effect && `Its code ${explainEffect({ ...effect, parameters: undefined })}.`;
}

/** What a tool does, in our own words. It needs none of the author's text. */
export function summariseTool(tool: AssessedTool): string {
  const { category } = tool.assessment;
  const rating = `${tool.name} is ${aCategoryTool(category)}: it ${CATEGORY_MEANINGS[category]}.`;
  return [rating, purposeOf(tool), inputsOf(tool), mainEffectOf(tool)].filter(Boolean).join(' ');
}

export function formatConfidence({ category, confidence }: Assessment): string {
  if (category === 'unknown') return 'None';
  // Rounded down, so that no rating claims to be certain by rounding.
  return `${Math.floor(confidence * 100 + 1e-6)}%`;
}

export const MISSING_DESCRIPTION =
  'We found no description for this tool, which lowers our confidence: the rating rests on its name, parameters, sibling tools and code.';

export function explainCorrection({ category, correction }: Assessment): string | undefined {
  if (!correction) return undefined;
  const { reason, was, stale, applied } = correction;
  if (!applied)
    return `A correction no longer applies, because the tool has changed since it was written. Its reason was: ${reason}`;
  const change =
    was === category
      ? `confirmed this tool as ${CATEGORY_LABELS[category]}`
      : `changed this tool from ${CATEGORY_LABELS[was]} to ${CATEGORY_LABELS[category]}`;
  return `The catalog's maintainers ${change}${stale ? ', before the tool last changed' : ''}. Their reason: ${reason}`;
}
