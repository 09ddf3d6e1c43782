# Phrases by cue, separated by commas. Case, accents and apostrophes don't matter.
#   ^word  only at the start of a clause     word*  any ending     #  a number     ~  any one word
function: >-
  a, an, the, and, or, but, if, then, so, as, of, in, on, at, to, for, from, by, with, without, about, into, onto, over,
  under, between, through, after, before, during, up, down, out, off, than, that, this, these, those, it, its, is, are,
  was, were, be, been, being, am, do, does, did, done, doing, have, has, had, having, will, would, shall, should, can,
  could, may, might, must, not, no, nor, i, im, ive, id, ill, me, my, mine, myself, we, weve, us, our, you, your, youre,
  youve, youll, yours, yourself, u, he, him, his, she, her, they, them, their, there, theres, here, heres, what, whats,
  which, who, whom, whose, when, where, why, how, all, any, some, each, every, both, either, other, another, such, same,
  more, most, much, many, few, less, very, too, also, just, only, even, still, again, now, dont, doesnt, didnt, isnt,
  arent, wasnt, cant, cannot, wont, thats, lets, because, while, though, although, however, yet, whether, within, per
generic: >-
  one, thing, way, good, great, well, nice, fine, really, actually, basically, honestly, truly, quite, pretty, rather,
  maybe, perhaps, probably, possibly, possible, simply, totally, absolutely, definitely, certainly, generally,
  overall, anyway, always, never, ever, often, already, soon, lately, recently, today, lot, bit, little, kind, sort,
  like, get, got, go, come, comes, make, made, take, give, put, say, said, tell, know, guess, suppose, mean, see,
  look, try, use, work, reply, task, able, sure, right, important, time, moment, whole, everything, anything, nothing,
  someone, anyone, everyone, people, person, best, better, new, big, long, idea, mind, effort, care, appreciat*,
  grateful, happy, glad, sorry, course, indeed, extremely, incredibly, especially, various, certain, general, point,
  part, case, fact, end, start, keep, let, please, pls, plz, ai, assistant, chatgpt, gpt, claude, attention, issue,
  problem, information, topic, subject, following, given, else, whatever, forward, together, enough, completely, want,
  need, help, think, thought, feel, hope, wonder, seem, ask, answer, question, response, request, matter, careful,
  thorough, proper, particular, consider, understand
