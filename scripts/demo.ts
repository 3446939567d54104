import chalk from "chalk";
import { playDemo } from "./demo-story.ts";

const color = chalk.level > 0 && !process.env.NO_COLOR;
const bold = (text: string) => (color ? chalk.bold(text) : text);

for (const [at, { caption, transcript }] of playDemo({ color }).entries()) {
  console.log(`\n${bold(`${at + 1}. ${caption}`)}\n`);
  for (const { command, output } of transcript) console.log(`${bold(`$ ${command}`)}${output && `\n${output}`}`);
}
