import assert from 'node:assert/strict';
import fc from 'fast-check';
import { planAddHook, planHookUninstall } from '../../../src/core/hook/planHook.ts';
import { memoryHost } from '../../support/memoryHost.mjs';

const SETTINGS = '/home/dev/.claude/settings.json';
const SCRIPT = '/home/dev/.memory-lens/memory-lens-hook.cjs';
const OWN = { type: 'command', command: `node '${SCRIPT}'`, timeout: 10 };
const OWN_GROUP = { matcher: 'Write|Edit|MultiEdit', hooks: [OWN] };
const FORMATTER = { type: 'command', command: 'prettier --write' };

function installed(text) {
  const host = memoryHost(text === undefined ? {} : { [SETTINGS]: text });
  host.apply(planAddHook(host, SCRIPT));
  return host;
}

function uninstalled(host) {
  host.apply(planHookUninstall(host));
  return host.text(SETTINGS);
}

describe('the hook in settings.json', () => {
  for (const text of [undefined, '', ' \n', '{}\n']) {
    it(`is written as tidy JSON into ${JSON.stringify(text) ?? 'a missing file'}`, () => {
      const host = installed(text);
      assert.equal(host.text(SETTINGS), `${JSON.stringify({ hooks: { PostToolUse: [OWN_GROUP] } }, null, 2)}\n`);
      assert.equal(uninstalled(host), '{}\n');
    });
  }

  it('is left alone where the person has joined it to a command of their own', () => {
    const text = JSON.stringify({ hooks: { PostToolUse: [{ hooks: [{ type: 'command', command: `prettier -w . && node ${SCRIPT}` }] }] } });
    const host = installed(text);
    assert.equal(host.text(SETTINGS), text);
    assert.throws(() => uninstalled(host), /command of your own/);
  });

  it('keeps every other setting, installs once, and uninstalls to the very same bytes', () => {
    const groups = fc.array(fc.constant({ matcher: 'Write', hooks: [FORMATTER] }), { minLength: 1, maxLength: 2 });
    const hooks = fc.record({ Stop: groups, PostToolUse: groups }, { requiredKeys: [] }).filter((value) => Object.keys(value).length > 0);
    const settings = fc.record({ model: fc.constant('日本語 🙂'), hooks, env: fc.jsonValue({ maxDepth: 2 }) }, { requiredKeys: [] });
    const style = fc.tuple(fc.constantFrom(0, 2, 4, '\t'), fc.constantFrom('\n', '\r\n'), fc.constantFrom('', '\ufeff'), fc.constantFrom('', '\n'));
    fc.assert(fc.property(settings, style, (value, [indent, lineEnding, bom, end]) => {
      const text = bom + (JSON.stringify(value, null, indent) + end).replaceAll('\n', lineEnding);
      const host = installed(text);
      const expected = { ...value, hooks: { ...value.hooks, PostToolUse: [...value.hooks?.PostToolUse ?? [], OWN_GROUP] } };
      assert.deepEqual(JSON.parse(host.text(SETTINGS).slice(bom.length)), JSON.parse(JSON.stringify(expected)));
      if (text.includes('\r\n')) assert.doesNotMatch(host.text(SETTINGS), /(?<!\r)\n/);
      assert.deepEqual(planAddHook(host, SCRIPT).changes, []);
      assert.equal(uninstalled(host), text);
      assert.deepEqual(planHookUninstall(host).changes, []);
    }), { seed: 7, numRuns: 300 });
  });

  it('follows a data folder that moved, and keeps what the person changed around the command', () => {
    const group = (command) => ({ hooks: { PostToolUse: [{ matcher: 'Write', hooks: [{ ...OWN, command, timeout: 3 }] }] } });
    const host = installed(JSON.stringify(group('node \'/old/memory-lens-hook.cjs\'')));
    assert.deepEqual(JSON.parse(host.text(SETTINGS)), group(OWN.command));
  });

  it('leaves the other hooks of a shared group, and removes every copy of its own', () => {
    const host = memoryHost({ [SETTINGS]: JSON.stringify({ hooks: { PostToolUse: [{ hooks: [OWN, FORMATTER] }, OWN_GROUP] } }) });
    assert.deepEqual(JSON.parse(uninstalled(host)), { hooks: { PostToolUse: [{ hooks: [FORMATTER] }] } });
  });

  it('goes into the last of two "hooks" keys, which is the one that counts', () => {
    assert.deepEqual(JSON.parse(installed('{"hooks": {}, "hooks": {}}').text(SETTINGS)).hooks.PostToolUse, [OWN_GROUP]);
  });

  for (const text of ['{"a": ', '{"a": 1,}', '// note\n{}', '[]', 'null', '{"hooks": []}', '{"hooks": {"PostToolUse": {}}}']) {
    it(`is refused for ${JSON.stringify(text)}`, () => {
      const host = memoryHost({ [SETTINGS]: text });
      const namesThePlace = /Refusal: .*settings\.json.*line 1/;
      assert.throws(() => planAddHook(host, SCRIPT), namesThePlace);
      assert.throws(() => planHookUninstall(host), namesThePlace);
    });
  }

  it('creates no file when there is nothing to uninstall', () => {
    assert.deepEqual(planHookUninstall(memoryHost()).changes, []);
  });

  it('warns when hooks are turned off', () => {
    assert.match(planAddHook(memoryHost({ [SETTINGS]: '{"disableAllHooks": true}' }), SCRIPT).cautions[0], /disableAllHooks/);
    assert.match(planAddHook(memoryHost({ [SETTINGS]: '{"cleanupPeriodDays": "30"}' }), SCRIPT).cautions[0], /cleanupPeriodDays.*will not run/);
  });

  it('follows CLAUDE_CONFIG_DIR, and spells a Windows path for Git Bash', () => {
    const host = memoryHost({}, { platform: 'win32', env: { CLAUDE_CONFIG_DIR: 'D:\\claude' } });
    host.apply(planAddHook(host, 'C:\\Users\\a b\\memory-lens-hook.cjs'));
    assert.equal(JSON.parse(host.text('D:\\claude\\settings.json')).hooks.PostToolUse[0].hooks[0].command, 'node \'C:/Users/a b/memory-lens-hook.cjs\'');
  });
});
