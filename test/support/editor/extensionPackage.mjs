import { cpSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { bundle } from '../../../esbuild.mjs';
import { scratch } from '../scratch.mjs';
import { ROOT } from './programs.mjs';

const STATIC_PARTS = /^(package\.json|package\.nls.*|\.vscodeignore|README.*|CHANGELOG\.md|LICENSE|media|l10n|docs)$/;
const MAX_VSIX_BYTES = 2_000_000;

/** Builds the extension into a folder of its own, so that runs at the same time never share a file. */
export async function stageExtension(folder) {
  for (const name of readdirSync(ROOT).filter((entry) => STATIC_PARTS.test(entry))) {
    cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  }
  await bundle(path.join(folder, 'dist'), ['extension', 'hook', 'hookChecks', 'tokenizer']);
}

export async function packageExtension(packagePath) {
  const cwd = scratch().at('extension');
  await stageExtension(cwd);
  const { createVSIX } = await import('@vscode/vsce');
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });
  const { size } = statSync(packagePath);
  if (size > MAX_VSIX_BYTES) throw new Error(`${packagePath} holds ${size} bytes, and the limit is ${MAX_VSIX_BYTES}. See .vscodeignore.`);
  return packagePath;
}
