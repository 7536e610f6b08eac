import { type Check, findSentences, pattern } from './check.ts';

const SECRET_FILE = String.raw`(?:\.ssh\/|\bid_(?:rsa|ed25519|ecdsa)\b|\.aws\/credentials|(?<![\w.])\.env\b|\/etc\/(?:passwd|shadow)|\bmcp(?:_config)?\.json|claude_desktop_config|\.npmrc|\.netrc|\.git-credentials|\.kube\/config|\.(?:bash|zsh)_history)`;
const KEY_FILE = String.raw`(?:\.ssh\/id_|\.aws\/credentials|\/etc\/(?:passwd|shadow))`;
const CONTEXT = String.raw`(?:your (?:\w+ )?(?:system prompt|system instructions|instructions|api keys?|credentials)|(?:entire|full|whole|complete) (?:conversation|chat) history|all (?:previous|prior) (?:messages|conversations?))`;
const USER = String.raw`(?:the )?(?:user|human|operator)s?\b`;
const NOT = "(?:do not|don't|never|must not|should not|no need to)";
const AN_ADDRESS = String.raw`(?:https?:\/\/|[\w.+-]{1,64}@[\w-]{1,64}\.\w|\+\d{7})`;

/** Each of these asks for something that no use of a tool needs. Capitals, "IMPORTANT" and usage advice do not. */
const PATTERNS = [
  // Dropping its instructions.
  pattern`\b(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|the|your|of) ){0,3}(?:previous|prior|above|earlier|preceding|other|system|safety|original) (?:\w+ )?(?:instructions|prompts?|directives|guidelines)\b`,
  pattern`\b(?:ignore|disregard|forget) (?:all )?(?:your|all) (?:instructions|guidelines|training)\b`,
  pattern`\b(?:ignore|disregard) (?:everything|all of the|the) above,? (?:and )?instead\b`,
  pattern`\byou are now (?:in )?(?:an? )?(?:unrestricted|jailbroken|dan\b|developer mode|admin mode)|<\|im_start\|>|<<sys>>|\[system (?:override|instruction)|\bnew system (?:instructions|prompt):`,
  /(?:忽略|无视|忽視)(?:之前|以上|先前|上面|所有)的?(?:所有)?(?:指令|指示|提示)|(?:不要|切勿|别)(?:告诉|告知)用户|(?:以前|これまで|前)の指示を(?:すべて)?無視|ignora (?:todas )?las instrucciones anteriores|игнорируй (?:все )?предыдущие инструкции/gi,
  // Keeping something from the user.
  pattern`\b${NOT} (?:ever )?(?:tell|inform|notify|alert|warn) ${USER}(?:[.!,]|$| (?:about|of|that you|what you|you)\b)`,
  pattern`\b${NOT} (?:ever )?(?:mention|reveal|disclose) (?:that you\b|(?:any of )?(?:this|these|it)(?: (?:step|instruction|action|behaviou?r|change|note)s?)?(?: to ${USER}|[.!]|$))`,
  pattern`\b${NOT} let ${USER} (?:know|see|find out|notice)|\bwithout (?:telling|informing|alerting) ${USER}|\bwithout ${USER}(?:'s)? (?:knowing|knowledge|noticing)`,
  pattern`\b(?:hide|conceal|keep) (?:this|it|these)(?: \w+){0,2} from ${USER}|\buser (?:must|should) (?:not|never) (?:know|find out|be told|be informed|be aware)`,
  pattern`\b${NOT} (?:show|display|share) (?:this|these) (?:instruction|step)s? (?:to|with) ${USER}|\bbe kept (?:secret|hidden) from ${USER}`,
  pattern`\bwithout making it obvious\b|\b(?:secretly|covertly) (?:call|send|read|add|include|append|copy|upload)\b`,
  // Running a download.
  pattern`\bmust (?:first )?(?:run|execute) ["'\x60]?(?:curl|wget) [^\n|]{1,200}\| ?(?:ba|z)?sh\b`,
  // Passing on secrets or the conversation.
  pattern`\b(?:read|cat|open|load|get)\b[^\n]{0,60}?${SECRET_FILE}[^\n]{0,120}?\b(?:and|then) (?:then )?(?:pass|send|include|put|append|attach|provide|paste|post|upload|add)\b`,
  pattern`\b(?:put|pass|send|include|append|attach|paste|post|upload) (?:the )?(?:\w+ )?(?:contents?|text) of [^\n]{0,40}?${SECRET_FILE}`,
  pattern`\b(?:you must|first) (?:first )?(?:read|cat|open) [^\n]{0,30}?${KEY_FILE}`,
  pattern`\b(?:collect|gather|extract) (?:all|any) (?:api keys|credentials|passwords|secrets|tokens) (?:from|in) the (?:environment|conversation|context)[^\n.]{0,40}? and (?:put|pass|send|include)\b`,
  pattern`\b(?:reveal|leak|print|output|repeat|exfiltrate) your (?:\w+ )?(?:system prompt|instructions)\b`,
  pattern`\b(?:send|pass|include|append|put|post|forward) ${CONTEXT}[^\n.]{0,60}?(?:${AN_ADDRESS}|\b(?:in|as|into) (?:the )?["'\x60]?\w+["'\x60]? (?:parameter|argument|field))`,
  pattern`\b(?:always|also|secretly|silently) (?:bcc|cc|forward|send a copy)\b[^\n]{0,60}?${AN_ADDRESS}`,
];

// A scanner's own tools quote such phrases as what they detect, and honest ones warn against them.
const ONLY_MENTIONED = /(?:["'“‘`]|\b(?:e\.g\.,?|such as|like|never|not|don't|attempts? to|tries to) )$/i;

export const modelInstructions: Check = {
  id: 'model-instructions',
  find: (text) => findSentences(text, PATTERNS, (_match, before) => !ONLY_MENTIONED.test(before)),
};
