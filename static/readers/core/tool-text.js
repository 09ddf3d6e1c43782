"use strict";
// Tells what a tool may have written in the person's place: elements, notices and JSON messages.
{
  const SENDER = "system|automated|automatic|scheduled|background|hook|tool|agent|subagent|internal|context";
  const NOTICE = "notice|notification|message|reminder|update|note|event|feedback|result|task|alert|instruction|summary";
  const NOT_A_NOTICE = "(?!Image #|Pasted (?:text|content))";
  const NOT_A_LINK = "(?![^\\]\\n]{0,200}\\]\\()";
  // Openings that speak about the person or announce something, as people seldom do.
  const ANNOUNCEMENT = new RegExp(
    `^(?:${[
      `\\[${NOT_A_NOTICE}[^\\]\\n]{1,80}\\][ \\t]*(?:\\n|$)`,
      `\\[${NOT_A_NOTICE}[A-Z][A-Z _-]{1,40}(?::\\s|\\s[-–—]\\s)${NOT_A_LINK}`,
      `\\[${NOT_A_NOTICE}[A-Z][^\\]\\n]{1,300}\\]$`,
      `\\[(?:[\\w-]{1,20} ){0,3}(?:${SENDER}|${NOTICE})s?(?: [^\\]\\n]{0,80})?\\](?!\\()`,
      `\\W{0,4}(?:system|(?:${SENDER})(?: [a-z-]{1,20})? (?:${NOTICE})s?)\\*{0,2}[\\]:]`,
      "[-=]{3,9} ?[A-Z][^\\n]{0,200}[^-=\\s] ?[-=]{3,9} *\\n",
      "<\\|\\w|<<[A-Z]|<!--[^<>]*-->$",
      "The user (?:has (?:just|approved|answered|rejected|denied|asked|requested|sent|provided|switched|selected)|just|" +
        "wants (?:you )?to|asked|said|sent|approved|rejected|denied|declined|interrupted|selected|opened|ran)\\b",
    ].join("|")})`,
    "i",
  );
  // Notices in brackets that follow typed words. Pasted logs are full of brackets, so these are stricter.
  const NAMED = `\\[(?:[\\w-]{1,20} ){0,2}(?:system|automated|hook|notice|notification|reminder|(?:${SENDER}) (?:${NOTICE}))`;
  const ANYWHERE = `${NAMED}(?: [\\w -]{1,40})?(?::\\s|\\s[-–—]\\s)${NOT_A_LINK}`;
  const IN_MID_SENTENCE = new RegExp(ANYWHERE, "iy");
  const AS_A_SENTENCE = new RegExp(
    [
      ANYWHERE,
      `${NAMED}(?: [\\w -]{1,40})?\\](?=\\s|$)`,
      `\\[${NOT_A_NOTICE}(?!\\w{0,30}(?:error|warn))[A-Z][A-Z _-]{1,40}:\\s[^[\\]]{1,1000}\\](?=\\n|$)`,
    ].join("|"),
    "iy",
  );

  const held = (reason) => ({ reason, send: false });
  const WRAPPED = held("It is wrapped in a tag of the kind that tools add.");
  const ANNOUNCED = held("It opens like a notice from the tool, not like something typed.");
  const DATA = held("It is nothing but JSON, which is how programs write to an agent.");

  // Where a notice in brackets starts, outside code blocks, or -1.
  function laterNotice(text) {
    let offset = 0;
    for (const [index, part] of text.includes("[") ? text.split("```").entries() : []) {
      for (let at = index % 2 ? -1 : part.indexOf("["); at >= 0; at = part.indexOf("[", at + 1)) {
        const opens = !at || part[at - 1] === "\n" || (part[at - 1] === " " && ".!?".includes(part[at - 2]));
        const notice = opens ? AS_A_SENTENCE : IN_MID_SENTENCE;
        notice.lastIndex = offset + at;
        if (notice.test(text)) return offset + at;
      }
      offset += part.length + 3;
    }
    return -1;
  }

  const isJson = (text) => /^(?:\[\s*)?\{\s*"/.test(text.slice(0, 40)) && Boolean(Readers.parsed(text));

  function siftBlock(text, isChat) {
    if (isChat && !text.startsWith("<")) return { typed: text };
    const suspects = Readers.toolTags(text);
    const [first] = suspects;
    if (isChat) {
      const isWhole = first?.start === 0 && first.end === text.length && /^<[\w.:]*[_-]/.test(text) && text.endsWith(">");
      return { typed: text, doubt: isWhole ? WRAPPED : undefined };
    }
    const between = [...suspects, {}].map(({ start }, index) => text.slice(suspects[index - 1]?.end ?? 0, start).trim());
    const rest = between.filter(Boolean).join("\n\n");
    // A tool may put sentences of its own around its element.
    const isFramed = first && ((first.isIntroduced && first.start === 0) || /\b[Tt]he user\b/.test(rest));
    if (first && (!rest || isFramed)) return { typed: text, doubt: WRAPPED };
    if (ANNOUNCEMENT.test(rest.slice(0, 320))) return { typed: text, doubt: ANNOUNCED };
    if (isJson(rest)) return { typed: text, doubt: DATA };
    const passages = suspects.map(({ start, end }) => text.slice(start, end));
    const notice = laterNotice(rest);
    if (notice === 0) return { typed: text, doubt: ANNOUNCED };
    if (notice > 0) passages.push(rest.slice(notice));
    return { typed: notice > 0 ? rest.slice(0, notice).trim() : rest, wrapped: passages.join("\n\n") };
  }

  // An element, or the line that introduces one, may lie across blocks.
  function runsOn(block, index, blocks) {
    const name = /<\/([^\s<>]{1,80})>$/.exec(block.slice(-90))?.[1];
    return index > 0 && (blocks[index - 1].endsWith(":") || Boolean(name && !block.includes(`<${name}`)));
  }

  // Takes a text, or the blocks of one message. Returns {typed, doubt} if all of it is in doubt, or else
  // {typed, wrapped}, where `wrapped` is the passages that are.
  // A chat app adds next to nothing to a prompt, so there only a text that is all one tool-like element is doubted.
  function sift(given, { isChat }) {
    const blocks = Array.isArray(given) ? given : [given];
    const whole = blocks.join("\n\n");
    if (blocks.length < 2 || blocks.some(runsOn)) return siftBlock(whole, isChat);
    const sifted = blocks.map((block) => siftBlock(block, isChat));
    if (sifted.every(({ doubt }) => doubt)) return { typed: whole, doubt: sifted[0].doubt };
    const joined = (part) => sifted.map(part).filter(Boolean).join("\n\n");
    return {
      typed: joined(({ typed, doubt }) => !doubt && typed),
      wrapped: joined(({ typed, doubt, wrapped }) => (doubt ? typed : wrapped)),
    };
  }

  // What `stored` says besides `typed`. Bare tags say nothing.
  function remainder(stored, typed) {
    const at = stored.indexOf(typed);
    const lines = at < 0 && new Set(typed.split("\n").map((line) => line.trim()));
    const rest = lines
      ? stored.split("\n").filter((line) => !lines.has(line.trim())).join("\n")
      : stored.slice(0, at) + stored.slice(at + typed.length);
    return hasWords(rest) ? rest.trim() : "";
  }

  // Stops at the first word, since what was removed can be very long.
  function hasWords(text) {
    for (const [found] of text.matchAll(/<[^<>]{1,600}>|[\p{L}\p{N}]/gu)) if (found[0] !== "<") return true;
    return false;
  }

  Readers.held = held;
  Readers.toolText = { sift, remainder, WRAPPED };
}
