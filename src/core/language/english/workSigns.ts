import type { CueWords } from '../cueWords';

/** Common words that hint at how work stands. None settles it alone: they are weighed together. */
export const workSigns: Partial<CueWords> = {
  undone: [
    /(?:not|n['’]t|never)(?: (?:yet|been|fully|actually|currently|being)){0,2} (?:re-?)?(?:[a-z-]{2,16}[^e\W]ed|done|built|written|run|set up|ready|live|started|complete|working|available|in place)/,
    /un(?:tested|verified|merged|finished|resolved|fixed|implemented|confirmed|reviewed|committed|pushed|released|deployed|proven|addressed|answered|wired|built|done|staged|checked|published|validated|applied|solved|explored)/,
    /un[a-z]{3,16}ed(?<=(?:is|are|remains?|left|currently|still)\sun[a-z]{3,16}ed)|(?:does|do)(?: not|n['’]t) exist|nothing (?:[a-z]{2,16}ed|built|running)|yet|incomplete|no (?:[a-z-]{2,16} ){0,2}(?:tests?|coverage|fix|support|implementation|ui|docs|ci)(?= ?(?:[.,;()—]|$)| (?:for|exists?)\b)/,
    /no (?:real|live|actual) \S{1,40}|not (?:on|in) (?:staging|prod(?:uction)?|main|master)|(?:develop|dev|staging|local(?:ly)?|branch|design(?: doc)?) only|half-[a-z]{3,12}/,
  ],
  planned: [
    /planned|planning|plans? (?:to|is|for)|will (?:be|need|add|do|get|come|follow|move|replace|have to)|going to|upcoming|scheduled|intends? to|eventually|someday|roadmap/,
    /later|future|soon|tomorrow|next (?:week|month|sprint|phase|release|pr|milestone|iteration|version|pass|round)|post-(?:launch|mvp|merge|release)|before (?:launch|release|go-live|shipping)/,
    /defer(?:red|ring)?|postponed|parked|shelved|backlog(?:ged)?|follow-?(?:ups?|ons?)|to-?dos?|to be [a-z]{2,16}ed|revisit|out of scope/,
  ],
  nextUp: [
    /next(?= ?(?:[:=→—]|$)| (?:is|up|steps?|actions?|tasks?|sessions?|priority|items?|work|thing|move|phase|target)\b| [a-z-]{2,16}(?::| is\b))|(?:is|are|comes?) next|next-step|then(?<=^then)|on resume/,
    /resum(?:e|ing) (?:at|from|with|here|by|work)|when resuming|pick (?:it |this )?up|left off|hand-?off|continue (?:with|from)/,
  ],
  needed: [
    /needs?|needed|needing|(?:is|are|still) required|requires? (?:an? )?(?:manual|user|fix|re[a-z]{3,12})|ha(?:s|ve) to be|(?:should|must) (?:still )?be (?:[a-z]{2,16}ed|done|rewritten)/,
    /must (?:ship|approve|pick|decide|land)|worth (?:[a-z]{2,16}ing|an?)|could (?:be|use)|consider|nice[ -]to[ -]have|would (?:benefit|need)|owe[sd]?/,
  ],
  waiting: [/wait(?:s|ing)|await(?:s|ing)?|pending|blocked|blockers?|blocking|on hold|paused|stalled|stuck|gated on|queued|ready (?:to|for)|requested|submitted/],
  remaining: [
    /remain(?:s|ing|der)?|left(?! (?:side|panel|column|join|of)\b|-)|leftovers?|outstanding|still(?!-)|open(?! (?:the|an?|it|source)\b|-)|residual|the rest/,
    /residuals|persists|latent/,
  ],
  provisional: [
    /for now|so far|temporar(?:y|ily)|interim|stop-?gap|placeholders?|stub(?:s|bed)?|draft(?:ed)?|partial(?:ly)?|partly|mostly|hard-?coded|mock(?:ed)? data|scaffold(?:ed)?|provisional|tentative/,
  ],
  ongoing: [
    /in[ -](?:progress|flight|review|development)|underway|ongoing|(?:migrating|porting|rewriting|investigating|building)(?<=^[a-z]{7,13})|wip|working on|under (?:investigation|review|development|construction)/,
    /(?:is|are|currently|now) (?:being [a-z]{2,16}|investigating|building|migrating|implementing|evaluating|testing|exploring)/,
  ],
  undecided: [
    /tbd|undecided|unknown|unclear|not sure|unsure|open questions?|candidates?|propos(?:ed|al)|ideas?|maybe|possibly|decide|investigate|suspect(?:ed)?|hypothesis/,
    /uncertain|may not be/,
  ],
  defect: [/bugs?|broken|fail(?:s|ing)|missing|lacks?|gaps?|flaky|crash(?:es)?|leaks?|wrong|stale|outdated|debt|regression|limitations?|(?:does|do)(?: not|n['’]t) work|problems?|ha(?:s|ve) no|cannot|can['’]t/],
  settled: [
    /(?<!not |not yet |n['’]t |be |been |once |until |when |after |never )(?:done|fixed|resolved|closed|shipped|merged|completed?|landed|implemented|deployed|superseded|solved)/,
    /no longer|now (?:works|passes|uses|has|is)|not (?:needed|required|necessary)|no need|no (?:follow-?ups?|open|further|more)|nothing (?:left|remains|pending|open)|by design|intentional(?:ly)?|won['’]t fix/,
  ],
  nothingLeft: [/nothing (?:is )?(?:left|remains|pending|open|outstanding)|no (?:open|pending|remaining|outstanding|uncommitted|unpushed)/],
  task: [
    /add|fix|complete|apply|confirm|re-?(?:run|deploy|test|check)|schedule|reconcile|implement|write|wire|build|create|migrate|deploy|merge|push|remove|delete|replace|update|finish|investigate|decide|refactor|set up|test|verify|review|port|move|enable|configure|publish|rotate|clean ?up|drop|rewrite|rename|install|connect|launch|start|continue|resume|open (?:an?|the) pr/,
  ],
  openTopic: [
    /to-?dos?|to (?:do|fix|verify|decide|build|investigate)|next|remaining|outstanding|pending|deferred|open(?! source|-)|unresolved|unfixed|unverified|untested|unfinished|incomplete|backlog|follow-?ups?/,
    /future|planned|upcoming|roadmap|known (?:[a-z]{2,12} )?(?:issues?|bugs?|gaps?|limitations?|problems?)|gaps|debt|blocked|blockers?|waiting|awaiting|in[ -](?:progress|flight)|wip|left|still/,
    /not (?:yet|[a-z]{2,16}ed|done|built)|missing|needs?|needed|action items?|parked|on hold|later|ideas|candidates|resume/,
    /(?:owner|user|manual|next) actions?|owe[sd]|residuals?|to test|bugs|failing|undone|plans? to|to (?:implement|add|deploy)/,
  ],
  statusTopic: [/status|state|progress|current(?:ly)?|phases?|milestones?|plan|priorit(?:y|ies)|issues|findings|tasks|hand-?off|where (?:we|things)|risks|improvements|outcome/],
  gated: [/(?:once|after|when|until) (?:\S{1,30} ){1,4}(?:lands?|ships?|merges|approves?|replies|responds|confirms?|arrives?|exists|picks|decides|completes|resolves|signs? off|(?:is|are) (?:finished|done|merged|ready|approved|fixed|deployed|released|back|verified|written|built|available|set up|in place))/],
  failingNow: [/(?:is|are|still|now|currently|keeps?) (?:failing|broken|red|down|crashing)|tests? fail|(?:does|do)(?: not|n['’]t) work|not (?:working|being|persisting)|regression/],
  severity: [/p[0-4][a-c]?(?![\d.])|priority|(?<=^|[[(/-])(?:crit(?:ical)?|high|medium|med|low|major|minor|nit)(?= ?[\]):/,])/],
};
