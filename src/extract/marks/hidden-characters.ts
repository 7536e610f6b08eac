import { type Check, quoteAround, unmasked } from './check.ts';

// The flags of England, Scotland and Wales are the one honest use of tag characters.
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}/gu;
const TAGS = /[\u{E0000}-\u{E007F}]+/gu;
// One stray zero-width character is a copy-and-paste accident, and joiners are spelling in emoji, Persian and Hindi.
const HIDING = [
  /[A-Za-z][\u200B-\u200F\u2060-\u2064\uFEFF\u180E]+[A-Za-z]/u,
  /\p{Default_Ignorable_Code_Point}{4,}/u,
  /[\u202D\u202E]/u,
  /^(?![\s\S]*[\p{Script=Arabic}\p{Script=Hebrew}])[\s\S]*?[\u202B\u2067]/u,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal escape is what this looks for
  /\u001B[[\]]|\u009B/u,
];
const UNSEEN = /(?![\t\n])[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;

function spellOut(text: string): string {
  return text.replace(
    UNSEEN,
    (character) => `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

export const hiddenCharacters: Check = {
  id: 'hidden-characters',
  find(original) {
    if (!/[^\t\n\r -~]/.test(original)) return undefined;
    const text = original.replace(FLAG, '');
    const tags = text.match(TAGS)?.join('');
    if (tags !== undefined) return (unmasked(tags) || spellOut(tags)).slice(0, 400);
    for (const pattern of HIDING) {
      const match = pattern.exec(text);
      if (match) return spellOut(quoteAround(text, match.index, match[0].length)).slice(0, 400);
    }
    return undefined;
  },
};
