const PLACEHOLDER =
  /\$\{\{[^{}]*\}\}|\$\{[^{}]*\}|\{\{[^{}]*\}\}|\{env:\w+\}|\$\([^()]*\)|\$(?:env:)?[A-Z_][A-Z0-9_]*\b|%[A-Z_]{3}[A-Z0-9_]*%|<[^<>]*>/g;
const DEFAULT_VALUE = /\$\{\w+:-([^{}]*)\}/g;
const ISSUED_TOKEN =
  /(?<![\w-])(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abeprs]-|sbp_|ntn_|hf_|lin_api_|tvly-|AKIA|AIza|eyJ)(?=[\w.-]{0,200}[A-Z0-9])[\w.-]{16,}/;

/** What is left of a value when its references to variables are taken out. A default value is written in the file, so it stays. */
export function literalPart(value: string): string {
  return value.replace(DEFAULT_VALUE, '$1').replace(PLACEHOLDER, '');
}

/** True when the text holds a token with the prefix of a well-known issuer. */
export function holdsIssuedToken(text: string): boolean {
  return ISSUED_TOKEN.test(text);
}

/** True for a part of an address that looks generated rather than written. */
export function looksRandom(segment: string): boolean {
  if (holdsIssuedToken(segment) || /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(segment)) return true;
  return segment.split(/[-._]/).some((word) => word.length >= 16 && /\d/.test(word) && /[a-z]/i.test(word));
}
