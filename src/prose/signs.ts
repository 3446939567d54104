const NAME = /[`"“_/\\[]|\B'|\w[(#]|::|\.\w|[a-z\d][A-Z]|[A-Z]{2}[a-z]/;
const WORD_BESIDE_A_NAME = /nam(?:e|ing)|class|function|method|struct|interface|trait|enum|file/i;
const FINISHED_WORK =
  /ed\b|wr[oi]t|made|[dr]id|split|now|new|gone|longer|this|nam(?:e|ing)|deletions|removals|built|took|take|t[ao]r[en]|cut|g[ao][vt]|[ps][ue]t|taught|broke|bec[ao]me|->|=>|→|was|fix|tweak|edit|patch|(?:had|able) to|summary|change|adds|in place|liberty/i;

/** A quick look that spares most messages the reader, whose patterns take milliseconds to compile. */
export function mayHoldStatements(text: string, { closing = false } = {}): boolean {
  return (NAME.test(text) || WORD_BESIDE_A_NAME.test(text)) && (!closing || FINISHED_WORK.test(text));
}
