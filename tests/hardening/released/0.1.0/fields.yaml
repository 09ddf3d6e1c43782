takes:
  DELETE /api/v1/account: object
  GET /api/v1/account: object
  GET /api/v1/account/export: object
  POST /api/v1/account/sign-in: object
  POST /api/v1/account/sign-in.body!: SignInRequest
  POST /api/v1/account/sign-in/code: object
  POST /api/v1/account/sign-in/code.body!: CodeAnswer
  GET /api/v1/account/tokens: object
  POST /api/v1/account/tokens: object
  POST /api/v1/account/tokens.body!: TokenRequest
  DELETE /api/v1/account/tokens/{token_id}: object
  POST /api/v1/billing/checkout: object
  POST /api/v1/billing/portal: object
  GET /api/v1/disputes/link/{token}: object
  POST /api/v1/disputes/link/{token}/confirm: object
  GET /api/v1/disputes/{dispute_id}: object
  POST /api/v1/disputes/{dispute_id}/withdraw: object
  GET /api/v1/documents: object
  GET /api/v1/documents.limit: integer
  GET /api/v1/documents.offset: integer
  POST /api/v1/documents: object
  POST /api/v1/documents.body!: Submission
  DELETE /api/v1/documents/{check_id}: object
  GET /api/v1/documents/{check_id}: object
  POST /api/v1/documents/{check_id}/retry: object
  GET /api/v1/history: object
  GET /api/v1/history.kind: ="chat" | ="agent" | null
  GET /api/v1/history.scorer: string
  GET /api/v1/history.tool: string
  GET /api/v1/history.since: string | null
  GET /api/v1/history.until: string | null
  GET /api/v1/history.dates: ="dated" | ="undated" | null
  GET /api/v1/history/export.{file_format}: object
  GET /api/v1/history/export.{file_format}.kind: ="chat" | ="agent" | null
  GET /api/v1/history/export.{file_format}.scorer: string
  GET /api/v1/history/export.{file_format}.tool: string
  GET /api/v1/history/export.{file_format}.since: string | null
  GET /api/v1/history/export.{file_format}.until: string | null
  GET /api/v1/history/export.{file_format}.dates: ="dated" | ="undated" | null
  GET /api/v1/history/export.{file_format}.q: string
  GET /api/v1/history/sessions: object
  GET /api/v1/history/sessions.kind: ="chat" | ="agent" | null
  GET /api/v1/history/sessions.scorer: string
  GET /api/v1/history/sessions.tool: string
  GET /api/v1/history/sessions.since: string | null
  GET /api/v1/history/sessions.until: string | null
  GET /api/v1/history/sessions.dates: ="dated" | ="undated" | null
  GET /api/v1/history/sessions.q: string
  GET /api/v1/history/sessions.page: integer
  POST /api/v1/imports: object
  POST /api/v1/imports.body!: Opening
  GET /api/v1/imports/ledger: object
  GET /api/v1/imports/{import_id}: object
  POST /api/v1/imports/{import_id}/batches: object
  POST /api/v1/imports/{import_id}/batches.body!: Batch
  POST /api/v1/imports/{import_id}/withdraw: object
  GET /api/v1/sessions: object
  GET /api/v1/sessions.limit: integer
  GET /api/v1/sessions.offset: integer
  POST /api/v1/sessions: object
  POST /api/v1/sessions.body!: Session
  DELETE /api/v1/sessions/{session_id}: object
  GET /api/v1/sessions/{session_id}: object
  GET /api/v1/sessions/{session_id}/card.png: object
  GET /api/v1/sessions/{session_id}/dimensions/{dimension}/mailto: object
  GET /api/v1/sessions/{session_id}/disputes: object
  POST /api/v1/sessions/{session_id}/disputes: object
  POST /api/v1/sessions/{session_id}/disputes.body!: NewDispute
  GET /api/v1/sessions/{session_id}/reports: object
  GET /api/v1/sessions/{session_id}/reports/{number}: object
  POST /api/v1/sessions/{session_id}/retry: object
  GET /api/v1/sessions/{session_id}/rewrites: object
  POST /api/v1/sessions/{session_id}/rewrites: object
  POST /api/v1/sessions/{session_id}/rewrites.body!: RewriteRequest
  GET /api/v1/sessions/{session_id}/rewrites/{turn}: object
  POST /api/v1/sessions/{session_id}/rewrites/{turn}/trials: object
  POST /api/v1/sessions/{session_id}/rewrites/{turn}/trials.body!: TrialRequest
  GET /api/v1/sessions/{session_id}/rewrites/{turn}/trials/{trial_id}: object
  DELETE /api/v1/sessions/{session_id}/share: object
  GET /api/v1/sessions/{session_id}/share: object
  POST /api/v1/sessions/{session_id}/share: object
  GET /api/v1/staff/disputes: object
  GET /api/v1/staff/disputes.show: ="waiting" | ="closed"
  GET /api/v1/staff/disputes.limit: integer
  GET /api/v1/staff/disputes.offset: integer
  GET /api/v1/staff/disputes/{dispute_id}: object
  POST /api/v1/staff/disputes/{dispute_id}/rejudge: object
  POST /api/v1/staff/disputes/{dispute_id}/rejudge.body!: FreshJudging
  POST /api/v1/staff/disputes/{dispute_id}/resend: object
  POST /api/v1/staff/disputes/{dispute_id}/uphold: object
  POST /api/v1/staff/disputes/{dispute_id}/uphold.body!: Upholding
  Session: Session
  Report: Report
  DocumentReport: DocumentReport
