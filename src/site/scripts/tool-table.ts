import { counted } from '../../explain/count.ts';

const collator = new Intl.Collator('en', { numeric: true });

function valueAt(row: HTMLTableRowElement, column: number): string {
  const cell = row.cells[column];
  return cell?.dataset.value ?? cell?.textContent ?? '';
}

function enhance(root: Element): void {
  const [query, category] = [root.querySelector('input'), root.querySelector('select')];
  const [body, status] = [root.querySelector('tbody'), root.querySelector('[role="status"]')];
  if (!query || !category || !body || !status) return;
  const rows = [...body.rows];
  const headers = [...root.querySelectorAll<HTMLTableCellElement>('thead th')];

  root.addEventListener('input', () => {
    const words = query.value.toLowerCase().split(/[\s_-]+/);
    for (const row of rows) {
      const name = valueAt(row, 0).toLowerCase();
      const inCategory = category.value === '' || row.dataset.category === category.value;
      row.hidden = !inCategory || !words.every((word) => name.includes(word));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    status.textContent = shown === rows.length ? '' : `Showing ${shown} of ${counted(rows.length, 'tool')}.`;
  });

  for (const header of headers) {
    header.addEventListener('click', () => {
      const direction = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
      for (const other of headers) other.removeAttribute('aria-sort');
      header.setAttribute('aria-sort', direction === 1 ? 'ascending' : 'descending');
      const column = header.cellIndex;
      body.append(...rows.toSorted((a, b) => direction * collator.compare(valueAt(a, column), valueAt(b, column))));
    });
  }
}

document.querySelectorAll('[data-tool-table]').forEach(enhance);
