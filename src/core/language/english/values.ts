import type { CueWords } from '../cueWords';

/** The words around hashes, statuses, tallies, measurements and other values that go out of date. */
export const values: Partial<CueWords> = {
  commitBefore: [
    /commit(?:s|ted)?(?: (?:id|hash|sha|as|at|in|is|was))?|(?<!alembic (?:の )?)head(?: (?:is|was|at|now)){0,2}|git sha|tip|squash(?:ed)?|revert(?:ed|s)?/,
    /cherry-pick(?:ed)?|merged/,
    /(?:merged?|pushed|landed|fixed|shipped|introduced|reverted|squashed|deployed) (?:in|as|at|by)/,
    /(?:main|master|develop)(?: (?:is |was )?at| ?@)|(?:of|on|from) (?:main|master)|rolled back [^.;]{0,36}to/,
    /(?:removed|audited|reviewed|amended|written|tagged) at/,
  ],
  versionControl: [
    /sha|commit(?:s|ted)?|git|head|merged?|pushed|landed|shipped|rebased?|branch|revert(?:ed)?|fix(?:ed)?|pr|main|master|audited/,
    /reviewed/,
  ],
  otherIdentifier: [
    /\w{0,20}(?:_id|uuid|guid)|ids?/,
    /(?:session|thread|trace|request|conversation|build|deployment|version|account|client|app|zone|run|job)id/,
    /(?:artifact|binary|file|archive) \(?sha|sha-?(?:8|12|16|256|512)(?:sum)?|md5(?:sum)?|crc(?:32)?|checksum|digest|fingerprint|etag/,
    /(?:content|file|config|spec|bundle|asset|tree|cache|binary|artifact|archive) hash|blob|tree|(?:tag|tree) object|nonce|salt|seed/,
    /session|conversation|thread|transcript|agent|container|image|instance|pod|volume|deployment|job|run|trace|ticket|token|key|serial/,
    /password/,
    /colou?r|argb|rgba?|magic|hex|bytes|address|offset|opcode|alembic(?: \w{1,20})?|migration|(?:down_)?revision|suffix|prefix|subscription/,
    /tenant|manifest|comment|project|plan|event|record|row|user|account|workspace|order|document|page|message|workflow|uid/,
  ],
  checksums: [/md5s?|sha-?256s?|checksums?|digests?|blobs?|prefix/],
  hexWord: [/ed25519|deadbeef|cafebabe|facade|decade|deface|defaced|efface|effaced|accede|acceded|beaded|beefed|bedded|faffed|dabbed/],
  pin: [
    /pin(?:ned|s|ning)?(?: \S+){0,3} (?:to|at|by)|(?:pin|pinned|locked)(?= ?[(:]| (?:sha|commit|rev|[0-9a-f]{7}))|locked (?:to|at)/,
    /pinned (?:[a-z]{2,12} ){1,2}(?=\()|snapshot of \S{1,40}(?=@)|frozen at|pins (?:commit|sha|rev(?:ision)?)|(?:rev|ref) ?[=:]|uses:/,
  ],

  http: [
    /https?|post|status|curl(?:ed)?|api|endpoints?|urls?|requests?|respon(?:se|ses|ded|ding)|gateway|origin|server|site|pages?|routes?/,
    /ttfb|webhook|cloudflare|nginx|probe|redirect(?:ed|s)?/,
    /health[a-z]{0,6}|prod(?:uction)?|staging|preview|canary|live|domain|login|upload|logs?|errors?|outage|return(?:ed|ing)|threw/,
    /throwing|answer(?:ed|ing)|got|smoke|token/,
  ],
  counted: [
    /-?(?:ms|s(?= )(?<= s)|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|[kmg]i?b|bytes?|px|hz|k|m|lines?|chars?|characters?|words?|loc|rps|fps|usd|ish|plus)/,
    /(?:\w{1,20} )?(?:tests?|rows?|files?|items?|records?|users?|commits?|tokens?|entries|results|times|runs|iterations|violations|findings|passed|passing|books|authors|requests|messages)/,
    /\(k\)|of/,
  ],
  amountBefore: [/(?:size|width|height|count|total|limit|length|weight)(?: (?:is|was|of|to))?/],
  statusSeenBefore: [
    /returned|got|gave|saw|threw|answered|responded|received|served|showed|yielded|came back|failed with|rejected with|died with|hit an?/,
    /went(?: from)?|back (?:to|up)|(?:was|were) causing|accepted|(?<!not )surfaced as|(?:crashed|errored|ended) with/,
    /(?:was|were|kept|started|began|now|still) (?:throwing|returning|answering|getting|giving|serving|responding)/,
    /(?:is|are) (?:still|now)|(?:response|status|result)(?: \w+){0,3} was/,
  ],
  statusSeenAfter: [
    /['’]?e?d(?<=['’]e?d|ed)|(?:ok )?(?:confirmed|verified|observed|again)/,
    /(?:[\w-]{1,20} ){0,2}as expected/,
  ],
  attestedBefore: [
    /^(?:verified|confirmed)\b[^;]{0,40} (?:returns|gives|answers|serves)|currently (?:returns|returning|gives|serving)/,
    /(?:failed|crashed|died|down) with(?: an?)?|came back(?: with| as)?(?: an?)?/,
  ],
  awaitedBefore: [/(?:until|wait(?:s|ed|ing)? for|poll(?:s|ed|ing)? for)(?: \S{1,32}){0,2}/],
  criteria: [/(?:acceptance|success|exit|pass|done) criteri(?:a|on)(?! (?:met|passed|verified))|definition of done|done when|(?:to|how to) (?:verify|check)(?=:)|symptoms?(?=:)|expected(?: results?)?(?=:|$)/],
  contract: [
    /returns?|answers?|responds?|gives?|gets?|throws?|yields?|sends?|causes?|maps?|becomes?|rejects?|raises?|fails?|retr(?:y|ies)/,
    /often|sometimes|produces?|resolves?|serves?|is an?|as an?|redirects|expect(?:s|ed)?/,
  ],
  liveSystem: [/prod(?:uction)?|staging|preview|canary|live|health[a-z]{0,6}|curl|smoke|deployed|site|home ?page/],
  released: [/(?<!(?:the|an?|is|are|be|not|once|after) )(?:(?:re-?)?deployed|restarted|went live|rolled (?:out|back))(?= ?[;:,—(]| (?:to|and)\b)/],
  probing: [
    /(?:re-?)?prob(?:e|ed|es|ing)|smoke|sweep|spot[ -]check(?:ed)?|verification|verified|confirmed|evidence|results?|observed|measured/,
    /(?:pre|post)-(?:fix|deploy)|after (?:the )?(?:fix|deploy|restart)|re-?(?:test|check)(?:ed)?|tried|reproduced|incident|outage/,
  ],
  everyOne: [/all|both|no more|zero/],
  failing: [/fail(?:ed|ing)|blocked|caused|causing|crash(?:ed|ing)|broke|denied|repeated|intermittent(?:ly)?|to (?:fail with|return)/],
  statusAsName: [/pages?|responses?|redirects?|fix|handl(?:er|ing)|storm|branch|path|root|terminal|bug|code|cases?|guard|cache/],

  testing: [
    /(?<!a\/b |load |stress |split )tests?|specs?|suites?|e2e|unit|integration|regressions?|assertions?|ci|gate|pytest|jest|vitest|mocha|rspec|playwright|cypress/,
    /[xjn]unit|phpunit|unittest|ctest|bats/,
  ],
  passing: [/pass(?:ed|ing)|pass(?= \(\d)|green/],
  testLabel: [/tests?(?: (?:results?|status|runs?|counts?))?:?$/],
  checker: [/tsc|clippy|eslint|ruff|mypy|pyright|typecheck|lint/],
  scoreOfOther: [/coverage|measured|sources|tasks|done|complete|match(?:ed|es)?|fields|pages|tools|points|approvals?|reviews?/],
  dateBefore: [/on|since|until|by|from|as of|the/],
  otherDateBefore: [/(?:api-?)?version|compatibility[ _]date|(?:data|rows|records|orders|logs|users|accounts|invoices)(?: created| placed)? (?:from|since|before|after)/],
  tally: [
    /(?:all )?<n>(?: ?(?:\/|of|out of|→|->) ?<n>)?\+? (?:(?!(?:the|an?|of|in|and|or|to|for|is|was|as|its|that|with|on|by|so|but|from|then|no|during|under|across|after|before|at|when|while|two|three|four|five|six|seven|eight|nine|ten)\b)[:@]?[a-z][\w/-]{0,24} ){0,2}(?:tests|test (?:cases?|(?:files|suites)(?=, \d| pass| green)|executions|runs(?= pass))|testcases|specs(?= (?:pass|green|fail|added)))(?! (?:that|whether|the|an?|(?<=runs\s\d{1,2}\stests\s)(?:in parallel|at a time|concurrently))\b)(?: (?:all )?(?:pass(?:ed|ing)?|green|ok))?/,
    /1 (?:new |failing )?test(?= (?:pass|fail|added)|[,.)])/,
    /(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?:new (?:\w+ )?tests|(?:[\w-]{2,20} ){0,3}tests(?= (?:were|went|failed|added|are (?:failing|red|pre-?existing)|still fail)))/,
    /(?:added|broke|failed|reddened) (?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?:[\w-]{2,20} )?tests|<n>-test suite|<n> (?:[\w-]{2,20} )?test failures?/,
    /<n>(?: ?\/ ?<n>)? ?(?:pass(?:ed|ing)?|green)(?! (?:review|without|through|over|encod(?:e|ing)|the|an?|to|as|it|of)\b|-)/,
    /<n> ?\/ ?<n> (?:ok|tests?)|<n>(?:\/<n>)? ?[✓✔]/,
    /<n> examples, <n> failures?|pass(?:ed)?[=:] ?<n>(?:,? fail(?:ed)?[=:] ?<n>)?/,
    /tests? (?:count|total|run(?=:))(?: history)?(?::| is| now| at| went| grew| rose| from){0,2} <n>(?: ?(?:→|->|to) ?<n>){0,6}/,
    /(?:tests|(?:npm|cargo|go|dotnet|swift|flutter|make) test|suite|pytest|jest|vitest|mocha|rspec|playwright|cypress|e2e|[xj]unit)(?: (?:pass(?:ed|ing)?|green|went|grew|from|now|at|is)){0,2}:? \(?<n> ?(?:\/|→|->|to) ?<n>(?!\d| ?(?:m?s|sec|min)\b)/,
    /(?:tests|test suite)(?: (?:pass(?:ed|ing)?|green))?(?:: | \(| now (?:at )?)<n>(?= ?(?:[,)\n]|\.\s|\.?$|total|\((?:all|was)))/,
    // A lower figure could be the runner's version.
    /(?:(?:npm|pnpm|yarn|cargo|go) test|pytest|vitest|jest|rspec):? (?:[4-9]\d|\d{3,5})(?= ?[,、;)。・]| ?$)/,
    /(?:test:(?:unit|e2e|integration)|vitest|jest|pytest) ?\(<n>\)|(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?:tests|checks) (?:all )?passed/,
  ],
  looseTally: [
    /<n> (?:failed|failing|fails?(?<=[,/(:] ?\d{1,5} fails?)|red|skip(?:ped)?|ignored|collected|xfailed|failures?|(?!consecutive|straight|repeated)[a-z/-]{5,16} failures)(?= ?[^\sa-z]| ?$| (?:and|in|on|with|out|before|after|here|locally)\b)|<n> (?:new |regression |edge )?(?:cases|assertions)|<n> examples(?<=(?:suite|rspec)[^.;]{0,24})|<n>\+ assertions|<n> checks(?=\))/,
    /<n> (?:unit|e2e|integration)(?= ?[^\sa-z]| ?$| and\b)|<n>\/<n> scenarios/,
    /<n>(?: ?\/ ?| of )<n> (?:[\w-]{1,20} ){0,1}(?:tests? |specs |scenarios |checks |cases |suites )(?:are )?(?:pass(?:ed|ing)?|green)/,
    /<n> of <n> (?:pass|fail)(?:ed|ing)?|<n>\/<n> (?:smoke )?checks|<n> [\w-]{2,16} passing|passed <n> of <n>|<n> (?:pkgs|packages|suites) (?:ok|pass(?:ed|ing)?|green)|<n>(?= failures ?(?:→|->))|<n> ?(?:→|->) ?<n>(?<=test(?:s|\s--)[^.;]{0,24})(?= ?[.,;)]| ?$)|<n> (?=\| (?:✅|pass|green))/,
    /<n> (?:fixed|regressions)(?= ?[^\sa-z]| ?$)|<n>(?<=(?:pass|passed|passing|green) \(was \d{1,6})|<n> (?:jobs|checks|chunks|shards) (?:all )?(?:green|pass(?:ed|ing)?)/,
    /(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?:passed|failed|failures)(?<=\b(?:run|tests|suite):\s\w{3,6}\s\w{6,8})(?= ?[^\sa-z]| ?$| (?:and|at|in|on|with)\b)/,
    /<n> (?:pre-?existing|known|new|flaky|unrelated) (?:test )?failures?|(?!1 )<n> test(?= ?[^\sa-z_-]| (?:pass|green))/,
  ],

  quantity: [
    /<n>(?: ?[-–~〜] ?<n>)?[\s-]?(?:[mµμn]s(?:\/op)?|s|sec(?:ond)?s?|min(?:ute)?s?|h|hours?|[kmgt]i?b(?:\/s)?|bytes|fps|rps|qps|m? ?tokens|rows|records|%|[x×] (?:faster|slower))/,
    /\d{1,3}m ?\d\d?s|<n> (?:of|in|out of) <n> runs|<n> times (?:in|out of) <n>|<n> (?:req|ops|commits|files|rows|items|events|msg|tok|tokens|it)\/s(?:ec)?/,
    /(?:\d{1,3},\d{3}(?:,\d{3})?|\d{3,9}|<n>k)\+? (?:[a-z-]{2,16} )?(?:lines|loc|files|commits|entries|items|users|products|pages|documents|events|requests|messages|samples|images|nodes|edges|blocks|urls|words|calls|errors|warnings|violations|findings)/,
  ],
  measuredBefore: [
    /took|measured|clocked|benchmarked|peaked|averaged|spent|wasted|saw|reached|dropped|fell|rose|grew|shrank|shrunk|came out|weighed/,
    /consumed|burned|touched|scanned|processed|imported|scored|saved|held|observed|lasted/,
    /(?:finished|completed|ran|done|built|loaded|passed|tests) in|went from|down (?:from|to)|cut(?: \w+){0,3} from|p(?:50|90|95|99)/,
    /coverage(?: is| was| at| now)?|median|avg/,
    /(?:completes|finishes|runs|fails|ready|loads|builds) in (?:~|about)|(?:updated|deleted|inserted|migrated|synced|indexed|printed|reported)(?= ?$)/,
  ],
  measuredAfter: [/faster|slower|measured|observed|elapsed|wall/],
  roughly: [/about|roughly|around/],
  measuring: [
    /\d{1,9}[x×] (?:faster|slower)|\d{1,9} (?:times )?(?:of|in|out of) \d{1,9}|measured|benchmark(?:ed)?|profiled|in my (?:trial|run)|right now/,
    /currently/,
  ],
  setting: [
    /time ?outs?|limit(?:s|ed)?|budget|cap(?:s|ped)?|threshold|floor|per[\s-]file|max(?:imum)?|default|interval|ttl|deadline|grace/,
    /backoff|debounce|delay|sleep|retention|quota|target|slo|configured|set to|expires?|window/,
  ],

  fixedAddress: [
    /static|fixed|reserved|elastic|allow-?list(?:ed)?|whitelist(?:ed)?|subnet|mask|range|resolver|section|clause|version|oid|firmware/,
    /driver|jdk|openjdk|sdk|binding|package|nuget|assembly/,
  ],
  worktree: [/work-?trees?/],
  installed: [
    /currently|current(?: version| release)?(?= ?:| is| v?\d)|(?<!-|to be |be )installed|(?:is|are|(?<!from )now|still|re) (?:running|on|at)|as of today/,
    /resolve[sd] to|at the moment|right now|(?:latest|newest)(?: [a-z]{3,12}){0,2}(?= ?[:=]| is| v?\d)|stuck (?:at|on)|we run/,
    /on this (?:machine|box|host|laptop)|(?:live|deployed|prod|production)(?: \w+)? version|(?:prod|production|staging) (?:runs|has)/,
    /version (?:prints|says|shows|reports)|(?:host|machine|box|server|vm|laptop|runner) (?:has(?! to\b)|runs)|prod live|last (?:shipped|released|published)/,
    /(?:local|the system) [a-z][\w.-]{1,16}(?: is)?(?= v?\d)|upgraded from/,
  ],
  environmentLabel: [/(?:dev(?:elopment)? |local |test |build )?(?:environment|env|toolchain)|installed(?: [a-z]{3,12})?|(?:current|tool|component) versions?/],
  versionRequirement: [
    /requires?|required|requirements|prerequisites|needs?|since|(?:added|introduced|removed|fixed|deprecated|changed|shipped|landed) in|support(?:s|ed)?|compatible|pin(?:s|ned)?/,
    /minimum|at least|or (?:later|newer|higher)|until|before/,
  ],
  relativeDate: [
    /yesterday|tomorrow|tonight|last (?:night|week(?:end)?|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)/,
    /next (?:week|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)/,
    /this (?:morning|afternoon|evening|week(?:end)?)|(?:earlier|later) today/,
    /(?:this(?: coming)?|until(?<!day(?: [\d:apm]{1,8}){0,2} until)) (?:mon|tues|wednes|thurs|fri|satur|sun)day/,
    /(?:\d\d?|two|three|four|five|six|few|couple of) (?:days?|weeks?|months?) ago/,
  ],
  today: [/today|this month/],
  dataOfPeriod: [/['’]s (?:orders|sales|revenue|totals?|data|rows|records|logs?|numbers|figures|prices?|date|entries|events|bookings|invoices|usage)|button|tab|view|filter|screen|page|widget/],
  periodBefore: [/(?:tasks|items|to-?dos|cards|invoices) due|(?:older|newer) than/],
  reporting: [/shows|displays|lists|compares?|comparing|aggregates|totals|sums|filters?|presets?|defaults? to|vs|versus/],
  denial: [/not|no|none|nothing|never/],
};