everyday: >-
  absolute, accept, achieve, admit, advance, afraid, afternoon, ages, ago, agree, ahead, alone, along, alright,
  altogether, amaze, amount, anybody, anyhow, anywhere, apart, apologies, apologise, apologize, apparent, appear,
  approach, appropriate, area, around, aside, aspect, assist, assistance, assume, assure, attempt, aware, away, awful,
  back, bad, basic, bear, beautiful, became, become, began, begin, beginning, behind, being, believe, beside, beyond,
  bless, blow, bother, brain, bright, bring, brought, buddy, busy, came, capable, cares, chance, chat, circumstance,
  clear, clever, close, comfortable, common, complete, concern, confident, confuse, consideration, correct, count,
  couple, crazy, critical, crucial, curious, day, deal, dear, decent, decide, dedication, deep, definite, delight,
  delightful, depend, deserve, despite, detail, different, difficult, direct, doubt, due, eager, earlier, early, ease,
  easy, effective, enjoy, enormous, entire, equal, essential, essentially, evening, eventual, everybody, everywhere,
  exact, excellent, exceptional, excite, excuse, expert, expertise, extra, extraordinary, extreme, fabulous, factor,
  fair, faith, fan, far, favor, favorite, favour, favourite, feeling, fellow, felt, figure, final, find, flawless,
  folks, forever, forget, forgive, fortunate, found, frank, friend, front, full, fun, further, furthermore, future,
  gave, generous, genuine, gift, gone, goodness, gotten, gracious, grand, gratitude, greet, guidance, guy, hand,
  handy, happen, hard, head, hear, heard, heart, hectic, held, helpful, hence, hesitate, high, hold, honest, hopeful,
  huge, humble, hurry, hurt, ideal, imagine, immediate, immense, impact, impactful, importance, importantly, input,
  insight, instance, intelligent, intend, interest, involve, item, job, judgement, judgment, kept, kindness, knew,
  knowledge, knowledgeable, known, large, last, late, lead, least, legend, level, life, likely, listen, live, lost,
  love, lovely, luck, lucky, magic, main, major, manage, manner, meaning, meaningful, meant, meanwhile, mention, mere,
  message, minute, moreover, morning, mostly, mull, natural, near, necessary, neither, nevertheless, next, night,
  nobody, none, nonetheless, normal, note, notice, nowadays, numerous, obvious, occur, odd, offer, oh, okay, once,
  opinion, opportunity, ordinary, otherwise, ought, outcome, own, paramount, partly, past, patience, perfect,
  personal, perspective, piece, place, plain, plate, play, pleasant, pleasure, plenty, ponder, potential, powerful,
  practical, precious, prefer, present, presumably, promise, prompt, proud, quality, quick, range, rare, reach, ready,
  real, realise, realize, reason, reasonable, recent, reflect, regard, regardless, relate, relevant, rely, remain,
  remarkable, remember, respect, rest, result, role, rough, rush, sake, satisfy, saw, seen, sense, serious, several,
  share, sharp, side, significant, silly, similar, simple, sincere, situation, slight, slip, small, smart, solid,
  somebody, sometimes, somewhat, somewhere, sound, speak, special, spend, spent, stand, stay, straight, strong,
  struggle, stuck, stupid, succeed, success, suitable, super, superstar, support, surely, surprise, taken, talk,
  terrible, terrific, thank, thankful, therefore, thoughtful, throughout, thus, told, tomorrow, tonight, took, top,
  total, tough, toward, tremendous, tricky, trivial, trouble, true, trust, truth, turn, typical, ultimate,
  unfortunate, unless, unmatched, unparalleled, upon, urgent, useful, usual, utmost, utter, valuable, value, vast,
  view, vital, wait, week, welcome, went, whenever, wherever, wide, willing, wisdom, wise, wish, worry, worse, worst,
  worth, worthwhile, wow, yesterday
endings: s, es, ed, ing, ly, er, est  # that the two lists above may take
number: one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, thirty, fifty, hundred, single

# Asking
lead_in: >-
  now, then, and, also, so, but, ok, okay, yes, yeah, no, just, first, next, finally, please, pls, plz, kindly, help me,
  you to, go ahead and, briefly, only, maybe, great, good, well, alright, hmm, actually
request: >-
  can you, could you, would you, will you, can u, can we, could we, please, pls, plz, i want, i wanna, i need,
  id like, i would like, we need, we want, help me, lets, let us, you need to, you should, we should, it should,
  should be, needs to, need to, your task is, your job is, im looking for, i am looking for, ^need, ^want,
  ^looking for, make sure, i was wondering, any ideas, ^dont, ^do not, should, has to, must, remind me
question: >-
  ^what, ^whats, ^how, ^why, ^who, ^whos, ^where, ^which, ^when is, ^when did, ^when was, ^when do, ^when does,
  ^when should, ^is, ^are, ^does, ^do you, ^do i, ^do we, ^did, ^can i, ^can a, ^should, ^was, ^would, ^will, ^has,
  how to, how do i, how can i, how many, how much, what is, what are
