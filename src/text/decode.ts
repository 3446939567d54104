import { isUtf8 } from "node:buffer";

/** UTF-8 without its BOM and with LF line ends; undefined if the bytes are not UTF-8. */
export function decodeText(bytes: Buffer): string | undefined {
  return isUtf8(bytes) ? normalizeText(bytes.toString()) : undefined;
}

export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF+/, "").replaceAll("\r\n", "\n");
}

/** macOS may spell an accent as two characters. ASCII is spared the cost of loading Unicode's tables. */
export function composed(text: string): string {
  return /[\u0080-\uffff]/.test(text) ? text.normalize("NFC") : text;
}
