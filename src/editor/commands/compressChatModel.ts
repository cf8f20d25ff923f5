import { once } from 'node:events';
import * as vscode from 'vscode';
import { excerptOf } from '../../core/compress/rewrite';
import { Refusal } from '../../core/refusal';
import { ModelUnavailable, type TextModel } from '../../node/models/model';

async function answerOf(chat: vscode.LanguageModelChat, prompt: string, token: vscode.CancellationToken): Promise<string> {
  if (await chat.countTokens(prompt, token) > chat.maxInputTokens) throw new Refusal(vscode.l10n.t('It is too long for this model.'));
  const justification = vscode.l10n.t('Memory Lens sends the notes that you chose, to have them shortened.');
  let answer = '';
  try {
    const response = await chat.sendRequest([vscode.LanguageModelChatMessage.User(prompt)], { justification }, token);
    for await (const fragment of response.text) answer += fragment;
  } catch (error) {
    // No consent, no such model or no quota holds for every note. A filter or a broken stream is about this one.
    const message = vscode.l10n.t('{0} gave no answer: {1}', chat.name, excerptOf(error instanceof Error ? error.message : String(error)));
    throw error instanceof vscode.LanguageModelError && error.code !== 'Unknown' ? new ModelUnavailable(message) : new Refusal(message);
  }
  return answer;
}

/** One of the editor's language models. */
export function chatModel(chat: vscode.LanguageModelChat): TextModel {
  return {
    name: chat.name,
    destination: vscode.l10n.t('It goes to the provider "{0}", through the editor.', chat.vendor),
    async ask(prompt, signal) {
      const source = new vscode.CancellationTokenSource();
      // A provider need not heed the token, so the wait ends by itself.
      const aborted = once(signal, 'abort').then(() => {
        source.cancel();
        throw new vscode.CancellationError();
      });
      return Promise.race([answerOf(chat, prompt, source.token), aborted]);
    },
  };
}