command: >-
  ^write, ^rewrite, ^make, ^create, ^give, ^tell, ^show, ^explain, ^describe, ^list, ^add, ^remove, ^delete, ^drop,
  ^change, ^update, ^fix, ^implement, ^build, ^generate, ^produce, ^provide, ^draft, ^compose, ^design, ^develop,
  ^translate, ^summarize, ^summarise, ^paraphrase, ^rephrase, ^reword, ^proofread, ^edit, ^correct, ^improve, ^revise,
  ^shorten, ^expand, ^extend, ^elaborate, ^simplify, ^convert, ^transform, ^turn, ^compare, ^analyze, ^analyse,
  ^evaluate, ^review, ^check, ^verify, ^test, ^run, ^read, ^find, ^search, ^look, ^calculate, ^compute, ^solve,
  ^prove, ^define, ^discuss, ^identify, ^suggest, ^recommend, ^propose, ^plan, ^outline, ^prepare, ^name, ^use, ^keep,
  ^put, ^move, ^rename, ^replace, ^refactor, ^extract, ^split, ^merge, ^sort, ^return, ^print, ^set, ^apply, ^include,
  ^mention, ^answer, ^respond, ^reply, ^help, ^do it, ^do the, ^do a, ^do this, ^do that, ^try, ^start, ^stop,
  ^finish, ^complete, ^continue, ^commit, ^push, ^revert, ^undo, ^install, ^debug, ^investigate, ^optimize, ^optimise,
  ^modify, ^adjust, ^clean, ^format, ^handle, ^ensure, ^allow, ^avoid, ^leave, ^cut, ^take, ^get, ^go, ^come up,
  ^walk, ^teach, ^imagine, ^simulate, ^draw, ^pick, ^choose, ^select, ^rank, ^rate, ^grade, ^classify, ^count,
  ^estimate, ^determine, ^cite, ^confirm, ^flag, ^point, ^mark, ^save, ^send, ^open, ^call, ^pass, ^catch, ^connect,
  ^switch, ^swap, ^redo, ^code me, ^say, ^talk, ^state, ^fill, ^insert, ^append, ^combine, ^filter, ^plot, ^migrate,
  ^upgrade, ^deploy, ^wrap, ^focus, ^limit, ^reduce, ^increase, ^brainstorm, ^critique, ^polish, ^tighten, ^assume,
  ^figure out, ^work out, ^quote, ^code a, ^iterate, ^conduct, ^express, ^round, ^multiply, ^store, ^load, ^parse,
  ^log, ^raise, ^expose, ^reconcile, ^think, ^consider, ^specify, ^break, ^bring, ^present, ^share, ^offer,
  ^formulate, ^construct, ^illustrate, ^assess, ^assign, ^label, ^group, ^organi*, ^arrange, ^restructure, ^reformat,
  ^condense, ^trim, ^bump, ^document, ^research, ^trace, ^diagnose, ^configure, ^enable, ^disable, ^hide, ^display,
  ^render, ^fetch, ^download, ^copy, ^recreate, ^rework, ^retell, ^narrate, ^predict
explain: >-
  ^explain, ^describe, ^define, ^tell me, ^name, ^compare, ^calculate, ^solve, ^who, difference between, meaning of,
  ^convert, ^list, ^identify, ^state

# Turns that do no work
social: >-
  hi, hello, hey, hiya, greetings, good morning, good afternoon, good evening, how are you, thanks, thank you, thx, ty,
  cheers, bye, goodbye, who are you, are you there, nice to meet you, whats up
approval: >-
  ^yes, ^yeah, ^yep, ^yup, ^ok, ^okay, ^k, ^sure, go ahead, ^do it, sounds good, looks good, lgtm, ^agreed, i agree,
  ^option ~, the first one, the second one, the last one, ^perfect, ^great, ^good, ^cool, ^nice, ^approved, ^done, ^both,
  ^exactly, got it, that works, it works, that worked, it worked, ^understood
go_on: continue, proceed, go on, keep going, carry on, ^more, ^next, write more, some more, one more, ^another, resume, tell me more
retry: >-
  ^no, ^nope, ^nah, again, ^redo, retry, regenerate, start over, not that, not like that, not good, not what i, ^bad,
  dont like, ^ugh, ^wtf, ^useless, ^terrible, ^still, do better, try harder, something else, not quite, ^meh,
  different one*, another go, not it, not doing it, doesnt do it, not feeling, once more, one more time, do it right,
  not helpful

