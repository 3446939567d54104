import { jot } from "../../turns/journal.ts";
import type { Context } from "../context.ts";
import type { EventAt, Reply } from "../event.ts";

/** Closing messages are a few paragraphs. Of a longer one, the end is the summary. */
const MOST_CHARACTERS = 50_000;

export function answer({ session }: Context, { text }: EventAt<"response">): Reply {
  jot(session, { saw: "response", text: text.slice(-MOST_CHARACTERS) });
  return {};
}