gives:
  DELETE /api/v1/account 204: any
  any route 400: Refusal
  any route 401: Refusal
  any route 403: Refusal
  any route 404: Refusal
  any route 422: Refusal
  GET /api/v1/account 200: Account
  GET /api/v1/account/export 200: object
  POST /api/v1/account/sign-in 202: AskedSignIn
  any route 429: LimitRefusal
  any route 503: Refusal
  POST /api/v1/account/sign-in/code 201: ShownToken
  GET /api/v1/account/tokens 200: array
  GET /api/v1/account/tokens 200.[]: Token
  POST /api/v1/account/tokens 201: ShownToken
  DELETE /api/v1/account/tokens/{token_id} 204: any
  POST /api/v1/billing/checkout 200: StripePage
  any route 409: Refusal
  POST /api/v1/billing/portal 200: StripePage
  GET /api/v1/disputes/link/{token} 200: DisputeProgress
  any route 410: Refusal
  POST /api/v1/disputes/link/{token}/confirm 200: DisputeProgress
  GET /api/v1/disputes/{dispute_id} 200: OwnDispute
  POST /api/v1/disputes/{dispute_id}/withdraw 204: any
  GET /api/v1/documents 200: PagedCheckSummary
  POST /api/v1/documents 200: CountedDocument
  POST /api/v1/documents 202: Check
  any route 413: Refusal
  DELETE /api/v1/documents/{check_id} 204: any
  GET /api/v1/documents/{check_id} 200: Check
  POST /api/v1/documents/{check_id}/retry 202: Check
  GET /api/v1/history 200: History
  GET /api/v1/history/export.{file_format} 200: any
  GET /api/v1/history/sessions 200: Results
  POST /api/v1/imports 201: Progress
  GET /api/v1/imports/ledger 200: Ledger
  GET /api/v1/imports/{import_id} 200: Progress
  POST /api/v1/imports/{import_id}/batches 202: Progress
  POST /api/v1/imports/{import_id}/withdraw 200: Progress
  GET /api/v1/sessions 200: PagedSessionSummary
  POST /api/v1/sessions 202: SessionSummary
  DELETE /api/v1/sessions/{session_id} 204: any
  GET /api/v1/sessions/{session_id} 200: ScoredSession | SessionSummary
  GET /api/v1/sessions/{session_id}/card.png 200: any
  GET /api/v1/sessions/{session_id}/card.png 304: any
  GET /api/v1/sessions/{session_id}/dimensions/{dimension}/mailto 200: Mailto
  GET /api/v1/sessions/{session_id}/disputes 200: array
  GET /api/v1/sessions/{session_id}/disputes 200.[]: OwnDispute
  POST /api/v1/sessions/{session_id}/disputes 201: SentDispute
  GET /api/v1/sessions/{session_id}/reports 200: array
  GET /api/v1/sessions/{session_id}/reports 200.[]: KeptReport
  GET /api/v1/sessions/{session_id}/reports/{number} 200: KeptReport
  POST /api/v1/sessions/{session_id}/retry 202: SessionSummary
  GET /api/v1/sessions/{session_id}/rewrites 200: RewriteOffer
  POST /api/v1/sessions/{session_id}/rewrites 202: RewriteJob
  GET /api/v1/sessions/{session_id}/rewrites/{turn} 200: RewriteJob
  POST /api/v1/sessions/{session_id}/rewrites/{turn}/trials 202: TrialJob
  GET /api/v1/sessions/{session_id}/rewrites/{turn}/trials/{trial_id} 200: TrialJob
  DELETE /api/v1/sessions/{session_id}/share 204: any
  GET /api/v1/sessions/{session_id}/share 200: Sharing
  POST /api/v1/sessions/{session_id}/share 200: Sharing
  GET /api/v1/staff/disputes 200: PagedQueuedDispute
  GET /api/v1/staff/disputes/{dispute_id} 200: ReviewedDispute
  POST /api/v1/staff/disputes/{dispute_id}/rejudge 202: QueuedDispute
  POST /api/v1/staff/disputes/{dispute_id}/resend 202: QueuedDispute
  POST /api/v1/staff/disputes/{dispute_id}/uphold 200: QueuedDispute
  Session: Session
  Report: Report
  DocumentReport: DocumentReport
  Revision: Revision
  Outlier: Outlier
  Stale: Stale
  Validation: Validation
  Evaluation: Evaluation
  PercentileTable: PercentileTable
