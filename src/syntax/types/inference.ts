import { containerOf, type Declaration } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import { bindingAt, importAt, type Site } from "../scopes/bindings.ts";
import type { Repository } from "../scopes/repository.ts";
import type { SourceFile } from "../source-file.ts";
import { modifiersOf } from "../tokens.ts";
import { readType } from "../type-text.ts";
import { declaredType } from "./declared-types.ts";
import { documentedType } from "./documented-types.ts";
import { expectedType, handedTo, propsOf } from "./expected-types.ts";
import { isNothing, stepsOf, TYPE_NAME, undressed } from "./expressions.ts";
import { basesOf, NamedType, resolvePath, selfType, typeDeclared } from "./named-type.ts";
import { type Inferred, LIBRARY, writtenType } from "./written-types.ts";

const LITERAL =
  /string|number|integer|float|regex|comprehension|^(?:list|dictionary|set|tuple|array|hash|array_creation_expression|array_expression)$/;
const TYPED_BY_PLACE = /^(?:object|implicit_object_creation_expression)$/;
const SUPER = /^(?:super(?:\(.*\))?|base|parent)$/;
const HANDS_BACK =
  /^(?:unwrap|expect|clone|dup|borrow|borrow_mut|as_ref|as_mut|lock|to_owned|get|orElseThrow|value|iter|iter_mut|into_iter|values|stream)$/;
const TAKES_ONE = /^(?:get|get_mut|first|last|at|front|back|pop|next|find|First|Last|Single)$/;
const CONSTRUCTS = /^(?:new|default|create|from|of|getInstance|instance)$/;
const MOST_STEPS = 120;

/** Works out types from declarations, constructors and return types, and gives up wherever there is doubt. */
export class Inference {
  readonly repository: Repository;
  private stepsLeft = 0;
  private depth = 0;

  constructor(repository: Repository) {
    this.repository = repository;
  }

  /** One question may take only so many steps, however they nest. */
  of(file: SourceFile, node: SyntaxNode | undefined): Inferred | undefined {
    if (this.depth === 0) this.stepsLeft = MOST_STEPS;
    if (!node || this.stepsLeft-- <= 0) return undefined;
    this.depth++;
    const inferred = this.expression(file, node);
    this.depth--;
    return inferred;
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
    const types = this.lambdaReceivers(site);
    for (let outer = container; outer; outer = outer.container) {
      if (outer.isType) types.push(typeDeclared(this.repository, outer));
      else if (outer.owner && outer.owner !== outer.container?.name)
        types.push(new NamedType(this.repository, site, [outer.owner]));
    }
    return types;
  }

  /** In `cart.apply { clear() }`, the lambda's `this` is the cart. */
  private lambdaReceivers({ file, node }: Site): NamedType[] {
    const { lambdaReceiver } = file.language;
    if (!lambdaReceiver) return [];
    const receiver = node.closest((outer) => outer.one(lambdaReceiver))?.one(lambdaReceiver);
    return [this.of(file, receiver)?.type ?? []].flat();
  }

  private expression(file: SourceFile, node: SyntaxNode): Inferred | undefined {
    const { language } = file;
    const site = { file, node };
    const short = node.end - node.start < 40 ? node.text : "";
    if (SUPER.test(short) && !bindingAt(site, short)) {
      const [own] = selfType(this.repository, site)?.declarations ?? [];
      const type = own && basesOf(this.repository, own)[0];
      return type ? { type } : LIBRARY;
    }
    if (language.self.includes(short)) return known(selfType(this.repository, site));
    if (TYPED_BY_PLACE.test(node.type)) return expectedType(this, file, node);
    if (node.type === "object_pattern") return node.parent?.previous?.text === "," ? undefined : handedTo(this, site);
    if (LITERAL.test(node.type))
      return node.type.includes("string") ? writtenType(this.repository, site, "String") : LIBRARY;
    const component = node.one(language.components?.[node.type]);
    if (component) return propsOf(this.repository, site, component.text);

    const stated = node.one(language.typed?.[node.type]);
    if (stated) return writtenType(this.repository, site, stated.text);
    const inner = node.one(language.transparent?.[node.type] ?? language.dressedNames?.[node.type]);
    if (inner) {
      const held = this.of(file, inner);
      return held && /await|try/.test(node.type) ? { ...held, wrapped: false } : held;
    }
    if (/subscript|index_expression|element_access|array_access/.test(node.type))
      return this.of(file, node.one("0"))?.element?.();
    if (language.names.test(node.type) && !language.members[node.type]) return this.name(site, node.text, false);

    const callee = node.one(language.calls[node.type]?.[0]);
    const access = language.members[node.type] || !callee ? node : undressed(file, callee);
    const [object, member] = language.members[access.type] ?? [];
    const [receiver, name] = [access.one(object), access.one(member)];
    if (receiver && name) return this.member(file, receiver, undressed(file, name).text, callee !== undefined);
    const bare = name ?? (callee && undressed(file, callee));
    return bare && language.names.test(bare.type) ? this.name(site, bare.text, callee !== undefined) : undefined;
  }

