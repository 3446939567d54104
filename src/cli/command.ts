export const EXIT = { passed: 0, rejected: 1, error: 2 } as const;

export interface Option {
  type: "string" | "boolean";
  help: string;
  /** What the value is called in the help, such as `FILE`. */
  value?: string;
  short?: string;
  multiple?: boolean;
}

export type Options = Record<string, Option>;

type ValueOf<O extends Option> = O["type"] extends "boolean" ? boolean : O["multiple"] extends true ? string[] : string;
export type Flags<O extends Options> = { [Name in keyof O]?: ValueOf<O[Name]> };

export interface Command<O extends Options = Options> {
  /** How the operands look in the help, such as `RANGE`. Without it, none are accepted. */
  operands?: string;
  description: string;
  options: O;
  examples: string[];
  /** Returns the exit code. What it throws is printed as an error. */
  run(flags: Flags<O>, operands: string[]): number | Promise<number>;
}

export function defineCommand<const O extends Options>(command: Command<O>): Command<O> {
  return command;
}
