import { containerOf, type Declaration } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import type { SourceFile } from "../source-file.ts";
import { firstParameterOf, readType, resultOf } from "../type-text.ts";
import { bindingAt, importAt, type Site } from "./bindings.ts";
import { documentedType } from "./documented-types.ts";
import { parameterType, slotOf } from "./expectations.ts";
import { isNothing, lastValueOf, stepsOf, TYPE_NAME, undressed } from "./expressions.ts";
import type { Repository } from "./repository.ts";
import { basesOf, NamedType, resolvePath, selfType, typeDeclared } from "./types.ts";

/** What is known of an expression. With no `type` it is something of the language's or a library's. */
export interface Inferred {
  type?: NamedType;
  /** What it is a collection of. */
  element?: () => Inferred | undefined;
  /** The type is held in an `Option` or the like. */
  wrapped?: boolean;
  /** It comes out of an imported library, and so does whatever comes out of it. */
  imported?: boolean;
}

const LITERAL =
  /string|number|integer|float|regex|comprehension|^(?:list|dictionary|set|tuple|array|hash|array_creation_expression|array_expression)$/;
const TYPED_BY_PLACE = /^(?:object|implicit_object_creation_expression)$/;
const SAYS_NOTHING = /^(?:var|auto|any|Any|unknown|object|Object|dynamic|mixed|_|\$\w+)$/;
const SELF_TYPES = /^(?:Self|self|static|this)$/;
const SUPER = /^(?:super(?:\(.*\))?|base|parent)$/;
const HANDS_BACK =
  /^(?:unwrap|expect|clone|dup|borrow|borrow_mut|as_ref|as_mut|lock|to_owned|get|orElseThrow|value|iter|iter_mut|into_iter|values|stream)$/;
const TAKES_ONE = /^(?:get|get_mut|first|last|at|front|back|pop|next|find|First|Last|Single)$/;
const HANDS_OVER = /^(?:let|also|takeIf)$/;
const VISITS = /^(?:for_?each|map|flat_?map|filter|find|some|every|any|all|select|where)$/i;
const CONSTRUCTS = /^(?:new|default|create|from|of|getInstance|instance)$/;
const LIBRARY: Inferred = {};
const MOST_STEPS = 120;

/** Works out types from declarations, constructors and return types, and gives up wherever there is doubt. */
export class Inference {
  private readonly repository: Repository;
  private stepsLeft = 0;

  constructor(repository: Repository) {
    this.repository = repository;
  }

  of(file: SourceFile, node: SyntaxNode): Inferred | undefined {
    this.stepsLeft = MOST_STEPS;
    return this.expression(file, node);
  }

  /** The types whose members a bare name can mean at the site, innermost first. */
  enclosingTypes(site: Site): NamedType[] {
    const { implicitSelf, functions } = site.file.language;
    if (!implicitSelf) return [];
    const container = containerOf(site.file, site.node);
    if (implicitSelf === "outside methods") {
      const method = site.node.closest((outer) => functions.includes(outer.type));
      const type = container?.isType ? container : container?.container;
      return type?.isType && !(method && type.node.contains(method)) ? [typeDeclared(this.repository, type)] : [];
    }
    const types: NamedType[] = [];
    for (let outer = container; outer; outer = outer.container) {
      if (outer.isType) types.push(typeDeclared(this.repository, outer));
      else if (outer.owner && outer.owner !== outer.container?.name)
        types.push(new NamedType(this.repository, site, [outer.owner]));
    }
    return types;
  }

