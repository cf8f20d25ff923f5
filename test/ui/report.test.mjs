import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../esbuild.mjs';
import { launchBrowser } from '../support/editor/codeServer.mjs';
import { ROOT } from '../support/editor/programs.mjs';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { HOSTILE_MARKUP, HOSTILE_NAME, hostileStore, PASSWORD } from '../support/hostileMemory.mjs';
import { writeSampleHome } from '../support/sampleHome.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';
import { sitting, waitUntil } from '../support/workbench.mjs';

/* global document, getComputedStyle, OffscreenCanvas, vscode, window */

const pictureOf = (name) => path.join(ROOT, '.cache', 'screenshots', `report-${name}.png`);

/** Runs in the page. The contrast of each piece of text is WCAG's, against the nearest background that is not transparent. */
function measureColors(body) {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const channelsOf = (color) => {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data].map((value) => value / 255);
  };
  const luminanceOf = (channels) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) =>
    sum + weight * (channels[index] <= 0.04045 ? channels[index] / 12.92 : ((channels[index] + 0.055) / 1.055) ** 2.4), 0);
  const groundOf = (element) => {
    const channels = channelsOf(getComputedStyle(element).backgroundColor);
    return channels[3] === 1 || element === body ? luminanceOf(channels) : groundOf(element.parentElement);
  };
  const faint = [...body.querySelectorAll('main *')].filter((element) => {
    const [low, high] = [groundOf(element), luminanceOf(channelsOf(getComputedStyle(element).color))].sort((one, other) => one - other);
    return [...element.childNodes].some((node) => node.nodeType === node.TEXT_NODE && node.data.trim()) && (high + 0.05) / (low + 0.05) < 4.5;
  });
  const card = getComputedStyle(body.querySelector('.agent'));
  return { isDark: groundOf(body) < 0.5, isOutlined: card.borderTopColor === card.color, faint: faint.map(({ textContent }) => textContent).slice(0, 5) };
}

const openFolds = (body) => body.querySelectorAll('details').forEach((fold) => { fold.open = true; });

async function assertTextStaysText(body) {
  const text = await body.textContent();
  for (const shown of [HOSTILE_MARKUP, HOSTILE_NAME, 'invoice\\u202efdp.exe', '[REDACTED]']) assert.ok(text.includes(shown), shown);
  for (const secret of [GITHUB_TOKEN.slice(0, 9), PASSWORD]) assert.ok(!(await body.innerHTML()).includes(secret));
  assert.equal(await body.locator('img, main script, [onerror], [onfocus]').count(), 0);
  assert.equal(await body.evaluate(() => window.attacked), undefined);
}

/** Adds to the page what a fault in escaping would, and returns the directives that stop it. */
function blockedDirectives(body) {
  return body.evaluate(() => new Promise((resolve) => {
    const blocked = new Set();
    document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => blocked.add(effectiveDirective).size === 3 && resolve([...blocked].sort()));
    setTimeout(() => resolve([...blocked].sort()), 10_000);
    const added = [['script', { textContent: 'window.attacked = 1' }], ['style', { textContent: 'main { display: none }' }], ['img', { src: 'data:,', hidden: true }]];
    document.body.append(...added.map(([tag, properties]) => Object.assign(document.createElement(tag), properties)));
  }));
}

describe('the report as a file', () => {
  let browser, address;

  async function open(options = {}) {
    const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, ...options });
    const [requests, complaints] = [[], []];
    page.on('request', (request) => requests.push(request.url())).on('console', (message) => complaints.push(message.text()));
    await page.goto(address);
    return { page, body: page.locator('body'), requests, complaints };
  }

  before(async () => {
    const place = scratch();
    const { stores, projects } = writeSampleHome(place.home);
    writeTree(stores.empty, hostileStore());
    await bundle(place.at('dist'), ['cli', 'tokenizer']);
    execFileSync(process.execPath, [place.at('dist', 'cli.js'), 'report', '--out', place.at('report.html')], { env: place.env, cwd: projects.shop });
    address = pathToFileURL(place.at('report.html')).href;
    browser = await launchBrowser();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => browser?.close());

  it('shows hostile text as text, asks for nothing, and keeps to its own policy', async () => {
    const { body, requests, complaints } = await open();
    await body.evaluate(openFolds);
    await assertTextStaysText(body);
    assert.deepEqual([requests, complaints], [[address], []]);
  });

  it('blocks a script, a style and a picture that get into it', async () => {
    assert.deepEqual(await blockedDirectives((await open()).body), ['img-src', 'script-src-elem', 'style-src-elem']);
  });

  it('works by keyboard, with the focus in sight', async () => {
    const { page } = await open();
    const focused = page.locator(':focus');
    for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
    assert.match(await focused.textContent(), /Lines that never load/);
    assert.equal(await focused.evaluate((element) => getComputedStyle(element).outlineStyle), 'solid');
    for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
    assert.equal(await focused.textContent(), 'What is cut');
    const lost = page.locator('.cut-lines').first();
    assert.equal(await lost.isVisible(), false);
    await page.keyboard.press('Space');
    assert.equal(await lost.isVisible(), true);
  });

  it('fits a narrow window, and marks Japanese as such', async () => {
    const { page, body } = await open({ viewport: { width: 300, height: 800 } });
    await body.evaluate(openFolds);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 300);
    assert.ok(await page.locator('[lang=ja]', { hasText: '未デプロイ' }).count() > 0);
  });

  for (const colorScheme of ['light', 'dark']) {
    for (const [name, preference] of Object.entries({ plain: {}, contrast: { contrast: 'more' }, forced: { forcedColors: 'active' } })) {
      it(`is legible in ${colorScheme}, ${name}`, async () => {
        const { page, body } = await open({ colorScheme, ...preference });
        await page.screenshot({ path: pictureOf(`file-${colorScheme}-${name}`), fullPage: true });
        assert.deepEqual(await body.evaluate(measureColors), { isDark: colorScheme === 'dark', isOutlined: name !== 'plain', faint: [] });
      });
    }
  }
});

