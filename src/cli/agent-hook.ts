import { answerAgentHook } from "../agents/hook.ts";
import { readInputBytes, sleep } from "../files.ts";
import { print, STDERR } from "./output.ts";

/** `diffgate hook CLIENT`: reads the payload, writes the answer and returns the exit code. */
export async function main([, name = ""]: string[]): Promise<number> {
  const { stdout, stderr = "", exitCode, lingerMs } = await answerAgentHook(name, () => readInputBytes("-").toString());
  print(stdout);
  print(stderr, STDERR);
  if (lingerMs) sleep(lingerMs);
  return exitCode;
}
