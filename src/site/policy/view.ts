import { PRESET_SUMMARIES } from '../../explain/policy.ts';
import { explainPolicy, WHERE_TO_PASTE } from '../../explain/policy-notes.ts';
import type { FormatName, PolicySubject, Preset } from '../../model/decision.ts';
import { InputError } from '../../model/errors.ts';
import { decide, encode, FORMATS } from '../../policy/index.ts';
import { href } from '../href.ts';
import { createDecisionTable, type DecisionTable } from './decision-table.ts';
import { element, type PanelElements, showProblem } from './elements.ts';

async function fetchSubject(source: string): Promise<PolicySubject> {
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} answered ${response.status}.`);
  return response.json();
}

/** Loads the server's tools, and gives the function that draws the panel in a format. */
export async function openView(panel: PanelElements): Promise<(format: FormatName) => void> {
  const { root, editor } = panel;
  const subject = await fetchSubject(root.dataset.policy ?? '');
  const tool: string | undefined = root.dataset.tool && JSON.parse(root.dataset.tool);
  let table: DecisionTable | undefined;
  let shown: FormatName;

  function draw(format: FormatName): void {
    shown = format;
    const { label, fileName, keyed } = FORMATS[format];
    const preset = editor?.preset.value as Preset | undefined;
    if (editor && preset) editor.summary.textContent = PRESET_SUMMARIES[preset];
    if (editor?.details.open && !table) {
      table = createDecisionTable(subject.tools, () => draw(shown));
      editor.details.append(...table.elements);
    }
    panel.keyField.hidden = !keyed;
    panel.file.textContent = fileName;
    panel.paste.textContent = WHERE_TO_PASTE[format];
    panel.guide.href = href(`/setup/${format}/`);
    try {
      const policy = decide(subject, preset, table?.choices());
      table?.showAsked(policy.rules);
      const encoded = encode(policy, { format, key: panel.key.value.trim(), tool });
      table?.showEnforced(encoded.rules, label);
      panel.code.textContent = encoded.text;
      const notes = explainPolicy(encoded, label, tool !== undefined);
      panel.notes.replaceChildren(...notes.map((note) => element('li', {}, note)));
      showProblem(panel, undefined);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showProblem(panel, error.message);
    }
  }
  return draw;
}
