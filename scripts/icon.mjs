import { readFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../test/support/editor/codeServer.mjs';
import { ROOT } from './dependencies.mjs';

// The Marketplace takes no SVG, so media/icon.svg is rendered to a PNG.
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
await page.setContent(`<body style="margin: 0">${readFileSync(path.join(ROOT, 'media', 'icon.svg'), 'utf8')}`);
await page.screenshot({ path: path.join(ROOT, 'media', 'icon.png'), omitBackground: true });
await browser.close();
