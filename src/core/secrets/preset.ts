import type { SecretLintRuleContext, SecretLintRuleCreator, SecretLintSourceCode } from '@secretlint/types';
import type { Secret } from './findSecrets';
import { isPlaceholderKey } from './placeholders';

/**
 * The preset's rules that read one line, each with the text that its keys begin with. Its rules for URLs and private keys
 * are left out: they mark a whole URL and miss a quoted or cut-off key, which shapedSecrets.ts handles.
 */
const RULE_CUES: Readonly<Record<string, RegExp>> = {
  'aws': /A[KS]IA/,
  'npm': /npm_\w{36}/,
  'slack': /xox[abopr]-|xapp-|hooks\.slack\.com/,
  'sendgrid': /SG\.\w{16}/,
  'shopify': /shp(?:pa|ca|at|ss)_/,
  'github': /gh[oprsu]_|github_pat_/,
  'openai': /T3BlbkFJ/,
  'anthropic': /sk-ant-api/,
  'linear': /lin_api_/,
  '1password': /ops_ey/,
};

/** An account id is no secret, and the range given for a secret access key covers its label instead of the key. */
const IGNORED_MESSAGES = ['AWSAccountID', 'AWSSecretAccessKey'];

function presetRule(name: string): SecretLintRuleCreator | undefined {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Loading takes tens of milliseconds, and most runs never need it.
  const { rules } = require('@secretlint/secretlint-rule-preset-recommend') as { rules: readonly SecretLintRuleCreator[] };
  return rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`);
}

/** Runs a rule without secretlint's engine, which is asynchronous, leaks through its profiler, and obeys disabling comments. */
function runRule(kind: string, content: string): Secret[] {
  const secrets: Secret[] = [];
  const context = {
    createTranslator: () => (messageId: string) => messageId,
    report({ message, range: [start, end] }: { message: string; range: readonly [number, number] }) {
      if (!IGNORED_MESSAGES.includes(message) && !isPlaceholderKey(content.slice(start, end))) secrets.push({ kind, start, end });
    },
  };
  const handlers = presetRule(kind)?.create(context as unknown as SecretLintRuleContext, { enableIDScanRule: true });
  void handlers?.file?.({ content, filePath: '', ext: '.md' } as SecretLintSourceCode);
  return secrets;
}

export function presetSecrets(line: string): Secret[] {
  // The rules pass over a key that touches a letter of any script. Spaces keep the offsets.
  const ascii = (): string => line.replace(/[^ -~]/g, ' ');
  return Object.entries(RULE_CUES).flatMap(([kind, cue]) => (cue.test(line) ? runRule(kind, ascii()) : []));
}
