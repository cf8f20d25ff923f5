import { installAgent } from './install.mjs';
import { firstRequest, runSession, sendEvents, startStandIn } from './standIn.mjs';

function respond(response, { request, index, reply }) {
  const isText = typeof reply === 'string';
  const block = isText ? { type: 'text', text: reply } : { type: 'tool_use', id: `toolu_${index}`, name: reply.tool, input: reply.input };
  const ending = { stop_reason: isText ? 'end_turn' : 'tool_use' };
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${index}`, type: 'message', role: 'assistant', model: request.model, usage };
  if (!request.stream) {
    return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ ...message, ...ending, content: [block] }));
  }
  const delta = isText ? { type: 'text_delta', text: reply } : { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) };
  sendEvents(response, [
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...isText ? { text: '' } : { input: {} } } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: ending, usage },
    { type: 'message_stop' },
  ]);
}

/** A stand-in Messages API: `{ url, requests, env, close }`. Claude Code uses it when started with `env`. */
export async function startClaudeApi(script) {
  const api = await startStandIn({ route: '/v1/messages', respond, script });
  const env = { ...api.env, ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: 'stand-in', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  return { ...api, env };
}

/** One `claude -p` session: `{ requests, status, stdout, stderr }`. */
export async function runClaude({ binary = installAgent('claude'), prompt = 'hi', args = [], script, ...place }) {
  return runSession(await startClaudeApi(script), binary, ['-p', prompt, ...args], place);
}

const textsOf = (content = []) => (typeof content === 'string' ? [content] : content.flatMap((block) => block.text ?? []));

function parseIndex(path, body) {
  const unquoted = body.startsWith("Each line's leading") ? body.replace(/^.*\n\n/, '').replace(/(^|\n)> /g, '$1') : body;
  const [, text = unquoted, warning] = /^([^]*)\n\n(?:> )?(WARNING: MEMORY\.md [^\n]*)$/.exec(unquoted) ?? [];
  return { path, text, warning };
}

/** What one request carries: `{ memoryDir, memory: { path, text, warning }, instructions: [{ path, text }] }`. */
export function parseClaudeRequest(request) {
  const memoryDir = /file-based memory(?: system)? at `(.*?)\/?`/.exec(textsOf(request.system).join('\n'))?.[1];
  const loaded = { memoryDir, memory: undefined, instructions: [] };
  for (const block of request.messages.flatMap((message) => textsOf(message.content))) {
    const parts = block.replace(/\n<\/system-reminder>\n?$/, '').split(/\n\nContents of (.+) \(([^()\n]+)\):\n\n/);
    for (let index = 1; index < parts.length; index += 3) {
      const [path, label, text] = parts.slice(index, index + 3);
      if (label.includes('auto-memory')) loaded.memory = parseIndex(path, text);
      else loaded.instructions.push({ path, text });
    }
  }
  return loaded;
}

/** What Claude Code loads when it starts in `cwd`. */
export async function loadedByClaude(options) {
  return parseClaudeRequest(firstRequest(await runClaude(options)));
}
