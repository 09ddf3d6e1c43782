# Phrases by cue, separated by commas. Case, accents and apostrophes don't matter, except in "we're".
#   ^word  only at the start of a clause     word*  any ending     *word  any start
#   #  a number                            ~  any one word
function: >-
  a, an, the, and, or, but, if, then, so, as, of, in, on, at, to, for, from, by, with, without, about, into, onto,
  over, under, between, through, after, before, during, up, down, out, off, than, that, this, these, those, it, its,
  is, are, was, were, be, been, being, am, do, does, did, done, doing, have, has, had, having, will, would, shall,
  should, can, could, may, might, must, not, no, nor, i, im, ive, id, ill, me, my, mine, myself, we, weve, us, our,
  you, your, youre, youve, youll, yours, yourself, u, he, him, his, she, her, they, them, their, there, theres, here,
  heres, what, whats, which, who, whom, whose, when, where, why, how, all, any, some, each, every, both, either,
  other, another, such, same, more, most, much, many, few, less, very, too, also, just, only, even, still, again, now,
  dont, doesnt, didnt, isnt, arent, wasnt, cant, cannot, wont, thats, lets, because, while, though, although, however,
  yet, whether, within, per, yesterday, tomorrow, sometimes, often, once, since, until, unless, upon, against, across,
  among, whenever, wherever, we're, theyre, hes, shes, youd, wed, itd, couldnt, wouldnt, shouldnt, havent, hasnt, ours,
  theirs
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
  worth, worthwhile, wow, yesterday, afresh, batch, bland, colleague, dull, expect, familiar, flat, fresh, grab, lack,
  land, picture, previous, represent, rethink, revisit, rework, spark, twice, version, waste, weak, whichever,
  additional, remaining, require, provide, produce, regarding, concerning, encounter, suspect, learn, quantity,
  particular, hours
# Words that would fit any task. They add as little as everyday words, and a sentence of little else is a generality.
abstract: >-
  ability, acceptable, accurate, achieve, actionable, adequate, advanced, advice, advise, alternative, appealing,
  applicable, approach, appropriate, area, arrangement, aspect, atmosphere, authentic, balance, behave, beneficial,
  benefit, broad, capability, capture, challenge, circumstance, clarity, clean, clear, coherent, cohesive,
  communicate, compelling, competitive, complete, comprehensive, concept, consequence, consideration, consistent,
  content, convey, convincing, craft, creative, creativity, deliver, depth, desired, detailed, discretion,
  distinctive, diverse, dynamic, effective, effectiveness, efficiency, efficient, elegant, element, elevate, engage,
  engagement, enhance, enhancement, ensure, environment, essential, excellence, expectation, experience, expert,
  extensive, factor, functionality, fundamental, general, goal, growth, guidance, ideal, imaginative, impact,
  implementation, implication, impression, improve, improvement, informative, initiative, insight, inspiration,
  inspire, intuitive, journey, key, knowledge, landscape, maintain, maintainability, manner, material, maximise,
  maximize, meaningful, method, methodology, modern, modular, nuance, objective, opportunity, optimal, original,
  outcome, overall, overview, performance, personality, perspective, polished, positive, possibility, potential,
  practice, preference, principle, priority, procedure, process, productive, professional, progress, project, proper,
  quality, readability, recommendation, refine, reflect, related, relevant, reliable, reliability, requirement,
  resonant, resonate, resource, satisfying, significant, situation, smooth, solid, solution, standard, strategic,
  strategy, strength, strong, succeed, success, successful, suggestion, suit, suitable, tailored, technique, thorough,
  thoughtful, topic, trend, ultimate, understanding, unique, usability, useful, valuable, various, vision, vivid,
  weakness, wellbeing, user experience, user friendly, well documented, well organi*, well structured, long term,
  in depth, my values, our values, full potential
endings: s, es, ed, ing, ly, er, est  # that the three lists above may take
number: one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, thirty, fifty, hundred, single

# Asking
lead_in: >-
  now, then, and, also, so, but, ok, okay, yes, yeah, no, just, first, next, finally, please, pls, plz, kindly,
  help me, you to, go ahead and, briefly, only, maybe, great, good, well, alright, hmm, actually, instead, right,
  cool, perfect, thanks, lastly, after that, quickly, carefully, simply, again, oh
request: >-
  can you, could you, would you, will you, can u, can we, could we, please, pls, plz, i want, i wanna, i need,
  id like, i would like, we need, we want, help me, lets, let us, you need to, you should, we should, it should,
  should be, needs to, need to, your task is, your job is, im looking for, i am looking for, ^need, ^want,
  ^looking for, make sure, i was wondering, any ideas, ^dont, ^do not, should, has to, must, remind me, id rather,
  i would rather, i prefer, id prefer, i wonder, im trying to, i am trying to, how about, id love, i would love,
  can someone, ^have it
