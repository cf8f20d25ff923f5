import { readToolWrite } from '../core/hook/toolWrite';

async function readStandardInput(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) text += chunk;
  return text.replace(/^\ufeff/, '');
}

/** Answers one PostToolUse event on the standard streams. It never throws, because no fault here may disturb the agent's work. */
export async function runHook(): Promise<void> {
  try {
    const write = readToolWrite(JSON.parse(await readStandardInput()));
    // Most writes are to source code, and for those the rules are never loaded.
    if (!write || !/\.md$/i.test(write.path)) return;
    const additionalContext = (await import('./hookFeedback')).hookFeedback(write);
    if (!additionalContext) return;
    process.stdout.on('error', () => undefined);
    process.stdout.write(`${JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } })}\n`);
  } catch {
    // An error's message could quote the input, and so a secret.
  }
}