  private expression(file: SourceFile, node: SyntaxNode | undefined): Inferred | undefined {
    if (!node || this.stepsLeft-- <= 0) return undefined;
    const { language } = file;
    const site = { file, node };
    const short = node.end - node.start < 40 ? node.text : "";
    if (SUPER.test(short) && !bindingAt(site, short)) {
      const [own] = selfType(this.repository, site)?.declarations ?? [];
      const type = own && basesOf(this.repository, own)[0];
      return type ? { type } : LIBRARY;
    }
    if (language.self.includes(short)) return known(selfType(this.repository, site));
    if (TYPED_BY_PLACE.test(node.type)) return this.typeOf(this.expected(file, node));
    if (node.type === "object_pattern") return node.parent?.previous?.text === "," ? undefined : this.handedTo(site);
    if (LITERAL.test(node.type)) return node.type.includes("string") ? this.written(site, "String") : LIBRARY;
    const component = node.one(language.components?.[node.type]);
    if (component) return this.propsOf(site, component.text);

    const stated = node.one(language.typed?.[node.type]);
    if (stated) return this.written(site, stated.text);
    const inner = node.one(language.transparent?.[node.type] ?? language.dressedNames?.[node.type]);
    if (inner) {
      const held = this.expression(file, inner);
      return held && /await|try/.test(node.type) ? { ...held, wrapped: false } : held;
    }
    if (/subscript|index_expression|element_access|array_access/.test(node.type))
      return this.expression(file, node.one("0"))?.element?.();
    if (language.names.test(node.type)) return this.name(site, node.text, false);

    const callee = node.one(language.calls[node.type]?.[0]);
    const access = language.members[node.type] || !callee ? node : undressed(file, callee);
    const [object, member] = language.members[access.type] ?? [];
    const [receiver, name] = [access.one(object), access.one(member)];
    if (receiver && name) return this.member(file, receiver, undressed(file, name).text, callee !== undefined);
    const bare = name ?? (callee && undressed(file, callee));
    return bare && language.names.test(bare.type) ? this.name(site, bare.text, callee !== undefined) : undefined;
  }

  /** The type of a component's first parameter. */
  private propsOf(site: Site, name: string): Inferred {
    const found = resolvePath(this.repository, site, [name]);
    const [component] = found === "external" ? [] : found;
    const props = component?.parameters?.one("0/type")?.text ?? /<(.*)>/.exec(component?.declaredType?.text ?? "")?.[1];
    return (component && props && this.written({ file: component.file, node: component.node }, props)) || LIBRARY;
  }

  private name(site: Site, name: string, called: boolean): Inferred | undefined {
    const local = bindingAt({ ...site, called }, name);
    if (site.file.language.self.includes(name)) return known(selfType(this.repository, site));
    if (local) return this.declared(local, called);
    if (name === site.file.language.implicitParameter) return this.handedTo(site);
    const inherited = this.findMember(
      /^@/.test(name) ? [selfType(this.repository, site)] : this.enclosingTypes(site),
      name,
      called,
    );
    const found = inherited ?? this.findMember([this.importedFrom(site, name)], name, called);
    if (found) return this.declared(found.member, called, found.through);
    return this.path(site, [name], called);
  }

  /** The class of a static import. */
  private importedFrom(site: Site, name: string): NamedType | undefined {
    const path = site.file.language.modules === "namespace" ? importAt(site, name)?.path.slice(0, -1) : undefined;
    return path && TYPE_NAME.test(path.at(-1) ?? "") ? new NamedType(this.repository, site, path) : undefined;
  }

  /** What the lambda around the site is handed, as in `rows.map((row) => …)`. */
  private handedTo({ file, node }: Site): Inferred | undefined {
    const { functions, calls, members } = file.language;
    const lambda = functions.includes(node.type) ? node : node.closest((outer) => functions.includes(outer.type));
    const call = [lambda?.one("^/^"), lambda?.one("^/^/^")].find((outer) => outer && calls[outer.type]);
    const access = call && (members[call.type] ? call : call.one(calls[call.type]?.[0]));
    const [object, member] = members[access?.type ?? ""] ?? [];
    const method = access?.one(member)?.text ?? "";
    const outer =
      HANDS_OVER.test(method) || VISITS.test(method) ? this.expression(file, access?.one(object)) : undefined;
    const handed = HANDS_OVER.test(method) ? outer : outer?.element?.();
    if (handed || !lambda) return handed;
    const wanted = this.expected(file, lambda);
    return this.typeOf(wanted && { ...wanted, text: firstParameterOf(wanted.text) ?? "" });
  }