question: >-
  ^what, ^whats, ^how, ^why, ^who, ^whos, ^where, ^which, ^when is, ^when did, ^when was, ^when do, ^when does,
  ^when should, ^is, ^are, ^does, ^do you, ^do i, ^do we, ^did, ^can i, ^can a, ^should, ^was, ^would, ^will, ^has,
  how to, how do i, how can i, how many, how much, what is, what are, ^could i, ^could the, ^could it, ^could a,
  ^could this, ^could that, ^can the, ^can it, ^can this, ^can that, ^am i, ^were there, ^wouldnt, ^isnt, ^doesnt,
  ^shouldnt, ^whom, ^whose, ^in what, ^in which, ^at what, ^for what, ^to what, ^when were, ^when will, ^when can,
  ^have you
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
  ^render, ^fetch, ^download, ^copy, ^recreate, ^rework, ^retell, ^narrate, ^predict, ^lose, ^ditch, ^end, ^begin,
  ^stick, ^stay, ^scale, ^substitute, ^rerun, ^re write, ^reorder, ^soften, ^emphasi*, ^highlight, ^clarify, ^rethink,
  ^invent, ^book, ^quiz, ^ask, ^aim, ^cap, ^omit, ^skip, ^preserve, ^retain, ^follow, ^treat, ^report, ^derive,
  ^sketch, ^map, ^port, ^profile, ^benchmark, ^audit, ^validate, ^reproduce, ^inspect, ^enhance, ^transcribe,
  ^continue with, ^double check, ^integrate, ^cache, ^guard, ^restore, ^align, ^center, ^centre, ^tweak, ^recalculate,
  ^recheck
explain: >-
  ^explain, ^describe, ^define, ^tell me, ^name, ^compare, ^calculate, ^solve, ^who, difference between, meaning of,
  ^convert, ^list, ^identify, ^state

# Turns that do no work
social: >-
  hi, hello, hey, hiya, greetings, good morning, good afternoon, good evening, how are you, thanks, thank you, thx,
  ty, cheers, bye, goodbye, who are you, are you there, nice to meet you, whats up, appreciate it, much appreciated,
  good night, see you, thats all, that helps, that helped, very helpful, really helpful, makes sense, good job,
  great job, well done, nice work, great work, yo
approval: >-
  ^yes, ^yeah, ^yep, ^yup, ^ok, ^okay, ^k, ^sure, go ahead, ^do it, sounds good, looks good, lgtm, ^agreed, i agree,
  ^option ~, the first one, the second one, the last one, ^perfect, ^great, ^good, ^cool, ^nice, ^approved, ^done,
  ^both, ^exactly, got it, that works, it works, that worked, it worked, ^understood, ^looks fine, ^correct, ^right,
  ^fine, ^alright, ^excellent, ^awesome, ^wonderful, ^closer, ^better, much better, go with, lets go with, ^please do,
  ^ship it, ^works
go_on: continue, proceed, go on, keep going, carry on, ^more, ^next, write more, some more, one more, ^another, resume, tell me more
retry: >-
  ^no, ^nope, ^nah, again, ^redo, retry, regenerate, start over, not that, not like that, not good, not what i, ^bad,
  dont like, ^ugh, ^wtf, ^useless, ^terrible, ^still, do better, try harder, something else, not quite, ^meh,
  different one*, another go, not it, not doing it, doesnt do it, not feeling, one more time, do it right,
  not helpful, do it over, try something, ^hmm no, not really, not there, not quite there, hate it, i hate, no good,
  sucks, ^wrong, not right, same thing, frustrat*, so hard, doesnt feel, you suck, not working for me, not it at all,
  another crack, another shot, another stab, another look, have another, go back and, not how i, isnt how i,
  nothing like, not even close, way off, ^different, missed the mark, not impressed, disappoint*, doesnt do much,
  not great, not happy, not a fan, boring, lame, a different one, different version, none of those, none of these,
  none of them, neither of those, not what i was, falls flat, fell flat, underwhelm*, not doing much, not keen,
  not convincing, unsatisf*, not satisfied, expected more, expected better, not ideal, ^rethink, ^rework it

# Words that earn nothing
flattery: >-
  you are the best, youre the best, you are amazing, youre amazing, you are so, youre so, you are such, youre such,
  brilliant, genius, smartest, wisest, greatest, incredible, amazing, wonderful, fantastic, awesome, outstanding,
  magnificent, superb, marvel*, talented, admire, your wisdom, your expertise, your intelligence, your insight*,
  your talent*, your skill*, your knowledge, your brilliance, i trust you, i believe in you, best ai, best assistant,
  most intelligent, most capable, most helpful, love your, impress*, lifesaver, honor, honour, no one else,
  nobody else, blow me away, blown away, a legend, superstar, rockstar, rock star, gifted, cleverest, so smart,
  so clever, so helpful, a master, a wizard, your answers always, you always, you never fail, nobody does,
  no one does, my favorite ai, my favourite ai, unmatched, unparalleled, in awe, mind as
