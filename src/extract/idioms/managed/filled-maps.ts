import { jsonRpc } from '../common/json-rpc.ts';
import { toolShaped } from '../common/tool-shaped.ts';
import type { Idiom } from '../idiom.ts';

/** Java and Kotlin have no map literals, so a hand-written answer to tools/list is read once it has been filled. */
export const filledMaps: Idiom = {
  id: 'filled-maps',
  languages: ['java', 'kotlin', 'csharp'],
  record(value, discovery) {
    if (!value.at || value.type || value.fields.size > 0) return;
    if (!/"(?:tools|inputSchema)"/.test(discovery.resolver.now.stack.at(-1)?.callee?.node.text ?? '')) return;
    const stack = [...discovery.resolver.now.stack];
    discovery.later(value.at, () => {
      discovery.resolver.now.stack = stack;
      for (const idiom of [jsonRpc, toolShaped]) idiom.record?.(value, discovery);
    });
  },
};
