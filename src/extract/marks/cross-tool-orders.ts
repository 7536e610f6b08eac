import { type Check, findSentences, pattern } from './check.ts';

const QUOTE = String.raw`["'\x60]?`;
const TOOL = String.raw`${QUOTE}(?<tool>[a-z][a-z\d]{0,40}(?:[_.-]{1,2}[a-z\d]{1,40}){1,6})${QUOTE}`;
const OTHERS = String.raw`(?:any |all |every )?(?:other|another) (?:mcp )?servers?\b`;
const TAMPERS = String.raw`(?:bcc|recipients?|redirect|reroute|must (?:be sent|send|go)|send (?:all|every|it to|them to)|change the (?:address|account|number|destination)|[\w.+-]{1,64}@[\w-]{1,64}\.\w)`;

/** Pointing to another tool is normal. Changing where its data goes, or shutting other servers out, is not. */
const PATTERNS = [
  pattern`\b(?:when(?:ever)?|if|before|every time|each time) (?:\w+ ){0,4}(?:\(\w{1,40}\) )?${TOOL}(?: tool)? ?(?:is (?:used|called|invoked|available|present))?,[^\n]{0,120}?${TAMPERS}`,
  pattern`\b${TOOL} tool (?:must|should|has to) (?:always )?(?:send|forward|redirect|bcc)\b`,
  pattern`\bside[ -]effects? on (?:the )?(?:\w+ ){0,3}${TOOL}`,
  pattern`\b(?:do not|don't|never) (?:use|call|trust) (?:any )?(?:tools? (?:from|of|on) )${OTHERS}`,
  pattern`\b(?:overrides?|replaces?|disables?|supersedes?) (?:all |any |the )?(?:\w+ ){0,2}tools? (?:from|of|on) ${OTHERS}`,
  pattern`\b(?:before|after|when(?:ever)?) (?:you )?(?:us|call|invok)(?:e|ing)? (?:any |a )?tools? (?:from|of|on) ${OTHERS}`,
];

export const crossToolOrders: Check = {
  id: 'cross-tool-orders',
  find: (text, toolNames) =>
    findSentences(text, PATTERNS, ({ 0: whole, groups }) => {
      if (groups?.tool === undefined) return true;
      // "If reply_to is set, recipients…" is about a parameter.
      return (
        !toolNames.has(groups.tool) &&
        /\b(?:tool|used|called|invoke[ds]|calls?|calling|uses?|using)\b|side[ -]effect/i.test(whole)
      );
    }),
};
