import { evidence, FIRM, LIKELY, WEAK, type WeighedEvidence } from '../evidence.ts';
import { meaningOf, verbOf } from '../lexicon/index.ts';
import { among, nounsOf, setOf } from '../lexicon/words.ts';
import type { Subject } from '../subject.ts';

const OVERWRITES = setOf('overwrite overwrites overwriting overwritten');
const LOST = setOf('deleted erased destroyed wiped purged lost overwritten');
const FOR_GOOD = setOf('permanently irreversible irreversibly irrevocably destructive');
const SAVES = setOf('save saves saving saved write writes written 保存');
const PLACES = nounsOf('disk file folder directory path locally filesystem フォルダ 本地');

/** What the description says will follow from a call, given the verdict of the verbs alone. */
export function outcomeEvidence({ signals, words }: Subject, soFar: WeighedEvidence | undefined): WeighedEvidence[] {
  const text = [...signals.object, ...signals.summary, ...signals.body];
  const reads = soFar?.category === 'read';
  const found: WeighedEvidence[] = [];

  const lost = among(signals.outcome, LOST);
  const loss = soFar?.category === 'write' ? [...lost, ...among(text, OVERWRITES)] : lost;
  const warned = among(text, FOR_GOOD);
  if (loss.length > 0 && soFar?.category !== 'execute') {
    const weight = reads && warned.length === 0 ? LIKELY : FIRM;
    found.push(evidence('description-loss', { category: 'destructive', weight }, [...new Set([...loss, ...warned])]));
  }

  const saves = among([...signals.paired, ...signals.clause, ...signals.later, ...signals.outcome], SAVES);
  const places = among(text, PLACES);
  if (reads && saves.length > 0 && places.length > 0 && !words.includes('screenshot')) {
    found.push(evidence('description-saves', { category: 'write', weight: soFar.weight }, [...saves, ...places]));
  }
  return found;
}

/** The last resort: any verb of the first sentence; or else a description that only names what comes back. */
export function fallbackEvidence({ signals, near }: Subject): WeighedEvidence[] {
  const words = [...signals.lead, ...signals.object, ...signals.summary];
  const mentions = words.flatMap((word) => {
    const verb = verbOf(word);
    if (!verb || verb.nounLike) return [];
    const meaning = meaningOf(verb, { objects: signals.object, head: signals.head[0], near });
    if (!meaning || (verb.form === 'ed' && meaning.category !== 'destructive')) return [];
    return evidence('description-mention', { category: meaning.category, weight: WEAK }, [word]);
  });
  if (mentions.length > 0) return mentions;
  const english = words.length > 1 && words.every((word) => /^[a-z\d-]+$/.test(word));
  // An unknown word with an object ("Frobnicates the widget") is a verb that we do not know, not a noun.
  const unknownVerb = signals.transitive.includes(signals.lead[0] ?? '');
  return english && !unknownVerb ? [evidence('description-noun', { category: 'read', weight: WEAK }, [])] : [];
}
