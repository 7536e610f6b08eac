import { counted } from '../../explain/count.ts';
import { CATEGORY_LABELS } from '../../explain/labels.ts';
import { VERDICTS } from '../../explain/policy.ts';
import type { Action, Decision, PolicyTool, Rule } from '../../model/decision.ts';
import { MAX_PER_MINUTE, parseDecision } from '../../model/decision.ts';
import { InputError } from '../../model/errors.ts';
import { visible } from '../../model/visible.ts';
import { element } from './elements.ts';

const CHOICES: Record<Action, string> = { allow: 'Allow', limit: 'Rate-limit', approve: 'Ask', deny: 'Block' };
const STARTING_RATE = '10';

export interface DecisionTable {
  elements: HTMLElement[];
  /** The decisions that the reader has set. The other tools follow the preset. */
  choices(): Map<string, Decision>;
  showAsked(rules: Rule[]): void;
  showEnforced(rules: Rule[], label: string): void;
}

interface Row {
  name: string;
  edited: boolean;
  action: HTMLSelectElement;
  rate: HTMLInputElement;
  enforced: HTMLElement;
  element: HTMLElement;
}

function createRow({ name, category }: PolicyTool, onChange: () => void): Row {
  const shown = visible(name);
  const options = Object.entries(CHOICES).map(([value, label]) => element('option', { value }, label));
  const action = element('select', { className: 'input', ariaLabel: `Decision for ${shown}` }, ...options);
  const rate = element('input', {
    className: 'input',
    type: 'number',
    min: '1',
    max: String(MAX_PER_MINUTE),
    value: STARTING_RATE,
    ariaLabel: `Calls a minute for ${shown}`,
  });
  const enforced = element('td', { className: 'muted wide-only' });
  const cells = [
    element('th', { scope: 'row' }, element('span', { className: 'name' }, shown)),
    element('td', { className: 'wide-only' }, CATEGORY_LABELS[category]),
    element('td', {}, action, element('span', { className: 'policy-rate' }, rate, ' a minute')),
    enforced,
  ];
  const row = { name, edited: false, action, rate, enforced, element: element('tr', {}, ...cells) };
  row.element.addEventListener('input', () => {
    row.edited = true;
    onChange();
  });
  return row;
}

function choiceOf({ name, action, rate }: Row): Decision {
  const chosen = action.value as Action;
  if (chosen !== 'limit') return { action: chosen };
  const limit = parseDecision(rate.value);
  if (limit) return limit;
  throw new InputError(`The rate for ${visible(name)} must be a whole number from 1 to ${MAX_PER_MINUTE}.`);
}

/** One row of controls per tool. Rules given to it must be in the order of `tools`. */
export function createDecisionTable(tools: PolicyTool[], onChange: () => void): DecisionTable {
  const rows = tools.map((tool) => createRow(tool, onChange));
  const outcome = element('th', { scope: 'col', className: 'wide-only' }, 'Enforced as');
  const headings = [
    element('th', { scope: 'col' }, counted(tools.length, 'tool')),
    element('th', { scope: 'col', className: 'wide-only' }, 'Category'),
    element('th', { scope: 'col' }, 'Decision'),
    outcome,
  ];
  const body = element('tbody', {});
  for (const row of rows) body.append(row.element);
  const table = element('table', {}, element('thead', {}, element('tr', {}, ...headings)), body);
  const reset = element('button', { type: 'button', className: 'button small' }, 'Reset to the preset');
  reset.addEventListener('click', () => {
    for (const row of rows) row.edited = false;
    onChange();
  });

  return {
    elements: [element('div', { className: 'policy-decisions' }, table), reset],
    choices: () => new Map(rows.filter((row) => row.edited).map((row) => [row.name, choiceOf(row)])),
    showAsked(rules) {
      rules.forEach(({ decision }, index) => {
        const row = rows[index];
        if (!row || row.edited) return;
        row.action.value = decision.action;
        row.rate.value = decision.action === 'limit' ? String(decision.perMinute) : STARTING_RATE;
      });
    },
    showEnforced(rules, label) {
      outcome.textContent = `In ${label}`;
      rules.forEach(({ decision }, index) => {
        rows[index]?.enforced.replaceChildren(VERDICTS[decision.action]);
      });
    },
  };
}
