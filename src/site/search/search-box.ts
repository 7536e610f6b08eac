import { attachSearch } from './view.ts';

const LIMIT = 5;

for (const form of document.querySelectorAll<HTMLFormElement>('form.search-box')) {
  const { input, results } = attachSearch(form, (query) => ({
    query,
    filters: {},
    limits: { servers: LIMIT, tools: LIMIT },
    more: (kind) =>
      Object.assign(document.createElement('a'), {
        className: 'search-more',
        href: `${form.action}?${new URLSearchParams({ q: query, kind })}`,
        textContent: `More ${kind}`,
      }),
  }));

  const closeOnLeaving = ({ target }: Event): void => {
    results.hidden = !form.contains(target as Node);
  };
  document.addEventListener('focusin', closeOnLeaving);
  document.addEventListener('pointerdown', closeOnLeaving);
  form.addEventListener('input', closeOnLeaving);
  input.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowDown') results.hidden = false;
  });
  form.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || results.hidden) return;
    // Escape would also empty the input; a second press does that.
    event.preventDefault();
    input.focus();
    results.hidden = true;
  });
}
