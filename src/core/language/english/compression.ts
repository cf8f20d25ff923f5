import type { CompressionWords } from '../compression';

export const compression: CompressionWords = {
  tally: [
    /(?:0|no|zero) (?:fail(?:ed|ures?|ing)?|errors?|warnings?|skipped|regressions?)/,
    /\+?<n> (?:(?:new|unit|integration|e2e) ){0,2}(?:tests?|specs?|test cases|cases|examples|checks)/,
    /<n>(?= ?(?:pass|green))/, /(?<=(?:tests?|pass(?:ed|ing)?|green):? ?\(?)<n>(?= ?(?:\)|\.?$))/,
  ],
  check: [
    /(?:unit |integration |e2e |smoke )?(?:tests?|specs?|suite)|e2e|smoke|ci|builds?|lint(?:er|ing)?|type[ -]?check(?:s|ing)?|checks|format(?:ting)?/,
    /pytest|jest|vitest|mocha|rspec|playwright|eslint|tsc|ruff|mypy|pyright|clippy|health ?check|prod(?:uction)?|staging/,
  ],
  success: [
    /(?:(?:returned|responded with|answered|gave|got) (?:https? ?)?|https? ?)200(?: ?ok)?|200 ?ok/,
    /pass(?:ed|es|ing)?|green|clean|ok|succeeded|success(?:ful)?/,
  ],
  recorded: [/commit(?:s|ted)?|pushed|sha/],
  logFiller: [/(?:in|took) <n> ?(?:ms|s|sec|seconds)|to (?:origin\/)?(?:main|master)|all|and|the|full|is|are|was|were|now|as|in|at|confirmed|verified/],

  seen: [/passed|succeeded|returned|confirmed|verified|was|were|now/],
  logLabel: [/(?:work |session |progress |test |change ?)?log|progress|verification|verified|(?:test )?results?|status|tests|checks|session/],
  criteria: [
    /before|criteri(?:a|on)|definition of done|done (?:when|means)|acceptance|require[sd]?|requirements?|expect(?:s|ed)?|gates?|goals?|targets?/,
    /baselines?|conditions?|until|ready when|how to|steps|procedure|examples?|templates?|symptoms?|misleading|must|should/,
    /responses?|status codes?|(?:get|post|put|patch|delete)(?= \/)|tried|experiments?|whether/,
  ],
  trouble: [
    /but|yet|however|although|though|despite|while|even|still|only|because|anyway|nevertheless|without|mock(?:s|ed)?|false|vacuous(?:ly)?/,
    /broken?|(?<!\b(?:0|no|zero) )fail(?:s|ed|ing|ures?)?|crash(?:ed|es)?|miss(?:ed|ing)|hid|hidden|wrong|red|flaky|skip(?:s|ped)?|outage|down/,
  ],
  needsHash: [
    /pin(?:s|ned)?|locked|frozen|caus(?:e[sd]?|ing)|introduc(?:ed|es)|broke|regress(?:ed|ion)|culprit|bisect(?:ed)?|revert(?:s|ed)?|roll(?:ed)? ?back/,
    /known[ -]good|last good|baseline|see|refer|reference|example|precedent|cherry-pick(?:ed)?|upstream|fork(?:ed)?|submodule|vendored|stash(?:ed)?/,
    /history|recover(?:ed)?|restor(?:e|ed)|alembic|(?:prod(?:uction)?|staging) (?:is (?:on|at)|runs)|is running/,
    /(?:commits?|head|tip|sha|hash|revision|main|master)(?= ?\()/,
  ],
  refersBack: [/but|yet|however|still|even so|nevertheless|despite|except|though|they|these|those|that|this|it|none|so|which|both/],
  dependent: [
    /since|because|now that|having|thanks to|whereas|of|out of|following|despite|by|from|upon|given|apart|besides|among|assuming|provided|due to|owing to|[a-z]{2,16}ing(?= (?:the|an?|it|that|this)\b)/,
  ],
  live: [/prod(?:uction)?|staging|https? ?200|200 ?ok/],
  tests: [/tests?|specs?|suite|e2e|ci|pytest|jest|vitest|mocha|rspec|playwright|<n> ?(?:pass(?:ed|ing)?|green)/],
  build: [/builds?|lint(?:er)?|type[ -]?check|tsc|ci/],
  testsFailed: [/[1-9]\d{0,5} (?:[a-z-]{1,20} ){0,2}fail(?:ed|ing|ures?|s)?|(?:tests?|suite|e2e) (?:is |are |was |were |still ){0,2}(?:fail(?:s|ed|ing)?|red)/],
  buildFailed: [/(?:build|lint|type[ -]?check|tsc|ci) (?:is |was |went |still ){0,2}(?:fail(?:s|ed|ing)?|red|broken?)/],
  requestFailed: [/(?:https? ?|return(?:s|ed|ing) |gave |got )(?:5\d\d|404)(?!\d)|(?:prod(?:uction)?|staging|site) (?:is|was|went) down/],

  denial: [/not?|never|none|nothing|nobody|neither|cannot|[a-z]{2,6}n['’]t|avoid|forbid(?:s|den)?|prohibited|banned|off[ -]limits|instead of|rather than|without|(?<=keep .{1,60})(?:out of|away from)/],
  proviso: [/without|unless|until|before|except|skip|forget|omit/],
  restriction: [/only|before|first|after|needs?|requires?|until|keep/],
  unfinished: [
    /not (?:yet )?(?:been )?(?:deployed|pushed|merged|verified|tested|implemented|committed|released|fixed|resolved|confirmed)/,
    /(?:still|remains?|remaining|left) (?:open|unfixed|unresolved)|open items?|in part/,
    /(?:ha(?:s|ve) not|ha(?:s|ve)n['’]t|ha(?:s|ve) never|not yet)(?: yet)? (?:been )?(?:run|tried|tested|checked|enabled|started|finished|done|written|applied|reviewed)/,
    /stashed|needs? (?:a decision|sign-?off|approval)/,
  ],
  done: [/done|complete[d]?|finished/],
  lesson: [/takeaways?|gotchas?|pitfalls?|corollary|generali[sz]es|in general|as a rule|is (?:required|mandatory)|not optional/],
  aboutTheNote: [/(?:noting|recording|writing) (?:this|it) (?:down|here)/],
  outstanding: [
    /yet|still|pending|open|await(?:s|ing)?|wait(?:s|ing)?|remain(?:s|ing)?|left|todo|tbd|wip|blocked|deferred|outstanding|partial(?:ly)?|needs?/,
    /un(?:[a-z]{2,12}ed|known|done|built|written)|in progress|on hold|follow-?ups?|owed|later|next|to do|only/,
  ],
  deployed: [/(?:un)?(?:deploy(?:ed|ment)?|released?|shipped)|roll(?:ed)? ?out|live|prod(?:uction)?/],
  pushed: [/(?:un)?push(?:ed)?|local(?:ly)?[ -]only|only local(?:ly)?/],
  merged: [/(?:un)?merged?/],
  verified: [/(?:un)?(?:verif(?:y|ied|ying|ication)|test(?:ed|ing)|confirm(?:ed|ation)?|checked|tried)/],
  padding: [
    /always|never|ever|must|should|please|not?|do|does|don['’]t|make sure|be sure|ensure|really|very|just|also|so|then|but|or|as|by|with|from/,
    /any(?:thing)?|all|every|each|when(?:ever)?|if|user|said|told|me|they|them|their|there|will|would|can|how to apply|why|important|remember|again|here/,
  ],
};
