import type { Effect } from '../model/effect.ts';
import { decodeSignals, type Signals } from '../model/signal.ts';
import type { Parameter, Tool } from '../model/tool.ts';
import { verbOf } from './lexicon/index.ts';
import { among, setOf, type WordSet } from './lexicon/words.ts';
import { type Phrase, phrasesOf, wordsOf } from './phrases.ts';

/** All that the classifier may know. It has no text, so withholding the text cannot change a verdict. */
export type Facts = Pick<Tool, 'name' | 'parameters' | 'annotations' | 'signals' | 'effects' | 'walk'>;

/** A parameter, or a field of one, with its name in snake case. */
export type Input = Parameter & { key: string };

/** One definition of a tool, prepared for the rules. */
export interface Subject {
  name: string;
  words: string[];
  phrases: Phrase[];
  signals: Signals;
  described: boolean;
  inputs: Input[];
  annotations: Tool['annotations'];
  effects: Effect[];
  /** The words of the name and the first sentence. */
  topic: WordSet;
  /** Those, and the words of the parameters' names. */
  near: WordSet;
  /** The name or the description says that the tool only reads, or only takes SELECT statements. */
  statedReadOnly: boolean;
}

const WRITE_STATEMENTS = setOf('insert update delete drop alter ddl dml write writes modify mutation mutations');
const REFUSED = setOf('blocked rejected refused forbidden disallowed prohibited denied');
/** "Read-only by default" and "in read-only mode" leave another way open. */
const CONDITIONS = setOf('mode default');
const READ_ONLY = setOf('read-only readonly');
const SQL_WORDS = setOf('sql query queries statement statements');

function statesReadOnly(words: string[], topic: WordSet, { body, negated, input }: Signals): boolean {
  const all = [...topic, ...body];
  const namesWrites = among(all, WRITE_STATEMENTS).length > 0 && among(all, REFUSED).length === 0;
  const mayWrite = namesWrites || among(all, CONDITIONS).length > 0 || among(negated, READ_ONLY).length > 0;
  if (words.includes('readonly') || words.join(' ').includes('read only')) return true;
  if (mayWrite) return false;
  const aboutQueries = among(topic, SQL_WORDS).length > 0;
  return (
    among([...all, ...input], READ_ONLY).length > 0 || (aboutQueries && (topic.has('select') || words.includes('read')))
  );
}

export function subjectOf({ name, parameters, annotations, signals: encoded, effects }: Facts): Subject {
  const signals = decodeSignals(encoded);
  const words = wordsOf(name);
  const inputs = [...parameters, ...signals.field.map((field) => ({ name: field }))].map((parameter) => ({
    ...parameter,
    key: wordsOf(parameter.name).join('_'),
  }));
  const topic = new Set([...words, ...signals.lead, ...signals.object, ...signals.summary]);
  const statedReadOnly = statesReadOnly(words, topic, signals);
  const near = new Set([...topic, ...inputs.slice(0, parameters.length).flatMap(({ key }) => key.split('_'))]);
  if (statedReadOnly) near.add('read-only');
  else near.delete('read-only');
  return {
    name,
    words,
    phrases: phrasesOf(words, verbOf(signals.lead[0])?.base),
    signals,
    described: signals.lead.length + signals.summary.length + signals.negated.length > 0,
    inputs,
    annotations,
    effects,
    topic,
    near,
    statedReadOnly,
  };
}
