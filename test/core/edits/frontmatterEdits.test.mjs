import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseDocument } from '../../../src/core/document/document.ts';
import { yamlOf } from '../../../src/core/document/frontmatter.ts';
import { checkedFieldEdits, setFieldEdits } from '../../../src/core/edits/frontmatterEdits.ts';
import { applyEdits } from '../../../src/core/edits/textEdit.ts';

const set = (text, name, value) => applyEdits(text, setFieldEdits(parseDocument(text), name, value));

const CASES = {
  'replaces a flat value and keeps its comment': ['status: rule # 要確認\nx: 1', 'status: partial # 要確認\nx: 1'],
  'keeps the comment after any value': ['status: 未デプロイ まだ # 承認待ち', 'status: partial # 承認待ち'],
  'replaces a nested value': ['metadata:\n    status: "rule"\n    x: 1', 'metadata:\n    status: partial\n    x: 1'],
  'fills in a blank value': ['status:\nx: 1', 'status: partial\nx: 1'],
  'replaces a block value': ['status: >\n  rule\nx: 1', 'status: partial\nx: 1'],
  'sets both copies': ['status: a\nmetadata:\n  status: b', 'status: partial\nmetadata:\n  status: partial'],
  'situation 6: adds under metadata and keeps unknown keys': ['metadata:\n  odd: 🙂\n# c\nx: 1', 'metadata:\n  odd: 🙂\n  status: partial\n# c\nx: 1'],
  'adds to flat fields': ['name: a', 'name: a\nstatus: partial'],
  'works in invalid YAML': ['description: a: b\nstatus: rule\nstray words', 'description: a: b\nstatus: partial\nstray words'],
  'replaces the value of a key in quotes': ['"status": rule', '"status": partial'],
  'replaces a value inside braces': ['metadata: { type: user, status: rule }', 'metadata: { type: user, status: partial }'],
};

describe('setting a field', () => {
  it('is refused where it would break the frontmatter', () => {
    for (const text of ['status:\n  prod: not deployed\n---', '{name: a}\n---', 'name: a\n\nBody']) {
      assert.throws(() => checkedFieldEdits(parseDocument(`---\n${text}\n`), 'status', 'partial'), { name: 'Refusal' }, text);
    }
  });

  for (const [title, [before, after]] of Object.entries(CASES)) {
    it(title, () => {
      for (const ending of ['\n', '\r\n']) {
        const note = (yaml) => `---\n${yaml}\n---\nBody`.replaceAll('\n', ending);
        assert.equal(set(note(before), 'status', 'partial'), note(after));
      }
    });
  }

  it('creates frontmatter where there is none', () => {
    assert.equal(set('本文\r\n', 'status', 'rule'), '---\r\nstatus: rule\r\n---\r\n本文\r\n');
  });

  it('writes any text so that YAML reads it back', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.constantFrom('no', 'PR #1', 'a: b', '12:30', 'a\n---\nb'));
    fc.assert(fc.property(text, (value) => {
      const { frontmatter } = parseDocument(set('---\nname: a\nmetadata:\n  type: user\n---\n', 'description', value));
      assert.deepEqual(yamlOf(frontmatter).data, { name: 'a', description: value, metadata: { type: 'user' } });
    }), { seed: 4, numRuns: 500 });
  });
});
