import * as l10n from '@vscode/l10n';
import { Help, type Argument, type CommanderError, type HelpConfiguration, type Option } from 'commander';
import { joinSentences } from '../core/text/joinSentences';

// Commander has no translations, so the few words that it writes itself are put in ours.

function describe({ description, defaultValue, argChoices }: Argument | Option): string {
  const choices = argChoices && l10n.t('one of {0}', argChoices.join(', '));
  const remarks = [choices, typeof defaultValue === 'string' && l10n.t('default: {0}', defaultValue)].filter(Boolean);
  return remarks.length > 0 ? `${description} (${remarks.join('; ')})` : description;
}

function translateTitle(title: string): string {
  return { 'Usage:': l10n.t('Usage:'), 'Arguments:': l10n.t('Arguments:'), 'Options:': l10n.t('Options:'), 'Commands:': l10n.t('Commands:') }[title] ?? title;
}

export const HELP: HelpConfiguration = {
  styleTitle: translateTitle,
  optionDescription: describe,
  argumentDescription: describe,
  // Japanese has no spaces to break at, so its lines are left to the terminal.
  boxWrap(this: Help, text, width) {
    return /\p{Script=Hiragana}/u.test(text) ? text : Help.prototype.boxWrap.call(this, text, width);
  },
};

/** Undefined when Commander has printed the help or the version, and there is nothing to add. */
export function describeUsageError({ code, message }: CommanderError): string | undefined {
  const [name = '', value = ''] = [...message.matchAll(/'([^']*)'/g)].map(([, quoted]) => quoted);
  const likely = /\(Did you mean (?:one of )?([^?]*)\?\)/.exec(message)?.[1];
  const choices = /Allowed choices are (.*)\.$/.exec(message)?.[1];
  const hint = likely ? l10n.t('Did you mean {0}?', likely) : l10n.t('Add --help to see the usage.');
  switch (code) {
    case 'commander.help': case 'commander.helpDisplayed': case 'commander.version': return undefined;
    case 'commander.unknownCommand': return joinSentences(l10n.t('There is no command "{0}".', name), hint);
    case 'commander.unknownOption': return message.includes("'- ")
      ? l10n.t('Put -- before text that starts with a dash, so that it is not taken for an option.')
      : joinSentences(l10n.t('There is no option "{0}".', name), hint);
    case 'commander.excessArguments': return joinSentences(l10n.t('There are too many arguments.'), hint);
    case 'commander.optionMissingArgument': return joinSentences(l10n.t('{0} needs a value.', name), hint);
    case 'commander.missingArgument': return joinSentences(l10n.t('{0} is required.', `<${name}>`), hint);
    case 'commander.missingMandatoryOptionValue': return joinSentences(l10n.t('{0} is required.', name), hint);
    case 'commander.conflictingOption': return l10n.t('{0} and {1} cannot be used together.', name, value);
    default: return choices && value ? l10n.t('{0} cannot be "{1}". Choose one of {2}.', name, value, choices) : joinSentences(message, hint);
  }
}
