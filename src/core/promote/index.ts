export { targetChoices, targetSections, type TargetChoice } from './choices';
export type { PromoteSource } from './passage';
export type { TargetSection } from './placement';
export { planAddMemory, planAddRule, type AddMemoryRequest, type AddRuleRequest } from './planAdd';
export { planPromotion, promotedText, secretsAround, type PromoteRequest } from './planPromotion';
export { projectChoiceFor, projectRootOf, type ProjectChoice } from './projects';
export { CannotLoadRefusal, ProjectNeededRefusal } from './refusals';
export { formatTarget, parseTarget, type PromoteTarget } from './target';
