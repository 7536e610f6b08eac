const LAUNCHER = /^(?:npx|uvx|bunx|pipx run)\s+(?:-\S+\s+)*/;
const ADDRESS = /^(?:https?:\/\/)?(?:www\.)?(?:github\.com|npmjs\.com\/package|pypi\.org\/project)\/|^(?:npm|pypi):/i;
const BRANCH = /\/(?:tree|blob)\/[^/]+/;
const ENDING = /(?:\.git|(?<=\w)@[\w.^~-]+)?\/?(?:[?#]\S+)?$/;

/** The name in what a reader pasted: a repository's or package's address, or a launch command. */
export function nameIn(typed: string): string {
  const text = typed.trim();
  const bare = LAUNCHER.test(text) ? (text.replace(LAUNCHER, '').split(/\s/)[0] ?? '') : text;
  return bare.replace(ADDRESS, '').replace(BRANCH, '').replace(ENDING, '') || text;
}
