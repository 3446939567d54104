import { parse, stringify, TomlError } from "smol-toml";
import { DiffgateError } from "../../errors.ts";
import { type Format, nest } from "./format.ts";
import { insertBlock, removeBlocks } from "./marked-block.ts";

/** A TOML table can be added at the end of the file, wherever it belongs. All of diffgate's go out together. */
export const toml: Format = {
  parse(text, name) {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      const problem = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
      throw new DiffgateError("bad_settings", `${name}:${error.line}: not valid TOML: ${problem}.`);
    }
  },
  insert: (text, parent, key, value) => insertBlock(text, text.length, stringify(nest([...parent, key], value)).trim()),
  remove: removeBlocks,
  holdsComment: () => false,
};
