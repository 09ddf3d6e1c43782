// One conversation's turns, each with its tick.

import { byId, count, fromTemplate } from "./dom.js";

const LONG_TURN_CHARACTERS = 1500;
const LONG_TURN_LINES = 18;

function facts({ has_attachment, reply }) {
  const attachment = has_attachment ? "With an attachment, which stays here. " : "";
  if (!reply) return `${attachment}No reply`;
  const flags = `${reply.has_code ? ", with code" : ""}${reply.has_error ? ", with an error" : ""}`;
  return `${attachment}Reply: ${count(reply.length, "character")}${flags}`;
}

function turnRow(conversation, index, onTick) {
  const turn = conversation.session.turns[index];
  const doubt = conversation.doubts[index];
  const row = fromTemplate("preview-turn", {
    number: `Turn ${index + 1}`,
    doubt: doubt ? `Did you write this? ${doubt.reason}` : "",
    text: turn.text,
    facts: facts(turn),
  });
  if (turn.text.length > LONG_TURN_CHARACTERS || turn.text.split("\n").length > LONG_TURN_LINES) {
    Object.assign(row.querySelector(".turn-text"), { className: "turn-text long", tabIndex: 0 });
  }
  const tick = row.querySelector("input");
  tick.checked = conversation.ticked[index];
  tick.addEventListener("change", () => {
    conversation.ticked[index] = tick.checked;
    onTick();
  });
  return row;
}

export function showTurns(conversation, onTick) {
  byId("preview-turns").replaceChildren(...conversation.ticked.map((_, index) => turnRow(conversation, index, onTick)));
}
