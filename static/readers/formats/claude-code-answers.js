"use strict";
// What a person types into one of Claude Code's dialogs is stored in a tool's result: answers, notes and refusals.
{
  const { isObject, list, string, texts } = Readers;
  const { withoutInjections } = Readers.claudeCode;
  // Anchored, since any tool's output might contain "the user said:".
  const REFUSAL =
    /^(?:The user doesn.t want to|Permission for this tool use was denied)[^\n]{0,400}?(?:the user said|reason for the rejection):/;
  const ANSWERED = /^(?:User has answered your questions|Your questions have been answered|The user answered): /;
  const AFTER_ANSWERS = /\. (?:You can now continue with|Read the answers carefully)/;
  const PAIR = /(?:^|, )"((?:(?!, ").){1,600}?)"=(?="|\(no option selected\))/;
  const QUESTIONS_ASKED = /\n *Questions asked[ a-z]{0,30}:\n/;
  const NO_ANSWER = /^(?:Other|__other__|\((?:notes only|no option selected)\)|\[No preference\])$/;
  const MOST_CHARACTERS = 100_000;

  // Each of these gives [{wording, answer, notes}].
  const fromFields = ({ answers, annotations }) =>
    Object.keys({ ...answers, ...annotations }).map((wording) => ({
      wording, answer: answers[wording], notes: annotations?.[wording]?.notes,
    }));

  // "Question"="Answer" notes: words, "Question"=…
  function fromSentence(text) {
    const [, ...parts] = text.slice(0, MOST_CHARACTERS).replace(ANSWERED, "").split(AFTER_ANSWERS)[0].split(PAIR);
    return pairsOf(parts).map(([wording, rest]) => {
      const [chosen, notes] = rest.split(/ (?:user )?notes: /);
      return { wording, answer: chosen.split(" selected preview:")[0].replace(/^"|"\.?$/g, ""), notes };
    });
  }

  // What was filled in before the person chose to talk the questions over.
  function fromList(text) {
    const [, ...parts] = text.split(/^- "(.*)"$/m);
    return pairsOf(parts).map(([wording, rest]) => {
      const [chosen, notes] = rest.split(/\n +User notes: /);
      return { wording, answer: chosen.split(/\n +Answer: /)[1], notes };
    });
  }

  const pairsOf = (parts) => parts.flatMap((part, index) => (index % 2 ? [[parts[index - 1], part]] : []));

  function readForm(given, questions, conversation) {
    const byWording = new Map(list(questions).map((question) => [question?.question, question]));
    const answers = given.map(({ wording, answer, notes }) => ({
      question: byWording.get(wording),
      answer: [answer].flat().filter((each) => !NO_ANSWER.test(each)),
      notes,
    }));
    Readers.readForm(answers, conversation);
  }

  function readRefusal(text, questions, conversation) {
    const opening = REFUSAL.exec(text);
    if (!opening) return;
    const said = text.slice(opening[0].length);
    const note = said.lastIndexOf("\n\nNote:");
    const feedback = note < 0 ? said : said.slice(0, note);
    const [preface, listed] = feedback.split(QUESTIONS_ASKED);
    if (listed === undefined) {
      conversation.prompt(withoutInjections(feedback), { stored: said });
    } else {
      conversation.leaveOut(preface);
      readForm(fromList(listed), questions, conversation);
    }
  }

  // `fields` is the record's toolUseResult, and `asked` the questions of the call if it was one that asks.
  Readers.claudeCode.readResult = (result, fields, asked, conversation) => {
    const questions = fields?.questions ?? asked;
    if (result.is_error) return readRefusal(texts(result.content).join("\n"), questions, conversation);
    const hasFields = isObject(fields?.answers) && Array.isArray(questions);
    // Another tool's result has fields of its own.
    const text = !hasFields && (asked || !fields || fields.answers) ? texts(result.content).join("\n") : "";
    if (hasFields) readForm(fromFields(fields), questions, conversation);
    else if (ANSWERED.test(text)) readForm(fromSentence(text), questions, conversation);
    else if (asked && text.startsWith("The user responded: ")) conversation.prompt(text.slice(text.indexOf(":") + 1));
    if (hasFields && string(fields.response)) conversation.prompt(fields.response);
  };
}
