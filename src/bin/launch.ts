import { join } from "node:path";

/** Runs a program's bundle. Only a finished run replaces `failure`, so a crash never looks like a verdict. */
export function launch(program: string, failure: number): void {
  process.exitCode = failure;
  const { main } = require(join(__dirname, `${program}-main.cjs`)) as { main(args: string[]): Promise<number> };
  main(process.argv.slice(2)).then((code) => {
    process.exitCode = code;
  });
}
