import type { Language } from './language';

export const english: Language = {
  matchesWholeWords: true,
  trueAtTheTime: ' (true at the time)',
  sameness: {
    filler: `a an the this that these those it its is are be been being am do does did done to of in on at by for from with as and or so then than
      you your we our i my they their them always must should shall please every each any all ever time make making sure ensure remember
      need needs have has had will can just also when whenever first very really user prefers prefer wants want change changes code s why how apply`,
    negation: 'not no never cannot dont avoid without instead rather forbidden prohibited stop nothing none',
    decisive: 'before after only unless except until was were',
  },
  cues: {
    unfinished: [/an?|the|of|to|in|on|at|by|for|with|from|and|or|but|as|is|are|was|were|be|not|never|must|should|that|if|when|returns?/],
    filler: [
      /an?|the|is|are|was|were|be|been|being|has|have|had|it|its|this|that|these|those|to|of|in|into|on|at|for|and|we|you|i|our|your|s/,
    ],
    inflection: [/(?<=[a-z]{3})(?:ing|ed|es|(?<!s)s|e)/],

    imperative: [
      /never|always|do not|don['’]t|please|make sure|stay on|be (?:sure|careful|explicit|specific|aware)|beware|remember|watch (?:for|out)/,
      /(?:use|prefer|avoid|keep|treat|ask|ensure|verify|confirm|check|run|re-?(?:run|read|check|verify)|write|read|add|put|make|give|take|let|leave|tell|say|grep|look|assert|expect|consider|assume|create|remove|delete|include|follow|apply|allow|bind|try|stop|wait|choose|pick|validate|inspect|prove|compare|define|declare|enumerate|reach|explain|mention|propose|suggest|reply|respond|answer|skip|pin|wrap|send|distrust|trust|think|identify|decide|resist|reject|refuse|require|restart|undo|clean up|go|do|get|rely|stick|favou?r|reserve|append|extract|split|invoke|recommend)(?= )(?! (?:\d|[-:=→(/]|(?:is|was|are|were|has|of|ok|green|cases?|\w{2,}[^e\W]ed)\b|\S+ (?:is|was|are|were|has)\b))/,
      /(?:test|build|commit|push|deploy|merge|set|call|pass|name|flag|report|record|state|start|open|close|update|fix|move|copy|mark|show|list|note|count|measure|review|search|document|scope|route|return|log|sign|install|save|store|rebuild|point|cite|quote|surface|trace|diff|stage|place|drop|match|mirror|handle|present|offer|plan|design|find|turn|hold|change|edit|file|kill|mock) (?:the|an?|it|them|this|that|every|each|all|any|both|your|only|with|by|via|first|what|one)/,
    ],
    preamble: [/if|when(?:ever)?|before|after|for|in|on|to|while|once|unless|until|where|during|with|without|as soon as|at|any ?time/],
    obligation: [
      /must|should(?! (?:fix|have|now|work|be fixed))|shouldn['’]t|ought to|(?:you|we) (?:need|have) to|make sure|be sure to/,
      /(?<!\b(?:i|we|they|that|which|\w{1,30}s) )(?:do not|don['’]t)/,
      /(?:is|are) (?:forbidden|prohibited|banned|mandatory|not allowed)|(?:user|owner) (?:wants|prefers|expects|dislikes)/,
    ],
    ruleOpening: [
      /never|always|do not|don['’]t|prefer|avoid|treat|make sure|ensure/,
      /(?:use|keep|ask|write|reply|respond)(?! (?:of|cases?|is|was)\b)(?= )/,
      /(?:run|check|verify|confirm|read|update|add|get|back up)(?=\s[^.]{1,80}\s(?:before|after|every|first|whenever|instead)\b)/,
    ],
    ruleWording: [
      /(?:you|we) must|must (?:never|always|not)|should (?:never|always)|(?:is|are) (?:forbidden|prohibited|banned|mandatory|not allowed)/,
    ],
    prohibition: [/never|do not|don['’]t|(?:must|should|may) not|(?:must|should)n['’]t|avoid|forbidden|prohibited|banned|not allowed/],
    emphasis: [
      /always|ever|must|should|please|make sure|be sure|ensure|required|mandatory|strictly|us(?:e|ed|ing)|prefer|do|any|all|every|rule/,
      /important/,
    ],
    advice: [
      /your?|yourself|lessons?|rule|worth|rather than|instead of|(?:is|as) (?:not )?(?:evidence|proof|a signal|a smell)|proves nothing/,
      /the (?:right|wrong|safe|correct) \w+/,
      /(?:has|have|needs?) to|better|cheaper|safer|next time|going forward|whenever|before \w+ing|prefers?|wants/,
      /the (?:fix|tell|trap|habit) is/,
    ],
    ruleLabel: [
      /how to (?:apply|avoid|do differently)|rules?|lessons?(?: learned)?|takeaways?|(?:user )?preferences?|guidelines?|conventions?|must/,
      /prevention|policy/,
      /checklist|best practices?|general tips|do|don['’]ts?|never|always|what to do|failures and how/,
    ],
    prohibitionLabel: [/never(?: do)?|don['’]ts?|do not|avoid|forbidden|prohibited|banned|anti-?patterns?|bad|wrong|not to do|must not/],
    historyLabel: [/why|history|background|incidents?|what happened|timeline|shipped|origin|changelog|root cause|surprises?/],
    seeAlso: [/see(?: also)?|related|cf|sources?|refs?|references?|links?/],

    condition: [
      /if|unless|when(?:ever)?|always|never|would|will|can|could|(?<!\d )may(?! \d)|might|means?|otherwise|in case|every time|by design/,
      /by default/,
    ],
    supposition: [/whose|if|unless|when(?:ever)?|while|would|means|any(?:thing)?|every|(?:that|which|who) (?:is|are|has|have|was|were|do|does)/],
    example: [/e\.g|for example|examples?|such as|looks? like|samples?|expected|placeholder|format|template/],
    past: [
      /was(?:n['’]t)?|were(?:n['’]t)?|had|did(?:n['’]t)?|went|came|got|took|saw|found|ran|broke|threw|wrote|said|told|gave|became|began/,
      /caught|spent|lost|shrank|grew|fell/,
      /(?<!\b(?:is|are|be|been|being|an?|the|not|gets?|stays?|and|or|as|of|to|with|when|if|\w{1,20}ly) |-)[a-z]{2,20}[^e\W]ed(?! (?:by|to be)\b|-)/,
    ],
    present: [
      /is(?:n['’]t)?|are(?:n['’]t)?|has|does(?:n['’]t)?|can(?:not)?|will|returns|uses|lives|runs|needs|requires|means|makes|takes|holds/,
      /reads|goes/,
    ],
    change: [
      /fixed|added|removed|shipped|landed|merged|reverted|introduced|renamed|replaced|moved|implemented|finished|released|migrated/,
      /refactored|resolved/,
    ],
    verification: [
      /verified|confirmed|(?:re-?)?checked|(?:re-?)?tested|observed|validated|probed|re-?ran|curled|watched|smoke|post-deploy/,
    ],
    now: [
      /currently|right now|at the moment|at present|for now|so far|as of|today|tonight|this (?:session|morning|afternoon|evening|week)/,
      /is at|still/,
    ],
    atTheTime: [
      /(?:at|true at) (?:the|that) time(?! (?:the|a|an|it|you|they)\b)|at (?:time of )?(?:capture|writing)|back then/,
      /as of (?:this )?writing|when (?:this was )?written/,
    ],
    asOfDate: [/as of \(?(?:20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d? [a-z]{3,9},? 20\d\d|[a-z]{3,9} \d\d?,? 20\d\d)/],
    months: [
      /jan(?:uary)?/, /feb(?:ruary)?/, /mar(?:ch)?/, /apr(?:il)?/, /may/, /june?/,
      /july?/, /aug(?:ust)?/, /sep(?:t|tember)?/, /oct(?:ober)?/, /nov(?:ember)?/, /dec(?:ember)?/,
    ],
    numberLabel: [
      /pr|mr|issue|bug|ticket|story|epic|task|phase|step|stage|round|wave|sprint|tier|level|layer|item|pattern|section|chapter|lines?/,
      /port|room|rule|no\.|rfc|part|day|slice|milestone|exit/,
    ],
    boundBefore: [
      /at (?:least|most)|under|below|above|within|up to|(?:more|less|fewer|longer) than|max(?:imum)?|min(?:imum)?|every|exceeds?|per|top/,
      /first/,
    ],
    boundAfter: [/or (?:more|less|fewer|later|newer|higher)|per (?!sec)|max(?:imum)?|min(?:imum)?|ago/],

    commitBefore: [
      /commit(?:s|ted)?(?: (?:id|hash|sha|as|at|in|is|was))?|head(?: (?:is|was|at|now)){0,2}|git sha|tip|squash(?:ed)?|revert(?:ed|s)?/,
      /cherry-pick(?:ed)?/,
      /(?:merged?|pushed|landed|fixed|shipped|introduced|reverted|squashed|deployed) (?:in|as|at|by)/,
      /(?:main|master|develop)(?: (?:is |was )?at| ?@)/,
      /(?:removed|audited|reviewed|amended|written|tagged) at/,
    ],
    versionControl: [
      /sha|commit(?:s|ted)?|git|head|merged?|pushed|landed|shipped|rebased?|branch|revert(?:ed)?|fix(?:ed)?|pr|main|master|audited/,
      /reviewed/,
    ],
    otherIdentifier: [
      /\w{0,20}(?:_id|uuid|guid)|ids?/,
      /(?:session|thread|trace|request|conversation|build|deployment|version|account|client|app|zone|run|job)id/,
      /(?:artifact|binary|file|archive) \(?sha|sha-?(?:256|512)(?:sum)?|md5(?:sum)?|crc(?:32)?|checksum|digest|fingerprint|etag/,
      /(?:content|file|config|spec|bundle|asset|tree|cache) hash|blob|nonce|salt|seed/,
      /session|conversation|thread|transcript|agent|container|image|instance|pod|volume|deployment|job|run|trace|ticket|token|key|serial/,
      /password/,
      /colou?r|argb|rgba?|magic|hex|bytes|address|offset|opcode|alembic(?: \w{1,20})?|migration|(?:down_)?revision|suffix|prefix|subscription/,
      /tenant/,
    ],
    hexWord: [/ed25519|deadbeef|cafebabe|facade|decade|deface|defaced|efface|effaced|accede|acceded|beaded|beefed|bedded|faffed|dabbed/],
    pin: [
      /pin(?:ned|s|ning)?(?: \S+){0,3} (?:to|at|by)|(?:pin|pinned|locked)(?= ?[(:]| (?:sha|commit|rev|[0-9a-f]{7}))|locked (?:to|at)/,
      /frozen at|(?:rev|ref) ?[=:]|uses:/,
    ],

    http: [
      /https?|status|curl(?:ed)?|api|endpoints?|urls?|requests?|respon(?:se|ses|ded|ding)|gateway|origin|server|site|pages?|routes?/,
      /webhook|probe|redirect(?:ed|s)?/,
      /health[a-z]{0,6}|prod(?:uction)?|staging|preview|canary|live|domain|login|upload|logs?|errors?|outage|return(?:ed|ing)|threw/,
      /throwing|answer(?:ed|ing)|got|smoke|token/,
    ],
    counted: [
      /-?(?:ms|s(?= )(?<= s)|sec(?:ond)?s?|min(?:ute)?s?|hours?|days?|[kmg]i?b|bytes?|px|hz|k|m|lines?|chars?|characters?|words?|loc|rps|fps|usd|ish|plus)/,
      /(?:\w{1,20} )?(?:tests?|rows?|files?|items?|records?|users?|commits?|tokens?|entries|results|times|runs|iterations|violations|findings|passed|passing|books|requests|messages)/,
      /\(k\)|of/,
    ],
    statusSeenBefore: [
      /returned|got|gave|saw|threw|answered|responded|received|served|showed|yielded|came back|failed with|died with|hit an?/,
      /went(?: from)?|back to|accepted/,
      /(?:was|were|kept|started|began|now|still) (?:throwing|returning|answering|getting|giving|serving|responding)/,
      /(?:is|are) (?:still|now)|(?:response|status|result)(?: \w+){0,3} was/,
    ],
    statusSeenAfter: [
      /['’]?e?d(?<=['’]e?d|ed)|(?:ok )?(?:confirmed|verified|observed|again)/,
      /(?:[\w-]{1,20} ){0,2}as expected/,
    ],
    contract: [
      /returns?|answers?|responds?|gives?|gets?|throws?|yields?|sends?|causes?|maps?|becomes?|rejects?|raises?|fails?|retr(?:y|ies)/,
      /produces?|serves?|is an?|as an?|redirects|expect(?:s|ed)?/,
    ],
    liveSystem: [/prod(?:uction)?|staging|preview|canary|live|health[a-z]{0,6}|curl|smoke|deployed|site/],

    testing: [
      /tests?|specs?|suites?|e2e|unit|integration|regression|assertions?|ci|gate|pytest|jest|vitest|mocha|rspec|playwright|cypress/,
      /[xjn]unit|phpunit|unittest|ctest|bats/,
    ],
    tally: [
      /(?:all )?<n>(?: ?(?:\/|of|out of|→|->) ?<n>)?\+? (?:(?!(?:the|an?|of|in|and|or|to|for|is|was|as|its|that|with|on|by|so|but|from|then|no)\b)[a-z][\w/-]{0,24} ){0,2}(?:tests|test cases?|testcases|specs(?= (?:pass|green|fail)))(?! (?:that|whether|the|an?)\b)(?: (?:all )?(?:pass(?:ed|ing)?|green|ok))?/,
      /1 (?:new |failing )?test(?= (?:pass|fail|added)|[,.)])/,
      /(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) new (?:\w+ )?tests|<n>-test suite/,
      /<n>(?: ?\/ ?<n>)? ?(?:pass(?:ed|ing)?|green)(?! (?:review|without|through|over|the|an?|to|as|it|of)\b|-)/,
      /<n> ?\/ ?<n> (?:ok|tests?)|<n>(?:\/<n>)? ?[✓✔]/,
      /<n> examples, <n> failures?|pass(?:ed)?[=:] ?<n>(?:,? fail(?:ed)?[=:] ?<n>)?/,
      /tests? (?:count|total|run)(?::| is| now| at)? <n>(?: ?(?:→|->) ?<n>)?/,
      /(?:tests|suite|pytest|jest|vitest|mocha|rspec|playwright|cypress|e2e|[xj]unit)(?: (?:pass(?:ed|ing)?|green|went|grew|from|now|at|is)){0,2}:? \(?<n> ?(?:\/|→|->|to) ?<n>/,
      /tests(?: (?:pass(?:ed|ing)?|green))?(?:: | \()<n>(?= ?(?:[,)]|\.\s|$|total))/,
    ],
    looseTally: [
      /<n> (?:failed|failing|skipped|xfailed|failures?)(?= ?[^\sa-z]| ?$| (?:and|in|on|with|out)\b)|<n> (?:new )?(?:cases|assertions)/,
      /<n> (?:unit|e2e|integration)(?= ?[^\sa-z]| ?$| and\b)/,
      /<n>(?: ?\/ ?| of )<n> (?:[\w-]{1,20} ){0,1}(?:tests? |specs |scenarios |checks |cases |suites )(?:are )?(?:pass(?:ed|ing)?|green)/,
      /<n> of <n> pass(?:ed|ing)?|<n>(?= \| (?:✅|pass|green))/,
    ],

    quantity: [
      /<n>(?: ?[-–~〜] ?<n>)?[\s-]?(?:[mµμn]s(?:\/op)?|s|sec(?:ond)?s?|min(?:ute)?s?|h|hours?|[kmgt]i?b(?:\/s)?|bytes|fps|rps|qps|[a-z]{2,8}\/s(?:ec)?|m? ?tokens|rows|records|%|[x×] (?:faster|slower))/,
      /\d{1,3}m ?\d\d?s|<n> (?:of|in|out of) <n> runs|<n> times (?:in|out of) <n>/,
    ],
    measuredBefore: [
      /took|measured|clocked|benchmarked|peaked|averaged|spent|wasted|saw|reached|dropped|fell|rose|grew|shrank|shrunk|came out|weighed/,
      /consumed|burned|touched|scanned|processed|imported|scored|saved|held|observed|lasted/,
      /(?:finished|completed|ran|done|built|loaded|passed|tests) in|went from|down (?:from|to)|cut(?: \w+){0,3} from|p(?:50|90|95|99)/,
      /coverage(?: is| was| at| now)?|median|avg/,
    ],
    measuredAfter: [/faster|slower|measured|observed|elapsed|wall/],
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
      /driver/,
    ],
    worktree: [/work-?trees?/],
    installed: [
      /currently|current(?: version| release)?(?= ?:| is| v?\d)|installed|(?:is|are|now|still|re) (?:running|on|at)|as of today/,
      /resolve[sd] to|at the moment|right now|latest(?: version| release)?(?= ?:| is| v?\d)/,
      /on this (?:machine|box|host|laptop)|(?:live|deployed|prod|production)(?: \w+)? version|(?:prod|production|staging) (?:runs|has)/,
      /version (?:prints|says|shows|reports)/,
    ],
    versionRequirement: [
      /requires?|required|needs?|since|(?:added|introduced|removed|fixed|deprecated|changed|shipped|landed) in|supports?|pin(?:s|ned)?/,
      /minimum|at least|or (?:later|newer|higher)|until|before/,
    ],
    relativeDate: [
      /yesterday|tomorrow|tonight|last (?:night|week(?:end)?|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)/,
      /next (?:week|month|(?:mon|tues|wednes|thurs|fri|satur|sun)day)/,
      /this (?:morning|afternoon|evening|week(?:end)?)|(?:earlier|later) today/,
      /(?:\d\d?|two|three|few|couple of) (?:days?|weeks?|months?) ago/,
    ],
    today: [/today/],

    open: [
      /not (?:yet )?(?:been )?(?:deployed|pushed|merged|released|shipped|started|verified|finished|rolled out)|(?:has|have|is|are) yet to/,
      /(?:(?:has|have|is|are)n['’]t|not) (?:yet |been ){1,2}(?:implemented|tested|committed|confirmed|applied|fixed|decided|reviewed|deployed|pushed|merged|verified|run|done|built|written|live|in)/,
      /un(?:deployed|pushed)/,
      /(?:still|remains?|sitting|currently) un(?:merged|committed|released|verified|tested|confirmed|resolved|finished|fixed|implemented|decided|reviewed)/,
      /await(?:ing|s) (?:\S+ ){0,2}(?:review|approval|sign-?off|merge|deploy(?:ment)?|decision|reply|confirmation|feedback|go-ahead|ruling|qa|release)/,
      /pending (?:review|approval|sign-?off|merge|deploy(?:ment)?|decision|confirmation|verification|ruling)/,
      /(?:ruling|decision|review|approval|deploy|merge|verification) pending/,
      /still (?:open|pending|owed?|outstanding|blocked|to do)|on hold|work in progress|tbd/,
      /to be (?:decided|confirmed|determined)(?= ?(?:[.,;)|]|$))|commits? ahead of/,
      /(?:todo|fixme|wip|remaining(?: work)?|outstanding|pending|blocked|blockers?|deferred|unverified|untested|next(?: steps?| session| up)?|open (?:items?|questions?)|left to do|follow-ups?) ?:/,
      /(?:status|state) ?: (?:open|pending|blocked|partial|paused|in[\s-]progress)|(?:done|complete|finished) except/,
      /no (?:reply|answer|response) (?:so far|yet)/,
      /(?:deferred|postponed|parked|punted) (?:to|until|for) (?:a |the )?(?:later|next|future|now|after|follow-up|phase|v\d)/,
      /(?:only committed|committed only) locally/,
    ],
    looselyOpen: [
      /not yet(?: [a-z]{2,20}ed)?|yet(?<=(?:not|n['’]t|\bno|nothing|nobody)\s[^.;]{0,60}yet)(?= ?(?:[.,;)|—]|$))/,
      /(?:have|has)n['’]t (?:been )?(?:tried|tested|checked|run|looked|verified|confirmed|decided|pushed|deployed|merged)/,
      /(?:waiting (?:on|for)|blocked (?:on|until)|in progress|awaiting|underway|in review|stopped (?:after|at)|half(?:way|-done))(?<=(?:^|[-:|(,—.]|\b(?:is|are|but|currently|still))[\s*]{0,4}[a-z]{2,9}(?:[\s-][a-z]{2,8})?)/,
      /(?:pending|blocked|deferred|postponed|paused|partial|todo|wip|stubbed)(?= ?(?:[.,;)|—(]|$))(?<=(?:^|[-:|(,—⏳]|\b(?:is|are))[\s*]{0,4}[a-z]{3,9})/,
      /un(?:merged|committed|released|verified|tested|confirmed|resolved|finished|fixed|implemented|decided)(?= ?(?:[.,;)|—]|$)| (?:on|in|so far|as of)\b)/,
      /partially (?:done|implemented|migrated|fixed|complete|deployed|verified)/,
      /needs? (?:to be )?(?:verif(?:ied|ying|ication)|test(?:ed|ing)|deploy(?:ed|ing)|(?:a )?re-?check|(?:a )?follow-up)/,
      /not (?:tested|committed|confirmed|done|fixed|implemented|wired|addressed|decided|live|in prod(?:uction)?)|until \S+ signs? off/,
      /remains? (?:open|to be)/,
      /still (?:needs|need the|missing|broken|failing|red|to be)|comes next|cause (?:is )?(?:still )?unknown|revisit (?:once|after|later)/,
      /(?:nobody|no one) has (?:[a-z]{2,20}ed|run)/,
      /(?:only|half of) the (?:\S+ ){1,3}(?:is|are) (?:done|migrated|converted|implemented|finished|ported|wired)|should (?:fix|be fixed)/,
      /left (?:\S+ ){1,4}(?:switched on|enabled|disabled|half-done)/,
      /(?:not|never) (?:live-|re-|independently |fully |been )(?:verified|tested|confirmed|fixed|closed|resolved)|not (?:closed|resolved|filed|built|investigated)/,
      /(?:left|remains?|stays?) (?:open|unfixed|unaddressed|as an? (?:follow-up|todo))|still (?:unaddressed|present|lacks|has no|in progress)/,
      /(?:filed|logged|tracked|flagged|left|queued) (?:as|for) (?:an? )?(?:\S{1,20} )?(?:follow-?up|later|backlog|tech debt)|follow-?up (?:needed|required|pending)/,
      /(?:known|remaining|open|outstanding) (?:gaps?|issues?|items?|work|questions?|follow-?ups?|debt)|future work|next step is|changes requested/,
      /(?:explicitly|deliberately|was|were) (?:deferred|postponed|shelved)|deferred (?:to|pending)|pending (?:a|an|the|user|live|manual)|uncommitted (?:in|as|at)/,
    ],
    behaviour: [
      /if|when(?:ever)?|while|unless|because|means?|every|any|each|would|stays?|shows?|returns?|marks?|treats?|rejects?|whether|had/,
      /didn['’]t/,
    ],
    closedBefore: [/(?:was|were|had been|previously|formerly|no longer|no|nothing|zero|without)(?: (?:still|is|left|more))?/],
    closedAfter: [
      /(?:(?:→|->|=>) ?|[,;—-]? ?(?:but |and )?(?:now|since|later) )(?:done|resolved|fixed|deployed|pushed|merged|verified)|none|nothing/,
      /n\/a/,
    ],

    deployed: [/(?:un)?(?:deployed|released)|rolled out|live in prod(?:uction)?|not (?:yet )?(?:live|in prod(?:uction)?)/],
    pushed: [/(?:un)?pushed/],
    merged: [/(?:un)?merged/],
    verified: [/(?:un)?verified|untested/],
    notBefore: [/(?:not|never|[a-z]{2,5}n['’]t|yet to be)(?: (?:yet|been|fully|actually)){0,3}/],
    reached: [/[a-z]{3,10}ed|live/],
    unreached: [/un[a-z]{4,10}|not/],
    staging: [/staging|preview|canary|dev|develop|sandbox|qa|local(?:ly)?/],
    stateFiller: [
      /not|never|yet|still|now|already|also|but|just|fully|successfully|finally|currently|remains?|[a-z]{2,5}n['’]t|pending|done|complete/,
      /implemented|committed|blocked|partial/,
      /status|state|update|note|fix|feature|changes?|work|code|patch|prod|production|main|master|origin|remote|live|today|yesterday|got|as/,
    ],
    reason: [/(?:because|since|so that|as it) .{1,160}/],
    plannedBefore: [/be|being|gets?|once|until|after|before|an?|the|its|every|each|of|with|from|against|on|in/],
    object: [/(?!(?:to|in|into|on|at|by|as|with|and|but|yet|via|from|that|after)\b)[a-z]+/],
    circumstance: [/(?:to|in|into|on|at|by|as|with|and|after|via|from) .{0,160}/],
    connective: [/(?:so|then|and|but|also|just|first|instead|only|now|explicitly),?/],
    intended: [/by design|on purpose|intentionally/],
    roughly: [/about|roughly|around/],
    absence: [
      /(?:delet|remov|renam|mov|migrat|replac|retir|relocat|creat|generat|writ|emit|produc|extract|propos|scaffold|supersed|deprecat)(?:e|s|es|ed|ing|ion)?\b/,
      /(?:no longer|used to|formerly|previously|old|legacy|gone|dropped|was|were|missing|absent|nonexistent|exists?|existed|stale|dead)\b/,
      /(?:no|not|never|without|new|add|will|would|planned|todo|future|if|written|output|throwaway|scratch|temporary|untracked|branch)\b/,
      /(?:e\.g|for example|such as|like|upstream|repo|repository|fixture|gitignored?|[a-z]{2,6}n['’]t)\b/,
    ],
    exception: [/unless|except|exception|but|only|otherwise|however|instead|until/],
    noTopic: [/the|and|for|not|with|from|are|its|must|never|always|when|user|feedback|project|reference|notes?|index/],
  },
};
