import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const SESSION_TIMEOUT_MS = 50_000;

/**
 * A model API on loopback. `script` is a list of replies, after which it says "ok", or a function of the request and its index.
 * A reply is a text, or `{ tool, input }` for a tool call.
 */
export async function startStandIn({ route, respond, script = [] }) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    if (incoming.method !== 'POST' || incoming.url.split('?')[0] !== route) return response.writeHead(404).end('{}');
    try {
      const request = await json(incoming);
      const index = requests.push(request) - 1;
      const reply = typeof script === 'function' ? await script(request, index) : script[index];
      respond(response, { request, index, reply: reply ?? 'ok' });
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ error: { message: error.message } }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    requests,
    // This server forwards nothing, so naming it as the proxy keeps an agent's other traffic off the network.
    env: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: '127.0.0.1', http_proxy: url, https_proxy: url, no_proxy: '127.0.0.1' },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function sendEvents(response, events) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

/** Runs a program to its end. Unlike `spawnSync`, it leaves a stand-in in this process free to answer. */
export async function runProgram(program, args, { cwd, env, input = '' }) {
  const child = spawn(program, args, { cwd, env, timeout: SESSION_TIMEOUT_MS, killSignal: 'SIGKILL' });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  // A program that exits without reading its input is judged by its status.
  child.stdin.on('error', () => undefined).end(input);
  const [status] = await once(child, 'close');
  return { status, ...output };
}

/** One session against `api`, with a scratch home and nothing of this machine's environment but PATH. */
export async function runSession(api, binary, args, { home, cwd, env }) {
  if (!home) throw new Error('A real agent writes to its home folder, so give it a scratch one.');
  try {
    const base = { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, USERPROFILE: home };
    return { requests: api.requests, ...await runProgram(binary, args, { cwd, env: { ...base, ...api.env, ...env } }) };
  } finally {
    api.close();
  }
}

export function firstRequest({ requests, status, stdout, stderr }) {
  if (requests.length === 0) throw new Error(`The agent sent no request (exit status ${status}).\n${stderr || stdout}`);
  return requests[0];
}