  /** The type that is written for the place where the expression stands. */
  private expected(file: SourceFile, node: SyntaxNode): Written | undefined {
    const slot = this.stepsLeft-- > 0 ? slotOf(file, node) : undefined;
    if (!slot) return undefined;
    if ("stated" in slot) return writtenAt(file, slot.stated);
    if ("list" in slot) {
      const list = this.expected(file, slot.list);
      return list && { ...list, text: readType(list.text)?.element ?? "" };
    }
    if ("call" in slot) {
      const types = this.callees(file, slot.call).map((each) =>
        writtenAt(each.file, parameterType(each, slot.position)),
      );
      // Overloads that disagree settle nothing.
      const fitting = types.filter((each) => each && (node.type === "object" || firstParameterOf(each.text)));
      const meaningOf = (each?: Written) => (node.type === "object" ? each?.text : firstParameterOf(each?.text ?? ""));
      return new Set(fitting.map(meaningOf)).size === 1 ? fitting[0] : undefined;
    }
    const [holder, name] = "key" in slot ? [slot.literal, slot.key] : this.accessIn(file, slot.assignedTo);
    const field = this.findMember([this.expression(file, holder)?.type], name, false)?.member;
    return field && writtenAt(field.file, field.declaredType);
  }

  private accessIn({ language }: SourceFile, node: SyntaxNode): [receiver: SyntaxNode | undefined, name: string] {
    const [object, member] = language.members[node.type] ?? [];
    return [node.one(object), node.one(member)?.text.replace(/<.*/s, "") ?? ""];
  }

  /** The functions or constructors that a call may mean. */
  private callees(file: SourceFile, call: SyntaxNode): Declaration[] {
    const { calls, members, typed, constructorName } = file.language;
    const site = { file, node: call };
    const membersOf = (type: NamedType | undefined, name: string) =>
      [...(type?.lineage() ?? [])].map((each) => each.members(name)).find((found) => found.length > 0) ?? [];
    if (typed?.[call.type] && !calls[call.type]) {
      const type = this.expression(file, call)?.type;
      return membersOf(type, constructorName ?? type?.name ?? "");
    }
    const callee = call.one(calls[call.type]?.[0]);
    if (!callee) return [];
    const [receiver, name] = this.accessIn(file, members[call.type] ? call : callee);
    if (receiver) return membersOf(this.expression(file, receiver)?.type, name);
    const bare = undressed(file, callee).text;
    const inherited = this.enclosingTypes(site).flatMap((type) => membersOf(type, bare));
    if (inherited.length > 0 || !(bindingAt(site, bare) || importAt(site, bare))) return inherited;
    const found = resolvePath(this.repository, site, [bare]);
    return found === "external" ? [] : found;
  }

  private typeOf(written: Written | undefined): Inferred | undefined {
    const inferred = written && this.written(written.site, written.text);
    return inferred && { ...inferred, wrapped: false };
  }

  private path(site: Site, path: string[], called: boolean): Inferred | undefined {
    const isCapitalised = TYPE_NAME.test(path.at(-1) ?? "");
    const { modules } = site.file.language;
    if (isCapitalised && !called && modules !== "file" && modules !== "directory")
      return { type: new NamedType(this.repository, site, path) };
    if (modules === "file" && !isCapitalised && path.length === 1 && !importAt(site, path[0] ?? "")) return undefined;
    const found = resolvePath(this.repository, site, path);
    if (found === "external") return { imported: true };
    if (found[0]) return this.declared(found[0], called);
    return isCapitalised && modules === "file" ? { type: new NamedType(this.repository, site, path, []) } : undefined;
  }

  private member(file: SourceFile, receiver: SyntaxNode, name: string, called: boolean): Inferred | undefined {
    const site = { file, node: receiver };
    const steps = stepsOf(receiver);
    const isModule =
      steps &&
      !file.language.self.includes(steps[0] ?? "") &&
      !bindingAt(site, steps[0] ?? "") &&
      (importAt(site, steps[0] ?? "") || /::|\\/.test(file.text.slice(receiver.end, receiver.end + 2)));
    if (steps && isModule && !TYPE_NAME.test(steps.at(-1) ?? "")) {
      const inModule = this.path(site, [...steps, name], called);
      if (inModule) return inModule;
    }
    const outer = this.expression(file, receiver);
    const isFullName =
      !outer &&
      steps &&
      !bindingAt(site, steps[0] ?? "") &&
      TYPE_NAME.test(name) &&
      file.language.modules === "namespace";
    if (isFullName && !called) return this.path(site, [...steps, name], false);
    if (!outer || outer.imported || file.language.self.includes(name)) return outer;
    const { type, element, wrapped } = outer;
    if (called && (wrapped || element) && HANDS_BACK.test(name) && !(element && TAKES_ONE.test(name)))
      return { ...outer, wrapped: false };
    if (!type) return called && TAKES_ONE.test(name) ? element?.() : undefined;
    if (name === file.language.factory) return { type };

    const found = this.findMember([type], name, called);
    if (found) return this.declared(found.member, called, type);
    if (called && element && TAKES_ONE.test(name)) return element();
    // An embedded type is a field of its own name.
    const embedded =
      !called && file.language.modules === "directory" && [...type.lineage()].find((base) => base.name === name);
    if (embedded) return { type: embedded };
    if (!called)
      return TYPE_NAME.test(name) && file.language.factory ? this.path(site, [...type.path, name], false) : undefined;
    return CONSTRUCTS.test(name) || /^(?:clone|dup|unwrap|expect)$/.test(name) ? { type } : undefined;
  }

