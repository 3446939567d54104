import type { SymbolKind } from "../diff-shape.ts";
import type { Selector, SyntaxNode } from "../node.ts";

export type { SymbolKind };

/** How one type of node declares names. A selector that is left out is the grammar's field of the same name. */
export interface DeclarationRule {
  /** An `extension` adds members to a type that is declared elsewhere, as Rust's `impl` does. */
  kind: SymbolKind | "extension";
  name?: Selector;
  body?: Selector;
  parameters?: Selector;
  /** The declared type; for a function, the type that it returns. */
  type?: Selector;
  value?: Selector;
  /** The collection that a loop variable ranges over. */
  elementOf?: Selector;
  /** What a type extends, implements, embeds or mixes in. */
  bases?: Selector;
  /** The type that it belongs to, where that is written in the declaration and not around it. */
  owner?: Selector;
  /** Other names by which a claim may call this container. */
  aliases?: Selector;
  /** The nodes that make it up, where that is not the node itself. */
  parts?: Selector;
  /**
   * `member`: reached only through an object. `self`: assigned to the enclosing type from inside a method.
   * `export`: reached only through the module. `global`: the module's, wherever it is written.
   * `outer`: seen beside its container, as the constants of a C enum are. `local`: seen only in its block.
   * `function`: seen in the whole of its function.
   */
  reach?: "member" | "self" | "export" | "global" | "outer" | "local" | "function";
  /** It announces something that is defined elsewhere. */
  prototype?: boolean;
  /** A field that is also read by calling it. */
  hasAccessor?: boolean;
  /** It, or each of its members, implements a member of a base. */
  implements?: boolean;
}

/** `from a.b import c as d` has the path a, b, c and binds d. A path may start with a module's file name. */
export interface Import {
  path: string[];
  /** Where the steps of the path are written, for those that are names. */
  nodes: (SyntaxNode | undefined)[];
  /** Absent for a wildcard, which brings in all that the path holds. */
  binds?: string;
  /** Offered to importers, but not usable in this file. */
  passedOn?: boolean;
}

/** How a name is used, where the shape of the tree does not tell. */
export interface LooseUse {
  /** What stands before the dot: an expression, a path, or something unknown. */
  receiver?: SyntaxNode | string[] | "unknown";
  called?: boolean;
  /** The key of a field in a literal, or the name of an argument. */
  isKey?: boolean;
  /** It is a bare name and also a key of this literal, as in `{ size }`. */
  keyOf?: SyntaxNode;
  /** A `case` label: a variant of the receiver's type, or a constant in sight if that is a number or a string. */
  isCase?: boolean;
}

/** All that is particular to a language. Keys of the tables are the grammar's node types. */
export interface Language {
  /** Also the name of the grammar's file. */
  id: string;
  aliases: string[];
  /** With the dot. */
  extensions: string[];
  /** Languages of one family can refer to each other's symbols. */
  family: string;

  declarations: Record<string, DeclarationRule | ((node: SyntaxNode) => DeclarationRule | undefined)>;
  /** What may stand between a declaration and its names, such as a tuple, and the way through it. */
  patterns?: Record<string, Selector>;
  /** Nodes around a declaration that carry its modifiers. */
  wrappers?: string[];
  /** The function that a value is, or wraps. */
  functionIn?(value: SyntaxNode): SyntaxNode | undefined;
  functions: string[];
  /** Nodes whose code the grammar leaves as bare tokens. */
  macroBodies?: string[];
  /** Other nodes that bound the reach of a local name. */
  blocks: string[];
  /** From the root to the name of the package or namespace that the whole file is in. */
  namespace?: Selector;

  /** The node types of names. */
  names: RegExp;
  /** Nodes that dress a name up, as with type arguments, and the way to the name. */
  dressedNames?: Record<string, Selector>;
  /** Access through something: the receiver and the name. */
  members: Record<string, [receiver: Selector, name: Selector]>;
  /** Keys in a literal that name the fields of its type: the literal and the key. */
  fieldKeys?: Record<string, [literal: Selector, name: Selector]>;
  calls: Record<string, [callee: Selector, argumentList: Selector]>;
  /** Names that refer to no symbol, such as those of keyword arguments. */
  labels?: Record<string, Selector>;
  /** Reads a name in a macro or a string. Undefined leaves it to the tables, and false says that it is no use. */
  looseUse?(node: SyntaxNode, before: string, after: string): LooseUse | false | undefined;
  /** Expressions that state their type, and the way to it. */
  typed?: Record<string, Selector>;
  /** The type that a test around the name has shown it to have. */
  narrowed?(name: SyntaxNode): string | undefined;
  /** From a lambda to the expression that is its `this`. */
  lambdaReceiver?: Selector;
  /** The name of a lambda's only parameter, where it goes undeclared. */
  implicitParameter?: string;
  /** Elements of markup, and the way to the component whose props their attributes are. */
  components?: Record<string, Selector>;
  /** Expressions that have the type of another, and the way to it. */
  transparent?: Record<string, Selector>;

