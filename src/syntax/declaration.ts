import type { DeclarationRule, SymbolKind } from "./languages/language.ts";
import type { SyntaxNode } from "./node.ts";
import type { SourceFile } from "./source-file.ts";
import { typePath } from "./type-text.ts";

const TYPES = ["class", "interface", "enum", "type", "extension"];
const FUNCTIONS = ["function", "constructor"];
export const ANONYMOUS = "(anonymous)";

/** One name that a node declares. All but the name is worked out when it is asked for. */
export class Declaration {
  readonly file: SourceFile;
  readonly node: SyntaxNode;
  readonly rule: DeclarationRule;
  readonly nameNode: SyntaxNode;
  readonly name: string;
  /** Which of the node's values is this name's; -1 if it gets only a piece of one. */
  private readonly position: number;
  /** The steps before the name in `namespace a::b`. */
  private readonly qualifier: string[] = [];
  private knownFunction: SyntaxNode | undefined | null = null;
  private knownScope: string[] | undefined;

  constructor(file: SourceFile, node: SyntaxNode, rule: DeclarationRule, nameNode: SyntaxNode, position: number) {
    this.file = file;
    this.node = node;
    this.rule = rule;
    this.nameNode = nameNode;
    this.position = position;
    if (rule.kind === "namespace" || rule.kind === "extension") {
      this.qualifier = rule.reach === "local" ? [] : typePath(nameNode.text);
      this.name = this.qualifier.pop() ?? ANONYMOUS;
    } else this.name = nameNode.text.replace(/^:|^r#|`/g, "");
  }

  get line(): number {
    return this.nameNode.line;
  }

  get kind(): SymbolKind {
    const { kind } = this.rule;
    if (kind === "extension") return "class";
    if (kind !== "function" && kind !== "variable" && kind !== "field") return kind;
    if (this.isCallable) return this.isMember ? "method" : "function";
    if (this.isMember) return "field";
    return /^[A-Z][A-Z\d_]+$/.test(this.name) ? "constant" : "variable";
  }

  get isType(): boolean {
    return TYPES.includes(this.rule.kind);
  }

  get isCallable(): boolean {
    return FUNCTIONS.includes(this.rule.kind) || this.functionValue !== undefined;
  }

  get value(): SyntaxNode | undefined {
    return this.node.all(this.rule.value ?? "value")[this.position];
  }

  get declaredType(): SyntaxNode | undefined {
    return this.position < 0 ? undefined : this.node.one(this.rule.type ?? "type");
  }

  get collection(): SyntaxNode | undefined {
    return this.position < 0 ? undefined : this.node.one(this.rule.elementOf);
  }

  /** The function in `const f = memo(() => …)`. */
  get functionValue(): SyntaxNode | undefined {
    if (this.knownFunction !== null) return this.knownFunction;
    const { functionIn } = this.file.language;
    const value = functionIn && /^(?:variable|field|constant)$/.test(this.rule.kind) ? this.value : undefined;
    this.knownFunction = value && functionIn?.(value);
    return this.knownFunction;
  }

  get body(): readonly SyntaxNode[] {
    return this.functionValue?.all("body") ?? this.node.all(this.rule.body ?? "body");
  }

  get parameters(): SyntaxNode | undefined {
    return this.functionValue?.one("parameters|parameter") ?? this.node.one(this.rule.parameters ?? "parameters");
  }

  get bases(): readonly SyntaxNode[] {
    return this.node.all(this.rule.bases);
  }

  /** All of its code, with modifiers that the grammar puts outside the node. */
  get parts(): readonly SyntaxNode[] {
    if (this.rule.parts) {
      const parts = this.node.all(this.rule.parts);
      return parts.length > 0 ? parts : [this.nameNode];
    }
    const parts = [this.node];
    for (let node = this.node; node.parent && this.file.language.wrappers?.includes(node.parent.type); ) {
      const { start, type } = node;
      node = node.parent;
      parts.unshift(
        ...node.children.filter((child) => child.start < start && child.type !== type && child.type !== ","),
      );
    }
    return parts;
  }

  get container(): Declaration | undefined {
    return containerOf(this.file, this.node);
  }

  /** The containers around it, outermost first. */
  get scope(): string[] {
    if (this.knownScope) return this.knownScope;
    // Outermost first, so that deep nesting does not become deep recursion.
    const unknown: Declaration[] = [this];
    for (let outer = this.container; outer && !outer.knownScope; outer = outer.container) unknown.push(outer);
    for (const each of unknown.reverse()) each.knownScope = each.findScope();
    return this.scope;
  }

  private findScope(): string[] {
    const { reach, owner } = this.rule;
    const around = reach === "self" ? selfOf(this.file, this.node)?.path : this.container?.path;
    const written = this.node
      .all(owner)
      .flatMap((node) => typePath(node.text))
      .filter((step) => step !== "Companion");
    return reach === "global" || reach === "export" ? [] : [...(around ?? []), ...written, ...this.qualifier];
  }

  get path(): string[] {
    return [...this.scope.slice(-DEEPEST_SCOPE), this.name];
  }

  /** Its scope, after the file's own package or namespace. */
  get qualifiedScope(): string[] {
    return [...this.file.namespace, ...this.scope];
  }

  /** Reached through a type or an object. */
  get isMember(): boolean {
    const { kind, reach, owner } = this.rule;
    if (reach === "member" || reach === "self" || this.node.one(owner)) return true;
    if (reach || kind === "parameter") return false;
    const { container } = this;
    return container !== undefined && (container.isType || container.rule.kind === "variant") && !this.isInFunction;
  }

  /** The name of the type or object that it is a member of. */
  get owner(): string | undefined {
    if (!this.isMember) return undefined;
    const isLoose = this.rule.reach === "member" && !this.node.one(this.rule.owner) && this.isInFunction;
    return isLoose ? undefined : this.scope.at(-1);
  }

  /** A function stands between it and its container, or is its container. */
  get isInFunction(): boolean {
    const edge = this.container?.node.parent;
    const { functions } = this.file.language;
    const outer = this.node.closest((node) => node === edge || functions.includes(node.type));
    return outer !== undefined && outer !== edge;
  }

  /** A parameter, a local variable or a key in a passing literal: a name, but hardly a symbol. */
  get isIncidental(): boolean {
    const { kind, reach } = this.rule;
    if (kind === "parameter" || reach === "local" || this.name === "_") return true;
    if (reach === "self" && !this.isCallable && this.scope.length === 0) return true;
    if (this.isType || this.isCallable || reach === "self" || reach === "global" || reach === "export") return false;
    if (reach === "member" && this.scope.length === 0) return this.isInFunction;
    const { blocks } = this.file.language;
    if (!reach && !this.container && !this.isInFunction && this.node.closest((outer) => blocks.includes(outer.type)))
      return true;
    for (let outer = this.container; outer && !outer.isType; outer = outer.container) if (outer.isCallable) return true;
    return false;
  }
}

/** Keeps absurd nesting linear. */
const DEEPEST_SCOPE = 32;
const declared = new WeakMap<SyntaxNode, readonly Declaration[]>();
const containers = new WeakMap<SyntaxNode, Declaration | undefined>();

export function declaredBy(file: SourceFile, node: SyntaxNode): readonly Declaration[] {
  const entry = Object.hasOwn(file.language.declarations, node.type) && file.language.declarations[node.type];
  if (!entry) return [];
  let declarations = declared.get(node);
  if (!declarations) {
    const rule = typeof entry === "function" ? entry(node) : entry;
    declarations = !rule
      ? []
      : node.all(rule.name ?? "name").flatMap((written, index) => {
          const position = isDestructuring(file, written) ? -1 : index;
          return namesIn(file, rule, written).map((name) => new Declaration(file, node, rule, name, position));
        });
    declared.set(node, declarations);
  }
  return declarations;
}

function isDestructuring(file: SourceFile, written: SyntaxNode): boolean {
  if (!file.language.patterns?.[written.type]) return false;
  return /^[({[*.]|^[\w:]+\s*[({]|^[^:]*,/.test(written.text) && !/^(?:Some|Ok)\([\w ]+\)$/.test(written.text);
}

function namesIn({ language }: SourceFile, rule: DeclarationRule, written: SyntaxNode): SyntaxNode[] {
  if (rule.kind === "namespace" || rule.kind === "extension") return [written];
  const names: SyntaxNode[] = [];
  const pending = [written];
  for (const node of pending) {
    const way = language.patterns?.[node.type] ?? language.dressedNames?.[node.type];
    if (way) for (const inner of node.all(way)) pending.push(inner);
    else if (node.end > node.start && (language.names.test(node.type) || node.type.startsWith("string_")))
      names.push(node);
  }
  return names;
}

/** The nearest declaration whose code holds the node. */
export function containerOf(file: SourceFile, node: SyntaxNode): Declaration | undefined {
  const passed: SyntaxNode[] = [];
  let found: Declaration | undefined;
  for (let inner = node; inner.parent && !found; inner = inner.parent) {
    if (containers.has(inner)) {
      found = containers.get(inner);
      break;
    }
    passed.push(inner);
    found = declaredBy(file, inner.parent).find((outer) => holds(outer, inner));
  }
  for (const inner of passed) containers.set(inner, found);
  return found;
}

function holds(outer: Declaration, child: SyntaxNode): boolean {
  const { kind, reach } = outer.rule;
  if (kind === "parameter" || (reach === "local" && kind !== "extension")) return false;
  if (/^(?:variable|field|constant|type)$/.test(kind)) {
    return [outer.value, ...outer.body].some((part) => part && child.contains(part));
  }
  // The name and the members can be arguments of one call.
  if (kind === "extension" && outer.body.some((part) => child.contains(part))) return true;
  return !child.contains(outer.nameNode) || FUNCTIONS.includes(kind);
}

/** What `this` means at the node: the path of a type, and its declaration if the node is inside that. */
export function selfOf(file: SourceFile, node: SyntaxNode): { path: string[]; type?: Declaration } | undefined {
  for (let outer = containerOf(file, node); outer; outer = outer.container) {
    if (outer.isType) return { path: outer.path, type: outer };
    if (outer.isMember && outer.rule.reach !== "self" && !outer.container?.isType) {
      if (outer.owner) return { path: outer.scope };
      if (outer.isCallable) return undefined;
    }
    // A function that is called with `new`.
    if (outer.isCallable && !outer.isMember && /^[A-Z]/.test(outer.name)) return { path: outer.path };
  }
  return undefined;
}

/** In JavaScript, a member that was assigned to a variable, as in `proto.send = …`, and that no type declares. */
export function isOnPlainObject(
  { owner = "", container }: Declaration,
  { moduleMark }: SourceFile["language"],
): boolean {
  return moduleMark !== undefined && !container?.isType && /^[a-z]/.test(owner);
}
