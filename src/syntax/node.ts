import type { Node } from "web-tree-sitter";

/**
 * A way from a node to others. Steps are joined by `/`: a field's name, `@type` for children of that type, `*` for
 * all named children, a number for one of them (`-1` is the last), `^` for the parent and `.` for the node itself.
 * `a|b` is the first that finds anything, and `a,b` is both.
 */
export type Selector = string | ((node: SyntaxNode) => SyntaxNode | readonly SyntaxNode[] | undefined);

const NONE: readonly SyntaxNode[] = [];
const compiled = new Map<string, string[][][]>();

function compile(selector: string): string[][][] {
  let parts = compiled.get(selector);
  if (!parts) {
    parts = selector.split(",").map((part) => part.split("|").map((way) => way.split("/")));
    compiled.set(selector, parts);
  }
  return parts;
}

/** A tree-sitter node that remembers what it has been asked, since each question is a call into WebAssembly. */
export class SyntaxNode {
  readonly raw: Node;
  readonly parent: SyntaxNode | undefined;
  readonly start: number;
  private readonly source: string;
  private readonly index: number;
  private knownType: string | undefined;
  private knownEnd: number | undefined;
  private knownChildren: SyntaxNode[] | undefined;
  private knownNamed: SyntaxNode[] | undefined;
  private knownFields: Map<string, SyntaxNode[]> | undefined;

  constructor(raw: Node, source: string, parent?: SyntaxNode, index = 0) {
    this.raw = raw;
    this.source = source;
    this.parent = parent;
    this.index = index;
    this.start = raw.startIndex;
  }

  get type(): string {
    this.knownType ??= this.raw.type;
    return this.knownType;
  }

  get end(): number {
    this.knownEnd ??= this.raw.endIndex;
    return this.knownEnd;
  }

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  get line(): number {
    return this.raw.startPosition.row + 1;
  }

  get children(): readonly SyntaxNode[] {
    this.knownChildren ??= this.raw.children.map((child, index) => new SyntaxNode(child, this.source, this, index));
    return this.knownChildren;
  }

  /** The children other than keywords, punctuation and comments. */
  get named(): readonly SyntaxNode[] {
    this.knownNamed ??= this.children.filter((child) => child.raw.isNamed && !isComment(child.type));
    return this.knownNamed;
  }

  get previous(): SyntaxNode | undefined {
    return this.parent?.children[this.index - 1];
  }

  get next(): SyntaxNode | undefined {
    return this.parent?.children[this.index + 1];
  }

  contains(other: SyntaxNode): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  has(childType: string): boolean {
    return this.children.some((child) => child.type === childType);
  }

  /** The nearest ancestor that passes the test. */
  closest(test: (node: SyntaxNode) => unknown): SyntaxNode | undefined {
    let node = this.parent;
    while (node && !test(node)) node = node.parent;
    return node;
  }

  /** The smallest node that holds the character at `offset`. */
  at(offset: number): SyntaxNode {
    let node: SyntaxNode = this;
    for (let child = node.childAt(offset); child && offset < child.end; child = node.childAt(offset)) node = child;
    return node;
  }

  /** Every node of these types below this one, in order. */
  descendants(types: string[], isWanted = (_: Node) => true): SyntaxNode[] {
    return this.raw
      .descendantsOfType(types)
      .filter(isWanted)
      .flatMap((raw) => {
        let node: SyntaxNode | undefined = this;
        while (node && node.raw.id !== raw.id) node = node.childAt(raw.startIndex);
        return node ?? [];
      });
  }

  all(selector: Selector | undefined): readonly SyntaxNode[] {
    if (selector === undefined) return NONE;
    if (typeof selector === "function") return [selector(this) ?? []].flat();
    let all = NONE;
    for (const ways of compile(selector)) {
      let found = NONE;
      for (const steps of ways) if (found.length === 0) found = this.follow(steps);
      all = all.length === 0 ? found : [...all, ...found];
    }
    return all;
  }

  one(selector: Selector | undefined): SyntaxNode | undefined {
    return this.all(selector)[0];
  }

  private follow(steps: string[]): readonly SyntaxNode[] {
    let found: readonly SyntaxNode[] = [this];
    for (const step of steps)
      found = found.length === 1 ? (found[0] as SyntaxNode).step(step) : found.flatMap((node) => node.step(step));
    return found;
  }

  private step(step: string): readonly SyntaxNode[] {
    if (step === ".") return [this];
    if (step === "^") return this.parent ? [this.parent] : NONE;
    if (step === "*") return this.named;
    if (step[0] === "@") return this.children.filter((child) => child.type === step.slice(1));
    if (step < "A") return this.named.slice(Number(step), Number(step) + 1 || undefined);
    this.knownFields ??= new Map();
    const field =
      this.knownFields.get(step) ??
      this.raw.childrenForFieldName(step).flatMap((raw) => this.childAt(raw.startIndex) ?? []);
    this.knownFields.set(step, field);
    return field;
  }

  /** The last child that starts at or before `offset`. */
  private childAt(offset: number): SyntaxNode | undefined {
    const { children } = this;
    let [low, high] = [0, children.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((children[middle] as SyntaxNode).start <= offset) low = middle + 1;
      else high = middle;
    }
    return children[low - 1];
  }
}

export function isComment(type: string): boolean {
  return type.endsWith("comment");
}
