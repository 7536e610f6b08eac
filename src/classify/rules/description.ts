import { evidence, FIRM, LIKELY, type RuleId, WEAK, type WeighedEvidence, type Weight } from '../evidence.ts';
import { type Company, foreignMeaningOf, meaningOf, type Verb, verbOf } from '../lexicon/index.ts';
import { setOf } from '../lexicon/words.ts';
import { INFORMATION_NOUNS } from '../phrases.ts';
import type { Subject } from '../subject.ts';

/** Verbs that, away from the lead, mostly describe the answer or advise the caller: "creates a summary", "set x to". */
const INCIDENTAL = setOf(`create make produce build compile generate set use apply add put place call run start turn
  replace split group combine merge mark flag link attach append handle work allow keep type complete define skip trim
  remove clean clear truncate drop discard navigate fill open enable connect assign record log index cache embed pay
  follow fix correct improve optimize enhance synthesize organize compose bring retry stop end extend insert accept
  change switch sign rate new name note file order message issue request release scale lower eliminate unset`);

function weigh(rule: RuleId, word: string, verb: Verb, company: Company, cap: Weight): WeighedEvidence[] {
  const meaning = meaningOf(verb, company);
  if (!meaning) return [];
  const weight = Math.min(meaning.weight, cap) as Weight;
  return [evidence(rule, { category: meaning.category, weight }, [word, ...meaning.terms])];
}

/** "Trade history of an account" opens with a noun; "Trades a coin" and "Trade coins" under the name `trade` do not. */
function leadCap(word: string, verb: Verb, { signals, phrases }: Subject): Weight | undefined {
  if (verb.form === 'ed') return undefined;
  if (signals.transitive.includes(word) || phrases.some((phrase) => phrase.verb.base === verb.base)) return FIRM;
  if (verb.form === 'ing') return LIKELY;
  if (!verb.nounLike || /^(?:list|view|check|count|query|update|set|edit)$/.test(verb.base)) return FIRM;
  return verb.form === 'base' && INFORMATION_NOUNS.has(signals.head[0] ?? '') ? undefined : LIKELY;
}

function fromOpening(subject: Subject, company: Company): WeighedEvidence[] {
  const {
    lead: [word = ''],
    paired,
    object,
  } = subject.signals;
  const lead = verbOf(word);
  const cap = lead && leadCap(word, lead, subject);
  const found = lead && cap ? weigh('description-verb', word, lead, company, cap) : [];
  for (const other of paired) {
    const verb = verbOf(other);
    if (verb && verb.form === lead?.form)
      found.push(...weigh('description-verb', other, verb, company, verb.nounLike ? (cap ?? WEAK) : FIRM));
  }
  if (found.some(({ weight }) => weight > WEAK)) return found;
  // "Batch create…", "Jira: delete an issue": the verb comes second.
  for (const other of object) {
    const verb = verbOf(other);
    if (verb && !verb.nounLike && verb.form !== 'ed') {
      found.push(...weigh('description-verb', other, verb, company, verb.form === 'ing' ? WEAK : LIKELY));
    }
  }
  return found;
}

/** A verb after "and", a comma or a full stop. It counts in full only when it clearly says what this tool does. */
function fromClauses({ signals }: Subject, near: Company['near']): WeighedEvidence[] {
  const leadForm = verbOf(signals.lead[0])?.form;
  const company = { objects: [], head: undefined, near };
  const listed = signals.clause.filter((word) => verbOf(word)?.form === 'base').length > 1;
  return [...signals.clause, ...signals.later].flatMap((word, index) => {
    const verb = verbOf(word);
    if (!verb || verb.form === 'ed') return [];
    const first = index < signals.clause.length;
    const transitive = signals.transitive.includes(word);
    if (
      (verb.nounLike || verb.form === 'ing') &&
      !transitive &&
      !(verb.form === 'base' && listed && first && !verb.nounLike)
    ) {
      return verb.nounLike && verb.base !== 'update' ? [] : weigh('description-mention', word, verb, company, WEAK);
    }
    const states = first ? transitive || (verb.form === leadForm && !listed) : verb.form === 's';
    const incidental =
      INCIDENTAL.has(verb.base) &&
      !(first && transitive && /^(?:create|remove|clear|add|run|start|drop)$/.test(verb.base));
    const cap = states && !incidental ? FIRM : incidental && !first ? WEAK : LIKELY;
    return weigh('description-clause', word, verb, company, cap)
      .filter(({ category }) => category !== 'read' || cap !== FIRM || first)
      .map((item) => (item.category === 'read' ? { ...item, weight: Math.min(item.weight, LIKELY) as Weight } : item));
  });
}

/** Word order varies, so the verb is sought at the start, then at the end, then anywhere in the first sentence. */
function fromOtherLanguages({ signals }: Subject): WeighedEvidence[] {
  const places: [string[], Weight][] = [
    [signals.final, FIRM],
    [[...signals.lead, ...signals.paired], FIRM],
    [signals.object, LIKELY],
    [signals.summary, LIKELY],
    [signals.body, WEAK],
  ];
  for (const [words, weight] of places) {
    const found = words.flatMap((word) => {
      const category = foreignMeaningOf(word);
      return category ? evidence('description-verb', { category, weight }, [word]) : [];
    });
    if (found.length > 0) return found;
  }
  return [];
}

export function descriptionEvidence(subject: Subject): WeighedEvidence[] {
  const { signals, near } = subject;
  const opening = fromOpening(subject, { objects: signals.object, head: signals.head[0], near });
  return [
    ...(opening.length > 0 ? opening : fromOtherLanguages(subject)),
    ...fromClauses(subject, near),
    ...(subject.statedReadOnly ? [evidence('description-read-only', { category: 'read', weight: LIKELY }, [])] : []),
  ];
}
