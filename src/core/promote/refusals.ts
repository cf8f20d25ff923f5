import * as l10n from '@vscode/l10n';
import { Refusal } from '../refusal';
import { formatTarget, type PromoteTarget } from './target';

/** The rule would not load, or would stop something else from loading. `alternative` was tried on the model, and works. */
export class CannotLoadRefusal extends Refusal {
  constructor(readonly reason: string, readonly alternative?: PromoteTarget) {
    super(alternative ? l10n.t('{0} The target {1} would work.', reason, formatTarget(alternative)) : reason);
  }
}

/** The target lies in a project, and the person has to say which. */
export class ProjectNeededRefusal extends Refusal {
  constructor(readonly candidates: readonly string[] = []) {
    super(candidates.length > 0
      ? l10n.t('It is not certain which project this belongs to. It could be: {0}.', candidates.join(', '))
      : l10n.t('The project that this belongs to is unknown, or its folder is missing.'));
  }
}
