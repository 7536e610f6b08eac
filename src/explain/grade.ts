import type { Grade } from '../model/assessment.ts';
import type { GradeReasonId } from '../model/grade.ts';
import { agree } from './terms.ts';

/** What each letter means. A to C measure power; D and F mean that something looks wrong. */
export const GRADE_LABELS: Record<Grade['letter'], string> = {
  A: 'Reads only',
  B: 'Limited power',
  C: 'Powerful',
  D: 'Flaws found',
  F: 'Suspect',
  '?': 'Not graded',
};

/** `count` is a phrase such as "3 tools"; `verb` picks the form that agrees with it. */
type Sentence = (count: string, verb: (one: string, many: string) => string) => string;

const SENTENCES: Record<GradeReasonId, Sentence> = {
  'steering-findings': (count, verb) =>
    `${count} ${verb('has', 'have')} hidden text, or text that tries to steer the model.`,
  'flaw-findings': (count, verb) =>
    `${count} ${verb('has', 'have')} a flaw: a contradicted read-only hint, a repeated name or an unquoted shell argument.`,
  'critical-tools': (count) => `${count} can delete data or move money.`,
  'high-tools': (count) => `${count} can run code or commands, control processes or return credentials.`,
  'unknown-tools': (count) => `${count} could not be classified.`,
  'toxic-flow': (count) =>
    `${count} can, in one session, read private data, take in an outsider's text and send data out.`,
  'medium-tools': (count) => `${count} can create or change data.`,
  'incomplete-list': () => 'The tool list may be incomplete, so the server could do more than is shown.',
  'read-only': () => 'We saw no sign that any tool changes anything, and the tool list is complete.',
  'no-tools': () => 'No tools could be read, which says nothing about how safe the server is.',
};

/** One plain-text sentence. It counts `reason.tools` and leaves naming them to the caller. */
export function explainGradeReason({ id, tools }: Grade['reasons'][number]): string {
  const count = `${tools.length} ${agree(tools, 'tool', 'tools')}`;
  if (!Object.hasOwn(SENTENCES, id)) return `The rule “${id}” applies to ${count}.`;
  return SENTENCES[id as GradeReasonId](count, (one, many) => agree(tools, one, many));
}

/** When a reason holds, for reference pages. */
export function explainGradeRule(id: GradeReasonId): string {
  return SENTENCES[id]('One or more tools', (_one, many) => many);
}
