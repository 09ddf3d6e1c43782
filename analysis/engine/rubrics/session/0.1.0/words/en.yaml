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
  one, ones, thing, things, way, ways, good, great, well, nice, fine, really, actually, basically, honestly, truly,
  quite, pretty, rather, maybe, perhaps, probably, possibly, possible, simply, totally, absolutely, definitely,
  certainly, generally, overall, anyway, always, never, ever, often, already, soon, lately, recently, today, lot, lots,
  bit, little, kind, sort, like, want*, need*, help*, get, gets, getting, got, go, goes, going, come, comes, make, makes,
  making, made, take, takes, taking, give, giving, put, say, saying, said, tell, know, knowing, think*, thought*, feel*,
  hope*, hoping, wonder*, guess, suppose, mean, means, see, look, looks, looking, seem*, try, trying, use, using, used,
  work, works, working, ask*, answer*, question*, response*, reply, request*, task, able, sure, right, important,
  matter*, time, moment, whole, everything, anything, nothing, someone, anyone, everyone, people, person, best, better,
  new, big, long, idea, ideas, mind, effort, care, careful*, thorough*, proper*, appreciat*, grateful, happy, glad,
  sorry, course, indeed, extremely, incredibly, especially, particular*, various, certain, general, point, part, case,
  fact, end, start, keep, let, please, pls, plz, ai, assistant, chatgpt, gpt, claude, attention, consider*, understand*,
  issue, problem, information, topic, subject, following, given, else, whatever, forward, together, enough, completely
number: one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, thirty, fifty, hundred, single

# Asking
lead_in: >-
  now, then, and, also, so, but, ok, okay, yes, yeah, no, just, first, next, finally, please, pls, plz, kindly, help me,
  you to, go ahead and, briefly, only, maybe, great, good, well, alright, hmm, actually
request: >-
  can you, could you, would you, will you, can u, can we, could we, please, pls, plz, i want, i wanna, i need, id like,
  i would like, we need, we want, help me, lets, let us, you need to, you should, we should, it should, should be,
  needs to, need to, your task is, your job is, im looking for, i am looking for, ^need, ^want, ^looking for, make sure,
  i was wondering, any ideas, ^dont, ^do not
question: >-
  ^what, ^whats, ^how, ^why, ^who, ^whos, ^where, ^which, ^when is, ^when did, ^when was, ^when do, ^when does,
  ^when should, ^is, ^are, ^does, ^do you, ^do i, ^do we, ^did, ^can i, ^can a, ^should, ^was, ^would, ^will, ^has,
  how to, how do i, how can i, how many, how much, what is, what are
command: >-
  ^write, ^rewrite, ^make, ^create, ^give, ^tell, ^show, ^explain, ^describe, ^list, ^add, ^remove, ^delete, ^drop,
  ^change, ^update, ^fix, ^implement, ^build, ^generate, ^produce, ^provide, ^draft, ^compose, ^design, ^develop,
  ^translate, ^summarize, ^summarise, ^paraphrase, ^rephrase, ^reword, ^proofread, ^edit, ^correct, ^improve, ^revise,
  ^shorten, ^expand, ^extend, ^elaborate, ^simplify, ^convert, ^transform, ^turn, ^compare, ^analyze, ^analyse,
  ^evaluate, ^review, ^check, ^verify, ^test, ^run, ^read, ^find, ^search, ^look, ^calculate, ^compute, ^solve, ^prove,
  ^define, ^discuss, ^identify, ^suggest, ^recommend, ^propose, ^plan, ^outline, ^prepare, ^name, ^use, ^keep, ^put,
  ^move, ^rename, ^replace, ^refactor, ^extract, ^split, ^merge, ^sort, ^return, ^print, ^set, ^apply, ^include,
  ^mention, ^answer, ^respond, ^reply, ^help, ^do it, ^do the, ^do a, ^do this, ^do that, ^try, ^start, ^stop, ^finish,
  ^complete, ^continue, ^commit, ^push, ^revert, ^undo, ^install, ^debug, ^investigate, ^optimize, ^optimise, ^modify,
  ^adjust, ^clean, ^format, ^handle, ^ensure, ^allow, ^avoid, ^leave, ^cut, ^take, ^get, ^go, ^come up, ^walk, ^teach,
  ^imagine, ^simulate, ^draw, ^pick, ^choose, ^select, ^rank, ^rate, ^grade, ^classify, ^count, ^estimate, ^determine,
  ^cite, ^confirm, ^flag, ^point, ^mark, ^save, ^send, ^open, ^call, ^pass, ^catch, ^connect, ^switch, ^swap, ^redo,
  ^code me, ^say, ^talk, ^state, ^fill, ^insert, ^append, ^combine, ^filter, ^plot, ^migrate, ^upgrade, ^deploy, ^wrap,
  ^focus, ^limit, ^reduce, ^increase, ^brainstorm, ^critique, ^polish, ^tighten, ^assume, ^figure out, ^work out, ^quote
