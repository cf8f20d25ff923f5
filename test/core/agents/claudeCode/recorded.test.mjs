import assert from 'node:assert/strict';
import { claudeCode } from '../../../../src/core/agents/claudeCode/index.ts';
import { slugOf } from '../../../../src/core/agents/claudeCode/storeLocation.ts';
import { parseDocument } from '../../../../src/core/document/document.ts';
import { CORNERS, expectedOf } from '../../../support/claudeCorners.mjs';
import { buildLayout, needsOf, recordedCases, recordedText } from '../../../support/recordedLayout.mjs';
import { hostWith, PROJECT, STORE } from '../../../support/ruleTester.mjs';
import { itWith } from '../../../support/system.mjs';

describe('Claude Code, as recorded', () => {
  describe('the cut', () => {
    for (const { name, content, loaded, truncated, lastLoadedLine, partialLine, warning } of recordedCases('cut')) {
      it(name, () => {
        const text = recordedText(content);
        const [index] = claudeCode.loadContext(hostWith({ 'MEMORY.md': text }), PROJECT).files;
        assert.deepEqual([index !== undefined, index?.truncated ?? false, index?.lastLoadedLine ?? 0], [loaded, truncated, lastLoadedLine]);
        const budget = claudeCode.budgetOf(STORE, parseDocument(text.replace(/^\ufeff/, ''), text.startsWith('\ufeff')));
        assert.equal(budget.loadedText, index?.text ?? '');
        if (partialLine) assert.equal(budget.loadedText.length, partialLine.loadedUnits);
        if (warning?.countedLines) assert.equal(budget.lines.used, warning.countedLines);
      });
    }
  });

  it('names every folder under projects/', () => {
    for (const { path, folder } of recordedCases('slug')) assert.equal(slugOf(path), folder);
  });

  describe('corners', () => {
    for (const corner of CORNERS) {
      itWith(...needsOf(corner))(corner.name, () => {
        const place = buildLayout(corner);
        const { files, memoryDir } = claudeCode.loadContext(place.host, place.cwd);
        const paths = files.filter(({ role }) => role === 'instructions').map(({ path }) => path);
        assert.deepEqual({ paths, memoryDir, hasIndex: paths.length < files.length }, expectedOf(corner, place));
      });
    }
  });

  describe('layouts', () => {
    for (const layout of recordedCases('layout').filter(({ args }) => !args)) {
      itWith(...needsOf(layout))(layout.name, () => {
        const { host, cwd, at, expand } = buildLayout(layout);
        const absolute = (path) => (path === null ? undefined : at(expand(path)));
        const ordered = (paths) => (layout.unordered ? paths.toSorted() : paths);
        const { files, memoryDir } = claudeCode.loadContext(host, cwd);
        const instructions = files.filter(({ role }) => role === 'instructions');
        const index = files.find(({ role }) => role === 'memory');
        assert.deepEqual(ordered(instructions.map(({ path }) => path)), ordered(layout.loaded.map(absolute)));
        assert.equal(memoryDir, absolute(layout.memoryDir));
        assert.equal(index?.path, absolute(layout.memoryIndex));
        if (layout.loadedText) assert.deepEqual(instructions.map(({ text }) => text), layout.loadedText);
        if (layout.memoryText) assert.equal(index.text, layout.memoryText);
      });
    }
  });
});
