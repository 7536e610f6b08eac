import type { Answer, Search } from './results.ts';

const TYPING_PAUSE_MS = 120;
const FAILURE = 'Search could not be loaded. Check your connection and try again.';

export interface SearchView {
  input: HTMLInputElement;
  results: HTMLElement;
  /** Shows the results for the form as it is now. */
  update(): Promise<void>;
}

/** Arrow keys walk from the input through the results, and typing anywhere among them returns to the input. */
function followKeys(form: HTMLFormElement, input: HTMLInputElement, results: HTMLElement): void {
  form.addEventListener('keydown', (event) => {
    const stops = [input, ...results.querySelectorAll<HTMLElement>('a, button')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (at < 0 || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (/^(?:[^ /]|Backspace)$/.test(event.key)) {
      input.focus();
    }
  });
}

/** Makes a form search as the reader types. Nothing is downloaded before the first letter. */
export function attachSearch(form: HTMLFormElement, describe: (query: string) => Search): SearchView {
  const input = form.elements.namedItem('q') as HTMLInputElement;
  const results = form.querySelector('.search-results') as HTMLElement;
  const status = form.querySelector('[role="status"]') as HTMLElement;
  let latest = 0;
  let timer: number | undefined;

  async function lookUp(search: Search): Promise<Answer> {
    if (!search.query) return { status: '', nodes: [] };
    try {
      return await (await import('./results.ts')).answer(search);
    } catch {
      return {
        status: FAILURE,
        nodes: [Object.assign(document.createElement('p'), { textContent: FAILURE, className: 'search-empty' })],
      };
    }
  }

  async function update(): Promise<void> {
    clearTimeout(timer);
    const turn = ++latest;
    const search = describe(input.value.trim());
    results.ariaBusy = 'true';
    const answer = await lookUp(search);
    if (turn !== latest) return;
    results.replaceChildren(...answer.nodes);
    results.ariaBusy = 'false';
    results.dataset.query = search.query;
    status.textContent = answer.status;
  }

  form.addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(update, TYPING_PAUSE_MS);
  });
  followKeys(form, input, results);
  document.addEventListener('keydown', (event) => {
    const typing = (event.target as Element).closest('input:not([type="radio"], [type="checkbox"]), textarea, select');
    if (event.key !== '/' || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  return { input, results, update };
}
