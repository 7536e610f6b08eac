import { evidence, FIRM, type WeighedEvidence } from '../evidence.ts';
import { among, anyOf, nounsOf, setOf } from '../lexicon/words.ts';
import type { Subject } from '../subject.ts';

const MAX_CITED = 4;
const SHELLS = nounsOf('bash shell ssh terminal console repl telnet powershell pty tty');
const OPENS = setOf('connect open attach create new start login');
const RUNS = setOf('execute exec run eval');
const DRIVES = setOf('click tap hover navigate swipe');
const HANDLES = setOf(
  'select close open new switch resize fill focus go back forward reload refresh upload handle drag input enter submit',
);
const SCREEN_PARTS = nounsOf(
  'page tab window element option browser dialog form field frame back forward text url app',
);

/** What the other tools of a server say about this one. Built once for each server. */
export interface Family {
  shellTools: Subject[];
  drivers: string[];
  /** Most tools carry the hints that one SDK fills in when the author gives none. */
  defaultHints: boolean;
}

function hasVerb({ phrases }: Subject, verbs: ReadonlySet<string>): boolean {
  return phrases.some(({ verb }) => verbs.has(verb.base));
}

export function hasDefaultHints({ annotations }: Subject): boolean {
  const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = annotations;
  return readOnlyHint === false && destructiveHint === true && idempotentHint === false && openWorldHint === true;
}

export function familyOf(subjects: Subject[]): Family {
  return {
    shellTools: subjects.filter(({ words }) => anyOf(words, SHELLS)).slice(0, 50),
    drivers: subjects
      .filter((subject) => hasVerb(subject, DRIVES))
      .slice(0, MAX_CITED)
      .map(({ name }) => name),
    defaultHints: subjects.filter(hasDefaultHints).length * 2 > subjects.length,
  };
}

export function siblingEvidence(subject: Subject, { shellTools, drivers }: Family): WeighedEvidence[] {
  const shells = among(subject.words, SHELLS);
  if (shells.length > 0 && hasVerb(subject, OPENS)) {
    const kin = shellTools.filter(
      ({ name, words }) => name !== subject.name && shells.some((shell) => words.includes(shell)),
    );
    const opensSession = subject.phrases.some(
      ({ head = '' }) => SHELLS.has(head) || /^(?:session|connection)$/.test(head),
    );
    const runners = kin.filter((sibling) => hasVerb(sibling, RUNS));
    if (opensSession && runners.length > 0) {
      const cited = [...new Set([...runners, ...kin])].slice(0, MAX_CITED).map(({ name }) => name);
      return [evidence('sibling-session', { category: 'execute', weight: FIRM }, cited)];
    }
  }
  const others = drivers.filter((name) => name !== subject.name);
  const onScreen = subject.phrases.some(({ verb, head = '' }) => HANDLES.has(verb.base) && SCREEN_PARTS.has(head));
  return others.length > 0 && onScreen
    ? [evidence('sibling-browser', { category: 'execute', weight: FIRM }, others)]
    : [];
}