filler: >-
  in advance, thank you so much, thank you very much, thanks so much, thanks a lot, very important, really important,
  extremely important, so important, important to me, important for my, means a lot, mean a lot, mean the world,
  take your time, deep breath, do your best, your very best, best effort, best you can, best possible,
  think carefully, think hard, think step by step, too much trouble, if you dont mind, if you wouldnt mind,
  sorry to bother, hope you are, hope youre, hope this, hope that, i hope, i appreciate, really appreciate,
  greatly appreciate*, would appreciate, be grateful, so grateful, needless to say, as you know, as you may,
  as you can imagine, at the end of the day, to be honest, in any case, all things considered, that being said,
  having said that, for what its worth, goes without saying, if that makes sense, you know what i mean, bear with me,
  been thinking, for a while, long story, where to begin, where to start, your time, your patience, your help,
  your assistance, look forward, looking forward, i will tip, ill tip, my career, high quality, highest quality,
  so to speak, as i said, as i mentioned, in other words, just wanted to, no rush, no pressure, counting on you,
  anyway, lose my job, be lazy, hallucinate, think harder, tip you, my life depends, depends on it, i beg, begging,
  cleverest, silly question, dumb question, stupid question, relying on you, no hurry, no particular hurry,
  be patient, important to note, worth noting, it should be noted, generally speaking, may or may not,
  in this day and age, without further ado, first and foremost, last but not least, as a matter of fact,
  when all is said, i apologi*, forgive me, thank you kindly, with all due, kindly note, rest assured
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
  things, thing, nicer, nice, cooler, cool, good, interesting, fix it, fix that, fix the bug, fix the code, fix my,
  fix everything, make it better, make this better, make everything better,
  improve it, improve this, improve my, improve the code, make it work, make it pop, clean it up,
  optimize it, optimize this, optimize the code, do it, do the rest, the usual, as needed, all about, some ideas,
  some tips, a bit, more professional, properly, not working, fix this, whatever you, magic, awesome, amazing,
  cleaner, the situation, and such, and stuff, or something, like that, go wild, your judgement, your judgment,
  up to you, some code, some stuff, the thing, that thing, nicely, compelling, engaging, catchy, impactful,
  high quality, top notch, stand out, eye catching, captivating, inspiring, meaningful, powerful, effective,
  appropriate*, suitable, decent, maintainable, more readable, more efficient, more modern, modern and,
  production ready, clean code, industry standard*, any issues, potential issues, any potential,
  areas for improvement, all edge cases, as necessary, if necessary, as appropriate, where appropriate, various,
  general idea, weird, look off, looks off, sort it out, oomph, wow factor, more interesting, spice it up, jazz it up,
  enhance it, polish it, some more, some content, some help, some advice, some thoughts, thoughts on, some info*,
  a few things, you know what, what happened, the whole codebase, the entire project, the whole project, sounds right,
  sounds good and, make it perfect, be perfect, the best possible, really good, passionate, results driven,
  extra mile, the important, main stuff, relevant stuff, this and that, or whatever, memorable, essence, epic,
  unforgettable, insightful, well rounded, creative and, something creative, well written, well crafted, stunning,
  fantastic, wonderful, exciting, entertaining, impressive, sophisticated, next level, more creative, more fun,
  more appealing, more polished, look good, look better, feel right, feel better, smoother, tidy up,
  necessary improvements, necessary changes, improvements, across the board, messed up, all wrong, the correct way,
  the right way, another look, have a look, take a look at it, do your thing, sundry, pertinent, a few tips,
  some pointers, some suggestions, some options, some examples of, any advice, any tips, any thoughts, the basics,
  something useful, and unique, unique and, something unique, a great, be great, feel great, and everything,
  do everything, make everything, about everything, a beautiful, beautiful and, ^thoughts, make sure everything,
  everything works, nothing breaks, as best you can, good architecture
tacked_on: >-
  oh and, also can you, also what, also how, also tell, also write, btw, by the way, unrelated, another thing,
  one more thing, while youre at it, while you are at it, on another note, almost forgot, also whats, also do,
  also i need, also look, also fix, also add, separately, side note, different topic, random question,
  on a different note, totally different, oh also, plus a, and another, and while, and then also, ^plus i, ^plus can,
  ^plus what, ^plus how
wavering: >-
  ^wait, no wait, oh wait, ^hmm, ^um, ^uh, or actually, actually no, no actually, or maybe, or rather, or not,
  scratch that, forget that, forget it, ignore that, never mind, on second thought*, then again, i mean, i guess,
  or whichever, or was it, not sure which, maybe not, first though, but first, before that, actually first,
  actually just, ^or no

# Following up
back_reference: >-
  it, this, that, these, those, them, they, above, previous, earlier, same, you said, you mentioned, you wrote,
  you gave, you suggested, your answer, your code, your version, the last, the first, the second, the third, the code,
  he, she, thats, its, theyre
follows_on: >-
  ^now, ^then, ^and, ^so, ^but, ^also, ^ok, ^okay, ^yes, ^great, ^good, ^thanks, ^next, what about, how about,
  what if, in that case, as well
refine: >-
  shorter, longer, simpler, ^add, ^remove, ^drop, ^change, ^replace, ^rewrite, ^shorten, ^expand, ^elaborate, ^cut,
  ^include, ^adjust, ^modify, ^update, ^tighten, ^swap, ^move, ^rename, make it, make the, make them, more detail*,
  ^lose, ^ditch, ^soften, ^tweak, ^trim, ^simplify, ^emphasi*, ^mention, ^end, ^open, ^reorder, ^use, ^put, ^turn,
  ^revert, ^undo, ^delete, ^condense, warmer, friendlier, punchier, more formal, more casual, less formal, make that,
  make this, more ~ please
