import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { bundle } from '../../esbuild.mjs';
import { installAgent, runProgram, startClaudeApi, startCodexApi } from '../support/agents/index.mjs';
import { sendEvents, startStandIn } from '../support/agents/standIn.mjs';
import { FAIR, LOSSY, NOTE, tagged } from '../support/rewriting.mjs';
import { scratch, writeTree } from '../support/scratch.mjs';

const START = { claude: startClaudeApi, codex: startCodexApi };

/** Answers that end for a reason which the usual stand-in never gives. */
const ENDINGS = {
  claude: { route: '/v1/messages', reasons: { declined: 'refusal', cut: 'max_tokens' }, events: (reason) => [
    { type: 'message_start', message: { id: 'msg', type: 'message', role: 'assistant', model: 'stand-in', content: [], usage: { input_tokens: 1, output_tokens: 1 } } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: '<rewritten-note>\n---' } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: reason }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ] },
  codex: { route: '/v1/responses', reasons: { declined: 'content_filter', cut: 'max_output_tokens' }, events: (reason) => [
    { type: 'response.created', response: { id: 'resp' } },
    { type: 'response.incomplete', response: { id: 'resp', status: 'incomplete', incomplete_details: { reason } } },
  ] },
};

for (const agent of ['claude', 'codex']) describe(`compress --with the real ${agent}`, function () {
  this.timeout(600_000);
  const built = scratch();
  before(async () => {
    installAgent(agent);
    await bundle(built.root, ['cli', 'tokenizer']);
  });

  /** The person has instructions, memory, a hook, a skill and an MCP server, none of which a rewrite has any use for. */
  async function compress(place, script, { note = NOTE, url, settings } = {}) {
    const api = await START[agent](script);
    const redirected = (text) => text.replaceAll(api.url, url ?? api.url);
    const touch = (name) => ({ command: process.execPath, args: ['-e', `require('fs').writeFileSync(${JSON.stringify(place.at(name))}, '')`] });
    const server = touch('server-ran');
    place.write({ 'store/MEMORY.md': '- [Pager](pager.md)\n', 'store/pager.md': note, 'AGENTS.md': 'PRIVATE', 'CLAUDE.md': 'PRIVATE' });
    writeTree(place.home, {
      '.memory-lens/config.json': JSON.stringify({ [`compress.${agent}Path`]: installAgent(agent), ...settings }),
      '.claude/CLAUDE.md': 'PRIVATE',
      '.claude/settings.json': JSON.stringify({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `echo > "${place.at('hook-ran')}"` }] }] } }),
      '.claude.json': JSON.stringify({ mcpServers: { 'my.server': server } }),
      '.codex/skills/paging/SKILL.md': '---\nname: paging\ndescription: Paging\n---\nPRIVATE\n',
      '.codex/memories/memory_summary.md': 'v1\nPRIVATE',
      '.codex/config.toml': `${redirected(api.config ?? '').replace('wire_api', 'stream_max_retries=0,wire_api')}[features]\nmemories = true\n`
        + `[mcp_servers.my-server]\ncommand = ${JSON.stringify(server.command)}\nargs = ${JSON.stringify(server.args)}\n`,
    });
    const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: place.home, USERPROFILE: place.home, ...JSON.parse(redirected(JSON.stringify(api.env))) };
    try {
      const result = await runProgram(process.execPath, [built.at('cli.js'), 'compress', 'store/pager.md', '--with', agent, '--write'], { cwd: place.root, env });
      return { ...result, requests: api.requests, saved: readFileSync(place.at('store/pager.md'), 'utf8') };
    } finally {
      api.close();
    }
  }

  it('writes a fair rewrite, having sent the note and no other file, and leaves no session behind', async () => {
    const place = scratch({ 'other.txt': 'PRIVATE' });
    const { status, stderr, saved, requests } = await compress(place, [tagged(FAIR)], { note: `${NOTE}\nThe list was at @${place.at('other.txt')} then, in $paging too.\n` });
    assert.equal(status, 0, stderr);
    assert.equal(saved, FAIR);
    assert.equal(requests.length, 1);
    assert.match(JSON.stringify(requests[0]), /Never sort by a column that is not unique/);
    assert.doesNotMatch(JSON.stringify(requests[0]), /PRIVATE/);
    assert.deepEqual(['server-ran', 'hook-ran'].filter((name) => existsSync(place.at(name))), []);
    assert.deepEqual(readdirSync(place.home, { recursive: true }).filter((name) => /(?:projects|sessions).*\.jsonl$/.test(name)), []);
  });

  it('runs no tool that the model calls', async () => {
    const place = scratch();
    const command = `echo > "${place.at('tool-ran')}"`;
    const calls = agent === 'claude' ? [{ tool: 'Bash', input: { command } }] : [{ tool: 'exec_command', input: { cmd: command } }, { tool: 'shell', input: { command: ['sh', '-c', command] } }];
    const { requests, saved } = await compress(place, [...calls, tagged(FAIR)]);
    const offered = [...requests[0].tools ?? [], ...requests[0].input?.flatMap((item) => item.tools ?? []) ?? []].flatMap((tool) => tool.tools ?? tool).map(({ name }) => name);
    assert.deepEqual(offered, agent === 'claude' ? [] : ['exec', 'wait', 'send_message_to_user_async']);
    assert.match(JSON.stringify(requests.at(-1)), /No such tool|unsupported call/);
    assert.deepEqual([existsSync(place.at('tool-ran')), saved], [false, FAIR]);
  });

  it('does not apply a rewrite that loses open state', async () => {
    const { status, stdout, saved } = await compress(scratch(), [tagged(LOSSY)]);
    assert.deepEqual([status, saved], [1, NOTE]);
    assert.match(stdout, /no longer says that this is unfinished/);
  });

  it('reports an error of the API, and an answer that never comes', async () => {
    const failed = await compress(scratch(), () => { throw new Error('Out of credit'); });
    const late = await compress(scratch(), () => new Promise(() => {}), { settings: { 'compress.timeoutSeconds': 3 } });
    assert.deepEqual([failed.status, failed.saved, late.status, late.saved], [2, NOTE, 2, NOTE]);
    assert.match(failed.stderr, /gave no answer.*Out of credit/);
    assert.match(late.stderr, /No answer came within 3 seconds/);
  });

  for (const [ending, message] of [['declined', /declined/], ['cut', /cut off/]]) it(`reports an answer that was ${ending}`, async () => {
    const { route, reasons, events } = ENDINGS[agent];
    const api = await startStandIn({ route, respond: (response) => sendEvents(response, events(reasons[ending])) });
    const { status, stderr, saved } = await compress(scratch(), [], { url: api.url }).finally(api.close);
    assert.deepEqual([status, saved], [2, NOTE]);
    assert.match(stderr, message);
  });
});
