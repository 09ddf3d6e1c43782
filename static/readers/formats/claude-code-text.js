"use strict";
// Claude Code's /export, or its screen copied from a terminal. A mark in the first column opens each block.
{
  const { bySigns, claudeCode, held } = Readers;
  const BANNER = /^.{0,40}(?:Welcome to Claude Code|Claude Code v\d)/m;
  const PROMPT = /^[>❯] /m;
  const REPLY = /^[●⏺] /;
  const INPUT_BOX = /^[─━]{20}/;
  const SHELL_LINE = /^claude(?: +-|$)/;
  const TOOL_CALL = /^(?:[A-Z][\w ]{0,30}|[\w:.-]{1,60} - \w{1,60} \(MCP\))\(|^Update Todos|\(ctrl.\w to expand\)$/;
  // What the screen shows under a prompt, indented like more of it.
  const STATUS =
    /^ {2}(?:\s*⎿|.*\(ctrl.\w to expand\)$|(?:Read|Ran|Listed|Searched for|Thought for) \d+ ?(?:s\b|files?\b|shell|pattern|director))/;
  const EXPANSION = held("It comes straight after a command, so it may be the text that the command stands for.");
  const UNMARKED = held("No reply mark follows it, so it may be a quote in a reply or a shell command.");

  // Each block is a line that starts in the first column, and the indented or blank lines under it.
  function blocksOf(text) {
    const blocks = [];
    for (const line of text.split("\n").map((each) => each.trimEnd())) {
      if (/^\S/.test(line) || !blocks.length) blocks.push([]);
      blocks.at(-1).push(line);
    }
    return blocks;
  }

  function ownLines(block) {
    const end = block.findIndex((line, index) => index > 0 && STATUS.test(line));
    return block.slice(0, end < 0 ? undefined : end);
  }

  // The terminal broke a line if the next word wouldn't have fitted on it.
  function unwrap(lines, width) {
    const isWrapped = (line, next) =>
      width >= 60 && /\S/.test(next) && line.length + next.trim().split(" ")[0].length >= width - 1;
    const join = (line, index) =>
      index && isWrapped(lines[index - 1], line) ? ` ${line.trim()}` : `\n${line.replace(/^[>❯●⏺ ] ?/, "")}`;
    return lines.map(join).join("").trim();
  }

  function readReply(block, width, conversation) {
    const isTool = TOOL_CALL.test(block[0].slice(2));
    conversation.reply({
      prose: isTool ? "" : unwrap(ownLines(block), width),
      hasCode: /^. (?:Update|Write|Edit|MultiEdit|Create)\(/.test(block[0]),
      hasError: block.some((line) => /^ {1,4}⎿\s+(?:API )?Error\b/.test(line)),
    });
  }

  function read(text, output) {
    const blocks = blocksOf(text);
    const spoken = blocks.filter(([first]) => PROMPT.test(first) || REPLY.test(first));
    const width = spoken.flatMap(ownLines).reduce((widest, line) => Math.max(widest, line.length), 0);
    const conversation = new Readers.Conversation(claudeCode.ORIGIN);
    const firstReply = text.search(/^[●⏺] /m);
    const banner = text.search(BANNER);
    // Above the banner and below the input box, the prompt mark is the shell's or a hint's.
    let isInChat = banner < 0 || (firstReply >= 0 && firstReply < banner);
    let isAfterCommand = false;
    if (isInChat && /^[^>❯●⏺\s]/.test(text.trimStart()))
      output.skip("preface", text.slice(0, text.search(PROMPT)).trim().split("\n").length);
    blocks.forEach((block, index) => {
      const next = blocks[index + 1]?.[0] ?? "";
      if (REPLY.test(block[0])) {
        [isInChat, isAfterCommand] = [true, false];
        readReply(block, width, conversation);
      } else if (
        INPUT_BOX.test(block[0]) &&
        /^[>❯]/.test(next) &&
        INPUT_BOX.test(blocks[index + 2]?.[0] ?? "─".repeat(20))
      ) {
        isInChat = false;
      } else if (isInChat && PROMPT.test(block[0])) {
        const shown = unwrap(ownLines(block), width);
        const command = Readers.slashCommand(shown.replace(/^(\/\S+) is running…/, "$1"));
        const words = command ? { typed: claudeCode.commandWords(command.name, command.words) } : claudeCode.readBlock(shown);
        const typed = SHELL_LINE.test(shown) ? "" : (words.unsure ?? words.typed);
        const isUnmarked = /^[\p{L}\p{N}]/u.test(next) && ownLines(block).length === block.length;
        const doubt = words.doubt ?? (isAfterCommand && !command ? EXPANSION : isUnmarked ? UNMARKED : undefined);
        const stored = command && typed ? undefined : shown;
        conversation.prompt(typed, { stored, doubt, hasAttachment: /\[Image #\d+\]/.test(typed) });
        isAfterCommand = Boolean(command && claudeCode.isCustomCommand(command.name));
      } else if (BANNER.test(block.join("\n"))) {
        isInChat = true;
      }
    });
    output.add(conversation.finish());
  }

  for (const find of [bySigns(BANNER, PROMPT), bySigns(PROMPT, /^[●⏺] |^ {1,4}⎿/m)])
    Readers.textFormats.push({ find, read });
}
