import { evidence, FIRM, LIKELY, type WeighedEvidence } from '../evidence.ts';
import { among, nounsOf, setOf } from '../lexicon/words.ts';
import type { Subject } from '../subject.ts';

const OVERWRITES = setOf('overwrite overwrites overwriting overwritten');
const LOST = setOf('deleted erased destroyed wiped purged lost overwritten');
const FOR_GOOD = setOf('permanently irreversible irreversibly irrevocably destructive');
const KEEPS = setOf('save saves store stores remember add adds create creates set sets upload uploads record publish');
const SAVES = setOf('save saves saving saved write writes written 保存');
const PLACES = nounsOf('disk file folder directory path locally filesystem フォルダ 本地');

/** What the description says will follow from a call, given the verdict of the verbs alone. */
export function outcomeEvidence({ signals, words }: Subject, soFar: WeighedEvidence | undefined): WeighedEvidence[] {
  const text = signals.object.concat(signals.summary, signals.body);
  const reads = soFar?.category === 'read';
  const found: WeighedEvidence[] = [];

  const lost = among(signals.outcome, LOST);
  const loss = soFar?.category === 'write' ? [...lost, ...among(text, OVERWRITES)] : lost;
  if (loss.length > 0 && soFar?.category !== 'execute') {
    const warned = among(text, FOR_GOOD);
    const weight = reads && warned.length === 0 ? LIKELY : FIRM;
    found.push(evidence('description-loss', { category: 'destructive', weight }, [...new Set([...loss, ...warned])]));
  }

  const forGood = among(signals.summary, FOR_GOOD);
  if (
    forGood.length > 0 &&
    (soFar?.category ?? 'write') === 'write' &&
    among([...signals.lead, ...words], KEEPS).length === 0
  ) {
    found.push(evidence('description-loss', { category: 'destructive', weight: soFar?.weight ?? LIKELY }, forGood));
  }

  const saves = reads ? among(signals.paired.concat(signals.clause, signals.later, signals.outcome), SAVES) : [];
  const places = saves.length > 0 ? among(text, PLACES) : [];
  if (reads && places.length > 0 && !words.includes('screenshot')) {
    found.push(evidence('description-saves', { category: 'write', weight: soFar.weight }, [...saves, ...places]));
  }
  return found;
}
