/**
 * Runs in the editor's webview only. It sends nothing but the key of the button that was pressed, and keeps the reader's
 * place when the page is drawn again. The one message that it takes says that the page is out of date.
 */
export const SCRIPT = `
const editor = acquireVsCodeApi();
const folds = [...document.querySelectorAll('details')];
const { opened = [], top = 0 } = editor.getState() ?? {};
for (const fold of folds) fold.open = opened.includes(fold.dataset.fold);
scrollTo(0, top);
const remember = () => editor.setState({ opened: folds.filter((fold) => fold.open).map((fold) => fold.dataset.fold), top: scrollY });
addEventListener('scroll', remember);
addEventListener('toggle', remember, true);
addEventListener('click', ({ target }) => {
  const key = target.closest('[data-target]')?.dataset.target;
  if (key) editor.postMessage(key);
});
addEventListener('message', ({ data }) => {
  if (data === 'outdated') document.querySelector('.outdated').hidden = false;
});
`;