  /** Finds the keywords of imports. */
  importWords?: RegExp;
  imports?: Record<string, (node: SyntaxNode) => Import[]>;
  /** Whether a file offers a name that it imports to its own importers. If this is left out, it always does. */
  handsOn?(statement: SyntaxNode, name: string | undefined, text: string): boolean;
  /** What shares top-level names: one file, files that include each other, a directory, a namespace or all of them. */
  modules: "file" | "inclusion" | "directory" | "namespace" | "program";
  /** Where modules are files: the names of those that stand for their directory. */
  indexFiles?: string[];
  /** Words that start a path at the package's root, at the parent module or at this one. */
  anchors?: Record<string, "root" | "parent" | "self">;
  /** Paths that lead into the standard library, whatever the repository's folders are called. */
  standardModules?: RegExp;
  /** A pattern for the text of a file that declares the type or function. */
  declaring?(name: string): string;
  /** Where there is a file of a type's name, the type is in it. */
  namesFilesAfterTypes?: boolean;
  /** The file that names a package, and the way to the name in it. */
  manifest?: [file: string, name: RegExp];
  /** Finds, in a manifest, a dependency on the package that is not on the repository's own copy. */
  takesRelease?(name: string): RegExp;
  /** A file that matches is a module; any other is a script, whose top-level names are global. */
  moduleMark?: RegExp;
  /** The ways in which a module speaks of its own exports. */
  ownModule?: RegExp;
  /** Finds the name of what a module exports as its whole self. */
  defaultExport?: RegExp;
  /** Modifiers that keep a top-level name to its file. */
  filePrivate?: RegExp;
  /** The ways to say "this object" or "this type". */
  self: string[];
  /** A bare name can mean a member of the enclosing type: anywhere in it, or only outside its methods. */
  implicitSelf?: "always" | "outside methods";
  /** A local name is in force in the whole of its block, even above its declaration. */
  hoists?: boolean;
  /** `x` and `x()` are different symbols: always, or as members. */
  callsApart?: "always" | "members";
  overloads?: boolean;
  /** Arguments may be named, or follow the brackets, so their number does not tell overloads apart. */
  looseArguments?: boolean;
  /** Objects are made by calling this on the class, and every member is reached by a call. */
  factory?: string;
  /** The name of a constructor, where that is not the class's. */
  constructorName?: string;
  /** Another file may add members to a type by declaring it again. */
  reopensTypes?: boolean;
  /** A function may be declared on any type, even a library's. */
  extendsAnyType?: boolean;
  /** Code may run with a `this` that its file does not show, as in a mixin or a macro. */
  hiddenSelf?: boolean;
  /** Files that others include. A type or a macro declared in any other file stays there. */
  headers?: RegExp;
  /** An absolute import never starts inside a package. */
  importsFromTop?: boolean;
  /** Finds the marks on a type that give it the member unseen. */
  generates?(member: string): RegExp | undefined;
  /** Names that need no declaration, separated by spaces. */
  builtins?: string;
  /** Members that every object has, so that removing an override leaves its calls working. */
  universal?: RegExp;
  /** Comments give types, as in `@param {Cart} cart`. */
  documentsTypes?: boolean;

  /** Matches comments, strings and whatever else may hold brackets that do not count. */
  opaque: RegExp;
  /** Blanks the code that only other builds compile. */
  oneBuild?(text: string): string;
  /** The last line of a function's header, where no brace ends it. */
  functionHeader?: RegExp;
  /** Words that open and close blocks. */
  blockWords?: [open: RegExp, close: RegExp];
  /** Mistakes that no version of the language allows, in text whose opaque parts are masked. */
  mistakes?: RegExp;
  /** The same, for those that the grammar lets pass. Brackets are emptied first. */
  unparsedMistakes?: RegExp;
  /** A string that stands alone as a statement is a comment. */
  docstrings?: boolean;
  /** Nodes whose extent is part of the meaning although no token shows it. */
  significant?: string[];
  /** Blanks out what the grammar would stumble on: names with spaces, dead code with tabs. All else keeps its place. */
  prepare?(text: string): string;
}
