import assert from 'node:assert/strict';
import { cleanUpScope } from '../../src/core/compress/cleanUp.ts';
import { notesToSend, planRewrites } from '../../src/core/compress/rewrite.ts';
import { selectPaths } from '../../src/core/store/selection.ts';
import { ModelUnavailable } from '../../src/node/models/model.ts';
import { rewriteNotes } from '../../src/node/models/rewriteNotes.ts';
import { GITHUB_TOKEN } from '../support/fakeSecrets.mjs';
import { memoryHost } from '../support/memoryHost.mjs';
import { FAIR, LOSSY, NOTE, tagged } from '../support/rewriting.mjs';

const hang = (prompt, signal) => new Promise((resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

/** An answer is a text, or a function that stands for the model. */
async function rewrite(answers, { texts = answers.map(() => NOTE), timeoutSeconds = 0, signal = new AbortController().signal } = {}) {
  const host = memoryHost({ '/m/MEMORY.md': 'x\n', ...Object.fromEntries(texts.map((text, order) => [`/m/${order}.md`, { text, modifiedMs: 7 }])) });
  const { notes, withheld } = notesToSend(host, cleanUpScope(host, selectPaths(host, [], ['/m'])));
  const prompts = [];
  const ask = async (prompt, cancellation) => {
    const answer = answers[prompts.push(prompt) - 1];
    return typeof answer === 'string' ? answer : answer(prompt, cancellation);
  };
  return { host, prompts, withheld, ...await rewriteNotes({ name: 'Script', ask }, notes, { timeoutSeconds, signal }) };
}

describe('rewriting notes with a model', () => {
  it("keeps the note's BOM, line endings and time, and takes the note out of chatter and a code block", async () => {
    const crlf = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const { host, rewrites } = await rewrite([`Here it is:\n${tagged(`\`\`\`markdown\n${FAIR}\`\`\`\n`)}\nAnything else?`], { texts: [crlf(NOTE)] });
    const plan = planRewrites(host, rewrites);
    host.apply(plan);
    assert.deepEqual([rewrites[0].problems, host.text('/m/0.md'), host.stat('/m/0.md').modifiedMs, plan.backUp], [[], crlf(FAIR), 7, ['/m']]);
  });

  it("asks in the note's language, and never sends an index or a note with a secret", async () => {
    const { prompts, withheld } = await rewrite(['', ''], { texts: [NOTE, '本番には未デプロイ。\n', `${NOTE}${GITHUB_TOKEN}\n`] });
    assert.deepEqual(prompts.map((prompt) => [/^Shorten/.test(prompt), /^下のメモリーノート/.test(prompt), prompt.includes('ambiguous_recheck')]), [[true, false, true], [false, true, true]]);
    assert.ok(prompts[0].includes(NOTE));
    assert.deepEqual(withheld.map(({ file }) => file.path), ['/m/2.md']);
  });

  it('names a refusal, an empty, cut-off or longer answer and a timeout, and goes on with the rest', async () => {
    const answers = ['I cannot help with that.', ' \n', tagged(''), tagged(FAIR).slice(0, -30), tagged(NOTE), hang, tagged(LOSSY)];
    const { skipped, rewrites, stoppedBy } = await rewrite(answers, { timeoutSeconds: 0.05 });
    [/said: "I cannot help/, /empty/, /empty/, /cut off/, /no shorter/, /No answer came/].forEach((reason, order) => assert.match(skipped[order].reason, reason));
    assert.deepEqual([rewrites.map(({ problems }) => problems.map(({ kind }) => kind)), stoppedBy], [[['open-state-lost']], undefined]);
  });

  it('sends nothing more once the model is unavailable', async () => {
    const { prompts, stoppedBy } = await rewrite([() => { throw new ModelUnavailable('Not signed in.'); }, '', '']);
    assert.deepEqual([prompts.length, stoppedBy], [1, 'Not signed in.']);
  });

  it('keeps the answers that came before a cancellation', async () => {
    const cancellation = new AbortController();
    const cancelling = (prompt, signal) => Promise.all([hang(prompt, signal), cancellation.abort()]);
    const { rewrites, skipped, prompts, stoppedBy } = await rewrite([tagged(FAIR), cancelling, ''], { signal: cancellation.signal });
    assert.deepEqual([rewrites.length, skipped, prompts.length, stoppedBy], [1, [], 2, 'Cancelled after 1 of 3 notes.']);
  });

  it('leaves out a note that an agent changed meanwhile', async () => {
    const { host, rewrites } = await rewrite([tagged(FAIR), tagged(FAIR)]);
    host.put('/m/0.md', `${NOTE}One more thing.\n`);
    const { changes, notices } = planRewrites(host, rewrites);
    assert.deepEqual(changes.map(({ path }) => path), ['/m/1.md']);
    assert.match(notices[0], /0\.md was not rewritten\. It has changed/);
  });
});