  private findMember(types: (NamedType | undefined)[], name: string, called: boolean) {
    for (const through of types) {
      for (const type of through?.lineage() ?? []) {
        const members = type.members(name);
        const fitting = members.filter((each) => each.isCallable === called);
        const member =
          fitting.find((each) => each.declaredType ?? documentedType(each)) ??
          fitting.find((each) => each.value && !isNothing(each.value)) ??
          fitting[0] ??
          members[0];
        if (member) return { member, through };
      }
    }
    return undefined;
  }

  /** What a declaration's name evaluates to or, if `called`, gives back. */
  private declared(declaration: Declaration, called: boolean, through?: NamedType): Inferred | undefined {
    const { file, node, declaredType, value, collection } = declaration;
    const site = { file, node };
    if (declaration.rule.kind === "parameter" && /type_parameter/.test(node.type)) return undefined;
    if (declaration.isType || declaration.rule.kind === "namespace")
      return { type: typeDeclared(this.repository, declaration) };
    if (declaration.rule.kind === "variant") return known(through);
    if (declaration.isCallable) {
      const isProperty = declaration.parts.some((part) => /^(?:@\w*property|get )/.test(part.text));
      if (!called && !isProperty)
        return /^[A-Z]/.test(declaration.name) ? { type: typeDeclared(this.repository, declaration) } : undefined;
      const returned =
        declaration.functionValue?.one("return_type") ?? (declaration.functionValue ? undefined : declaredType);
      if (returned) return this.written(site, returned.text, through);
      return this.documented(declaration, through) ?? this.expression(file, lastValueOf(declaration));
    }
    if (called && !file.language.factory) return this.written(site, resultOf(declaredType?.text ?? "") ?? "", through);
    const stated = declaredType
      ? this.written(site, declaredType.text, through)
      : this.documented(declaration, through);
    if (stated) return stated;
    if (collection) return this.expression(file, collection)?.element?.();
    if (value?.type === "object" && !declaration.isIncidental)
      return { type: typeDeclared(this.repository, declaration) };
    if (declaration.rule.kind === "parameter") {
      const isFirst = ![declaration.nameNode, node].some((each) => each.previous?.text === ",");
      return isFirst ? this.handedTo(site) : undefined;
    }
    const held = this.expression(file, value);
    // `Some(x)` takes it out of its `Option`.
    return held && /^let (?:Some|Ok)\(/.test(node.text) ? { ...held, wrapped: false } : held;
  }

  /** A comment is believed only where it names a type of the project's. */
  private documented(declaration: Declaration, through?: NamedType): Inferred | undefined {
    const inferred = this.written(declaration, documentedType(declaration) ?? "", through);
    return (inferred?.element?.() ?? inferred)?.type?.declarations.length ? inferred : undefined;
  }

  private written(site: Site, text: string, through?: NamedType): Inferred | undefined {
    const written = readType(text);
    if (!written) return undefined;
    const { path, element, wrapped } = written;
    const name = path.at(-1) ?? "";
    if (SELF_TYPES.test(name)) return { type: through ?? selfType(this.repository, site), wrapped };
    if (SAYS_NOTHING.test(name) || /type_parameter/.test(bindingAt(site, name)?.node.type ?? "")) return undefined;
    return {
      type: name ? new NamedType(this.repository, site, path) : undefined,
      element: element === undefined ? undefined : () => this.written(site, element, through),
      wrapped,
    };
  }
}

/** A type as it is written, and where. */
interface Written {
  site: Site;
  text: string;
}

function writtenAt(file: SourceFile, type: SyntaxNode | undefined): Written | undefined {
  return type && { site: { file, node: type }, text: type.text };
}

function known(type: NamedType | undefined): Inferred | undefined {
  return type && { type };
}
