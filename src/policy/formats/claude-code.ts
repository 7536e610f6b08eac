import { type Format, spellingsOf } from '../format.ts';
import { jsonText, withoutEmpty } from '../serialise.ts';

// No `u` flag: Claude Code replaces each UTF-16 unit, so an emoji becomes two underscores.
function mangle(name: string): string {
  return name.replace(/[^A-Za-z0-9_-]/g, '_');
}

/** https://code.claude.com/docs/en/permissions */
export const claudeCode: Format = {
  label: 'Claude Code',
  fileName: 'settings.json',
  keyed: true,
  deniesOthers: 'never',
  canAsk: true,
  canLimit: () => false,
  spell: (name, key) => (name === '' ? undefined : `mcp__${mangle(key)}__${mangle(name)}`),
  keyProblem: (key) =>
    /__|_$/.test(mangle(key)) ? `it reads the key as "${mangle(key)}", and ends a server's name at "__"` : undefined,
  write({ key, rules, denyOthers }) {
    const permissions = withoutEmpty({
      allow: spellingsOf(rules, 'allow'),
      ask: spellingsOf(rules, 'approve'),
      deny: [...(denyOthers ? [`mcp__${mangle(key)}`] : []), ...spellingsOf(rules, 'deny')],
    });
    return jsonText({ permissions });
  },
};