  private name(site: Site, name: string, called: boolean): Inferred | undefined {
    if (site.file.language.self.includes(name)) return known(selfType(this.repository, site));
    const narrowed = called ? undefined : site.file.language.narrowed?.(site.node);
    if (narrowed) return writtenType(this.repository, site, narrowed);
    const local = bindingAt({ ...site, called }, name);
    if (local) return declaredType(this, local, called);
    if (name === site.file.language.implicitParameter) return handedTo(this, site);
    const inherited = this.findMember(
      /^@/.test(name) ? [selfType(this.repository, site)] : this.enclosingTypes(site),
      name,
      called,
    );
    const found = inherited ?? this.findMember([this.importedFrom(site, name)], name, called);
    if (found) return found.member && declaredType(this, found.member, called, found.through);
    return this.path(site, [name], called);
  }

  /** The class of a static import. */
  private importedFrom(site: Site, name: string): NamedType | undefined {
    const path = site.file.language.modules === "namespace" ? importAt(site, name)?.path.slice(0, -1) : undefined;
    return path && TYPE_NAME.test(path.at(-1) ?? "") ? new NamedType(this.repository, site, path) : undefined;
  }

  private path(site: Site, path: string[], called: boolean): Inferred | undefined {
    const isCapitalised = TYPE_NAME.test(path.at(-1) ?? "");
    const { modules } = site.file.language;
    if (isCapitalised && !called && modules !== "file" && modules !== "directory")
      return { type: new NamedType(this.repository, site, path) };
    if (modules === "file" && !isCapitalised && path.length === 1 && !importAt(site, path[0] ?? "")) return undefined;
    const found = resolvePath(this.repository, site, path);
    if (found === "external") return { imported: true };
    if (found[0]) return called && haveDifferentResults(found) ? undefined : declaredType(this, found[0], called);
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
    const outer = this.of(file, receiver);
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
    if (!type) return called && TAKES_ONE.test(name) ? element?.() : outer.part?.(name);
    if (name === file.language.factory) return { type };

    const found = this.findMember([type], name, called);
    if (found) return found.member && declaredType(this, found.member, called, type);
    if (called && element && TAKES_ONE.test(name)) return element();
    // An embedded type is a field of its own name.
    const embedded =
      !called && file.language.modules === "directory" && [...type.lineage()].find((base) => base.name === name);
    if (embedded) return { type: embedded };
    if (name === "copy" && type.declarations.some((each) => /\bdata class/.test(modifiersOf(each)))) return { type };
    if (!called)
      return TYPE_NAME.test(name) && file.language.factory ? this.path(site, [...type.path, name], false) : undefined;
    return CONSTRUCTS.test(name) || /^(?:clone|dup|unwrap|expect)$/.test(name) ? { type } : undefined;
  }

  /** The nearest member of that name. It is left undefined where overloads make it a matter of doubt. */
  findMember(types: (NamedType | undefined)[], name: string, called: boolean) {
    for (const through of types) {
      for (const type of through?.lineage() ?? []) {
        const members = type.members(name);
        const fitting = members.filter((each) => each.isCallable === called);
        const member =
          fitting.find((each) => each.declaredType ?? documentedType(each)) ??
          fitting.find((each) => each.value && !isNothing(each.value)) ??
          fitting[0] ??
          members[0];
        if (member) return { member: called && haveDifferentResults(fitting) ? undefined : member, through };
      }
    }
    return undefined;
  }
}

/** Which overload a call means takes a compiler to tell. */
function haveDifferentResults(overloads: Declaration[]): boolean {
  const results = overloads.flatMap(({ declaredType: type, isCallable }) =>
    isCallable && type ? readType(type.text)?.path.at(-1) : [],
  );
  return new Set(results).size > 1;
}

function known(type: NamedType | undefined): Inferred | undefined {
  return type && { type };
}
