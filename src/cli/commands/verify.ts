import * as l10n from '@vscode/l10n';
import { parseDocument, type Document } from '../../core/document/document';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { redactSecrets } from '../../core/secrets/findSecrets';
import { labelledValuesAround } from '../../core/store/secretsAround';
import { describeUnreadable, readText } from '../../core/text/textFile';
import { verifyRewrite } from '../../core/verify/verifyRewrite';
import type { Cli, DefineCommand } from '../cli';
import { colors, plain } from '../terminal';

function read({ host }: Cli, path: string): Document {
  const file = readText(host, path);
  if ('failure' in file) throw new Refusal(l10n.t('{0} cannot be checked. {1}', displayPath(host, path), describeUnreadable(file)));
  return parseDocument(file.text, file.hasBom);
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('check that a rewrite of a note lost no rule or open state, and invented nothing'))
    .argument('<before>', l10n.t('the original note'))
    .argument('<after>', l10n.t('its rewrite'))
    .action((before: string, after: string, { json }: { json?: boolean }) => {
      const paths = { before: cli.resolve(before), after: cli.resolve(after) };
      const found = verifyRewrite(read(cli, paths.before), read(cli, paths.after));
      const secrets = found.length > 0 ? labelledValuesAround(cli.host, [], [{ path: paths.before }, { path: paths.after }]) : [];
      const problems = found.map(({ side, ...problem }) => ({ ...problem, message: redactSecrets(problem.message, secrets), file: paths[side] }));
      if (problems.length > 0) process.exitCode = 1;
      if (json) return cli.printJson({ problems });
      for (const { file, line, kind, message } of problems) cli.print(`${plain(displayPath(cli.host, file))}:${line}  ${colors.red(kind)}  ${plain(message)}`);
      if (problems.length === 0) cli.print(l10n.t('No loss was found. The check compares words and not meaning, so read the rewrite too.'));
    });
};
