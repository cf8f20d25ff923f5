import { readSync, writeSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { readToolWrite, type ToolWrite } from '../core/hook/toolWrite';

const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];

/** Setting up `process.stdin` and `process.stdout` takes a tenth of the hook's time, so the descriptors are used directly. */
async function readStandardInput(): Promise<string> {
  const chunks: Uint8Array[] = [];
  while (chunks.at(-1)?.length !== 0) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    try {
      chunks.push(chunk.subarray(0, readSync(STANDARD_INPUT, chunk)));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error, and a pipe that does not block may not be filled yet.
      if (code === 'EOF') break;
      if (code !== 'EAGAIN') throw error;
      await setTimeout(1);
    }
  }
  return Buffer.concat(chunks).toString().replace(/^\ufeff/, '');
}

function answer(additionalContext: string | undefined): void {
  const output = { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } };
  if (additionalContext) writeSync(STANDARD_OUTPUT, `${JSON.stringify(output)}\n`);
}

/** Hands one PostToolUse event to `check`, if it wrote Markdown. It never throws, because no fault here may disturb the agent's work. */
export async function runHook(check: (write: ToolWrite, reply: typeof answer) => Promise<void>): Promise<void> {
  try {
    const write = readToolWrite(JSON.parse(await readStandardInput()));
    if (write && /\.md$/i.test(write.path)) await check(write, answer);
  } catch {
    // An error's message could quote the input, and so a secret.
  }
}