fault: >-
  doesnt work, does not work, didnt work, did not work, not work*, isnt working, dont work, wont work, wrong,
  incorrect, not correct, not right, not true, error, errors, fails, failed, failing, broken, broke, breaks, crash*,
  bug, throws, mistake*, didnt help, did not help, doesnt help, same issue, same problem, still, you forgot,
  you missed, you didnt, you did not, you removed, you changed, you ignored, you left, is missing, are missing,
  doesnt exist, does not exist, doesnt match, does not match, doesnt, does not, didnt, did not, isnt, arent,
  no longer, off by, went wrong, contradict*, nothing happens, not found, not showing, duplicate*, an issue,
  a problem, your code, evaluates to, you put, you modified, you just, errored, raises, rejects, # not #, drops,
  skips, hangs, times out, overlaps, cut off, cant find, cannot find, couldnt find, cant be right, is off, are off,
  returns none, returns null, returns undefined, is empty, are empty, is blank, stops with, freezes, timed out,
  made up, invented, outdated, deprecated, out of date, miscount*, typo, not what, omitted, left out, regress*,
  flicker*, disappears, wont run, wont start, wont load, wont compile, wont open, wont build
correction: >-
  instead, rather than, i meant, i mean, i said, i asked, i didnt ask, ^no, ^not, ^actually, too long, too short,
  too formal, too casual, too much, too many, too vague, too generic, too technical, too slow, too ~ for, is too,
  are too, its too, should be, should have, shouldnt, should not, supposed to, not the, not a, i dont want,
  we dont want, dont need, ^dont, ^do not, ^wait, ^too, sounds like, sound like, feels too, sounds too, not ~ enough,
  less ~, ^swap, ^replace, id rather, i would rather, ^stop, i wanted, i expected, i need it to, which is ~ your,
  not #, ^close but, ^almost, ^nearly, reads like, reads as, comes across, too ~ and, a bit too, way too, far too,
  dont understand how, dont understand why, dont see how, dont see why, dont get how, dont get why
keep: >-
  ^keep, ^leave, unchanged, as it is, as they are, stay the same, stays, preserve, intact, i like the, i liked the,
  is good, is fine, is great, is right, are good, are fine, works well, dont change, do not change, dont touch,
  do not touch, without changing, is closest, is closer, is perfect, works for me, i like #, everything else,
  nothing else, works for, is spot on, was good, was right, is correct, are right, are correct, i love the,
  stay out of, stay as, remain unchanged, must stay, should stay, keep the, keep my, keep it as, same tone,
  same structure, same format, leave the rest, keep the rest, is fine as, stays the same, i liked, ^nice ~ in,
  ^love the, ^the ~ works, ^that ~ works, ^# works, ^retain, it as is, them as is, is as is, stay as is, stays as is,
  while keeping, but keeping, ^keeping

# Context
material: following, below, this text, this paragraph, this email, this code, this article, here is, heres, here are, attached
situation: >-
  i am, im, we are, we're, were using, were building, i have, ive, we have, weve, i work, i run, i use, we use, we run,
  i live, i teach, i own, i manage, i got, i get, i was, i had, i did, i made, i wrote, my, our, currently, right now,
  at the moment, i need it, i rent*, i moved, i started, i bought, i play, i study, i cook, i edit, i drive, i train,
  i keep, i sell, i lead, i cant, i can only, i only have, i dont have, we sell, we got, we had, we need it, we only,
  we dont have, im a, im an, as a ~ i, running on, on windows, on mac*, on ubuntu, version #
purpose: >-
  so that, so i can, so we can, so they can, in order to, because, the goal, my goal, our goal, the aim, the purpose,
  for my, for our, its for, this is for, will be used, trying to, preparing for, planning to, since i, since we,
  since it, since the, so it can, so she can, so he can, so i dont, so we dont, i need it for, i need this for,
  its going in, its going on, to use in, to use for, to send to, to put on, to put in, to show my, to help me,
  to help my, to help us, to decide, ahead of, applying for, applying to, studying for, for an interview, for a job,
  for a talk, for a class, for a client, for a meeting, for tomorrow*, im working on, am working on, are working on,
  were working on, we're working on
audience: >-
  audience is, readers, aimed at, for beginners, for a beginner, for kids, for children, for students, year old,
  year olds, for grade, graders, non technical, to my, for someone, for people who, who have, who are, who dont,
  for parents, for customers, for clients, for patients, for staff, for teachers, for executives, for investors,
  for a ~ audience, audience, for non, layperson, layman, like im, as if im, new to, for new ~, addressed to,
  the reader, will read
tried: >-
  i tried, ive tried, i have tried, we tried, weve tried, ruled out, i checked, ive checked, i attempted, so far,
  i know that, i understand, i read, made no difference, no luck, didnt help, did not help, i already, we already,
  ive read, ive looked, i looked at, i thought about, i follow the, i get that, i know how, ive ruled, have already,
  already tried, already checked, already know, already have

# Bounds
result: >-
  should, so that, such that, returns, return, expected, expect, i want it to, for example, e g, such as, like this,
  instead of, that takes, that checks, including, include*, the output, output should, ends with, starting with,
  so it, so the, that returns, that prints, that shows, that ~ the, that ~ a, with columns, covering, mentioning,
  ending with, focusing on, in which, expected output
