import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { ROOT } from './editor/programs.mjs';

export const readJson = (file) => JSON.parse(readFileSync(path.join(ROOT, file), 'utf8'));

/** Every call of `l10n.t` in src/, as `{ file, text, values }`. Each is undefined where the source does not spell it out. */
export function translatedStrings() {
  const found = [];
  for (const file of readdirSync(path.join(ROOT, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts')).sort()) {
    const source = ts.createSourceFile(file, readFileSync(path.join(ROOT, 'src', file), 'utf8'), ts.ScriptTarget.Latest);
    (function visit(node) {
      if (ts.isCallExpression(node) && /^(?:vscode\.)?l10n\.t$/.test(node.expression.getText(source))) {
        const [message, ...values] = node.arguments;
        found.push({ file, text: ts.isStringLiteralLike(message) ? message.text : undefined, values: values.some(ts.isSpreadElement) ? undefined : values.length });
      }
      ts.forEachChild(node, visit);
    })(source);
  }
  return found;
}
