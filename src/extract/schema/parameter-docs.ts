const TAGGED = /^[ \t*]*(?::param|@param)[ \t]+(?:[\w|?<>[\]\\]+[ \t]+(?=\$|\w+:))?\$?(\w+):?[ \t]*(.*)$/gm;
const SECTION = /^[ \t]*(?:Args|Arguments|Parameters|Params):?[ \t]*$/m;
const ENTRY = /^[ \t]*(?:- )?(\w+)[ \t]*(?:\([^)\n]{0,80}\))?:[ \t]*(\S.*)$/gm;

/** What a doc comment says of each parameter, as `@param` tags or an `Args:` section. */
export function parameterDocs(doc = ''): Map<string, string> {
  const section = doc.split(SECTION)[1]?.split(/\n[ \t]*\n/)[0] ?? '';
  return new Map(
    [...doc.matchAll(TAGGED), ...section.matchAll(ENTRY)].map(([, name = '', text = '']) => [name, text.trim()]),
  );
}