# Words that earn nothing
flattery: >-
  you are the best, youre the best, you are amazing, youre amazing, you are so, youre so, you are such, youre such,
  brilliant, genius, smartest, wisest, greatest, incredible, amazing, wonderful, fantastic, awesome, outstanding,
  magnificent, superb, marvel*, talented, admire, your wisdom, your expertise, your intelligence, your insight*,
  your talent*, your skill*, your knowledge, your brilliance, i trust you, i believe in you, best ai, best assistant,
  most intelligent, most capable, most helpful, love your, impress*, lifesaver, honor, honour, no one else, nobody else
filler: >-
  in advance, thank you so much, thank you very much, thanks so much, thanks a lot, very important, really important,
  extremely important, so important, important to me, important for my, means a lot, mean a lot, mean the world,
  take your time, deep breath, do your best, your very best, best effort, best you can, best possible, think carefully,
  think hard, think step by step, too much trouble, if you dont mind, if you wouldnt mind, sorry to bother,
  hope you are, hope youre, hope this, hope that, i hope, i appreciate, really appreciate, greatly appreciate*,
  would appreciate, be grateful, so grateful, needless to say, as you know, as you may, as you can imagine,
  at the end of the day, to be honest, in any case, all things considered, that being said, having said that,
  for what its worth, goes without saying, if that makes sense, you know what i mean, bear with me, been thinking,
  for a while, long story, where to begin, where to start, your time, your patience, your help, your assistance,
  look forward, looking forward, i will tip, ill tip, my career, high quality, highest quality, so to speak,
  as i said, as i mentioned, in other words, just wanted to, no rush, no pressure, counting on you, anyway
role_play: >-
  you are a, you are an, youre a, youre an, you are now, act as, acting as, pretend you, pretend to be,
  imagine you are, imagine youre, the role of, as an expert, as a world, world class, years of experience,
  decades of experience, renowned, award winning, persona, your reputation, you are the, assume the role,
  assume the persona
buzzword: >-
  synerg*, paradigm*, leverag*, holistic*, scalab*, robust, seamless*, cutting edge, state of the art, best in class,
  next gen*, enterprise grade, mission critical, disrupt*, innovat*, ecosystem*, stakeholder*, actionable, value add*,
  end to end, cross functional, data driven, cloud native, omnichannel, operationaliz*, operationalis*, streamlin*,
  empower*, transformat*, frictionless, future proof, bleeding edge, game chang*, thought leader*, core competenc*,
  best practices, north star, low hanging, move the needle, blockchain, quantum, agile, hyper*, orchestrat*, ideat*,
  incentiviz*, monetiz*, kpi*, roadmap, deliverables, alignment, vertical*, value chain, ecosystem
prompt_talk: >-
  context, constraint*, specific, specificity, structure, structured, iteration, iterative*, verification, verify,
  verified, validate, validation, requirements, criteria, output format, audience, objective, goal, background,
  precise, precision, clarity, accurate, accuracy, detailed, comprehensive, tbd, n a, placeholder, step by step, test,
  tests, testing, sources, citations, evidence, format, formatting, tone, edge case*, unit test*, acceptance,
  keywords, word limit, check, double check, ^iterate, steps, examples, scope, purpose, instructions, rubric,
  unambiguous, measurable, deliverable*, see above, success criteria, feedback, refine, output, consider the,
  respect the, use structure
vague: >-
  something, stuff, somehow, whatever, anything, some kind of, some sort of, kind of, sort of, or so, etc, and so on,
  things, thing, better, nicer, nice, cooler, cool, good, interesting, fix it, fix that, fix the bug, fix the code,
  fix my, fix everything, improve it, improve this, improve my, improve the code, make it work, make it pop,
  clean it up, optimize it, optimize this, optimize the code, do it, do the rest, the usual, as needed, everything,
  all about, some ideas, some tips, a bit, more professional, properly, not working, fix this, whatever you, magic,
  awesome, amazing, perfect, cleaner, the situation, and such, and stuff, or something, like that, go wild,
  your judgement, your judgment, up to you, some code, some stuff, the thing, that thing, nicely, great
