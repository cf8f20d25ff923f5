import { appendFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { format } from 'node:util';

/** Runs inside the extension host. The report goes to a file, because editors differ in what they do with the console. */
export async function runSuite({ grep, reportFile, mochaPath }, defineTests) {
  const loaded = createRequire(mochaPath)(mochaPath);
  const Mocha = loaded.default ?? loaded;
  const print = (...args) => appendFileSync(reportFile, `${format(...args)}\n`);
  Mocha.reporters.Base.consoleLog = print;
  const mocha = new Mocha({ reporter: 'spec', color: false, timeout: 90_000, slow: 10_000, grep, failZero: true });
  mocha.suite.emit('pre-require', globalThis, 'suite', mocha);
  try {
    defineTests();
  } catch (error) {
    print(error);
    throw error;
  }
  const failures = await new Promise((resolve) => mocha.run(resolve).on('fail', (_test, error) => print(error.message)));
  if (failures > 0) throw new Error('The editor suite failed, or held no tests.');
}
