/** The classes have the hues of their marks in the editor's gutter. */
const LIGHT = `
  --muted: #59636e; --lost: #c4242f; --warned: #8a5a00; --saves: #17722f;
  --instructions: #1b8f8a; --memory: #2f74e0; --crowded: #d08a14; --rule: #8957e5; --history: #848d97;`;

const DARK = `
  --muted: #a3abb5; --lost: #ff8880; --warned: #e3b341; --saves: #56d364;
  --instructions: #3cc0b8; --memory: #539bf5; --crowded: #d9a032; --rule: #ab7df8; --history: #7d8590;`;

const CONTRAST = '--muted: var(--text); --edge: var(--text); --outline: var(--text); --card: transparent; --track: transparent;';

const DERIVED = `
  --card: color-mix(in srgb, var(--text) 4%, var(--ground)); --edge: color-mix(in srgb, var(--text) 15%, var(--ground));
  --track: color-mix(in srgb, var(--text) 11%, var(--ground)); --outline: transparent;`;

/** The file follows the browser's preferences. */
export const FILE_COLORS = `
:root { color-scheme: light dark; }
body { --ground: #fff; --text: #1f2328; --link: #0b62d0; --focus: var(--link); ${LIGHT} ${DERIVED}
  --font: system-ui, "Segoe UI", "Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP", sans-serif; font-size: 14px; }
@media (prefers-color-scheme: dark) { body { --ground: #16181d; --text: #e6e8eb; --link: #6cb0ff; ${DARK} } }
@media (prefers-contrast: more), (forced-colors: active) { body { ${CONTRAST} } }
@media (forced-colors: active) { body { --ground: Canvas; --text: CanvasText; --focus: Highlight; } }`;

/** The webview follows the editor's theme, which it is told through variables and a class on the body. */
export const EDITOR_COLORS = `
body { --ground: var(--vscode-editor-background); --text: var(--vscode-foreground); --link: var(--vscode-textLink-foreground);
  --focus: var(--vscode-focusBorder); ${LIGHT} ${DERIVED} --font: var(--vscode-font-family); font-size: var(--vscode-font-size); }
body.vscode-dark, body.vscode-high-contrast:not(.vscode-high-contrast-light) { ${DARK} }
body.vscode-high-contrast, body.vscode-high-contrast:not(.vscode-high-contrast-light) { ${CONTRAST} }
button:not(.link) { padding: .35em 1em; border: 1px solid var(--vscode-button-border, var(--edge)); border-radius: 4px; background: none; white-space: nowrap; }
button:not(.link):hover { background: var(--vscode-toolbar-hoverBackground); }
button.primary { color: var(--vscode-button-foreground); background: var(--vscode-button-background); }
button.primary:hover { background: var(--vscode-button-hoverBackground); }`;
