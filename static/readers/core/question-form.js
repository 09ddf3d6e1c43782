"use strict";
// A form of questions that an agent put to the person. The model wrote the options, so only the words beside them were typed.
{
  const { held, list, string } = Readers;
  const NO_OPTIONS = held("It answers a question whose options aren't in the log, so it may be one of those.");
  const MOST_OPTIONS = 50;

  const labelsOf = (question) =>
    list(question?.options)
      .slice(0, MOST_OPTIONS)
      .map((option) => string(option?.label ?? option).trim())
      .filter(Boolean)
      .concat(question?.type === "yesno" ? ["Yes", "No"] : []);

  // Several choices are stored as one list with commas, and a label may have commas of its own.
  function withoutLabels(answer, question) {
    const labels = labelsOf(question).flatMap((label) => [label, JSON.stringify(label)]);
    if (labels.includes(answer)) return "";
    if (!question.multiSelect) return answer;
    labels.sort((a, b) => b.length - a.length);
    const rest = labels.reduce((text, label) => text.replace(`, ${label}, `, ", "), `, ${answer}, `).slice(2, -2);
    // Typed words with a comma or a quotation mark in them are stored as a JSON string.
    const unquoted = rest.startsWith('"') ? string(Readers.parsed(rest)) : "";
    return /[,"]/.test(unquoted) ? unquoted : rest;
  }

  // Takes [{question, answer, notes}] from one form, and makes one turn of what was typed in it.
  // question is {options, multiSelect}, or undefined if the log has lost it. answer is a string or a list of them.
  Readers.readForm = (answers, conversation) => {
    const [typed, unsure, clicked] = [[], [], []];
    for (const { question, answer, notes } of answers) {
      for (const given of [answer].flat().map((each) => string(each).trim())) {
        const own = question ? withoutLabels(given, question) : given;
        (question ? typed : unsure).push(own);
        if (own !== given) clicked.push(given.replace(own, ""));
      }
      typed.push(string(notes).trim());
    }
    if (typed.some(Boolean)) conversation.prompt(typed);
    if (unsure.some(Boolean)) conversation.prompt(unsure, { doubt: NO_OPTIONS });
    conversation.picked(clicked.join("\n"));
  };
}
