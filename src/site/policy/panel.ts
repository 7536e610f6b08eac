// Runs on every tool and server page, so it stays small: the encoders load on first need.
import type { FormatName } from '../../model/decision.ts';
import { element, findElements, type PanelElements, showProblem } from './elements.ts';
import { DEFAULT_FORMAT, recall, remember } from './preferences.ts';

function download({ code, file }: PanelElements): void {
  const href = URL.createObjectURL(new Blob([code.textContent ?? ''], { type: 'text/plain' }));
  element('a', { href, download: file.textContent ?? '' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

function tabAfterKey(tabs: HTMLButtonElement[], index: number, key: string): HTMLButtonElement | undefined {
  const next = { ArrowRight: (index + 1) % tabs.length, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : tabs.at(next);
}

function start(panel: PanelElements): void {
  const { root, tabs, key, editor } = panel;
  const keyPreference = `key:${root.dataset.policy}`;
  let format = DEFAULT_FORMAT;
  let view: Promise<(format: FormatName) => void> | undefined;

  async function refresh(): Promise<void> {
    view ??= import('./view.ts').then(({ openView }) => openView(panel));
    // Until the encoders arrive, the text on show belongs to another tab.
    panel.figure.inert = true;
    root.ariaBusy = 'true';
    try {
      (await view)(format);
    } catch {
      view = undefined;
      showProblem(panel, 'The policy could not be loaded. Check your connection, and reload the page.');
    }
    panel.figure.inert = false;
    root.ariaBusy = 'false';
  }

  function select(chosen: HTMLButtonElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    format = chosen.value as FormatName;
    remember('format', format);
    void refresh();
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener('click', () => select(tab));
    tab.addEventListener('keydown', (event) => {
      const next = tabAfterKey(tabs, index, event.key);
      if (!next) return;
      event.preventDefault();
      next.focus();
      select(next);
    });
  });
  key.value = recall(keyPreference) || key.value;
  key.addEventListener('input', () => {
    remember(keyPreference, key.value);
    void refresh();
  });
  editor?.preset.addEventListener('change', refresh);
  editor?.details.addEventListener('toggle', refresh);
  panel.download.addEventListener('click', () => download(panel));

  const remembered = tabs.find((tab) => tab.value === recall('format'));
  if (remembered && remembered.value !== format) select(remembered);
}

const root = document.querySelector<HTMLElement>('[data-policy]');
if (root) start(findElements(root));
