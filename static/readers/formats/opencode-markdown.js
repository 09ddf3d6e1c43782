"use strict";
// The markdown from opencode's /export. It shows each tool's whole output, in opencode 2 without a fence.
{
  const { ORIGIN, EDITING_TOOLS, readPrompt, readFeedback } = Readers.opencode;
  const LABEL = Readers.labelLine("## ", "User", "Assistant|Shell|Compaction|System");
  const HEADER = /^(?:# .*\n\s{0,9})?\*\*Session ID:\*\* `?(ses_\w+)/m;
  const TOOL = /^(?:```\n)?(?:\*\*Tool: ([\w.-]{1,80})\*\*|Tool: ([\w.-]{1,80})) *$/gm;
  const ANSWERS = /^User has answered your questions: ([^]{1,20000}?)\. You can now continue/m;
  const FEEDBACK = /^(?:\*\*Error:\*\* *\n``` *\n|\n)((?:Error: )?The user rejected permission[^]*?)(?:\n``` *$|(?![^]))/m;
  const AFTER_QUOTE = Readers.held("A reply above it shows another opencode export, so it may be from that.");

  function readAnswers(call, conversation, doubt) {
    const answers = ANSWERS.exec(call)?.[1] ?? "";
    const options = Array.from(call.matchAll(/"label": (".*")/g), ([, label]) => Readers.offered.stringsIn(label)[0]);
    const question = { options: ["Unanswered", ...options], multiSelect: true };
    const form = Array.from(answers.matchAll(/"="([^]{0,4000}?)"(?:, "|$)/g), ([, answer]) => ({ question, answer }));
    if (doubt) conversation.leaveOut(answers, doubt.reason);
    else Readers.readForm(form, conversation);
  }

  function readReply(body, conversation, doubt) {
    const calls = Array.from(body.matchAll(TOOL));
    conversation.reply({ prose: body.slice(0, calls[0]?.index).replace(/^_Thinking:_\s*(?:.+\n?)*/gm, "") });
    calls.forEach(({ 1: bold, 2: plain, index }, number) => {
      const [name, call] = [bold ?? plain, body.slice(index, calls[number + 1]?.index)];
      conversation.reply({ hasCode: EDITING_TOOLS.includes(name), hasError: /^\*\*Error:\*\*/m.test(call) });
      if (name === "question") readAnswers(call, conversation, doubt);
      readFeedback(FEEDBACK.exec(call)?.[1] ?? "", conversation, doubt);
    });
  }

  function read(text, output) {
    const sections = Readers.sections(text, LABEL, { isRuled: true });
    const head = text.slice(0, sections[0]?.start);
    if (/^# .*\(@[\w-]{1,40} subagent\) *$/m.test(head)) return output.skip("subagent");
    const conversation = new Readers.Conversation(ORIGIN, {
      id: HEADER.exec(head)?.[1],
      startedAt: Readers.writtenTime(/^\*\*Created:\*\* (.{1,60})/m.exec(head)?.[1]),
    });
    Readers.readHead(text, sections, conversation);
    let quoted;
    sections.forEach(({ label, body: whole, isPerson, doubt = quoted }, index) => {
      const body = Readers.withoutClosingRule(whole);
      if (isPerson) return readPrompt(body, conversation, { doubt });
      if (label.startsWith("## Assistant")) readReply(body, conversation, doubt);
      // Without a fence, nothing shows where the quoted export ends.
      if (HEADER.test(body.slice(-400)) && !sections[index + 1]?.doubt) quoted = AFTER_QUOTE;
    });
    output.add(conversation.finish());
  }

  Readers.textFormats.push({ find: Readers.bySigns(HEADER, /^## (?:User|Assistant)\b/m), read });
}
