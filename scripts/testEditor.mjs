import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { runTests } from '@vscode/test-electron';
import { launchBrowser, PATIENCE_MS, startCodeServer, writeUserSettings } from '../test/support/editor/codeServer.mjs';
import { desktopArguments, desktopEnv, findDesktopEditor } from '../test/support/editor/desktop.mjs';
import { stageExtension } from '../test/support/editor/extensionPackage.mjs';
import { ensureBrowser, ensureCodeServer } from '../test/support/editor/programs.mjs';
import { bundleSuite } from '../test/support/editor/suite.mjs';
import { writeSampleHome } from '../test/support/sampleHome.mjs';
import { scratch } from '../test/support/scratch.mjs';
import { selectTests } from './testFiles.mjs';

const SILENCE_LIMIT_MS = 300_000;

const place = scratch();
const workspace = writeSampleHome(place.home).projects.shop;
const extensionDevelopmentPath = place.at('extension');
// Inside the extension's folder, the suite is handed the same `vscode` object as the extension.
const extensionTestsPath = place.at('extension', 'suite.js');
const reportFile = place.at('report.txt');

async function runOnDesktop(vscodeExecutablePath) {
  const launchArgs = [workspace, ...desktopArguments(place)];
  await runTests({ vscodeExecutablePath, extensionDevelopmentPath, extensionTestsPath, launchArgs, extensionTestsEnv: desktopEnv(place) });
}

async function runInCodeServer() {
  const browser = await launchBrowser();
  const server = await startCodeServer(place);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    let finish;
    const finished = new Promise((resolve) => { finish = resolve; });
    await page.exposeFunction('codeAutomationLog', (kind, args) => {
      // Until the tests begin, the console holds only the workbench's chatter about its start.
      if (kind === 'error' || statSync(reportFile).size > 0) console.log(...args);
    });
    await page.exposeFunction('codeAutomationExit', finish);
    page.on('crash', () => finish('a browser crash'));
    const payload = Object.entries({ extensionDevelopmentPath, extensionTestsPath })
      .map(([key, file]) => [key, `vscode-remote://${server.address}${encodeURI(file)}`]);
    const query = `folder=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    await page.goto(`http://${server.address}/?${query}`, { timeout: PATIENCE_MS });
    const status = await Promise.race([finished, server.exited.then(() => 'the loss of its server')]);
    if (status !== 0) throw new Error(`The editor ended with ${status}.`);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Prints the report as it grows, and gives up on an editor that has gone quiet. The returned function ends that and gives the text. */
function followReport() {
  let [printed, grewAt] = [0, Date.now()];
  function flush() {
    const report = readFileSync(reportFile);
    process.stdout.write(report.subarray(printed));
    if (report.length > printed) [printed, grewAt] = [report.length, Date.now()];
    return report.toString();
  }
  const timer = setInterval(() => {
    flush();
    if (Date.now() - grewAt < SILENCE_LIMIT_MS) return;
    console.error('The editor has reported nothing for five minutes.');
    process.exit(1);
  }, 200);
  return () => {
    clearInterval(timer);
    return flush();
  };
}

await stageExtension(extensionDevelopmentPath);
await bundleSuite({ ...selectTests('editor'), reportFile, outfile: extensionTestsPath });
writeUserSettings(place);
writeFileSync(reportFile, '');

const { executable, obstacle } = await findDesktopEditor();
if (obstacle) {
  console.warn(`NOTE: Desktop VS Code is not used, because ${obstacle}. The same suite runs in code-server.`);
  ensureCodeServer();
  ensureBrowser();
}
const endReport = followReport();
const failure = await (executable ? runOnDesktop(executable) : runInCodeServer()).catch((error) => error);
const ranTests = /^ {2}[1-9]\d* passing/m.test(endReport());
if (failure || !ranTests) {
  console.error(failure?.message ?? 'No editor test ran.');
  process.exitCode = 1;
}