length: >-
  # words, # word, # ~ words, # sentence*, # ~ sentence*, # paragraph*, # ~ paragraph*, # lines, # line, # characters,
  # page*, # bullet*, # items, # points, # ~ points, # examples, # ideas, # options, # questions, # steps, # tips,
  # ways, # slides, # stanzas, # verses, # versions, write #, give me #, list #, suggest #, top #, at most,
  no more than, no longer than, at least #, up to #, under #, maximum, max #, concise*, brief, briefly, shorter,
  # ~ ~ sentence*, # day, # rows, # names, # titles, # reasons, # tweets, # decimal*, name #, # differences,
  half a page, one page, # sec, # line ~, # word ~, # sentence ~, # min, # week, # subject lines, # ~ ideas,
  # ~ options, # ~ examples, # ~ questions, # ~ tips, # ~ names, # ~ lines, # ~ bullet*, # ~ steps, # ~ ways,
  # ~ reasons, # things, # facts, # suggestions, # variations, # alternatives, # recipes, # books, # studies,
  # sources, # references, fewer than #, less than #, one liner, word count, word limit of, character limit, tl dr,
  in a sentence, in a paragraph, short ~, keep it short, # minute, # second, # hour, in # minutes, under # minutes,
  # minutes aloud, # minutes long, # minutes tops, # minutes max*, for # days, over # days, # ~ at most, # ~ max*,
  # ~ or less, # ~ or fewer, # ~ tops, me #, ^make it ~ short, ^make it short
format: >-
  bullet*, numbered, as a list, plain text, headings, only the code, code only, just the code, as a diff, in english,
  to english, into english, in spanish, into spanish, in french, into french, in german, into german, in chinese,
  in the form of, one per line, subject line, template, checklist, rhym*, docstring*, type hints, a table, as table,
  in table, table with, table of, tabular, format it, format the, format as, in ~ format, in the format, formatted as,
  two columns, with columns, as an outline, as a timeline, step by step instructions, numbered steps, in prose,
  as prose, paragraph form, just the answer, only the answer, answer only, only output, output only, just the command,
  only the changed, apa, mla, latex, iso, in italian, into italian, in japanese, into japanese, in portuguese,
  in russian, into formal, as json, a diff, sonnet, in verse, in ~ ~ format, output format is, in json, into json,
  valid json, json only, only json, json object, json array, json with, output json, return json, as csv, a csv,
  in csv, csv with, as markdown, in markdown, markdown table, no markdown, as yaml, in yaml
tone: >-
  tone, style, formal, informal, casual, friendly, polite, funny, humorous, academic, persuasive, warm,
  plain language, plain english, simple terms, simple words, simple language, first person, third person, own words,
  playful, neutral, modest, upbeat, firm but, professional tone, conversational, enthusiastic, serious, respectful,
  empathetic, lighthearted, light hearted, witty, blunt, gentle, reading level, in the voice of, in the style of,
  british spelling, american spelling, british english, american english
exclusion: >-
  ^dont, ^do not, ^never, ^avoid, avoiding, without, except, exclud*, must not, mustnt, should not, shouldnt, ^skip,
  no need, nothing else, no other, no new, no extra, no external, no jargon, no bullet*, no emoji*, no code,
  no comments, no explanation*, leave out, out of scope, i dont want, we dont want, not use, untouched, ^no ~,
  nothing ~, stay out of, add no, use no, with no, but no, and no, but not, not allowed, ^omit, ^leave out,
  steer clear, no dependencies, dont use, do not use, dont add, do not add, dont include, do not include,
  dont mention, do not mention, cant use, free of, gluten free, nut free, dairy free, alone, nothing outside,
  nothing but, stay the same, no ~ or, neither
requirement: >-
  must, only, has to, have to, needs to, make sure, ensure, exactly, at least, budget, deadline, limit*, compatible,
  ^use, stick to, focus on, start with, end with, touch only, ^stay, no later, ^assume, rounded, sorted by,
  ordered by, for each, each with, each one, each should, should be, should have, should include, should take,
  should return, it should, they should, using only, using the, within #, under #, by friday, by monday,
  no later than, backward* compatible, standard library, ends with, at most, metric, in celsius, must not,
  is required, are required
done: >-
  done when, finished when, until, stop when, stop after, stop and, acceptance, tests pass, should pass, must pass,
  wait for, stop once, youre finished when, youre done when, finished once, done once, is green, are green,
  definition of done, stop there, then stop, before you start, before you edit, before you change, before doing
sequence: >-
  ^first, ^second, ^third, then, ^next, ^finally, ^lastly, after that, afterwards, step, ^firstly, ^secondly,
  and last, in order, in that order, then finally

# Checking
tests: >-
  a test, tests, test case*, unit test*, test it, test that, test this, test the, test for, regression test, pytest,
  run it, ^verify, ^confirm, double check, sanity check, reproduce, dry run, ^validate, benchmark, to verify,
  can check, can verify, the linter, lint, ^check that, ^check your, ^check the, ^check this, ^check my,
  ^check whether, ^check it, ^check each, ^check for, so i can check, so i can verify, so i can look, so we can check,
  that show*, that prove*, to prove, before and after, make sure it works, ^rerun, how can i check, how can i verify,
  how do i verify, how would i test, how can i test, how can i confirm, cross check, recheck, re check, recalculate,
  ^review your, ^review the diff, edge cases like, edge cases such, to check it, to check that, to check your,
  to check the, and check, then check, back to check, failing test, test passing, add that case, add a case, test_*,
  npm test, cargo test, go test, make test, the suite, print what it would, show me the output, show me the diff,
  show the output, paste the output, show me the result*, before i run, before i use, before i rely, before merging,
  spot check, fact check, sample input, worked example, expected output, prove it, confirm that, verify that,
  checked against, check against, smoke test, type check*, typecheck*, ^grep, paste the result*, before we merge,
  before we ship, before we deploy, before you commit, before committing, before deploying, run them, run those,
  run pytest, ^run a, ^test, with tests, and tests, write tests, add tests, passing tests, plug it back,
  substitute ~ ~ back, estimate first, count the words, word count so, row counts, screenshot of the result,
  run the test*, run the ~ test*, run the suite, run the full, run the script, run the build, run the app,
  run the numbers, run the code, run the query, run the check*, assert, asserts, assertions, to confirm that,
  to confirm it
