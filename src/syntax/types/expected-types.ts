import { type Declaration, declaredBy } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import { bindingAt, importAt, type Site } from "../scopes/bindings.ts";
import type { Repository } from "../scopes/repository.ts";
import type { SourceFile } from "../source-file.ts";
import { firstParameterOf, readType } from "../type-text.ts";
import { undressed } from "./expressions.ts";
import type { Inference } from "./inference.ts";
import { type NamedType, resolvePath } from "./named-type.ts";
import { type Inferred, LIBRARY, writtenType } from "./written-types.ts";

// A literal or a lambda has no type but the one that its place asks for.

/** The text of a type, and where it is written. */
interface Wanted extends Site {
  text: string | undefined;
}

const HANDS_OVER = /^(?:let|also|takeIf)$/;
const VISITS = /^(?:for_?each|map|flat_?map|filter|find|some|every|any|all|select|where)$/i;
/** Nodes that only stand around a value. */
const AROUND = /^(?:parenthesized_expression|argument|jsx_expression)$/;

export function expectedType(inference: Inference, file: SourceFile, literal: SyntaxNode): Inferred | undefined {
  const inferred = agreed(inference.repository, wantedAt(inference, file, literal));
  return inferred && { ...inferred, wrapped: false };
}

/** What the lambda around the site is handed, as in `rows.map((row) => …)`. */
export function handedTo(inference: Inference, { file, node }: Site): Inferred | undefined {
  const { functions, calls, members } = file.language;
  const lambda = functions.includes(node.type) ? node : node.closest((outer) => functions.includes(outer.type));
  if (!lambda) return undefined;
  const call = [lambda.one("^/^"), lambda.one("^/^/^")].find((outer) => outer && calls[outer.type]);
  const [receiver, method] = accessIn(file, call && (members[call.type] ? call : call.one(calls[call.type]?.[0])));
  if (HANDS_OVER.test(method)) return inference.of(file, receiver);
  const visited = VISITS.test(method) ? inference.of(file, receiver)?.element?.() : undefined;
  if (visited) return visited;
  const handed = wantedAt(inference, file, lambda).map((each) => ({
    ...each,
    text: firstParameterOf(each.text ?? ""),
  }));
  return agreed(inference.repository, handed);
}

/** The type of a component's first parameter. */
export function propsOf(repository: Repository, site: Site, name: string): Inferred {
  const found = resolvePath(repository, site, [name]);
  const [component] = found === "external" ? [] : found;
  const props = component?.parameters?.one("0/type")?.text ?? /<(.*)>/.exec(component?.declaredType?.text ?? "")?.[1];
  return (component && writtenType(repository, component, props)) || LIBRARY;
}

/** Overloads that disagree settle nothing. */
function agreed(repository: Repository, wanted: Wanted[]): Inferred | undefined {
  const [first, ...others] = wanted.filter(({ text }) => text);
  return first && others.every(({ text }) => text === first.text)
    ? writtenType(repository, first, first.text)
    : undefined;
}

/** The types that are written for the place where the expression stands: several where a call has overloads. */
function wantedAt(inference: Inference, file: SourceFile, value: SyntaxNode): Wanted[] {
  let node = value;
  while (node.parent && AROUND.test(node.parent.type)) node = node.parent;
  const { parent } = node;
  const outer = parent?.parent;
  if (!parent || !outer) return [];
  const fieldOf = (holder: SyntaxNode | undefined, name = "") => {
    const field = inference.findMember([inference.of(file, holder)?.type], name, false)?.member;
    return field ? wanted(field.file, field.declaredType) : [];
  };

  if (outer.one(file.language.calls[outer.type]?.[1] ?? "arguments") === parent) {
    const position = parent.named.indexOf(node);
    return calleesOf(inference, file, outer).flatMap((each) => wanted(each.file, parameterType(each, position)));
  }
  if (parent.type === "array" && outer.type !== "array")
    return wantedAt(inference, file, parent).map((each) => ({ ...each, text: readType(each.text ?? "")?.element }));
  if (parent.type === "pair" || parent.type === "jsx_attribute") return fieldOf(outer, parent.one("0")?.text);
  if (parent.type === "assignment_expression") return fieldOf(...accessIn(file, parent.one("left")));
  if (/^(?:as|satisfies)_expression$/.test(parent.type)) return wanted(file, parent.one("1"));
  if (parent.type !== "return_statement" && parent.one("body") !== node)
    return wanted(file, declaredBy(file, parent)[0]?.declaredType);
  return wanted(file, node.closest((each) => file.language.functions.includes(each.type))?.one("return_type|returns"));
}

function wanted(file: SourceFile, type: SyntaxNode | undefined): Wanted[] {
  return type ? [{ file, node: type, text: type.text }] : [];
}

function accessIn({ language }: SourceFile, node: SyntaxNode | undefined): [SyntaxNode | undefined, name: string] {
  const [object, member] = language.members[node?.type ?? ""] ?? [];
  return [node?.one(object), node?.one(member)?.text.replace(/<.*/s, "") ?? ""];
}

/** The functions or constructors that a call may mean. */
function calleesOf(inference: Inference, file: SourceFile, call: SyntaxNode): Declaration[] {
  const { calls, members, typed, constructorName } = file.language;
  const site = { file, node: call };
  if (typed?.[call.type] && !calls[call.type]) {
    const type = inference.of(file, call)?.type;
    return nearestMembers(type, constructorName ?? type?.name ?? "");
  }
  const callee = call.one(calls[call.type]?.[0]);
  if (!callee) return [];
  const [receiver, name] = accessIn(file, members[call.type] ? call : callee);
  if (receiver) return nearestMembers(inference.of(file, receiver)?.type, name);
  const bare = undressed(file, callee).text;
  const inherited = inference.enclosingTypes(site).flatMap((type) => nearestMembers(type, bare));
  if (inherited.length > 0 || !(bindingAt(site, bare) || importAt(site, bare))) return inherited;
  const found = resolvePath(inference.repository, site, [bare]);
  return found === "external" ? [] : found;
}

function nearestMembers(start: NamedType | undefined, name: string): Declaration[] {
  for (const type of start?.lineage() ?? []) {
    const members = type.members(name);
    if (members.length > 0) return members;
  }
  return [];
}

function parameterType({ file, parameters }: Declaration, position: number): SyntaxNode | undefined {
  const parameter = parameters?.named.filter((each) => !/^(?:&?(?:mut )?self$|this\b)/.test(each.text))[position];
  return parameter && (parameter.one("type") ?? declaredBy(file, parameter)[0]?.declaredType);
}