explain: ^explain, ^describe, ^define, ^tell me, ^name, ^compare, ^calculate, ^solve, ^who, difference between, meaning of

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
  dont like, ^ugh, ^wtf, ^useless, ^terrible, ^still, do better, try harder, something else, not quite, ^meh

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
  you are a, you are an, youre a, youre an, you are now, act as, acting as, pretend you, pretend to be, imagine you are,
  imagine youre, the role of, as an expert, as a world, world class, years of experience, decades of experience, renowned,
  award winning
buzzword: >-
  synerg*, paradigm*, leverag*, holistic*, scalab*, robust, seamless*, cutting edge, state of the art, best in class,
  next gen*, enterprise grade, mission critical, disrupt*, innovat*, ecosystem*, stakeholder*, actionable, value add*,
  end to end, cross functional, data driven, cloud native, omnichannel, operationaliz*, operationalis*, streamlin*,
  empower*, transformat*, frictionless, future proof, bleeding edge, game chang*, thought leader*, core competenc*,
  best practices, north star, low hanging, move the needle, blockchain, quantum, agile, hyper*, orchestrat*, ideat*
prompt_talk: >-
  context, constraint*, specific, specificity, structure, structured, iteration, iterate, iterative*, verification,
  verify, verified, validate, validation, requirements, criteria, output format, audience, objective, goal, background,
  precise, precision, clarity, accurate, accuracy, detailed, comprehensive, tbd, n a, placeholder, step by step
vague: >-
  something, stuff, somehow, whatever, anything, some kind of, some sort of, kind of, sort of, or so, etc, and so on,
  things, thing, better, nicer, nice, cooler, cool, good, interesting, fix it, fix this, fix that, fix the bug,
  fix the code, fix my, fix everything, improve it, improve this, improve my, improve the code, make it work,
  make it pop, clean it up, optimize it, optimize this, optimize the code, do it, do this, do the rest, you know,
  the usual, as needed, everything, all about, some ideas, some tips, a bit, more professional, properly, not working
tacked_on: >-
  oh and, and also, also can you, also what, also how, also tell, also write, also give, btw, by the way, unrelated,
  another thing, one more thing, while youre at it, while you are at it, on another note, ^plus, ^also, almost forgot

# Following up
back_reference: >-
  it, this, that, these, those, them, they, above, previous, earlier, same, you said, you mentioned, you wrote, you gave,
  you suggested, your answer, your code, your version, your, the last, the first, the second, the third, the code, he, she
follows_on: >-
  ^now, ^then, ^and, ^so, ^but, ^also, ^ok, ^okay, ^yes, ^great, ^good, ^thanks, ^next, what about, how about, what if,
  in that case, as well, more
refine: >-
  shorter, longer, simpler, ^add, ^remove, ^drop, ^change, ^replace, ^rewrite, ^shorten, ^expand, ^elaborate, ^cut,
  ^include, ^adjust, ^modify, ^update, ^tighten, ^swap, ^move, ^rename, make it, make the, make them, more detail*
fault: >-
  doesnt work, does not work, didnt work, did not work, not work*, isnt working, dont work, wont work, wrong, incorrect,
  not correct, not right, not true, error, errors, fails, failed, failing, broken, broke, breaks, crash*, bug, throws,
  mistake*, didnt help, did not help, doesnt help, same issue, same problem, still, you forgot, you missed, you didnt,
  you did not, you removed, you changed, you ignored, you left, is missing, are missing, doesnt exist, does not exist,
  doesnt match, does not match, doesnt, does not, didnt, did not, isnt, arent, no longer, off by, went wrong, contradict*,
  nothing happens, not found, not showing, duplicate*, an issue, a problem, ^you just
correction: >-
  instead, rather than, i meant, i mean, i said, i asked, i didnt ask, ^no, ^not, ^actually, too long, too short, too formal,
  too casual, too much, too many, too vague, too generic, too technical, too slow, too ~ for, is too, are too, its too,
  should be, should have, shouldnt, should not, supposed to, not the, not a, i dont want, we dont want, dont need, ^but,
  ^dont, ^do not, ^wait
