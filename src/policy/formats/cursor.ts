import { type Format, spellingsOf, wellFormed } from '../format.ts';
import { jsonText } from '../serialise.ts';

// The rule's own punctuation, for which no escape is documented, and spaces that a reader might trim.
const BREAKS_RULE = /[():*\p{Cc}]|^\s|\s$/u;

/** The Cursor CLI. https://cursor.com/docs/cli/reference/permissions */
export const cursor: Format = {
  label: 'Cursor',
  fileName: 'cli.json',
  keyed: true,
  unverified: true,
  deniesOthers: 'never',
  // It asks about whatever neither list names.
  canAsk: true,
  canLimit: () => false,
  spell: (name, key) => (BREAKS_RULE.test(name) || name === '' ? undefined : `Mcp(${key}:${wellFormed(name)})`),
  // How Cursor compares names is not known, so assume that it ignores case and punctuation.
  fold: (spelling) => spelling.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '_'),
  keyProblem: (key) => (BREAKS_RULE.test(key) ? 'its rules cannot hold "(", ")", ":" or "*" in a key' : undefined),
  write({ key, rules, denyOthers }) {
    const deny = [...(denyOthers ? [`Mcp(${key}:*)`] : []), ...spellingsOf(rules, 'deny')];
    return jsonText({ permissions: { allow: spellingsOf(rules, 'allow'), deny } });
  },
};
