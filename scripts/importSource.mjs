import { createRequire } from 'node:module';
import { build } from 'esbuild';

/** Runs a TypeScript file of the source during the build, and gives its exports. */
export async function importSource(options, path) {
  const { outputFiles } = await build({ ...options, entryPoints: [path], write: false });
  const module = {};
  Function('module', 'require', outputFiles[0].text)(module, createRequire(path));
  return module.exports;
}
