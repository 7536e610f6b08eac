export interface PanelElements {
  root: HTMLElement;
  tabs: HTMLButtonElement[];
  keyField: HTMLElement;
  key: HTMLInputElement;
  problem: HTMLElement;
  figure: HTMLElement;
  file: HTMLElement;
  code: HTMLElement;
  download: HTMLElement;
  notes: HTMLElement;
  paste: HTMLElement;
  guide: HTMLAnchorElement;
  /** Server pages only. */
  editor?: { preset: HTMLSelectElement; summary: HTMLElement; details: HTMLDetailsElement };
}

export function findElements(root: HTMLElement): PanelElements {
  function find<Found extends HTMLElement>(selector: string): Found {
    const found = root.querySelector<Found>(selector);
    if (!found) throw new Error(`The policy panel has no ${selector}.`);
    return found;
  }
  return {
    root,
    tabs: [...root.querySelectorAll<HTMLButtonElement>('[role=tab]')],
    keyField: find('.policy-key'),
    key: find('[name=key]'),
    problem: find('[role=alert]'),
    figure: find('.code'),
    file: find('[data-file]'),
    code: find('pre'),
    download: find('[data-download]'),
    notes: find('.policy-notes'),
    paste: find('[data-paste]'),
    guide: find('[data-guide]'),
    ...(root.querySelector('.policy-editor') && {
      editor: { preset: find('[name=preset]'), summary: find('[data-summary]'), details: find('details') },
    }),
  };
}

/** Children that are strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Shows a problem in place of the policy, so that nobody copies one that does not match the controls. */
export function showProblem(panel: PanelElements, message: string | undefined): void {
  panel.problem.textContent = message ?? '';
  panel.problem.hidden = message === undefined;
  panel.figure.hidden = panel.notes.hidden = message !== undefined;
}
