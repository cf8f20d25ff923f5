/**
 * Runs in the editor's webview only. It sends nothing but the key of the button that was pressed, and keeps the reader's
 * place when the page is drawn again, or narrowed by a file that opens beside it. The one message that it takes says
 * that the page is out of date.
 */
export const SCRIPT = `
const vscode = acquireVsCodeApi();
const folds = [...document.querySelectorAll('details')];
const { opened = [], scrolled = 0 } = vscode.getState() ?? {};
for (const fold of folds) fold.open = opened.includes(fold.dataset.fold);
scrollTo(0, scrolled);
const remember = () => vscode.setState({ opened: folds.filter((fold) => fold.open).map((fold) => fold.dataset.fold), scrolled: scrollY });
addEventListener('scroll', remember);
addEventListener('toggle', remember, true);
let pressed;
addEventListener('click', ({ target }) => {
  pressed = target.closest('[data-target]');
  if (pressed) vscode.postMessage(pressed.dataset.target);
});
addEventListener('wheel', () => (pressed = undefined));
addEventListener('resize', () => {
  pressed?.scrollIntoView({ block: 'center' });
  pressed = undefined;
});
addEventListener('message', ({ data }) => {
  if (data === 'outdated') document.querySelector('.outdated').hidden = false;
});
`;
