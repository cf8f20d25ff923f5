import * as l10n from '@vscode/l10n';
import { displayPath } from '../../core/paths';
import { classifyLines, type LineClass } from '../../core/prose/classify';
import { redactEachLine } from '../../core/secrets/findSecrets';
import type { SourceFile } from '../../core/store/store';
import type { Cli, DefineCommand } from '../cli';
import { readChosen } from '../readChosen';
import { colors, plain, table } from '../terminal';

const PAINT: Readonly<Record<LineClass, (text: string) => string>> = {
  RULE: colors.green, PROJECT: colors.blue, HISTORY: colors.magenta, EPHEMERAL: colors.yellow, none: colors.dim,
};
const MAX_SHOWN_CHARACTERS = 100;

function excerpt(line: string): string {
  const characters = Array.from(line.trim().slice(0, 2 * MAX_SHOWN_CHARACTERS + 2));
  return plain(characters.slice(0, MAX_SHOWN_CHARACTERS).join('')) + (characters.length > MAX_SHOWN_CHARACTERS ? '…' : '');
}

function printFile(cli: Cli, file: SourceFile): void {
  const shown = redactEachLine(file.document.text).split(/\r\n|\n|\r/);
  const rows = classifyLines(file).map(({ line: { number }, class: lineClass, open }) => [
    colors.dim(String(number).padStart(5)), PAINT[lineClass](lineClass), open ? colors.red(l10n.t('open')) : '', excerpt(shown[number - 1] ?? ''),
  ]);
  cli.print(colors.bold(plain(displayPath(cli.host, file.path))));
  for (const row of [...table(rows), '']) cli.print(row);
}

function printTotals(cli: Cli, files: readonly SourceFile[]): void {
  const lines = files.flatMap(classifyLines);
  const counts = (['RULE', 'PROJECT', 'HISTORY', 'EPHEMERAL'] as const).map((name) => lines.filter((line) => line.class === name).length);
  const open = lines.filter((line) => line.open).length;
  cli.print(l10n.t('Lines: {0} RULE, {1} PROJECT, {2} HISTORY, {3} EPHEMERAL. With open state: {4}.', ...counts, open));
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('Give each line its class (RULE, PROJECT, HISTORY or EPHEMERAL), and mark unfinished work'))
    .argument('[paths...]', l10n.t('files, stores, or folders to search for stores'))
    .action((paths: string[], options: { json?: boolean }) => {
      const files = readChosen(cli, cli.select(paths));
      if (options.json) {
        const lines = files.flatMap((file) => classifyLines(file).map(({ line, ...verdict }) => ({ file: file.path, line: line.number, ...verdict })));
        return cli.printJson({ lines });
      }
      for (const file of files) printFile(cli, file);
      printTotals(cli, files);
    });
};