types:
  Account:
    email!: string | null
    plan!: ="free" | ="premium"
    is_guest!: boolean
    is_staff!: boolean
    created_at!: string
    last_login!: string | null
    expires_at!: string | null
    quotas!: array
    quotas.[]: Quota
  ArchetypeChoice:
    key!: string
    candidates!: array
    candidates.[]: string
    reason!: string
    turns!: array
    turns.[]: integer
  ArchetypeShare:
    key!: string
    name!: string
    sessions!: integer
    shape!: string
    percent!: integer
  AskedSignIn:
    key!: string
  Aspect:
    key!: string
    name: string
    weight: number
    question: string
    primary_evidence: string
  Average:
    mean!: number | null
    sessions!: integer
  Band:
    key!: string
    low!: integer
    high!: integer
    anchor!: string
  Batch:
    number!: integer
    conversations!: array
    conversations.[]: object
    conversations.[].session!: Session
    conversations.[].key: string | null
    conversations.[].marks: array
    conversations.[].marks.[]: integer | null
    conversations.[].again: boolean
  Breach:
    dimension!: string | null
    rule!: string
    message!: string
  Card:
    score!: integer
    archetype_key!: string
    dimensions!: array
    dimensions.[]: CardDimension
    judge!: string
    model!: string | null
    rubric_version!: string
  CardDimension:
    dimension!: string
    value!: integer | null
    standing!: string
  Caveat:
    reason!: string
    cost!: integer
  Change:
    what!: string
    why!: string
  Check:
    id!: string
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    url!: string
    name!: string
    rubric!: string
    judge!: string
    created_at!: string
    total!: number | null
    report!: DocumentReport | null
  CheckSummary:
    id!: string
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    url!: string
    name!: string
    rubric!: string
    judge!: string
    created_at!: string
    total!: number | null
  Choice:
    key!: string
    name!: string
    sessions!: integer
  CodeAnswer:
    key!: string
    code!: string
  Comparison:
    before!: Scores
    after!: Scores
    unfilled_blanks!: integer
    was_read_whole!: boolean
    judge!: string
    model!: string | null
    rubric_version!: string
    usage!: Usage
  CountedDocument:
    status!: ="done"
    report!: DocumentReport
  DiffRun:
    text!: string
    kind!: ="same" | ="removed" | ="added" | ="blank"
  DimensionScore:
    dimension!: string
    value!: integer | null
    band!: string | null
    confidence!: ="low" | ="medium" | ="high" | null
    needed: boolean
    rationale!: string
    suggestion: string
    evidence_refs: array
    evidence_refs.[]: Evidence
    rules_checked: array
    rules_checked.[]: string
    signals: array
    signals.[]: SignalEffect
  DisputeCase:
    complaint!: string
    email!: string
    finding!: DimensionScore
    turns!: array
    turns.[]: RedactedTurnText
    obstacle!: string
  DisputeProgress:
    id!: string
    dimension!: string
    state!: ="unconfirmed" | ="open" | ="upheld" | ="rejudged" | ="withdrawn"
    is_being_rejudged!: boolean
    value: integer | null
    new_value: integer | null
    session_score!: integer
    new_session_score: integer | null
    created_at!: string
    confirmed_at!: string | null
    closed_at!: string | null
    link_expires_at!: string | null
  DocumentReport:
    file!: string
    rubric!: string
    rubric_version!: string
    scores: object
    scores.{}: integer | null
    counts: object
    counts.{}: integer | number
    total: number | null
    grade: string | null
    needs_revision: boolean
    flagged: array
    flagged.[]: string
    verdict!: string
    suggestions: array
    suggestions.[]: string
    coverage_gaps: array
    coverage_gaps.[]: string
    switched_off: array
    switched_off.[]: string
    freshness_category: string | null
    freshness: Freshness | null
    related: array
    related.[]: string
    notices: array
    notices.[]: string
    judge: ="builtin" | ="llm"
    model: string | null
    usage: Usage
    dimensions: array
    dimensions.[]: DocumentScore
    rubric_definition: RubricCore | null
  DocumentScore:
    dimension!: string
    value!: integer | null
    band!: string | null
    confidence!: ="low" | ="medium" | ="high" | null
    needed: boolean
    rationale!: string
    suggestion: string
    evidence_refs: array
    evidence_refs.[]: Reference
    rules_checked: array
    rules_checked.[]: string
    name: string
    method: ="counted" | ="judged" | null
  Estimate:
    value!: number
    low: number | null
    high: number | null
    worst: number | null
  Evaluation:
    rubric!: string
    rubric_version!: string
    judge!: string
    model!: string | null
    date!: string
    machine!: string
    ctxray!: string | null
    seed!: integer
    limit!: integer | null
    sessions!: integer
    failures!: object
    failures.{}: integer
    suite!: object
    suite.{}: Section
    data!: object
    data.{}: Section
  Evidence:
    turn!: integer
    quote!: string
    effect!: ="strength" | ="weakness" | ="neutral"
    note: string
    start!: integer
    end!: integer
  Figures:
    period!: string
    score!: Series
    dimensions!: array
    dimensions.[]: Series
    habits!: array
    habits.[]: Habit
    standing_instructions!: array
    standing_instructions.[]: Instruction
    archetypes!: array
    archetypes.[]: ArchetypeShare
    best!: array
    best.[]: SessionLine
    worst!: array
    worst.[]: SessionLine
  FreshJudging:
    note: string
    faulty: array
    faulty.[]: integer
  Freshness:
    category!: string
    reason!: string
    evidence!: Reference
  GateCard:
    rubric!: string
    rubric_version!: string
    marks!: array
    marks.[]: Mark
    mean!: number
    passed!: boolean
    failing!: array
    failing.[]: string
  Habit:
    key!: string
    title!: string
    summary!: string
    count!: integer
    out_of!: integer
    unit!: ="turns" | ="follow-ups" | ="sessions"
    did!: string
    is_whole_dimension!: boolean
    sessions!: integer
    cost!: number
    advice!: string
    trend!: Trend
    examples!: array
    examples.[]: Quotation
    done_well!: Quotation | null
  HiddenSpan:
    turn!: integer
    start!: integer
    end!: integer
    label!: string
  History:
    scope!: Scope
    figures!: Figures | null
  Instruction:
    line!: string
    sessions!: integer
    said!: array
    said.[]: Quotation
  JobState:
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
  KeptReport:
    number!: integer
    is_current!: boolean
    created_at!: string
    report!: Report
  Ledger:
    judge!: string
    rates!: TokenRates | null
    quota_left!: integer | null
    room_to_wait!: integer
    conversations!: array
    conversations.[]: LedgerEntry
  LedgerEntry:
    key!: string
    marks!: array
    marks.[]: integer | null
    added_turns!: integer
    is_unticked!: boolean
    session_id!: string | null
  LimitRefusal:
    detail!: string
    resets_at!: string
  Mailto:
    mailto!: string | null
  Mark:
    criterion!: string
    name!: string
    weight!: integer | number
    value!: integer | null
    quote!: string
    reason!: string
  Match:
    turn!: integer
    before!: string
    match!: string
    after!: string
  Measure:
    label!: string
    unit!: ="share" | ="coefficient" | ="change" | ="number" | ="whole"
    n!: integer
    figures!: object
    figures.{}: Estimate | null
  NewDispute:
    dimension!: string
    reason!: ="wrong_turn" | ="wrong_calibration" | ="other"
    complaint: string
    email!: string
  NextStep:
    dimension!: string
    advice!: string
    evidence!: Evidence | null
  NoticeState:
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    kind!: string
  Opening:
    judge!: string
    found: integer
    skipped: object
    skipped.{}: integer
    choices: array
    choices.[]: Choice
  Outlier:
    file!: string
    total!: number
    median!: number
  OwnDispute:
    id!: string
    dimension!: string
    state!: ="unconfirmed" | ="open" | ="upheld" | ="rejudged" | ="withdrawn"
    is_being_rejudged!: boolean
    value: integer | null
    new_value: integer | null
    session_score!: integer
    new_session_score: integer | null
    created_at!: string
    confirmed_at!: string | null
    closed_at!: string | null
    link_expires_at!: string | null
    session_id!: string
    url!: string
    reason!: ="wrong_turn" | ="wrong_calibration" | ="other"
    complaint!: string
    email!: string
    note!: string
    report_number!: integer
    new_report_number!: integer | null
  PagedCheckSummary:
    items!: array
    items.[]: CheckSummary
    count!: integer
  PagedQueuedDispute:
    items!: array
    items.[]: QueuedDispute
    count!: integer
  PagedSessionSummary:
    items!: array
    items.[]: SessionSummary
    count!: integer
  PercentileTable:
    rubric!: string
    rubric_version!: string
    edition!: integer
    date!: string
    judge!: string
    model!: string | null
    kinds!: object
    kinds.{}: Scores*
  Point:
    mean!: number | null
    sessions!: integer
    start!: string
    label!: string
    slot!: integer
  Progress:
    id!: string
    url!: string
    found!: integer
    skipped!: integer
    scored!: integer
    failed!: integer
    in_line!: integer
    waiting!: integer
    deleted_since!: integer
    not_received!: integer
    waits_until!: string | null
    skipped_because!: array
    skipped_because.[]: Tally
    faults!: object
    faults.{}: integer
    failed_because!: object
    failed_because.{}: integer
    session_url!: string | null
  QueuedDispute:
    id!: string
    dimension!: string
    state!: ="unconfirmed" | ="open" | ="upheld" | ="rejudged" | ="withdrawn"
    is_being_rejudged!: boolean
    value: integer | null
    new_value: integer | null
    session_score!: integer
    new_session_score: integer | null
    created_at!: string
    confirmed_at!: string | null
    closed_at!: string | null
    link_expires_at!: string | null
    session_id!: string
    url!: string
    reason!: ="wrong_turn" | ="wrong_calibration" | ="other"
    rejudging: JobState | null
    notices!: array
    notices.[]: NoticeState
  Quota:
    kind!: ="score" | ="rewrite"
    used!: integer
    limit!: integer | null
    resets_at!: string
  Quotation:
    quote!: string
    why: string
    turn!: integer
    url!: string
    session!: SessionLine
  RedactedTurnText:
    number!: integer
    text!: string
  Reference:
    ref!: string
    quote: string
    effect: ="strength" | ="weakness" | ="neutral"
    count: integer | number | null
    source: string
    line: integer | null
  ReferenceGroup:
    source!: string
    kind!: ="chat" | ="agent"
    sessions!: integer
    version!: string
  Refusal:
    detail!: string
  RelatedText:
    name!: string
    text!: string
  Reply:
    length!: integer
    has_code!: boolean
    has_error!: boolean
  Report:
    score!: integer
    raw!: number
    percentile: integer | null
    reference_group: ReferenceGroup | null
    analysis_confidence!: integer
    caveats: array
    caveats.[]: Caveat
    was_truncated!: boolean
    omitted_turns: array
    omitted_turns.[]: integer
    clipped_turns: array
    clipped_turns.[]: integer
    judge!: string
    model: string | null
    usage: Usage
    rubric!: string
    rubric_version!: string
    weakest_turns!: array
    weakest_turns.[]: integer
    grader_turns: array
    grader_turns.[]: integer
    next_step!: NextStep | null
    archetype!: ArchetypeChoice
    dimensions!: array
    dimensions.[]: DimensionScore
    hidden_spans: array
    hidden_spans.[]: HiddenSpan
  Result:
    id!: string
    url!: string
    label!: string
    tool!: string
    day!: string | null
    score!: integer
    kind!: string
    scored_by!: string
    found!: Match | null
  Results:
    count!: integer
    page!: integer
    pages!: integer
    items!: array
    items.[]: Result
  ReviewedDispute:
    id!: string
    dimension!: string
    state!: ="unconfirmed" | ="open" | ="upheld" | ="rejudged" | ="withdrawn"
    is_being_rejudged!: boolean
    value: integer | null
    new_value: integer | null
    session_score!: integer
    new_session_score: integer | null
    created_at!: string
    confirmed_at!: string | null
    closed_at!: string | null
    link_expires_at!: string | null
    session_id!: string
    url!: string
    reason!: ="wrong_turn" | ="wrong_calibration" | ="other"
    rejudging: JobState | null
    notices!: array
    notices.[]: NoticeState
    case!: DisputeCase | null
  Revision:
    text!: string
    changed!: boolean
    passed!: boolean
    rounds!: integer
    verdict!: string
    changes!: array
    changes.[]: string
    blanks!: array
    blanks.[]: string
    usage!: Usage
    scorecard!: DocumentReport
  RewriteJob:
    turn!: integer
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    url!: string
    created_at!: string
    result!: Rewritten | null
  RewriteOffer:
    is_premium!: boolean
    kind!: ="rewrite" | ="outline"
    judge!: string
    turns!: array
    turns.[]: WeakTurn
  RewriteRequest:
    turn!: integer
    afresh: boolean
  Rewritten:
    kind!: ="rewrite" | ="outline"
    original!: string
    text!: string
    changes!: array
    changes.[]: Change
    blanks!: array
    blanks.[]: string
    diff!: WordDiff
    scorecard: GateCard | null
    revisions: integer
    judge!: string
    model: string | null
    usage: Usage
  RubricCore:
    name!: string
    version: string
    date: string | null
    changes: string
    subject: string
    bands!: array
    bands.[]: Band
    dimensions!: array
    dimensions.[]: Aspect
    meta_dimension: string | null
    rules!: Rules
  Rules:
    rationale_required: boolean
    band_holds_value: boolean
    evidence_required: boolean
    low_confidence_cap: string | null
    thin_evidence_needs_low_confidence: boolean
    strength_needed_above: string | null
    most_gaps: integer | null
  Scope:
    kind!: ="chat" | ="agent"
    scorer!: Choice | null
    sessions!: integer
    all_sessions!: integer
    kinds!: array
    kinds.[]: Choice
    other_scorers!: array
    other_scorers.[]: Choice
    tools!: array
    tools.[]: Choice
  ScoredSession:
    id!: string
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    url!: string
    label!: string
    source!: string
    kind!: string
    turn_count!: integer
    started_at!: string | null
    created_at!: string
    waits_until!: string | null
    is_replaced!: boolean
    score: integer | null
    report!: Report
  Scores:
    score!: integer
    dimensions!: array
    dimensions.[]: DimensionScore
  Scores*:
    source!: string
    counts!: object
    counts.{}: integer
  Section:
    title!: string
    note!: string
    measures!: object
    measures.{}: Measure
  SentDispute:
    id!: string
    dimension!: string
    state!: ="unconfirmed" | ="open" | ="upheld" | ="rejudged" | ="withdrawn"
    is_being_rejudged!: boolean
    value: integer | null
    new_value: integer | null
    session_score!: integer
    new_session_score: integer | null
    created_at!: string
    confirmed_at!: string | null
    closed_at!: string | null
    link_expires_at!: string | null
    session_id!: string
    url!: string
    reason!: ="wrong_turn" | ="wrong_calibration" | ="other"
    complaint!: string
    email!: string
    note!: string
    report_number!: integer
    new_report_number!: integer | null
    link_went_to!: ="email" | ="console"
  Series:
    key!: string
    name!: string
    overall!: Average
    undated!: Average
    points!: array
    points.[]: Point
    trend!: Trend
  Session:
    source!: string
    kind!: ="chat" | ="agent"
    source_id: string | null
    started_at: string | null
    turns!: array
    turns.[]: Turn
  SessionLine:
    id!: string
    url!: string
    label!: string
    tool!: string
    day!: string | null
    score!: integer
  SessionSummary:
    id!: string
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    url!: string
    label!: string
    source!: string
    kind!: string
    turn_count!: integer
    started_at!: string | null
    created_at!: string
    waits_until!: string | null
    is_replaced!: boolean
    score: integer | null
  Sharing:
    url!: string | null
    image_url!: string | null
    shared_at!: string | null
    card!: Card
  ShownToken:
    id!: integer
    name!: string
    created_at!: string
    last_used_at!: string | null
    token!: string
  SignInRequest:
    email!: string
  SignalEffect:
    signal!: string
    label!: string
    points!: integer
    turns: array
    turns.[]: integer
  Stale:
    file!: string
    last_evaluated!: string
  StripePage:
    url!: string
  Submission:
    text!: string
    rubric!: ="context" | ="narrative"
    name: string
    related: array
    related.[]: RelatedText
    skip: array
    skip.[]: string
    use_model: boolean
  Tally:
    reason!: string
    words!: string
    count!: integer
  Token:
    id!: integer
    name!: string
    created_at!: string
    last_used_at!: string | null
  TokenRates:
    per_session!: integer
    per_turn!: integer
    bytes_per_token!: integer
    most_read!: integer
    written!: integer
  TokenRequest:
    name!: string
  Trend:
    verdict!: ="too_few" | ="unclear" | ="up" | ="down"
    sessions!: integer
    days!: integer
    earlier: number | null
    later: number | null
    change: number | null
    margin: number | null
  TrialJob:
    id!: string
    status!: ="queued" | ="running" | ="done" | ="failed"
    error!: string
    text!: string
    created_at!: string
    result!: Comparison | null
  TrialRequest:
    text!: string
  Turn:
    text!: string
    has_attachment: boolean
    reply: Reply | null
  Upholding:
    note: string
  Usage:
    calls: integer
    prompt_tokens: integer
    completion_tokens: integer
  Validation:
    scorecard!: string
    rubric!: string
    rubric_version!: string
    carries_its_rubric!: boolean
    breaches!: array
    breaches.[]: Breach
    rules_checked!: object
    rules_checked.{}: array
    rules_checked.{}.[]: string
  WeakTurn:
    turn!: integer
    weaknesses!: array
    weaknesses.[]: Weakness
    is_too_long!: boolean
    status: ="queued" | ="running" | ="done" | ="failed" | null
  Weakness:
    dimension!: string
    name!: string
    quote!: string
    reason!: string
  WordDiff:
    before!: array
    before.[]: DiffRun
    after!: array
    after.[]: DiffRun