tacked_on: >-
  oh and, also can you, also what, also how, also tell, also write, btw, by the way, unrelated, another thing,
  one more thing, while youre at it, while you are at it, on another note, ^plus, almost forgot

# Following up
back_reference: >-
  it, this, that, these, those, them, they, above, previous, earlier, same, you said, you mentioned, you wrote,
  you gave, you suggested, your answer, your code, your version, the last, the first, the second, the third, the code,
  he, she
follows_on: >-
  ^now, ^then, ^and, ^so, ^but, ^also, ^ok, ^okay, ^yes, ^great, ^good, ^thanks, ^next, what about, how about, what if,
  in that case, as well, more
refine: >-
  shorter, longer, simpler, ^add, ^remove, ^drop, ^change, ^replace, ^rewrite, ^shorten, ^expand, ^elaborate, ^cut,
  ^include, ^adjust, ^modify, ^update, ^tighten, ^swap, ^move, ^rename, make it, make the, make them, more detail*
fault: >-
  doesnt work, does not work, didnt work, did not work, not work*, isnt working, dont work, wont work, wrong,
  incorrect, not correct, not right, not true, error, errors, fails, failed, failing, broken, broke, breaks, crash*,
  bug, throws, mistake*, didnt help, did not help, doesnt help, same issue, same problem, still, you forgot,
  you missed, you didnt, you did not, you removed, you changed, you ignored, you left, is missing, are missing,
  doesnt exist, does not exist, doesnt match, does not match, doesnt, does not, didnt, did not, isnt, arent,
  no longer, off by, went wrong, contradict*, nothing happens, not found, not showing, duplicate*, an issue,
  a problem, your code, evaluates to, you put, you modified, you just, errored, raises, rejects, # not #, drops,
  skips, hangs, times out, overlaps, cut off
correction: >-
  instead, rather than, i meant, i mean, i said, i asked, i didnt ask, ^no, ^not, ^actually, too long, too short,
  too formal, too casual, too much, too many, too vague, too generic, too technical, too slow, too ~ for, is too,
  are too, its too, should be, should have, shouldnt, should not, supposed to, not the, not a, i dont want,
  we dont want, dont need, ^but, ^dont, ^do not, ^wait, ^too, sounds like, sound like, feels too, sounds too,
  not ~ enough, less ~, ^swap, ^replace
keep: >-
  ^keep, keeping, ^leave, unchanged, as is, as it is, as they are, stay the same, stays, preserve, retain, intact,
  i like the, i liked the, is good, is fine, is great, is right, are good, are fine, works well, dont change,
  do not change, dont touch, do not touch, without changing, is closest, is closer, is the best, is perfect,
  works for me, i like #, the rest, everything else, nothing else

# Context
material: following, below, this text, this paragraph, this email, this code, this article, here is, heres, here are, attached
situation: >-
  i am, im, we are, were using, were building, i have, ive, we have, weve, i work, i run, i use, we use, we run, i live,
  i teach, i own, i manage, i got, i get, i was, i had, i did, i made, i wrote, my, our, currently, right now, at the moment
purpose: >-
  so that, so i can, so we can, so they can, in order to, because, since, the goal, my goal, our goal, the aim,
  the purpose, for my, for our, its for, this is for, will be used, trying to, preparing for, working on, planning to
audience: >-
  audience is, readers, aimed at, for beginners, for a beginner, for kids, for children, for students, year old,
  year olds, for grade, graders, non technical, to my, for someone, for people who, who have, who are, who dont
tried: >-
  i tried, ive tried, i have tried, we tried, weve tried, already, ruled out, i checked, ive checked, i attempted,
  so far, i know that, i understand, i read, when i

# Bounds
result: >-
  should, so that, such that, returns, return, expected, expect, i want it to, for example, e g, such as, like this,
  instead of, that takes, that checks, output, if, when, where, which, including, include*
