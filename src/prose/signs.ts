const NAME = /[`"“_/\\[]|\B'|\w[(#]|::|\.\w|[a-z\d][A-Z]|[A-Z]{2}[a-z]/;
const WORD_BESIDE_A_NAME = /nam(?:e|ing)|class|function|method|struct|interface|trait|enum|file/i;
const PAST_VERB =
  /ed\b|wr[oi]t|made|[dr]id|split|built|took|taken|tor[en]|cut|put|set|gave|given|taught|broke|redone|was|had to/i;
const OTHER_SIGN_OF_WORK =
  /now|new|gone|longer|this|adds|gets|got|bec[ao]me|nam(?:e|ing)|deletions|removals|fix|tweak|edit|patch|change|summary|in place|[-=]>|→|\|/i;

/** A quick look that spares most messages the reader, whose patterns take milliseconds to compile. */
export function mayHoldStatements(text: string, { closing = false } = {}): boolean {
  return (
    (NAME.test(text) || WORD_BESIDE_A_NAME.test(text)) &&
    (!closing || PAST_VERB.test(text) || OTHER_SIGN_OF_WORK.test(text))
  );
}