describe('the report in the editor', function suite() {
  let editor, report, body;
  const index = () => path.join(editor.sample.stores.shop, 'MEMORY.md');
  const button = (name) => report.getByRole('button', { name, exact: true });
  const closeLastTab = () => editor.page.locator('.tab .codicon-close').last().click();
  const tabs = () => editor.page.locator('.tab .label-name').allTextContents();

  /** The page can get the editor's API only once, but the script's own handle on it is a global. */
  const post = (messages) => body.evaluate((_body, all) => all.forEach((message) => vscode.postMessage(message)), messages);

  sitting(this, { prepare: ({ stores }) => writeTree(stores.empty, hostileStore()) }, async (opened) => {
    editor = opened;
    report = editor.page.frameLocator('iframe.webview').frameLocator('#active-frame');
    body = report.locator('body');
    await editor.runCommand('Memory Lens: Show Report');
    await report.getByRole('heading', { name: 'Reindex shop' }).waitFor();
  });

  it('follows the theme', async () => {
    const themes = { dark: 'body.vscode-dark', light: 'body.vscode-light', highContrast: 'body.vscode-high-contrast' };
    for (const [theme, selector] of Object.entries(themes)) {
      await editor.setTheme(theme);
      await report.locator(selector).waitFor();
      await editor.screenshot(pictureOf(`editor-${theme}`));
      assert.deepEqual(await body.evaluate(measureColors), { isDark: theme !== 'light', isOutlined: theme === 'highContrast', faint: [] });
    }
    await editor.setTheme('dark');
  });

  it('shows hostile text as text, under its policy', async () => {
    await assertTextStaysText(body);
    assert.deepEqual(await blockedDirectives(body), ['img-src', 'script-src-elem', 'style-src-elem']);
  });

  it('ignores messages that are not its own keys, and opens the cut by keyboard', async () => {
    const other = path.join(editor.sample.projects.shop, 'README.md');
    await post([{ kind: 'place', place: { path: other } }, other, 0, '0', 'toString', '__proto__', null, ['refresh']]);
    await button('2 entries never load').press('Enter');
    await editor.page.locator('.statusbar-item', { hasText: 'Ln 201, Col 1' }).waitFor();
    assert.deepEqual(await tabs(), ['Memory Report', 'MEMORY.md']);
    await waitUntil(() => button('2 entries never load').evaluate((link) => Math.abs(link.getBoundingClientRect().top / window.innerHeight - 0.5) < 0.5));
    await editor.screenshot(pictureOf('editor-beside'));
    await closeLastTab();
  });

  it('previews an action, applies it, and draws itself again with its folds as they were', async () => {
    const before = readFileSync(index(), 'utf8');
    await report.locator('#notes summary').first().click();
    await button('Preview: Reindex shop').click();
    await editor.page.locator('.tab', { hasText: '(preview)' }).waitFor();
    assert.equal(readFileSync(index(), 'utf8'), before);
    await editor.applyReview();
    await report.getByText('Indexes cut: 1 of 7').waitFor();
    assert.ok(readFileSync(index(), 'utf8').length < before.length);
    assert.equal(await button('Preview: Reindex shop').count(), 0);
    await report.locator('#notes details[open]').waitFor();
  });

  it('says when an instruction file has changed', async () => {
    assert.equal(await report.getByRole('status').getByRole('button').isVisible(), false);
    writeTree(editor.sample.projects.shop, { 'CLAUDE.local.md': '- Keep the till open.\n' });
    await report.getByRole('status').getByRole('button').click();
    await button('CLAUDE.local.md').first().waitFor();
  });

  it('says when memory has changed, and takes no key of the page before a refresh', async () => {
    const oldKey = await button('CLAUDE.md').first().getAttribute('data-target');
    writeTree(editor.sample.stores.shop, { 'gift-wrap.md': '---\nstatus: partial\n---\n\nGift wrap is not deployed yet.\n' });
    await report.getByRole('status').getByRole('button').click();
    await report.getByText('Gift wrap is not deployed yet.').waitFor({ state: 'attached' });
    assert.equal(await report.getByRole('status').getByRole('button').isVisible(), false);
    await post([oldKey]);
    await button('memory_summary.md').first().click();
    await editor.page.locator('.tab', { hasText: 'memory_summary.md' }).waitFor();
    assert.deepEqual(await tabs(), ['Memory Report', 'memory_summary.md']);
    await closeLastTab();
  });

  it('reports on one store from its row, and saves that as a file', async () => {
    await editor.menu('09_開発・アーカイブ', 'Show Report');
    await report.locator('header', { hasText: '09_開発・アーカイブ' }).waitFor();
    await editor.screenshot(pictureOf('editor-one-store'));
    await button('Save as HTML…').click();
    await editor.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const saved = path.join(editor.place.home, 'memory-report.html');
    await waitUntil(() => existsSync(saved));
    assert.match(readFileSync(saved, 'utf8'), /全文検索/);
    assert.doesNotMatch(readFileSync(saved, 'utf8'), /<script|tidetable/);
  });
});