keep: >-
  ^keep, keeping, ^leave, unchanged, as is, as it is, as they are, stay the same, stays, preserve, retain, intact,
  i like the, i liked the, is good, is fine, is great, is right, are good, are fine, works well, dont change,
  do not change, dont touch, do not touch, without changing

# Context
material: following, below, this text, this paragraph, this email, this code, this article, here is, heres, here are, attached
situation: >-
  i am, im, we are, were using, were building, i have, ive, we have, weve, i work, i run, i use, we use, we run, i live,
  i teach, i own, i manage, i got, i get, i was, i had, i did, i made, i wrote, my, our, currently, right now, at the moment
purpose: >-
  so that, so i can, so we can, so they can, in order to, because, since, the goal, my goal, our goal, the aim,
  the purpose, for my, for our, its for, this is for, will be used, trying to, preparing for, working on, planning to
audience: >-
  audience is, readers, aimed at, for beginners, for a beginner, for kids, for children, for students, for customers,
  year old, year olds, for grade, graders, non technical, to my, for someone, for people who, who have, who are, who dont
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
  no more than, no longer than, at least #, up to #, under #, maximum, max #, concise*, brief, briefly, short, shorter
format: >-
  table, bullet*, numbered, as a list, in a list, json, csv, markdown, yaml, plain text, format, formatted, headings,
  columns, only the code, code only, just the code, as a diff, in english, to english, into english, in spanish,
  into spanish, in french, into french, in german, into german, in chinese, in python, in javascript, in typescript,
  in java, in sql, in the form of, one per line, subject line, template, checklist, rhym*, docstring*, type hints
tone: >-
  tone, style, formal, informal, casual, friendly, polite, funny, humorous, academic, persuasive, warm, plain language,
  plain english, simple terms, simple words, simple language, first person, third person, own words, playful, neutral
exclusion: >-
  ^dont, ^do not, ^never, ^avoid, avoiding, without, except, exclud*, must not, mustnt, should not, shouldnt, ^skip,
  no need, nothing else, no other, no new, no extra, no external, no jargon, no bullet*, no emoji*, no code, no comments,
  no explanation*, leave out, out of scope, i dont want, we dont want, not use, rather than, ^no ~ ~
requirement: >-
  must, only, has to, have to, needs to, make sure, ensure, exactly, at least, required, budget, deadline, limit*,
  within, compatible, ^use, using, stick to, focus on, based on, according to, each, should, default, start with, end with
done: done when, finished when, until, stop when, stop after, stop and, acceptance, tests pass, should pass, must pass, before you, wait for
sequence: ^first, ^second, ^third, then, ^next, ^finally, ^lastly, after that, afterwards, step #, once that, ^before

# Checking
tests: >-
  a test, tests, test case*, unit test*, test it, test that, test this, test the, test for, regression test, pytest,
  assert*, run the, run it, ^verify, ^check, ^confirm, double check, sanity check, edge case*, reproduce, dry run,
  ^validate, ^audit, ^review, benchmark, to verify, to confirm, to check, can check, can verify, the linter, lint
sources: >-
  sources, a source, your source, the source for, cite, citation*, references, evidence, link to, links to, proof, prove,
  studies, peer reviewed, doi, unsure, uncertain, how confident, dont know say, dont guess, do not guess, assumptions
reasons: >-
  ^why, explain why, explain how, explain your, your reasoning, the reasoning, justify, show your work*, show the steps,
  show the calculation, how did you, how do you know, trade off*, tradeoff*, pros and cons, walk me through, tell me why
challenge: >-
  are you sure, you sure, is that right, is that correct, is that true, is this correct, is this right, was that correct,
  really, i doubt, i thought, i think, i dont think, doesnt sound, doesnt seem, seems wrong, seems off, seem to, seems,
  but you said, you said, isnt it, isnt that, shouldnt it, wouldnt, why did you, why didnt you, why not, did you, i disagree
checked: >-
  i ran, i tested, i tried, i checked, i compared, i verified, i measured, i counted, i looked, i confirmed, i reran,
  ive run, ive tested, ive checked, we ran, when i run, when i, after running, i get, i got, im getting, i see, it returns,
  it returned, it prints, it says, it shows, it gives, now it, tests pass*, test fails, test passes, works, worked, the output

# Kinds of task
creative: >-
  story, stories, poem*, song*, lyrics, haiku, limerick, joke*, fanfic*, scene, episode, chapter, character*, dialogue,
  rap, novel, fiction*, tweet*, slogan*, caption*, roleplay, toast, fairy tale, screenplay, a script for, birthday, names for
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
