import { readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { SHOP_INDEX } from './sample/shop.mjs';
import { writeTree } from './scratch.mjs';

const DAY_MS = 86_400_000;
const CODEX_FIXTURE = fileURLToPath(new URL('../fixtures/codex/sample-store', import.meta.url));
const REPOSITORY = { '.git/HEAD': 'ref: refs/heads/main\n', '.git/objects': { folder: true }, '.git/refs': { folder: true } };

const PROJECT_FILES = {
  shop: {
    'CLAUDE.md': '# Shop\n\nAn online shop with a Django back end.\n\n## Rules\n\n- Run `make test` before every commit.\n',
    'README.md': '# Shop\n\nRelease notes are no memory: commit 3f9a2c1, 48 tests PASS.\n',
    'settings.py': 'DEBUG = False\n',
    '.claude/agents/code-reviewer.md': '---\nname: code-reviewer\ndescription: Reviews diffs\nmemory: project\n---\n\nReview the diff.\n',
  },
  archive: { 'CLAUDE.md': '# 開発アーカイブ\n\n過去の資料を検索できるようにする社内ツール。\n' },
  tidetable: { 'AGENTS.md': '# tidetable\n\nA tide-forecast API.\n\n## Rules\n\n- Format with `uv run ruff format`.\n' },
  harbor: { 'README.md': '# harbor-site\n' },
};

/** Each store's index, line by line: a string as it is, and a note as its entry. */
const INDEXES = {
  shop: SHOP_INDEX,
  archive: [
    '# 開発アーカイブのメモ',
    {
      file: 'search-index', title: '全文検索', hook: 'commit 8c41d7e で形態素解析に切り替え、未デプロイ', type: 'project', status: 'undeployed_at_capture',
      days: 52, body: '全文検索は形態素解析で索引を作る。\n\n- commit 8c41d7e で切り替え\n- テスト３２件PASS、本番は未デプロイ',
    },
    {
      file: 'keep-originals', title: '原本の扱い', hook: '原本のPDFは絶対に上書きしない', type: 'feedback', status: 'rule', days: 120,
      body: '原本のPDFは絶対に上書きしない。\n\n**Why:** 再スキャンできない資料がある。',
    },
    { file: '文字コード', title: '文字コード', hook: '古い資料は Shift_JIS', type: 'reference', days: 200, body: '古い資料は Shift_JIS で、取り込み時に変換される。' },
  ],
  tidetable: [
    {
      file: 'utc-storage', title: 'Times', hook: 'always store tide times in UTC', type: 'feedback', days: 9,
      body: 'Always store tide times in UTC.\n\n**Why:** local times repeat when the clocks go back.',
    },
  ],
  oldName: [
    { file: 'image-sizes', title: 'Image sizes', hook: 'thumbnails are square', type: 'project', days: 320, body: 'Thumbnails are cropped square at upload.' },
  ],
  subagent: [
    { file: 'money-types', title: 'Money', hook: 'prices are integers of the smallest unit', type: 'project', days: 17, body: 'A float in a price has been a bug every time.' },
  ],
};

function writeAged(folder, name, text, days) {
  writeTree(folder, { [name]: text });
  const time = new Date(Date.now() - days * DAY_MS);
  utimesSync(path.join(folder, name), time, time);
}

function writeStore(folder, lines) {
  const notes = lines.filter((line) => typeof line !== 'string');
  for (const { file, title, type, status, days, body } of notes) {
    const fields = [`name: ${file}`, `description: ${title}`, 'metadata:', `  type: ${type}`, ...(status ? [`  status: ${status}`] : [])];
    writeAged(folder, `${file}.md`, `---\n${fields.join('\n')}\n---\n\n${body}\n`, days);
  }
  const index = lines.map((line) => (typeof line === 'string' ? line : `- [${line.title}](${line.file}.md) — ${line.hook}`));
  writeAged(folder, 'MEMORY.md', `${index.join('\n')}\n`, Math.min(...notes.map(({ days }) => days)));
}

function writeCodexStore(folder, home) {
  for (const name of readdirSync(CODEX_FIXTURE, { recursive: true })) {
    const source = path.join(CODEX_FIXTURE, name);
    if (!statSync(source).isFile()) continue;
    writeAged(folder, name, readFileSync(source, 'utf8').replace(/\/home\/dev\/([\w./-]+)/g, (_whole, rest) => path.join(home, rest)), 8);
  }
}

/** Where the sample's projects and stores lie in `home`. `tidetable` has only an AGENTS.md, and `oldName` no longer exists. */
export function samplePaths(home) {
  const names = { shop: 'shop', archive: '09_開発・アーカイブ', tidetable: 'tidetable', harbor: 'harbor-site', oldName: 'old-name' };
  const projects = Object.fromEntries(Object.entries(names).map(([key, name]) => [key, path.join(home, 'code', name)]));
  const storeOf = (project) => path.join(home, '.claude', 'projects', project.replace(/[^A-Za-z0-9]/g, '-'), 'memory');
  const stores = {
    shop: storeOf(projects.shop),
    archive: storeOf(projects.archive),
    tidetable: storeOf(projects.tidetable),
    oldName: storeOf(projects.oldName),
    empty: storeOf(projects.harbor),
    subagent: path.join(projects.shop, '.claude', 'agent-memory', 'code-reviewer'),
    codex: path.join(home, '.codex', 'memories'),
  };
  return { home, projects, stores };
}

/** Fills a scratch home with invented projects and both agents' memory of them, and returns `samplePaths(home)`. */
export function writeSampleHome(home) {
  const sample = samplePaths(home);
  const { projects, stores } = sample;
  for (const [key, files] of Object.entries(PROJECT_FILES)) writeTree(projects[key], { ...REPOSITORY, ...files });
  for (const [key, lines] of Object.entries(INDEXES)) writeStore(stores[key], lines);
  writeCodexStore(stores.codex, home);
  writeTree(home, {
    [stores.empty]: { folder: true },
    '.claude.json': JSON.stringify({ projects: Object.fromEntries(Object.values(projects).map((folder) => [folder, {}])) }, null, 2),
    '.claude/CLAUDE.md': '# Preferences\n\n- Answer in the language of the question.\n',
    '.codex/config.toml': '[features]\nmemories = true\n',
    '.codex/AGENTS.md': '# Preferences\n\n- Name the commands that you ran.\n',
  });
  return sample;
}
