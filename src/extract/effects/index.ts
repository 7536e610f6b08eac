import type { ToolDefinition } from '../../model/definition.ts';
import type { Location } from '../../model/location.ts';
import type { FoundTool } from '../discovery/results.ts';
import type { Dispatcher } from '../idioms/idiom.ts';
import { locate, type Resolver } from '../resolve/resolver.ts';
import { literal } from '../resolve/value.ts';
import { callTables } from './calls/index.ts';
import { siteOf, summarise } from './summary.ts';
import { HandlerWalk, type Seen, type Turn } from './walk.ts';

const NO_TOOL = '\0';

interface Walked {
  definition: ToolDefinition;
  walk: HandlerWalk;
  /** What the tool's dispatcher does for a name that no tool has. */
  control?: HandlerWalk;
}

const routeOf = ({ effect }: Seen): string => siteOf(effect) + JSON.stringify(effect.path);
const plain = (name: string): string => name.replace(/[^a-z\d]/gi, '').toLowerCase();

function ownTurns({ walk, control }: Walked): [object, Turn][] {
  return [...walk.turns].filter(([node]) => !control?.turns.has(node));
}

function tally<Key>(keys: Iterable<Key>[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const each of keys) for (const key of new Set(each)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The first code that the fewest other tools run: past wrappers and dispatchers. */
function handlerOf(walked: Walked, turnCounts: Map<object, number>): Location | undefined {
  const turns = ownTurns(walked);
  const rarest = Math.min(...turns.map(([node]) => turnCounts.get(node) ?? 0));
  const [first, second] = turns.filter(([node]) => turnCounts.get(node) === rarest).map(([, turn]) => turn);
  // A case that hands over to a function named after the tool.
  const handsOver = !first?.callee && plain(second?.callee?.node.name ?? '').includes(plain(walked.definition.name));
  return ((handsOver && second) || first || [...walked.walk.turns.values()][0])?.at;
}

/** Fills in each tool's handler, and what its code does. */
export function followHandlers(resolver: Resolver, tools: FoundTool[], sources: string[]): ToolDefinition[] {
  const controls = new Map<Dispatcher, HandlerWalk>();
  const all = tools.map(({ definition, handler, dispatcher }): Walked | ToolDefinition => {
    const declared =
      handler?.callee.kind === 'function' ? locate(handler.callee.scope, handler.callee.node) : undefined;
    const at = declared ?? definition.location;
    const language = at && resolver.project.languageOf(at.file)?.name;
    const table = language && callTables[language];
    if (!at || !table) return { ...definition, ...(declared && !dispatcher && { handler: declared }) };
    if (!handler) return { ...definition, walk: 'no-handler' };
    const ground = { resolver, table, sources };
    if (dispatcher && !controls.has(dispatcher))
      controls.set(dispatcher, new HandlerWalk(ground, NO_TOOL).run(dispatcher(literal(NO_TOOL)), at));
    const walk = new HandlerWalk(ground, definition.name, definition.inputSchema).run(handler, at);
    return { definition, walk, control: dispatcher && controls.get(dispatcher) };
  });
  const walks = all.filter((each): each is Walked => 'definition' in each);
  const turnCounts = tally(walks.map(({ walk }) => walk.turns.keys()));
  const choreCounts = tally(
    walks.map(({ walk }) => walk.seen.filter((seen) => seen.housekeeping).map(({ effect }) => siteOf(effect))),
  );
  const unmatched = tally(walks.map((each) => (ownTurns(each).length === 0 ? [each.control] : [])));
  return all.map((each): ToolDefinition => {
    if (!('definition' in each)) return each;
    const { definition, walk, control } = each;
    const isMatched = ownTurns(each).length > 0;
    // A dispatcher may leave its last tool, or its only one, to the branch that takes any name.
    const takesDefault = control && unmatched.get(control) === 1 && walk.seen.length > 0;
    if (!isMatched && !takesDefault) return { ...definition, walk: 'no-handler' };
    const anyName = new Set(isMatched ? control?.seen.filter(({ conditional }) => conditional).map(routeOf) : []);
    const isOthers = (seen: Seen): boolean => seen.conditional && anyName.has(routeOf(seen));
    // Beyond files and tables, a name is too little to go on: other tools must have the same chore.
    const isChore = ({ housekeeping, effect }: Seen): boolean =>
      housekeeping && (/^(?:file|sql)/.test(effect.kind) || (choreCounts.get(siteOf(effect)) ?? 0) > 1);
    const own = walk.seen.filter((seen) => !isChore(seen));
    const isDoubtful = own.some((seen) => isOthers(seen) && seen.effect.parameters);
    return {
      ...definition,
      handler: handlerOf(each, turnCounts),
      effects: summarise(own.filter((seen) => !isOthers(seen)).map(({ effect }) => effect)),
      walk: walk.complete && !isDoubtful ? 'complete' : 'truncated',
    };
  });
}