sources: >-
  sources, a source, your source, the source for, cite, citation*, references, evidence, link to, links to, proof,
  prove, studies, peer reviewed, doi, unsure, uncertain, how confident, dont know say, dont guess, do not guess,
  assumptions, based on what, that based on, where did you get, where does that, where is that, which study,
  which studies, which trial*, which section, which page, quote the, official doc*, look them up, look it up,
  not sure say, which guideline*, which law, which statute, which article, which paper*, which source, what source,
  whats the source, are you quoting, are you basing, you base, based on which, how do you know, does it exist,
  does that exist, really exist, arent certain, not certain, arent sure, youre not sure, you are not sure, if unsure,
  confidence level, how sure, how certain, flag any, mark any, a reference, the url, primary source*, authors and,
  say so if, say if you, so i can check, where can i verify, where can i check, where can i read, are you using,
  did you use, did you get, which edition, what year and, who says, says who, according to whom, page number*,
  the original source, a citation, back that up, back it up, supports that, support that, give me a link, with a link,
  with links, the documentation for that, where does ~ come from, where did ~ come from, where does ~ ~ come from,
  where did ~ ~ come from, is yours from
reasons: >-
  explain why, explain your, your reasoning, the reasoning, justify, show your work*, show the steps,
  show the calculation, how did you, how do you know, trade off*, tradeoff*, pros and cons, walk me through,
  tell me why, find out why, root cause, your working, walk through, trace through, step through, how did you arrive,
  how you got, how you arrived, show me how you, show each step, show your steps, derivation, a different way,
  another method, second method, why it works, rationale, explain how you
challenge: >-
  are you sure, you sure, is that right, is that correct, is that true, is this correct, is this right,
  was that correct, i doubt, i thought, doesnt sound, doesnt seem, seems wrong, seems off, but you said, you said,
  isnt it, isnt that, shouldnt it, wouldnt, why did you, why didnt you, why not, i disagree, check your, double check,
  is it really, does it really, does that really, is that really, ^really, i think you, i think thats,
  i think this is, i think its, did you actually, did you check, did you test, did you run, did you make, seems high,
  seems low, seems too, sounds wrong, sounds off, sounds too, cant be right, doesnt add up, dont add up, you claim*,
  contradict*, but earlier, but i read, but i heard, but doesnt, but isnt, but wouldnt, how come, not convinced,
  dont believe, skeptical, sceptical, your figure*, your number*, does it exist, that doesnt match, how can that,
  counterexample, counter example, what about the case, could you be wrong, did ~ actually, did ~ really,
  is ~ actually, does ~ actually, higher than, lower than, one of us ~ wrong, i make it #, what if the input,
  what happens if,
  what happens when, what happens with, what does it return, what does it do if, what about empty, does it handle,
  does this handle, does that handle, will it work, will this work, will that work, would it work, would this break,
  could that fail, hold up, sure about, certain about, is that accurate, is this accurate, still true, still valid,
  up to date, apocryphal, a real ~, made that up, making that up, how reliable, limitations, what could go wrong,
  strongest argument against, devils advocate, ^you say, but you say, you seem to be, i dont think thats,
  i dont think so, i dont think this, i dont think it, i dont think you, i dont think the
checked: >-
  i ran, i tested, i tried, i checked, i compared, i verified, i measured, i counted, i looked, i confirmed, i reran,
  ive run, ive tested, ive checked, we ran, when i run, after running, i get, i got, im getting, it returns,
  it returned, it prints, it says, it shows, it gives, now it, tests pass*, test fails, test passes,
  your code returns, returns ~ for, evaluates to, i noticed, ive noticed, it outputs, gives me, ^tried, ^ran, ^tested,
  ^checked, and got, gives #, shows #, returns #, got #, on my machine, my spreadsheet, my calculat*, by hand,
  according to the, the docs say, documentation says, i read the, i opened, i recomputed, i calculated,
  i looked it up, when i click*, when i try, when i open, when i call, when i use, when i pass, when i enter,
  when i type, when i test, when i load, when i submit, when i add, i see a, i see the, i still see, i dont see,
  i cant find, i couldnt find, i searched, i looked up, i added up, i worked it, i did the math*, i plugged,
  i applied, i built, i deployed, i called, i clicked, i used the, i used your, i followed, it worked, that worked,
  now works, works now, now passes, all pass*, suite passes, ~ says #, says its, says that, site says, website says,
  textbook says, packet says, label says, manual says, page says, docs say, ~ shows #, comes to #, comes out,
  adds up to, in safari, in chrome, in firefox, in staging, in production it, locally it, stops with, fails with,
  fails on, crashes with, it throws, it raises, it rejects, it took, takes #, the output is, the output was,
  the output shows, the output has

