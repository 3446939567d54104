/** Heads every block at a turn's end. Some clients show the person nothing from a hook, so the agent is asked to tell. */
export const SENT_BACK = "this work does not pass yet. Put it right or, if you cannot, tell the person what is wrong.";