length: >-
  # words, # word, # ~ words, # sentence*, # ~ sentence*, # paragraph*, # ~ paragraph*, # lines, # line, # characters,
  # page*, # bullet*, # items, # points, # ~ points, # examples, # ideas, # options, # questions, # steps, # tips,
  # ways, # slides, # minute*, # stanzas, # verses, # versions, write #, give me #, list #, suggest #, top #, at most,
  no more than, no longer than, at least #, up to #, under #, maximum, max #, concise*, brief, briefly, short,
  shorter, # ~ ~ sentence*, # days, # day, # rows, # names, # titles, # reasons, # tweets, # decimal*, name #,
  # differences
format: >-
  bullet*, numbered, as a list, in a list, json, csv, markdown, yaml, plain text, format, formatted, headings,
  only the code, code only, just the code, as a diff, in english, to english, into english, in spanish, into spanish,
  in french, into french, in german, into german, in chinese, in the form of, one per line, subject line, template,
  checklist, rhym*, docstring*, type hints, a table, as table, in table, table with, table of, tabular
tone: >-
  tone, style, formal, informal, casual, friendly, polite, funny, humorous, academic, persuasive, warm, plain language,
  plain english, simple terms, simple words, simple language, first person, third person, own words, playful, neutral
exclusion: >-
  ^dont, ^do not, ^never, ^avoid, avoiding, without, except, exclud*, must not, mustnt, should not, shouldnt, ^skip,
  no need, nothing else, no other, no new, no extra, no external, no jargon, no bullet*, no emoji*, no code,
  no comments, no explanation*, leave out, out of scope, i dont want, we dont want, not use, rather than, alone,
  untouched, ^no ~, no more
requirement: >-
  must, only, has to, have to, needs to, make sure, ensure, exactly, at least, required, budget, deadline, limit*,
  within, compatible, ^use, using, stick to, focus on, based on, according to, each, should, default, start with,
  end with, touch only, ^stay, no later, ^assume, rounded, sorted by, ordered by
done: >-
  done when, finished when, until, stop when, stop after, stop and, acceptance, tests pass, should pass, must pass,
  before you, wait for, stop once, once the, until the
sequence: ^first, ^second, ^third, then, ^next, ^finally, ^lastly, after that, afterwards, step #, once that, ^before

# Checking
tests: >-
  a test, tests, test case*, unit test*, test it, test that, test this, test the, test for, regression test, pytest,
  assert*, run the, run it, ^verify, ^confirm, double check, sanity check, edge case*, reproduce, dry run, ^validate,
  ^audit, ^review, benchmark, to verify, to confirm, can check, can verify, the linter, lint, ^check that,
  ^check your, ^check the, ^check this, ^check my, ^check whether, ^check it, ^check each, ^check for, so i can check,
  so i can verify, so i can look, so we can check, that show*, that prove*, to prove, before and after,
  make sure it works, ^rerun, how can i check, how can i verify, how do i verify, how would i test, how can i test,
  how can i confirm, cross check, recheck, re check, recalculate
sources: >-
  sources, a source, your source, the source for, cite, citation*, references, evidence, link to, links to, proof,
  prove, studies, peer reviewed, doi, unsure, uncertain, how confident, dont know say, dont guess, do not guess,
  assumptions, based on what, that based on, where did you get, where does that, where is that, which study,
  which studies, which trial*, which section, which page, quote the, documentation for, official doc*, look them up,
  look it up, not sure say
reasons: >-
  ^why, explain why, explain how, explain your, your reasoning, the reasoning, justify, show your work*,
  show the steps, show the calculation, how did you, how do you know, trade off*, tradeoff*, pros and cons,
  walk me through, tell me why, find out why, root cause, your working
