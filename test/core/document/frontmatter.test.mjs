import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseDocument } from '../../../src/core/document/document.ts';
import { fieldsOf, fieldText, proseIn, yamlOf } from '../../../src/core/document/frontmatter.ts';
import { hasStrayColon, isPlainYaml, unquote } from '../../../src/core/document/plainYaml.ts';

const frontmatterOf = (yaml) => parseDocument(`---\n${yaml}\n---\nBody\n`).frontmatter;

describe('frontmatter', () => {
  it('reads flat, nested, quoted and folded fields', () => {
    const frontmatter = frontmatterOf('name: "a \\"b\\""\ndescription: >\n  日本語の\n  説明 🙂\nmetadata:\n  type: user # why');
    assert.deepEqual(['name', 'description', 'type'].map((name) => fieldText(frontmatter, name)), ['a "b"', '日本語の 説明 🙂', 'user']);
  });

  it('reads the lines of invalid YAML, every time', () => {
    for (const frontmatter of [frontmatterOf('description: a: b\ntype: user'), frontmatterOf('description: a: b\ntype: user')]) {
      assert.ok(yamlOf(frontmatter).error);
      assert.equal(fieldText(frontmatter, 'description'), 'a: b');
    }
  });

  it('reads a key in quotes, and takes a comment among the fields for no prose', () => {
    const frontmatter = frontmatterOf('"name": a\n\n# Set by hand\n\'type\': user\n\n## More\nowner: ops\n\n# status: partial');
    assert.deepEqual([fieldText(frontmatter, 'name'), fieldText(frontmatter, 'type'), proseIn(frontmatter)], ['a', 'user', undefined]);
  });

  it('takes a Japanese key for a field of its own', () => {
    assert.deepEqual(fieldsOf(frontmatterOf('status: partial\n担当: 経理')).map(({ raw }) => raw), ['partial', '経理']);
  });

  it('never runs a block as code', () => {
    for (const language of ['js', 'javascript', 'JS', ' js', 'coffee']) {
      const block = `---${language}\n{ name: (globalThis.wasRun = true) }\n---\n`;
      assert.equal(parseDocument(block).frontmatter, undefined);
      yamlOf(frontmatterOf(block));
      yamlOf(frontmatterOf(`${language}\n{ name: (globalThis.wasRun = true) }`));
    }
    assert.ok(yamlOf(frontmatterOf('name: !!js/function "function () { globalThis.wasRun = true }"')).error);
    assert.equal(globalThis.wasRun, undefined);
  });

  const bomb = ['a0: &a0 [x, x]', ...Array.from({ length: 40 }, (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`).join(', ')}]`)];

  it('does not expand aliases in values', () => {
    assert.equal(fieldText(frontmatterOf([...bomb, 'name: "a\\tb"'].join('\n')), 'name'), 'a b');
  });

  it('does not expand aliases that are used as keys', () => {
    const frontmatter = frontmatterOf([...bomb, '? *a40', ': x', 'name: "a\\tb"'].join('\n'));
    yamlOf(frontmatter);
    assert.ok(fieldText(frontmatter, 'name'));
  });

  it('reports nesting that is too deep as an error', () => {
    assert.ok(yamlOf(frontmatterOf(`name: ${'['.repeat(30_000)}`)).error.reason);
  });
});

describe('the shortcuts around the YAML parser', () => {
  const piece = fc.constantFrom(...' :#"\'\\-[]{},&*!|>%@`?~=<\t\u0085\u00a0\u2028\u3000\x7f\ud800', ': ', ' #', '\\"', '\\x', "''", '日本🙂', '2026-02-31', 'word', 'word ', 'a');
  const value = fc.tuple(fc.constantFrom('', '', 'w', 'w', '"', "'"), fc.array(piece, { maxLength: 3 }))
    .map(([opener, pieces]) => opener + pieces.join('') + opener);
  const entry = fc.tuple(fc.constantFrom('', '', '', '  ', '  ', ' '), fc.constantFrom('name', 'type', 'metadata', 'true', 'True', 'null', 'a'), value)
    .map(([indent, key, text]) => `${indent}${key}:${text === '' ? '' : ' '}${text}`);

  it('calls a block plain only if the parser accepts it', () => {
    let plain = 0;
    fc.assert(fc.property(fc.array(entry, { minLength: 1, maxLength: 3 }), (lines) => {
      const frontmatter = frontmatterOf(lines.join('\n'));
      if (!isPlainYaml(frontmatter.yaml)) return;
      plain++;
      assert.equal(yamlOf(frontmatter).error, undefined);
    }), { seed: 4, numRuns: 6000 });
    assert.ok(plain > 300, `only ${plain} blocks were plain`);
  });

  it('reads a quoted value in a plain block as the parser does', () => {
    let compared = 0;
    fc.assert(fc.property(value, (raw) => {
      const frontmatter = frontmatterOf(`name: ${raw}`);
      if (!/^["']/.test(raw) || !isPlainYaml(frontmatter.yaml)) return;
      compared++;
      assert.equal(unquote(raw), yamlOf(frontmatter).data.name);
    }), { seed: 4, numRuns: 3000 });
    assert.ok(compared > 200, `only ${compared} values were compared`);
  });

  it('finds a stray colon only where the parser refuses the value', () => {
    fc.assert(fc.property(value, value, (before, after) => {
      const raw = `${before}: ${after}`.trimEnd();
      if (hasStrayColon(raw)) assert.ok(yamlOf(frontmatterOf(`name: ${raw}`)).error);
    }), { seed: 4, numRuns: 2000 });
  });

  it('takes the block that Claude Code writes for plain', () => {
    assert.ok(isPlainYaml('name: a-b\r\ndescription: "Say \\"no\\": 日本語 🙂"\r\nmetadata: \r\n  type: user\r\n  modified: 2026-01-02T03:04:05Z\r\n'));
  });
});
