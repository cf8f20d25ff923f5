import { createRequire } from 'node:module';
import { build } from 'esbuild';

/** An esbuild plugin that runs each `*.precomputed.ts` during the build, and bundles the values that it exports in place of its code. */
export function precompute(options) {
  const modules = new Map();

  async function evaluate(path) {
    const { outputFiles } = await build({ ...options, entryPoints: [path], write: false });
    const module = {};
    Function('module', 'require', outputFiles[0].text)(module, createRequire(path));
    return { contents: Object.entries(module.exports).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`).join('\n') };
  }

  return {
    name: 'precompute',
    setup(bundler) {
      bundler.onLoad({ filter: /\.precomputed\.ts$/ }, ({ path }) => {
        if (!modules.has(path)) modules.set(path, evaluate(path));
        return modules.get(path);
      });
    },
  };
}
