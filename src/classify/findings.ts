import type { Finding } from '../model/assessment.ts';
import { FIRM, type WeighedEvidence } from './evidence.ts';
import { isFreeText } from './inputs.ts';
import type { Subject } from './subject.ts';

/** Verbs whose effect many authors fairly regard as no change: on a session, a view or a local copy. */
const ARGUABLE =
  /^(?:export|download|connect|disconnect|reconnect|log(?:in|out)|auth|switch|select|open|close|generat|render|convert|navigat|scroll|hover|resiz|sync|refresh|init|compos|draft|sign|new|mak|produc|call|debug|step|build|compil|start|stop|run|execut|trigger|cancel|set|use|sav|revok|clear|clean|invalidat|discard)/;

/** Only plain contradictions count: a deletion, a payment, an effect in the code, or name and description together. */
function hintConflict({ annotations }: Subject, all: WeighedEvidence[]): Finding[] {
  if (annotations.readOnlyHint !== true) return [];
  const firm = all.filter(({ weight, category }) => weight === FIRM && category !== 'read');
  const plain = firm.filter(
    ({ rule, terms }) => /^(?:name|description)-verb$/.test(rule) && !ARGUABLE.test(terms[0] ?? ''),
  );
  const saysRead = all.some(({ weight, category }) => weight === FIRM && category === 'read');
  const basis =
    firm.find(({ source, rule }) => source === 'effect' && rule !== 'effect-caller-sql') ??
    firm.find(
      ({ category, source, rule, terms }) =>
        (category === 'destructive' || category === 'financial') &&
        !(rule === 'description-clause' && ARGUABLE.test(terms[0] ?? '')) &&
        (source === 'description' || source === 'action' || !saysRead),
    ) ??
    firm.find(({ rule }) => rule === 'parameter-command') ??
    (saysRead ? undefined : plain[0]);
  return basis
    ? [
        {
          id: 'hint-conflict',
          pointer: '/annotations/readOnlyHint',
          terms: basis.terms,
          ...(basis.location && { location: basis.location }),
        },
      ]
    : [];
}

/** A tool whose job is to run the caller's command is powerful, not faulty, so only arguments of fixed commands count. */
function unquotedShell({ effects, inputs }: Subject): Finding[] {
  for (const { kind, input, shell, unquoted, parameters = [], path } of effects) {
    if (kind !== 'process' || input !== 'argument' || !shell || !unquoted) continue;
    const terms = parameters.filter((name) => isFreeText(inputs.find((each) => each.name === name) ?? {}));
    if (terms.length > 0) return [{ id: 'unquoted-shell', terms, location: path.at(-1) }];
  }
  return [];
}

/** The faults that show only once a definition has been classified. Faults in its text are its marks. */
export function findingsOf(subject: Subject, all: WeighedEvidence[]): Finding[] {
  return [...hintConflict(subject, all), ...unquotedShell(subject)];
}
