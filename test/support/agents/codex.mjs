import path from 'node:path';
import { installAgent } from './install.mjs';
import { firstRequest, runSession, sendEvents, startStandIn } from './standIn.mjs';

function respond(response, { index, reply }) {
  const item = typeof reply === 'string'
    ? { type: 'message', role: 'assistant', id: `msg_${index}`, content: [{ type: 'output_text', text: reply }] }
    : { type: 'function_call', call_id: `call_${index}`, name: reply.tool, arguments: JSON.stringify(reply.input) };
  sendEvents(response, [
    { type: 'response.created', response: { id: `resp_${index}` } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: `resp_${index}` } },
  ]);
}

/**
 * A stand-in Responses API: `{ url, requests, env, args, config, close }`. Codex uses it when started with `args`, or
 * when `config` opens its config.toml.
 */
export async function startCodexApi(script) {
  const api = await startStandIn({ route: '/v1/responses', respond, script });
  const settings = [
    'model_provider="stand_in"',
    `model_providers.stand_in={name="stand-in",base_url="${api.url}/v1",wire_api="responses"}`,
    'analytics.enabled=false',
  ];
  return { ...api, args: settings.flatMap((setting) => ['-c', setting]), config: `${settings.join('\n')}\n` };
}

/** One `codex exec` session: `{ requests, status, stdout, stderr }`. Being ephemeral keeps it from rewriting the memory store. */
export async function runCodex({ binary = installAgent('codex'), prompt = 'hi', args = [], script, ...place }) {
  const api = await startCodexApi(script);
  return runSession(api, binary, ['exec', '--json', '--skip-git-repo-check', '--ephemeral', ...api.args, ...args, prompt], place);
}

/** The paths in the list of skills, which abbreviates their root folders. */
function skillsIn(text) {
  const roots = new Map([...text.matchAll(/^- `(r\d+)` = `(.+)`$/gm)].map(([, name, folder]) => [name, folder]));
  return [...text.matchAll(/\(file: (.+SKILL\.md)\)$/gm)].map(([, file]) => {
    const [first, ...rest] = file.split('/');
    return roots.has(first) ? path.join(roots.get(first), ...rest) : file;
  });
}

/** What one request carries: `{ instructions, memory, memoryDir, skills }`. Codex joins the instruction files into one text. */
export function parseCodexRequest(request) {
  const textsOf = (role) => request.input.filter((item) => item.role === role).flatMap((item) => item.content ?? []).map((part) => part.text ?? '');
  const instructions = textsOf('user').find((text) => text.startsWith('# AGENTS.md instructions')) ?? '';
  // A long memory block can arrive in several parts.
  const developer = textsOf('developer').join('');
  return {
    instructions: /<INSTRUCTIONS>\n([^]*)\n<\/INSTRUCTIONS>$/.exec(instructions)?.[1],
    memory: /MEMORY_SUMMARY BEGINS =+\n([^]*)\n=+ MEMORY_SUMMARY ENDS/.exec(developer)?.[1],
    memoryDir: /(?:in |under `)([^\n`]+)\/extensions\/ad_hoc\/notes\//.exec(developer)?.[1],
    skills: skillsIn(developer),
  };
}

/** What Codex loads when it starts in `cwd`. */
export async function loadedByCodex(options) {
  return parseCodexRequest(firstRequest(await runCodex(options)));
}
