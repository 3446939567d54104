// The library publishes these types, so this file imports nothing.

export type SymbolKind =
  | "function"
  | "method"
  | "constructor"
  | "class"
  | "interface"
  | "enum"
  | "variant"
  | "type"
  | "constant"
  | "variable"
  | "field"
  | "parameter"
  | "namespace"
  | "macro";

export interface DiffSymbol {
  name: string;
  kind: SymbolKind;
  /** Its containers, joined by dots. */
  scope: string;
  /** The parameter list with its brackets, or nothing. */
  signature: string;
  line: number;
  path: string;
}

export interface DiffPair {
  before: DiffSymbol;
  after: DiffSymbol;
}

export interface StructuralDiff {
  added: DiffSymbol[];
  deleted: DiffSymbol[];
  renamed: DiffPair[];
  moved: DiffPair[];
  signature_changed: DiffPair[];
  body_changed: DiffPair[];
  unchanged_count: number;
}
