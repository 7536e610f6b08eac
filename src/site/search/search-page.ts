import { attachSearch } from './view.ts';
import type { Kind } from './words.ts';

const STEP = 10;

const form = document.querySelector('form.search-page') as HTMLFormElement;
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];
let limits = { servers: STEP, tools: STEP };

function moreButton(kind: Kind): HTMLElement {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'button',
    textContent: `More ${kind}`,
  });
  button.addEventListener('click', async () => {
    const rows = (): NodeListOf<HTMLElement> => view.results.querySelectorAll(`[data-kind="${kind}"] a`);
    const shown = rows().length;
    limits[kind] += 2 * STEP;
    await view.update();
    (rows()[shown] ?? view.input).focus();
  });
  return button;
}

const view = attachSearch(form, (query) => {
  const chosen = Object.fromEntries(fields.filter(({ value }) => value).map(({ name, value }) => [name, value]));
  history.replaceState(null, '', `${location.pathname}?${new URLSearchParams(chosen)}`.replace(/\?$/, ''));
  const { q: _query, kind, ...filters } = chosen;
  return { query, filters, limits: kind ? { [kind]: limits[kind as Kind] } : limits, more: moreButton };
});

form.addEventListener('input', () => {
  limits = { servers: STEP, tools: STEP };
});
form.addEventListener('submit', (event) => {
  event.preventDefault();
  view.update();
});

const asked = new URLSearchParams(location.search);
for (const field of fields) {
  field.value = asked.get(field.name) ?? '';
  // A menu shows nothing when given a value that it lacks.
  field.value ||= '';
}
view.input.focus();
view.update();
