import * as l10n from '@vscode/l10n';
import type { Host } from '../../core/host';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { searchFile } from '../../core/search';
import { oneAtATime } from '../../core/store/snapshot';
import type { DefineCommand } from '../cli';
import { jsonPieces } from '../jsonPieces';
import { readChosen, type Chosen } from '../readChosen';
import { colors, plain } from '../terminal';

function* textPieces(host: Host, { files, labelledValues }: Chosen, query: string): Generator<string> {
  const secrets = labelledValues();
  let hasMatch = false;
  for (const file of oneAtATime(files)) {
    const lines = searchFile(file, query, secrets).map(({ line, excerpt }) => `${colors.dim(plain(`${displayPath(host, file.path)}:${line.number}`))}  ${plain(excerpt)}`);
    if (lines.length === 0) continue;
    hasMatch = true;
    yield lines.join('\n');
  }
  if (!hasMatch) yield l10n.t('No line matches.');
}

function* jsonMatches({ files, labelledValues }: Chosen, query: string): Generator<object> {
  const secrets = labelledValues();
  for (const file of oneAtATime(files)) yield* searchFile(file, query, secrets).map(({ line, excerpt }) => ({ file: file.path, line: line.number, text: excerpt }));
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('search every store'))
    .argument('<text>', l10n.t('words that must all be on the line, in any case or width'))
    .argument('[path...]', l10n.t('only the stores in these folders'))
    .action((text: string, paths: string[], options: { json?: boolean }) => {
      if (text.trim() === '') throw new Refusal(l10n.t('Give some text to search for.'));
      const chosen = readChosen(cli, cli.select(paths));
      return cli.printPieces(options.json ? jsonPieces(jsonMatches(chosen, text), (matches) => ({ matches })) : textPieces(cli.host, chosen, text));
    });
};
