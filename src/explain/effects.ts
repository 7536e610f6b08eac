import type { Effect, Walk } from '../model/effect.ts';

type Wording = Record<Effect['input'], string>;

function onFile(action: string, thing = 'file'): Wording {
  return {
    fixed: `${action} a fixed ${thing}`,
    argument: `${action} a ${thing} whose path the caller partly chooses`,
    caller: `${action} a ${thing} that the caller chooses`,
    unknown: `${action} a ${thing}`,
  };
}

const CREATION = onFile('creates', 'folder or new file');
const LIBRARIES = 'We do not look inside the libraries that it uses, such as an API client, and they may do more.';

const WORDING: Record<Effect['kind'], Wording> = {
  process: {
    fixed: 'starts a fixed command',
    argument: 'starts a command with arguments from the caller',
    caller: 'starts a command that the caller chooses',
    unknown: 'starts a command',
  },
  eval: {
    fixed: 'evaluates fixed code',
    argument: 'evaluates code that holds input from the caller',
    caller: 'evaluates code that the caller writes',
    unknown: 'evaluates code',
  },
  'file-read': onFile('reads'),
  'file-write': onFile('writes'),
  'file-delete': onFile('deletes'),
  network: {
    fixed: 'sends a request to a fixed host',
    argument: 'sends a request with input from the caller to a fixed host',
    caller: 'sends a request to a host that the caller chooses',
    unknown: 'sends a request',
  },
  sql: {
    fixed: 'runs fixed SQL',
    argument: 'runs SQL that holds input from the caller',
    caller: 'runs SQL that the caller writes',
    unknown: 'runs SQL',
  },
  secrets: {
    fixed: 'reads a secret',
    argument: 'reads a secret whose name the caller partly chooses',
    caller: 'reads a secret that the caller chooses',
    unknown: 'reads a secret',
  },
};

/** A phrase that follows "the handler", such as "starts a fixed command (git status)". */
export function explainEffect(effect: Omit<Effect, 'path'>): string {
  const shell = effect.shell ? (effect.unquoted ? ', through a shell and unquoted' : ', through a shell') : '';
  const creates = effect.kind === 'file-write' && effect.verb === 'create';
  const details = [
    !creates && effect.verb,
    effect.parameters?.length ? `from ${effect.parameters.join(', ')}` : undefined,
  ];
  const detail = details.filter(Boolean).join('; ');
  return `${(creates ? CREATION : WORDING[effect.kind])[effect.input]}${shell}${detail && ` (${detail})`}`;
}

/** What to say beside a tool's effects, or in place of them. */
export function explainWalk(walk: Walk, effectCount: number): string {
  switch (walk) {
    case 'complete':
      return effectCount > 0
        ? LIBRARIES
        : `None found in the server's own code: we saw no process, file, network or SQL call. ${LIBRARIES}`;
    case 'truncated':
      return effectCount > 0
        ? 'Partly analysed: the handler makes calls that we could not follow, so it may do more.'
        : 'Partly analysed: the handler makes calls that we could not follow, so its effects are not known.';
    case 'no-handler':
      return 'Not analysed: we could not find the handler.';
    case 'not-analysed':
      return 'Not analysed: we did not read the handler.';
  }
}
