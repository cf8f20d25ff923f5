import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { codex } from '../../../../src/core/agents/codex/index.ts';
import { createNodeHost } from '../../../../src/node/nodeHost.ts';
import { joinedInstructions } from '../../../support/agents/codexText.mjs';
import { scratch } from '../../../support/scratch.mjs';
import { itWith, slashed } from '../../../support/system.mjs';

const { version, cases } = JSON.parse(readFileSync(new URL('../../../fixtures/codex/cases.json', import.meta.url), 'utf8'));

const bytesOf = ({ hex, text, repeat }) => (hex ? Buffer.from(hex, 'hex') : Buffer.from(text.repeat(repeat)));

function contentOf(value, fill) {
  if (typeof value === 'string') return fill(value);
  if (Array.isArray(value)) return Buffer.concat(value.map(bytesOf));
  return value.dir ? { folder: true } : { link: fill(value.symlink) };
}

const needsOf = (files = {}) => (Object.values(files).some(({ symlink }) => symlink) ? ['links'] : []);
const digestOf = (text) => text && { bytes: Buffer.byteLength(text), sha256: createHash('sha256').update(text).digest('hex') };

describe(`Sessions recorded on Codex ${version}`, () => {
  it('are of the version that the adapter names', () => assert.equal(codex.measuredVersion, version));

  for (const { name, files, config, cwd, env = {}, recorded } of cases.filter(({ args }) => !args)) {
    itWith(...needsOf(files))(name, () => {
      const place = scratch();
      const fill = (text) => text.replaceAll('{{ROOT}}', slashed(place.root));
      const tree = Object.entries({ ...files, 'home/.codex/config.toml': config }).map(([file, value]) => [file, contentOf(value, fill)]);
      place.write(Object.fromEntries(tree));
      place.write({ [cwd]: { folder: true } });
      const host = { ...createNodeHost({ mayRunGit: () => false }), home: place.home, env: JSON.parse(fill(JSON.stringify(env))) };

      const context = codex.loadContext(host, place.at(cwd));
      const expected = [...recorded.agents ?? [], ...recorded.memory ? [recorded.memory] : []];
      assert.deepEqual(
        context.files.map(({ path, loadedBytes }) => [path, loadedBytes]),
        expected.map(({ file, ranges }) => [place.at(file), ranges]),
      );
      assert.deepEqual(digestOf(joinedInstructions(context, codex.userFile(host))), recorded.agentsText);
      assert.deepEqual(digestOf(context.files.find(({ role }) => role === 'memory')?.text), recorded.memoryText);
      assert.equal(context.problems.length, recorded.error ? 1 : 0);
    });
  }
});
