export { decide, decisionFor, policySubject, policyTool } from './decide.ts';
export { type EncodeOptions, encode, toolPolicy } from './encode.ts';
export { FORMATS } from './formats/index.ts';
export { guessKey } from './key.ts';
