import type { BuiltIn } from './built-in';

export const ENGLISH: BuiltIn = {
  stopWords: `
    a an the this that these those each every either neither some any no all both few many much more most
    other another such own same several i me my mine myself we us our ours ourselves you your yours yourself
    he him his himself she her hers herself it its itself they them their theirs themselves who whom whose
    which what am is are was were be been being have has had having do does did doing will would shall should
    can could may might must about above across after against along among around as at before behind below
    between beyond by down during for from in into of off on onto out over per since through to toward
    towards under until up upon via with within without and but or nor so yet if because although though
    while whereas whether unless than then not also just only even very too here there when where why how
    again once now still however thus therefore s t d ll m re ve n don doesn didn isn aren wasn weren
    uh um mm hmm oh yeah ok okay`,
  abbreviations: 'mr mrs ms dr prof gen gov sen rep lt col sgt capt rev mt vs cf e.g i.e viz approx',
  cues: {
    introduction: 'introduction|background|overview',
    methods: 'methods?|methodology|materials|experimental (?:procedures|setup)',
    results: 'results|findings|experiments|evaluation',
    discussion: 'discussion',
    conclusion: 'abstract|conclusions?|concluding|summary|key (?:points|findings|messages)|recommendations',
    aim:
      '(?:this|present|current|our) (?:study|paper|work|article|trial|report|review)|here,? we|' +
      'this (?:book|handbook|manual|guide|document|memo|notice|policy|plan|proposal|bill) (?:is|[a-z]+s)|' +
      'we (?:propose|present|introduce|describe|report|investigate|develop|aim|hypothesi[sz]e)d?|' +
      '(?:aim|purpose|objective|goal)s? (?:of|was|is)',
    finding:
      'in (?:conclusion|summary)|taken together|we (?:show|showed|find|found|demonstrated?|conclude)|' +
      '(?:results|findings|data|study|experiments) (?:suggest|show|indicate|demonstrate|reveal|provide)(?:s|ed)?',
    scholarly:
      'et al|studies|study|paper|hypothes[ie]s|experiments?|algorithms?|methods?|models?|analysis|clinical|' +
      'significantly|associated|outcomes?|interventions?|mechanisms?|proposed?|approach(?:es)?|randomi[sz]ed|trials?|effects?|respectively',
    personal: 'i|me|my|you|your',
    caption: String.raw`(?:fig(?:ure)?|table|chart|exhibit|box|appendix)\.? ?[a-z]?\d+ ?[.:|–—-]|(?:photo|image|source|credit|editor ?['’]s note|updated|published|read|related|watch)s? ?:|copyright|permission is (?:hereby )?granted|.{0,80}(?:all rights reserved|creative commons)|.{0,150} contributed to this (?:report|story|article)`,
    anaphor:
      'he|she|they|his|her|their|its|it(?! (?:is|was|has been|remains) [a-z]+ (?:that|to|whether))|' +
      'such|(?:second|third|fourth)(?:ly)?(?=,)|.*, ?["”]? ?(?:he|she) (?:said|says|added)|' +
      '(?:that|those) (?:is|was|are|were|means|meant|has|have|will|would|could|may|can)|' +
      // "This study" and "this week" need no sentence before them.
      '(?:this|these)(?! (?:[a-z-]+ ){0,2}(?:study|paper|work|article|trial|report|review|book|handbook|manual|guide|' +
      'document|memo|notice|policy|proposal|results|findings|data|week|month|year|quarter|morning|meeting)\\b)',
    connective:
      'but|and|(?:however|meanwhile|moreover|furthermore|also|additionally|in addition|in fact|indeed|still|' +
      'finally|similarly|likewise|nevertheless|nonetheless|in contrast|by contrast|interestingly|importantly|' +
      'notably|in conclusion|in summary|thus|therefore|hence|of course|so|well)(?= ?,)',
    day: '(?:mon|tues|wednes|thurs|fri|satur|sun|yester)day|(?:this|last) week(?:end)?',
    guard:
      "no|not|never|none|nothing|nobody|neither|nor|without|[a-z]*n['’]t|cannot|hardly|barely|rarely|only|except|unless|" +
      'if|whether|until|despite|although|though|but|however|instead|rather|may|might|could|perhaps|maybe|' +
      'possibl[ey]|probabl[ey]|potential(?:ly)?|likely|unlikely|apparent(?:ly)?|alleged(?:ly)?|reported(?:ly)?|' +
      'supposed(?:ly)?|suspect(?:ed)?|seem(?:s|ed|ingly)?|appear(?:s|ed)?|according|says?|said|saying|told|tells?|' +
      'claim(?:s|ed|ing)?|den(?:y|ies|ied)|believe[sd]?|thought|estimated?|unconfirmed|purported(?:ly)?|' +
      'accused|per|at least|at most|almost|nearly|former(?:ly)?|false(?:ly)?|fake|compared|versus|than',
  },
};