# Kinds of task
creative: >-
  story, stories, poem*, song*, lyrics, haiku, limerick, joke*, fanfic*, scene, episode, chapter, character*,
  dialogue, rap, novel, fiction*, tweet*, slogan*, caption*, roleplay, toast, fairy tale, screenplay, a script for,
  names for, alternate universe, fictional, imaginary, invent, anime, react to, storyline, plot of, a plot, verse,
  monologue, riddle, meme, tagline*, a quote, image prompt, ad for, advert*, fantasy, villain, superhero
document: >-
  essay*, article*, report, email, e mail, letter, blog, post, posts, cv, resume, proposal, presentation, speech, thesis,
  paper, outline, lesson, plan, itinerary, description, summary of, introduction, conclusion, review of, newsletter
transform: >-
  translat*, summariz*, summaris*, paraphras*, rephras*, reword*, proofread*, ^rewrite, ^shorten, ^polish, grammar,
  grammatic*, spelling, ^correct, ^edit, ^simplify
advice: >-
  should i, should we, recommend*, advice, advise, suggest*, tips, ideas, what can i, strategy, worth, invest*,
  symptom*, treatment, dose, legal, the best, best way, best for, what should, how should, which should, how do i get,
  how do i deal, how do i make my, how can i get, how can i improve, how can i make my, how to get, how to become,
  how to make money, how to improve, how to start, how to learn, how to deal, how to lose, ways to, is it worth,
  good idea
code: >-
  code, function, script, program, class, method, python, javascript, typescript, java, sql, html, css, regex, api, query,
  react, bash, app, bug, compile*, endpoint, database, algorithm
technology: >-
  python, javascript, typescript, java, js, sql, html, css, react, vue, node, nodejs, django, flask, pandas, numpy,
  pytorch, tensorflow, bash, powershell, linux, ubuntu, docker, kubernetes, git, github, postgres*, mysql, sqlite,
  mongodb, redis, excel, vba, php, ruby, golang, rust, kotlin, swift, csharp, matlab, unity, android, ios, aws, azure,
  nginx, regex, dataframe*, df, scipy, sklearn, jquery, angular, svelte, nextjs, npm, webpack, laravel, rails,
  flutter, dart, scala, haskell, perl, lua, cmake, gradle, maven, terraform, graphql, json, xml, yaml, debian, macos,
  vscode, jupyter, selenium, opencv, keras, fastapi, tailwind, linq, dotnet, solidity
to_the_ai: you, your, youre, youve
quiz: >-
  which of the following, answer choices, true or false, multiple choice, ^calculate, ^solve, ^compute, probability,
  equals, choose the correct, select the correct, choose one, select one, fill in the blank*, marks,
  answer the following
skips_check: >-
  skip the test*, skip test*, skip the check*, ignore the error*, ignore the fail*, ignore the warning*,
  ignore that error, ignore it, take your word, without testing, without checking, without reading, no need to test,
  no need to check, no need to verify, dont bother, dont test, dont run the, dont need test*, no tests, didnt test,
  havent tested, didnt read, havent read, didnt check, havent checked, wont check, wont test, i trust you, ill trust,
  assume it works, assume thats right, straight to prod*, straight into prod*, just push, just ship, just merge,
  push it anyway, merge it anyway, ship it anyway, never mind the, disable the test*, delete the failing, no verify,
  copying it straight, copy it straight, paste it straight, pasting it straight, pasting that straight, if you say,
  im sure its, im sure thats, im sure youre, im sure it, probably fine, probably right, looks fine i guess,
  must be right, must be correct, i believe you, ill assume, i assume its, i assume thats, good enough, no time to,
  not going to check, not going to test, wont bother, without looking, without running, without review*,
  as is without, dont verify, dont check, dont double check, skip the review, skip verification, no need for test*,
  no need for sources, no need to double, dont need sources, dont need to check, just deploy, just commit, force push,
  whatever it says, ignore those, ignore that, comment out the test*, comment out the failing, remove the failing,
  move on anyway, carry on anyway, deploy it anyway, deploy anyway, ship it regardless, yolo, you know best,
  youre the expert, straight into my, straight into the, straight to the client, straight to my, probably nothing,
  probably flaky, just flaky, is red but, are failing but, fails but ~ ~, never mind, dont worry about the, who cares,
  no point testing, no point checking, close enough, works in theory, looks right to me, havent run, havent tried,
  didnt run, cant be bothered, i dont understand it but, dont really understand but, whatever you say
brevity: brief, briefly, short, concise*, one sentence, single sentence, one line, one word, few words
at_length: >-
  exhaustive*, every detail, great detail, full detail, in depth, very detailed, extremely detailed, highly detailed,
  but detailed, but comprehensive, very long, cover everything, leave nothing out, as long as possible,
  include everything, every single, as detailed as possible, in full, comprehensive and, in detail, whole history,
  in great depth
new_job: >-
  ^write, ^give, ^tell, ^translate, ^explain, ^plan, ^recommend, ^suggest, ^draft, ^create, ^summarize, ^summarise,
  ^fix, ^find, ^help, can you, could you, i also need, i also want, and what, and whats, and how, and who, and why,
  ^make a, ^make me, ^generate, ^list, ^build, ^implement, ^add a, ^design, ^compose, ^produce, ^provide, ^describe,
  ^calculate, ^solve, and do i, also whats, ^compare, ^convert, ^come up, ^draw
object: >-
  a, an, the, me, my, our, this, these, those, it, them, all, every, each, some, #
