const CONFIRMATION_MS = 2000;

async function copy(button: HTMLElement, block: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(block.textContent ?? '');
    button.textContent = 'Copied';
  } catch {
    // There is no clipboard over plain HTTP, and a browser may refuse it: leave the text ready for Ctrl+C.
    getSelection()?.selectAllChildren(block);
    button.textContent = 'Selected';
  }
  setTimeout(() => {
    button.textContent = 'Copy';
  }, CONFIRMATION_MS);
}

document.addEventListener('click', ({ target }) => {
  const button = target instanceof Element ? target.closest<HTMLElement>('[data-copy]') : null;
  const block = button?.closest('.code')?.querySelector('pre');
  if (button && block) void copy(button, block);
});
