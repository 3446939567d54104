const decoder = new TextDecoder("utf-8", { fatal: true });

/** UTF-8 without its BOM and with LF line ends; undefined if the bytes are not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return normalizeText(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}

export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replaceAll("\r\n", "\n");
}