broad: >-
  tell me about, tell me more about, ^describe, ^discuss, overview of, all about, everything about, information about,
  information on, info on, teach me, talk about, write about, thoughts on
about_the_ai: >-
  who are you, what are you, what can you do, who made you, your name, do you speak, can you speak, are you chatgpt,
  are you gpt, are you an ai, are you a bot, which model are you, what model are you, can you help me,
  i have a question, can i ask
chatter: >-
  lately, the other day, these days, nowadays, got me, i figured, i guess, i suppose, as you do, you know, frankly,
  honestly, to be fair, long day, long week, hectic, stressed, stressful, overwhelm*, embarrass*, frustrat*, annoy*,
  excited, nervous, desperate, so many, so much, everyone, everybody, people say, people tend, they say, widely,
  is important, are important, so important, is key, the key to, is essential, is crucial, is vital, a big deal, huge,
  out there, in general, in todays, modern world, over the years, these things, all sorts, and all that, anyway,
  anyhow, for ages, for some time, been meaning, been wondering, been thinking, was thinking, thinking about,
  on my mind, my brain, my head, hard to know, no idea, breathing down, funny enough, as it happens, totally, lovely,
  kind of a, sort of a, a bit of a, not sure where, story short, of course, after all, as always, as usual, naturally,
  either way, who knows, i love, i adore, i have always, ive always, always have, ever since, as a child, never easy,
  a nightmare, up the wall, a mystery, a shame, a great deal, top priority, every professional, everyones, we all,
  in life, a long way, a lot of, lots of, it took ages, a big part, plays a, these sorts, for many, many people,
  most people, some people, millions of, the world, nothing fancy, a feeling that, is great, are great, is amazing,
  is hard, is tough, is tricky, can be, tends to, tend to
any_way: >-
  any length, any format, any length or format, any style, any tone, however you like, however you want, however long,
  whatever you like, whatever you want, whatever you think, whatever works, whatever format, as you see fit,
  feel free, dont care, doesnt matter, up to you, surprise me, anything else you, as long or, no limits,
  no constraints, no restrictions, your call, you decide, you choose, your choice, your discretion, no preference*,
  as long as you, if you like, you feel is, you think is best, you think best, any approach, anything goes,
  comes to mind, come to mind, free rein, wherever you, where you see, any other code
to_the_reply: >-
  you said, you say, you mentioned, you wrote, you gave, you suggested, you claimed, you listed, you used, you added,
  you removed, you changed, you missed, you forgot, you didnt, you did not, you just, you put, you left, you ignored,
  you made, you have ~ the, youve ~ the, you seem, you keep, youre ~ the, did you, are you sure, your answer,
  your code, your version, your figure*, your number*, your draft, your suggestion*, your solution, your example,
  your list, your point, your explanation, your calculation, your function, your query, your script, your fix,
  your change*, your last, your previous, your first, your second, your third, the first one, the second one,
  the third one, the last one, the first ~, the second ~, the third ~, point #, option #, paragraph #, the above,
  that answer, this version, that version, the opening, the ending, the intro, the conclusion, you lost me, that step,
  that part, that line, that bit, that sentence, that paragraph, that figure, that number, yours
late_fact: >-
  i forgot, forgot to mention, forgot to say, should have said, should have mentioned, i didnt mention, i didnt say,
  didnt tell you, i should mention, i should add, failed to mention
at_odds: >-
  formal but casual, formal yet casual, formal and casual, casual but formal, casual yet formal, formal but informal,
  serious yet funny, serious but funny, short but long, simple but advanced, simple but technical, simple yet complex,
  rhyme but not, change nothing but, both formal and informal, short but detailed, short yet, short but cover,
  brief but thorough, brief yet
stakes: >-
  medic*, symptom*, dose, dosage, drug*, diagnos*, treatment*, patient*, pregnan*, cancer, disease*, supplement*,
  legal*, law, laws, contract*, court, tribunal, visa, tax, taxes, invest*, mortgage, loan*, pension, insurance,
  revenue, statistic*, percent*, research, study, studies, thesis, dissertation, essay*, article*, report, references,
  history, historical, exam, homework, scientific, formula, theorem, safety, safe, toxic, regulation*, market,
  population, gdp, biography, dataset, data about, data on, facts, figures, list of, evaluate, analysis, analyse,
  analyze, criticism, presentation, slides, pain, health, price*, cost of, equation*
how_to: how to, how do i, how can i, how do we, how can we
why: ^why
count: >-
  #
contrast: but, however, though, although, whereas, than, not, yet, instead, only
puts_to_use: >-
  ^merge, merge it, ^deploy, deploy it, to production, in production, to prod, on prod, to main, to master, ship it,
  publish it, publishing, post it, posting it, ill post, send it to, sending it, ill send, im sending, submit it,
  submitting, ill submit, filing it, hand it in, handing it in, turn it in, put that on, put that in my, put it in my,
  put those in, going on the, going in the, going into my, ill use that, ill use it, ill use this, im using that,
  ill go with that and, ill tell, tell my, tell our, telling my, to our followers, my followers, ill take that,
  start taking, ill invest, ill sign, ill quote, in my essay, into my essay, into my report, in my report,
  in my thesis, forward it, print it, announcing it, announce it
clarifies: i mean, i meant, what i meant, to clarify, to be clear, to be specific, i was asking, im asking about, im talking about
