import * as l10n from '@vscode/l10n';
import { displayPath } from '../../core/paths';
import { Refusal } from '../../core/refusal';
import { searchFile } from '../../core/search';
import type { DefineCommand } from '../cli';
import { readChosen } from '../readChosen';
import { colors, plain } from '../terminal';

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('search every store'))
    .argument('<text>', l10n.t('words that must all be on the line, in any case or width'))
    .argument('[path...]', l10n.t('only the stores in these folders'))
    .action((text: string, paths: string[], options: { json?: boolean }) => {
      if (text.trim() === '') throw new Refusal(l10n.t('Give some text to search for.'));
      const matches = readChosen(cli, cli.select(paths)).flatMap((file) => searchFile(file, text));
      if (options.json) {
        return cli.printJson({ matches: matches.map(({ file, line, excerpt }) => ({ file: file.path, line: line.number, text: excerpt })) });
      }
      const lines = matches.map(({ file, line, excerpt }) => `${colors.dim(plain(`${displayPath(cli.host, file.path)}:${line.number}`))}  ${plain(excerpt)}`);
      cli.print(lines.length > 0 ? lines.join('\n') : l10n.t('No line matches.'));
    });
};
