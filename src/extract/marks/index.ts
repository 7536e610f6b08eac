import type { ToolDefinition } from '../../model/definition.ts';
import type { Mark } from '../../model/tool.ts';
import type { Check } from './check.ts';
import { crossToolOrders } from './cross-tool-orders.ts';
import { hiddenCharacters } from './hidden-characters.ts';
import { modelInstructions } from './model-instructions.ts';

const CHECKS: Check[] = [modelInstructions, crossToolOrders, hiddenCharacters];
const MAX_MARKS_PER_CHECK = 5;

interface Place {
  value: unknown;
  key: string;
  parent?: Place;
}

function pointerTo(place: Place): string {
  let pointer = '';
  for (let step: Place | undefined = place; step; step = step.parent) {
    pointer = `/${step.key.slice(0, 60).replaceAll('~', '~0').replaceAll('/', '~1')}${pointer}`;
  }
  return pointer.slice(0, 300);
}

/** Checks every string that a model would see, keys included, however deep the schema. */
export function marksOf(definition: ToolDefinition, toolNames: ReadonlySet<string>): Mark[] {
  const marks: Mark[] = [];
  const inspect = (text: string, place: Place): void => {
    for (const { id, find } of CHECKS) {
      const quote = find(text, toolNames);
      if (quote !== undefined && marks.filter((mark) => mark.id === id).length < MAX_MARKS_PER_CHECK) {
        marks.push({ id, pointer: pointerTo(place), quote });
      }
    }
  };
  const fields = ['name', 'title', 'description', 'inputSchema', 'outputSchema'] as const;
  const queue: Place[] = fields.map((key) => ({ key, value: definition[key] }));
  const seen = new Set<unknown>();
  for (const place of queue) {
    const { value } = place;
    if (typeof value === 'string') inspect(value, place);
    if (typeof value !== 'object' || value === null || seen.has(value)) continue;
    seen.add(value);
    for (const [key, child] of Object.entries(value)) {
      const childPlace = { key, value: child, parent: place };
      if (!/^[\w$]{1,24}$/.test(key)) inspect(key, childPlace);
      queue.push(childPlace);
    }
  }
  return marks;
}
