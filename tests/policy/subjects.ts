import { RISK_OF_CATEGORY } from '../../src/model/assessment.ts';

export function tool(name, category, more = {}) {
  return { name, category, risk: RISK_OF_CATEGORY[category], findings: [], ...more };
}

export function subject(...tools) {
  return { extraction: 'complete' as const, tools };
}

export const ordinary = subject(
  tool('list_notes', 'read'),
  tool('add_note', 'write'),
  tool('run_script', 'execute'),
  tool('delete_note', 'destructive'),
  tool('buy_storage', 'financial'),
  tool('frobnicate', 'unknown'),
);

export const awkward = subject(
  ...ordinary.tools,
  tool('notes.search', 'read'),
  tool('admin.users.delete', 'destructive'),
  tool('../backups/purge', 'unknown'),
  tool('本を削除', 'unknown'),
  tool('burn🔥all', 'unknown'),
  tool('drop "old" loans', 'destructive'),
  tool('__proto__', 'unknown'),
  tool('*', 'read'),
  tool('note sync', 'read'),
  tool('note_sync', 'unknown'),
  tool(`${'stock_'.repeat(6)}get${'_with_items'.repeat(3)}`, 'read'),
  tool(`${'stock_'.repeat(6)}wipe${'_with_items'.repeat(3)}`, 'unknown'),
  tool(`read_${'very_'.repeat(20)}long`, 'read'),
);
