import * as l10n from '@vscode/l10n';
import type { Host } from '../../core/host';
import { displayPath } from '../../core/paths';
import { classifyLines, type LineClass } from '../../core/prose/classify';
import { redactedLinesOf } from '../../core/secrets/inDocument';
import { oneAtATime } from '../../core/store/snapshot';
import type { SourceFile } from '../../core/store/store';
import type { DefineCommand } from '../cli';
import { jsonPieces } from '../jsonPieces';
import { readChosen, type Chosen } from '../readChosen';
import { colors, plain, table } from '../terminal';

const PAINT: Readonly<Record<LineClass, (text: string) => string>> = {
  RULE: colors.green, PROJECT: colors.blue, HISTORY: colors.magenta, EPHEMERAL: colors.yellow, none: colors.dim,
};
const MAX_SHOWN_CHARACTERS = 100;

function excerpt(line: string): string {
  const characters = Array.from(line.trim().slice(0, 2 * MAX_SHOWN_CHARACTERS + 2));
  return plain(characters.slice(0, MAX_SHOWN_CHARACTERS).join('')) + (characters.length > MAX_SHOWN_CHARACTERS ? '…' : '');
}

function describeFile(host: Host, file: SourceFile, secrets: readonly string[]): string {
  const shown = redactedLinesOf(file.document, secrets);
  const rows = classifyLines(file).map(({ line: { number }, class: lineClass, open }) => [
    colors.dim(String(number).padStart(5)), PAINT[lineClass](lineClass), open ? colors.red(l10n.t('open')) : '', excerpt(shown[number - 1] ?? ''),
  ]);
  return [colors.bold(plain(displayPath(host, file.path))), ...table(rows), ''].join('\n');
}

function* textPieces(host: Host, { files, labelledValues }: Chosen): Generator<string> {
  const secrets = labelledValues();
  const totals = { RULE: 0, PROJECT: 0, HISTORY: 0, EPHEMERAL: 0, none: 0, open: 0 };
  for (const file of oneAtATime(files)) {
    yield describeFile(host, file, secrets);
    for (const line of classifyLines(file)) {
      totals[line.class]++;
      if (line.open) totals.open++;
    }
  }
  const { RULE, PROJECT, HISTORY, EPHEMERAL, open } = totals;
  yield l10n.t('Lines: {0} RULE, {1} PROJECT, {2} HISTORY, {3} EPHEMERAL. With open state: {4}.', RULE, PROJECT, HISTORY, EPHEMERAL, open);
}

function* jsonLines({ files }: Chosen): Generator<object> {
  for (const file of oneAtATime(files)) yield* classifyLines(file).map(({ line, ...verdict }) => ({ file: file.path, line: line.number, ...verdict }));
}

export const define: DefineCommand = (command, cli) => {
  command
    .description(l10n.t('Give each line its class (RULE, PROJECT, HISTORY or EPHEMERAL), and mark unfinished work'))
    .argument('[paths...]', l10n.t('files, stores, or folders to search for stores'))
    .action((paths: string[], options: { json?: boolean }) => {
      const chosen = readChosen(cli, cli.select(paths));
      return cli.printPieces(options.json ? jsonPieces(jsonLines(chosen), (lines) => ({ lines })) : textPieces(cli.host, chosen));
    });
};
