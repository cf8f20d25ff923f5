import assert from 'node:assert/strict';
import { opendirSync } from 'node:fs';
import path from 'node:path';
import { agents } from '../../src/core/agents/index.ts';
import { overlayHost } from '../../src/core/overlayHost.ts';
import { diskHost } from '../support/diskHost.mjs';
import { scratch } from '../support/scratch.mjs';

describe('the real disk', () => {
  it('gives Claude Code its rules in the order of the folder, not of their names', async () => {
    const names = Array.from({ length: 30 }, (_, number) => `${(number * 7) % 30}.md`);
    const place = scratch(Object.fromEntries(names.map((name) => [`shop/.claude/rules/${name}`, 'A rule'])));
    const onDisk = [];
    for await (const { name } of opendirSync(place.at('shop/.claude/rules'))) onDisk.push(name);
    for (const host of [diskHost(place), overlayHost(diskHost(place), new Map([[place.at('other.md'), Buffer.from('x')]]))]) {
      assert.deepEqual(agents.claude.loadContext(host, place.at('shop')).files.map((file) => path.basename(file.path)), onDisk);
    }
  });
});
