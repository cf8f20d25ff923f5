import assert from 'node:assert/strict';
import { allRules } from '../../../src/core/rules/index.ts';
import { withoutOverruled } from '../../../src/core/rules/overruled.ts';
import { hostWith, lint, PROJECT, underlined } from '../../support/ruleTester.mjs';

describe('the advice to promote a rule', () => {
  it('is dropped where the instructions already say the rule, or its opposite', () => {
    const host = hostWith({
      'a.md': '- Always squash the commits of a pull request.\n- Always use tabs.\n- Never copy the settings file whole.\n- Always check that search is not deployed twice.\n',
      'b.md': 'Search is deployed.\n',
      [`${PROJECT}/CLAUDE.md`]: '- Always squash the commits of a pull request.\n- Never use tabs.\n',
    });
    const advised = (problems) => problems.filter(({ rule }) => rule === 'promotable-rule').map(underlined);
    const problems = lint(host, allRules);
    assert.equal(advised(problems).length, 4);
    assert.deepEqual(advised(withoutOverruled(problems)), ['Never copy the settings file whole.', 'Always check that search is not deployed twice.']);
  });
});
