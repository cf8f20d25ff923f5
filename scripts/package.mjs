import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ensureDependencies, ROOT } from './dependencies.mjs';

ensureDependencies();
const { packageExtension } = await import('../test/support/editor/extensionPackage.mjs');
const { name, version } = JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
const vsix = await packageExtension(path.join(ROOT, `${name}-${version}.vsix`));
console.log(`Install it with: code --install-extension ${path.basename(vsix)}`);
