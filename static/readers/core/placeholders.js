"use strict";
// What an exporter writes into a prompt in place of a picture, a file or something that it couldn't save.
{
  const KINDS = "Image|Picture|Photo|Screenshot|File|Document|Attachment|Artifact|Audio|Video|Media|Canvas or chart";
  const MISSING =
    "(?:[Uu]nsupported|[Nn]on-text|[Uu]ploaded|[Aa]ttached) [^\\]\\n]{1,200}|" +
    `(?:${KINDS}|Content|Message)[^\\]\\n]{0,60} (?:omitted|unavailable|uploaded|attached|not (?:be )?[a-z]{4,12})`;
  const PICTURE = "!\\[[^\\]\\n]{0,300}\\]\\([^\\s()]*\\)";
  const BRACKETED = `\\\\?\\[(?:(?:${KINDS})(?: #?\\d{1,3})?(?::[^\\]\\n]{0,600})?|${MISSING})\\\\?\\](?:\\([^\\s()]*\\))?`;
  const PLACEHOLDER = new RegExp(`${PICTURE}|${BRACKETED}`, "g");
  const FILE_LINE = /^(?:- 📎|> File:) /;
  // These are never typed, so they go from the middle of a line too.
  const ANYWHERE = / ?\\?\[(?:Unsupported (?:multimodal c|C)ontent|Image: source: )[^\]\n]{0,600}\]/g;

  const isPlaceholderLine = (line) =>
    FILE_LINE.test(line) || (/^[>*_ ]{0,4}[!\\]?\[/.test(line) && /^[>*_ ]*$/.test(line.replace(PLACEHOLDER, "")));

  Readers.withoutPlaceholders = (text) => {
    let isInCode = false;
    const kept = text.split("\n").filter((line) => {
      if (/^ {0,3}```/.test(line)) isInCode = !isInCode;
      return isInCode || !isPlaceholderLine(line);
    });
    return kept.join("\n").replace(ANYWHERE, "");
  };
}