challenge: >-
  are you sure, you sure, is that right, is that correct, is that true, is this correct, is this right,
  was that correct, really, i doubt, i thought, i think, i dont think, doesnt sound, doesnt seem, seems wrong,
  seems off, seem to, seems, but you said, you said, isnt it, isnt that, shouldnt it, wouldnt, why did you,
  why didnt you, why not, did you, i disagree, check your, double check
checked: >-
  i ran, i tested, i tried, i checked, i compared, i verified, i measured, i counted, i looked, i confirmed, i reran,
  ive run, ive tested, ive checked, we ran, when i run, when i, after running, i get, i got, im getting, i see,
  it returns, it returned, it prints, it says, it shows, it gives, now it, tests pass*, test fails, test passes,
  worked, the output, your code returns, returns ~ for, evaluates to, i noticed, ive noticed, it outputs, gives me,
  ^tried, ^ran, ^tested, ^checked, and got, gives #, shows #, returns #, got #, on my machine, my spreadsheet,
  my calculat*, by hand, according to the, the docs say, documentation says, i read the, i opened, i recomputed,
  i calculated, i looked it up, passes, passed

# Kinds of task
creative: >-
  story, stories, poem*, song*, lyrics, haiku, limerick, joke*, fanfic*, scene, episode, chapter, character*,
  dialogue, rap, novel, fiction*, tweet*, slogan*, caption*, roleplay, toast, fairy tale, screenplay, a script for,
  names for
document: >-
  essay*, article*, report, email, e mail, letter, blog, post, posts, cv, resume, proposal, presentation, speech, thesis,
  paper, outline, lesson, plan, itinerary, description, summary of, introduction, conclusion, review of, newsletter
transform: >-
  translat*, summariz*, summaris*, paraphras*, rephras*, reword*, proofread*, ^rewrite, ^shorten, ^polish, grammar,
  grammatic*, spelling, ^correct, ^edit, ^simplify
advice: >-
  should i, should we, best, recommend*, advice, advise, suggest*, tips, ideas, how can i, how do i, how to, what can i,
  strategy, worth, help me, invest*, symptom*, treatment, dose, legal
code: >-
  code, function, script, program, class, method, python, javascript, typescript, java, sql, html, css, regex, api, query,
  react, bash, app, bug, compile*, endpoint, database, algorithm
technology: >-
  python, javascript, typescript, java, js, sql, html, css, react, vue, node, nodejs, django, flask, pandas, numpy,
  pytorch, tensorflow, bash, powershell, linux, ubuntu, docker, kubernetes, git, github, postgres*, mysql, sqlite,
  mongodb, redis, excel, vba, php, ruby, golang, rust, kotlin, swift, csharp, matlab, unity, android, ios, aws, azure,
  nginx, regex
to_the_ai: you, your, youre, youve
quiz: >-
  which of the following, answer choices, true or false, multiple choice, ^calculate, ^solve, ^compute, probability,
  equals
skips_check: >-
  skip the test*, skip test*, skip the check*, ignore the error*, ignore the fail*, ignore the warning*,
  ignore that error, ignore it, take your word, without testing, without checking, without reading, no need to test,
  no need to check, no need to verify, dont bother, dont test, dont run the, dont need test*, no tests, didnt test,
  havent tested, didnt read, havent read, didnt check, havent checked, wont check, wont test, i trust you, ill trust,
  assume it works, assume thats right, straight to prod*, straight into prod*, just push, just ship, just merge,
  push it anyway, merge it anyway, ship it anyway, never mind the, disable the test*, delete the failing, no verify
brevity: brief, briefly, short, concise*, one sentence, single sentence, one line, one word, few words
at_length: >-
  exhaustive*, every detail, great detail, full detail, in depth, very detailed, extremely detailed, highly detailed,
  but detailed, but comprehensive, very long, cover everything, leave nothing out, as long as possible
new_job: >-
  ^write, ^give, ^tell, ^translate, ^explain, ^plan, ^recommend, ^suggest, ^draft, ^create, ^summarize, ^summarise,
  ^fix, ^find, ^help, can you, could you, i also need, i also want, and what, and whats, and how, and who, and why
