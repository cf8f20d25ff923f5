import { readdirSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../test/support/editor/programs.mjs';

/** The `[FILE…] [--grep PATTERN]` of a test script. With no FILE, every test under test/`suite`. */
export function selectTests(suite) {
  const { values, positionals } = parseArgs({ options: { grep: { type: 'string', short: 'g' } }, allowPositionals: true });
  const folder = path.join(ROOT, 'test', suite);
  const everyTest = () => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.test.mjs')).sort();
  const files = positionals.length > 0 ? positionals.map((file) => path.resolve(file)) : everyTest().map((name) => path.join(folder, name));
  if (files.length === 0) throw new Error(`There are no tests in ${folder}.`);
  return { files, grep: values.grep };
}
