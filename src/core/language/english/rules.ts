import type { CueWords } from '../cueWords';

/** In "check 済み" or "write 権限がない" the verb is a loanword. In "Write 日本語 in replies" the sentence goes on in English. */
const LOANWORD = / [\u3040-\ud7ff](?!\S{0,12}(?:\.| (?:in|for|form|when|to|as|instead|and|or)\b))/;

function asEnglish(verbs: RegExp): RegExp {
  return new RegExp(`(?:${verbs.source})(?!${LOANWORD.source})`);
}

/** The words of instructions and lessons. */
export const rules: Partial<CueWords> = {
  imperative: [
    /never|always|do not|don['’]t|please|make sure|stay on|be (?:sure|careful|explicit|specific|aware)|beware|remember|watch (?:for|out)/,
    asEnglish(/(?:use|prefer|avoid|keep|treat|ask|ensure|verify|confirm|check|run|re-?(?:run|read|check|verify)|write|read|add|put|make(?! (?:test|check|lint|build|ci|verify|e2e|all)\b(?! [a-z]{2}))|give|take|let|leave|tell|say|grep|look|assert|expect|consider|assume|create|remove|delete|include|follow|apply|allow|bind|try|stop|wait|choose|pick|validate|inspect|prove|compare|define|declare|enumerate|reach|explain|mention|propose|suggest|reply|respond|answer|skip|pin|wrap|send|distrust|trust|think|identify|decide|resist|reject|refuse|require|restart|undo|clean up|go(?! (?:test|build|vet|mod|run))|do|get|rely|stick|favou?r|reserve|append|extract|split|invoke|recommend)(?= )(?! (?:\d|[-=→(/]|:(?!:)|(?:is|was|are|were|has|of|ok|green|cases?|\w{2,}[^e\W]ed)\b|\S+ (?:is|was|are|were|has)\b))/),
    /(?:test|build|commit|push|deploy|merge|set|call|pass|name|flag|report|record|state|start|open|close|update|fix|move|copy|mark|show|list|note|count|measure|review|search|document|scope|route|return|log|sign|install|save|store|rebuild|point|cite|quote|surface|trace|diff|stage|place|drop|match|mirror|handle|present|offer|plan|design|find|turn|hold|change|edit|file|kill|mock) (?:the|an?|it|them|this|that|every|each|all|any|both|your|only|with|by|via|first|what|one)/,
    /(?:reproduce|squash|rebase|branch|lint|format|quarantine|restate|cross-check|smoke-test|spot-check|double-check|suspect|preserve|attach|escalate|delegate|translate|summari[sz]e|clarify|exclude|isolate|replace|convert|prefix|guard|gate|pair|batch|limit|restrict|cap|bump|regenerate|revert|retry|probe|poll|dispatch|fetch|pull|commit|push|deploy|test|merge|work|stay) (?:the|an?|it|them|every|each|all|any|only|before|after|first|from|when|early|often)|(?:squash|rebase|sign|amend) (?:commits|branches)(?! (?:are|were|have|get)\b)/,
    /only (?:use|run|commit|push|ask|edit|change|add|merge|deploy|touch)|no [a-z-]{2,20}(?: [a-z-]{2,20})? (?:in|on|to|without|unless) (?:commit|code|main|master|prod|asking|responses|replies)/,
    /(?:set|call|pass|import|export|install|update|edit|return|mock|await|open) (?=[\w-]{1,40}[._/(=][\w(])(?!\S+ (?:is|was|are|were|has|[a-z]{2,20}s)\b)\S{1,80}/,
    /(?:enumerate|distinguish|distrust|correlate|trigger|dodge|anchor|measure|count|name|state|report|record|flag|trace|request|warn|execute|spawn|insert|materiali[sz]e|extend|keep|pass|list|re-(?:derive|grep|test|open|add|apply|use)) (?:the|an?|it|them|every|each|both|which|whether|explicitly|immediately)/,
    /(?:distinguish|generali[sz]e|beware|suspect|expect|escalate|recommend|propose)(?= [a-z])(?! (?:is|was|of)\b)/,
  ],
  connective: [/(?:so|then|and|but|also|just|first|instead|only|now|explicitly),?/],
  preamble: [
    /if|when(?:ever)?|before|after|for|in|on|to|while|once|unless|until|where|during|with|without|as soon as|at|any ?time/,
    /given|by default|from now on|going forward|next time|as/,
  ],
  obligation: [
    /must|should(?! (?:fix|have|now|work|be fixed))|shouldn['’]t|ought to|(?:you|we) (?:need|have) to|make sure|be sure to/,
    /(?<!\b(?:i|we|they|that|which|\w{1,30}s) )(?:do not|don['’]t)/,
    /(?:is|are) (?:forbidden|prohibited|banned|mandatory|not allowed)|(?:user|owner) (?:wants|prefers|expects|dislikes)/,
  ],
  ruleOpening: [
    /never|always|do not|don['’]t|make sure/,
    asEnglish(/prefer|avoid|treat|ensure|(?:use|keep|ask|write|reply|respond)(?! (?:of|cases?|is|was)\b)(?= )/),
    /(?:run|check|verify|confirm|read|update|add|get|back up)(?=\s[^.]{1,80}\s(?:before|after|every|first|whenever|instead)\b)/,
  ],
  ruleWording: [
    /(?:you|we) must|must (?:never|always|not)|should (?:never|always)|(?:is|are) (?:forbidden|prohibited|banned|mandatory|not allowed)/,
  ],
  pointsBack: [/its?|this|that|these|those|them|there|here/],
  rejected: [/(?:(?<=, )not|instead of|rather than) [\w.@/-]{2,30}(?= ?(?:[.,;]|$))/],
  prohibition: [/never|do not|don['’]t|(?:must|should|may) not|(?:must|should)n['’]t|avoid|forbidden|prohibited|banned|not allowed/],
  emphasis: [
    /always|ever|must|should|please|make sure|be sure|ensure|required|mandatory|strictly|us(?:e|ed|ing)|prefer|do|any|all|every|rule/,
    /important|(?:for|in) this (?:project|repo(?:sitory)?)/,
  ],
  permission: [/it(?:['’]s| is) (?:ok(?:ay)?|fine) to|^you (?:can|may)(?= (?!not\b|never|only))|feel free to|(?:is|are) (?:ok(?:ay)?|fine|allowed|permitted)(?= ?[.!]?$| (?:for|in) this)/],
  waiver: [/(?:there(?:['’]s| is) )?no need to|(?:do not|don['’]t) (?:need|have) to|(?:is|are) not (?:needed|required|necessary)/],
  chosenBefore: [/use|prefer|run|in|with/],
  verbOrNoun: [/(?:push|commit|merge|deploy|test|build|update|edit|install|force-push|amend|log|import|export)(?= )/],
  reason: [/(?:because|since|so that|as it) .{1,160}/],
  advice: [
    /your?|yourself|lessons?|rule|worth|rather than|instead of|(?:is|as) (?:not )?(?:evidence|proof|a signal|a smell)|proves nothing/,
    /the (?:right|wrong|safe|correct) \w+/,
    /(?:has|have|needs?) to|better|cheaper|safer|next time|going forward|whenever|before \w+ing|prefers?|wants/,
    /the (?:fix|tell|trap|habit) is/,
    /proves?|signal|the tell|the question|ask(?:s|ing)?|assum(?:e|ing)|trust(?:ing)?|reach for|belongs?|is (?:fine|enough|not enough|safe|wrong|correct|a (?:finding|defect|hypothesis|claim))/,
  ],
  mechanism: [/returns|throws|takes|calls|renders|uses|runs|reads|writes|holds|sets|emits|lives|defaults|maps|resolves|exposes|handles/],
  conduct: [
    /user|ask(?:ed|ing)?|commit(?:s|ting)?|push(?:ing)?|merging|branch|review(?:s|ing)?|report(?:ing)?|claim(?:ing)?|approval|reply|emojis?/,
  ],
  maxim: [/an?|any|every|whenever|when|before|if/],
  commandForm: [
    /(?!(?:an?|the|in|on|at|to|of|for|with|without|from|by|as|if|when|whenever|while|where|after|before|once|until|unless|since|because|so|and|but|or|nor|not|only|also|then|now|both|all|half|even|just|that|what|why|how|which|whether|either|neither|inside|outside|under|over|within|across|through|into|via|per|like|unlike|despite|given|although|though|otherwise|hence|thus|here|there|today|yet|still|such|is|was|are|were|had|did|ran|found|made|built|wrote|took|got|saw|kept|left|caught|broke|hit|gave|see|against|between|among|above|below|behind|about|around|upon|same)\b)[a-z-]{1,14}(?:[a-ce-fh-rt-xz]|[^e\W]d|[^n\W]g|ss|[^l\W]y) (?:the|an?|it|them|every|each|any|all|your|both|whether)/,
  ],
  occasion: [
    /(?:when(?:ever)?|before|after|while) (?:[a-z-]{2,16}ing|you|i|asked|any|every|the user)|if (?:you|i|asked|unsure|in doubt|the user)|(?:for|on|in) (?:any|every|similar|future|new)|next time|future agents/,
  ],
  narration: [
    /(?:i|we) (?:[a-z]{2,16}ed|was|were|had|did|ran|found|wrote|saw|got|made|took|went|read)|this (?:session|round|pr|commit|diff|review|time|task)|round \d|turned out/,
    /^(?:re-?)?(?:verified|confirmed|reviewed|approved|rejected|checked|found|caught|measured|observed|added|fixed|shipped|ran)|verdict|correctly/,
  ],
  description: [
    /(?:is|are) (?:an?|the|not|only|now|still|what|why|in|[a-z]{2,16}ed)|because|so (?:the|it|an?|that)|which|does(?: not|n['’]t)|has (?:an?|no)|there (?:is|are)/,
  ],
  ruleLabel: [
    /how to (?:apply|avoid|do differently)|rules?|lessons?(?: learned)?|takeaways?|(?:user )?preferences?|guidelines?|conventions?|must/,
    /prevention|policy/,
    /checklist|best practices?|general tips|do|don['’]ts?|never|always|what to do|failures and how/,
    /preference signals|durable lessons|fix(?= ?:| ?$)|workaround/,
  ],
  prohibitionLabel: [
    /never(?: do)?|(?<!and |& |\/ ?)don['’]ts?|do not|avoid|forbidden|prohibited|banned|anti-?patterns?|(?<![a-z] )(?:bad|wrong)|not to do|must not|not allowed/,
    /should not|you (?:cannot|may not)|under no circumstances|off[\s-]limits/,
    /(?:never|do not|don['’]t|avoid)(?: [a-z]{2,12})? (?:(?:any|either) of )?(?:these|this|the following)(?: [a-z]{2,12})?/,
  ],
  ownBan: [/^(?!.{0,40}\b(?:following|below|these|this|that|what)\b).{1,80} (?:is|are) (?:strictly )?(?:forbidden|prohibited|banned|not allowed)/],
  insistence: [/^(?:always|instead|make sure|be sure|ensure|prefer|good|correct|right)|^do(?= ?(?:$|[:/&]|and|vs))|^(?:recommended|preferred|better|ok|allowed|alternatives?)(?= ?:?$)|(?:must|should)(?! not| never)|instead(?! of)/],
  retiredLabel: [
    /^(?:obsolete|deprecated|superseded|outdated|retired|archived?|abandoned|rejected)(?= ?(?:$|[(,:—–-])| (?:rules?|notes?|ideas?|approach(?:es)?)$)/,
    /^(?:old|former) (?:rules?|ways?|approach(?:es)?)$/,
    /no longer (?:appl(?:y|ies)|true|valid|used)|do not follow|(?<=\()(?:obsolete|deprecated|superseded|outdated)/,
  ],
  limitLabel: [
    /^(?:when(?:ever)?|if|unless|before|after|while|during|until)(?= (?!to\b)\S)(?!.{0,60} this (?:repo|project|codebase))/,
    /^(?:for|in|on)(?= (?!\d|(?:ai|all|any|every|agents?|claude|codex|this)\b|example|instance|reference|future|next|short|general|practice|progress|summary|detail|particular|order|hold)\S)/,
    /^(?:prod(?:uction)?|staging|local(?: dev(?:elopment)?)?|legacy(?: [a-z]{2,12})?|windows|macos|linux)(?: (?:rules|environment|server|db|database))?$/,
  ],
  consentLabel: [/^(?:(?:always )?(?:ask|confirm|check with)(?: me| the user)? (?:first|before(?: doing)?)|(?:needs?|requires?) (?:my |user )?(?:approval|confirmation|permission))$/],
  onlyLabel: [/(?<!read-|append-)only(?=\)?\.?$| (?:for|in|on|when|if|about|applies|to)\b)/],
  restriction: [/(?<!read-|not )only|unless|except/],
  pronoun: [/it|them|they|those|that(?= (?:is|was|turned|proved)\b|$)/],
  correction: [
    /turned out|(?:was|were|is|are|proved) (?:wrong|incorrect|mistaken|false|outdated|a red herring)|not the (?:cause|case)|the real (?:cause|reason)|in fact/,
    /no longer (?:true|holds|applies|valid)|correction(?= ?[:(\]]| to\b)|supersedes|(?:ignore|overrides) the (?:above|earlier|previous)/,
  ],
  historyLabel: [
    /why|history|background|incidents?|what happened|timeline|shipped|origin|changelog|root cause|surprises?/,
    /quotable|key steps|verdict|verified|verification|findings|evidence|symptoms?/,
  ],
  seeAlso: [/see(?: also)?|related|cf|sources?|refs?|references?|links?/],
  ruleTopic: [
    /rules?|lessons?|learn(?:ed|ings?)|gotchas?|pitfalls?|traps?|caveats?|tips?|conventions?|guidelines?|principles?|polic(?:y|ies)|preferences?|constraints?/,
    /how to|checklist|workflow|procedure|discipline|patterns?|practices?|important|critical|warnings?|avoid|never|always|must|do not|don['’]ts?/,
  ],
  remedy: [/(?:fix|workaround|solution|remedy|recipe|trap|gotcha|lesson|rule|tip)(?= ?[:(]| is\b)|instead|the (?:right|correct|safe|only|reliable) (?:way|fix|move|approach)|otherwise|or else|beware|careful/],
  preference: [/prefers?|wants?|likes|dislikes|hates|expects|insists|cares about|standing (?:rule|order|instruction)|(?:does not|doesn['’]t) (?:want|like)/],
};
