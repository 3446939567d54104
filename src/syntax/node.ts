import type { Node } from "web-tree-sitter";

/**
 * A way from a node to others. Steps are joined by `/`: a field's name, `@type` for children of that type, `*` for
 * all named children, a number for one of them (`-1` is the last), `^` for the parent and `.` for the node itself.
 * `a|b` is the first that finds anything, and `a,b` is both.
 */
export type Selector = string | ((node: SyntaxNode) => SyntaxNode | readonly SyntaxNode[] | undefined);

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
    if (selector === undefined) return [];
    if (typeof selector === "function") return [selector(this) ?? []].flat();
    if (selector.includes(",")) return selector.split(",").flatMap((part) => this.all(part));
    for (const way of selector.split("|")) {
      let found: readonly SyntaxNode[] = [this];
      for (const step of way.split("/")) found = found.flatMap((node) => node.step(step));
      if (found.length > 0) return found;
    }
    return [];
  }

  one(selector: Selector | undefined): SyntaxNode | undefined {
    return this.all(selector)[0];
  }

  private step(step: string): SyntaxNode | readonly SyntaxNode[] {
    if (step === ".") return this;
    if (step === "^") return this.parent ?? [];
    if (step === "*") return this.named;
    if (step[0] === "@") return this.children.filter((child) => child.type === step.slice(1));
    if (step < "A") return this.named.at(Number(step)) ?? [];
    return this.raw.childrenForFieldName(step).flatMap((raw) => {
      const child = this.childAt(raw.startIndex);
      return child?.raw.id === raw.id ? child : [];
    });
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
