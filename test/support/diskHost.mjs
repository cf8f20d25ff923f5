import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { createNodeHost } from '../../src/node/nodeHost.ts';

/** The real disk, seen from a scratch home and with none of the machine's environment. */
export function diskHost({ home }, env = {}) {
  return { ...createNodeHost({ mayRunGit: () => false }), home, env };
}

/** Everything under a folder but the product's own data, in a form that `deepEqual` can compare. */
export function treeOf(folder, prefix = '') {
  return Object.fromEntries(readdirSync(folder).filter((name) => name !== '.memory-lens').sort().flatMap((name) => {
    const file = path.join(folder, name);
    const stats = lstatSync(file);
    if (stats.isDirectory()) return [[prefix + name, 'folder'], ...Object.entries(treeOf(file, `${prefix}${name}/`))];
    if (stats.isSymbolicLink()) return [[prefix + name, { link: readlinkSync(file) }]];
    return [[prefix + name, { content: readFileSync(file, 'latin1'), mode: stats.mode & 0o777 }]];
  }));
}
