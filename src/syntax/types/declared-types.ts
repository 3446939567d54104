import type { Declaration } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import { usesOf } from "../occurrences.ts";
import { bindingAt } from "../scopes/bindings.ts";
import { resultOf } from "../type-text.ts";
import { documentedType } from "./documented-types.ts";
import { handedTo } from "./expected-types.ts";
import { isNothing, lastValueOf } from "./expressions.ts";
import type { Inference } from "./inference.ts";
import { type NamedType, typeDeclared } from "./named-type.ts";
import { type Inferred, writtenType } from "./written-types.ts";

/** What a declaration's name evaluates to or, if `called`, gives back. */
export function declaredType(
  inference: Inference,
  declaration: Declaration,
  called: boolean,
  through?: NamedType,
): Inferred | undefined {
  const { repository } = inference;
  const { file, node, rule, name, isType, isCallable, parts } = declaration;
  if (rule.kind === "parameter" && /type_parameter/.test(node.type))
    return writtenType(repository, { file, node: declaration.nameNode }, name);
  if (isType || rule.kind === "namespace") return { type: typeDeclared(repository, declaration) };
  if (rule.kind === "variant") return through && { type: through };
  if (isCallable) {
    const isProperty = parts.some((part) => /^(?:@\w*property|get )/.test(part.text));
    if (called || isProperty) return returnedBy(inference, declaration, through);
    return /^[A-Z]/.test(name) ? { type: typeDeclared(repository, declaration) } : undefined;
  }
  if (!called || file.language.factory) return heldBy(inference, declaration, through);
  return writtenType(repository, declaration, resultOf(declaration.declaredType?.text ?? ""), through);
}

function returnedBy(inference: Inference, declaration: Declaration, through?: NamedType): Inferred | undefined {
  const { file, node, rule, functionValue } = declaration;
  const written = (type?: SyntaxNode) => writtenType(inference.repository, declaration, type?.text, through);
  const results = functionValue?.all("return_type") ?? node.all(rule.type ?? "type");
  if (results.length > 1) return { ...written(results[0]), part: (key) => written(results[Number(key)]) };
  if (results[0]) return written(results[0]);
  return documented(inference, declaration, through) ?? inference.of(file, lastValueOf(declaration));
}

function heldBy(inference: Inference, declaration: Declaration, through?: NamedType): Inferred | undefined {
  const { repository } = inference;
  const { file, node, nameNode, rule, value, collection, declaredType: type } = declaration;
  const stated = type
    ? writtenType(repository, declaration, type.text, through)
    : documented(inference, declaration, through);
  if (stated) return stated;
  if (collection) return inference.of(file, collection)?.element?.();
  if (value?.type === "object" && !declaration.isIncidental) return { type: typeDeclared(repository, declaration) };
  const piece = value ? undefined : pieceOf(inference, declaration);
  if (piece) return piece;
  if (rule.kind === "parameter") {
    const isFirst =
      nameNode.parent?.type !== "object_pattern" && ![nameNode, node].some((each) => each.previous?.text === ",");
    return isFirst ? handedTo(inference, declaration) : undefined;
  }
  if (!value || isNothing(value)) return assignedLater(inference, declaration);
  const held = inference.of(file, value);
  // `Some(x)` takes it out of its `Option`.
  return held && /^let (?:Some|Ok)\(/.test(node.text) ? { ...held, wrapped: false } : held;
}

/** A comment is believed only where it names a type of the project's. */
function documented({ repository }: Inference, declaration: Declaration, through?: NamedType): Inferred | undefined {
  const inferred = writtenType(repository, declaration, documentedType(declaration), through);
  return (inferred?.element?.() ?? inferred)?.type?.declarations.length ? inferred : undefined;
}

/** A name that takes one piece of a value: `const { cart } = shop`, `let (cart, n) = open()`, `_, cart := open()`. */
function pieceOf(inference: Inference, { file, node, nameNode, name, rule }: Declaration): Inferred | undefined {
  const pattern = nameNode.parent;
  if (!pattern || (pattern !== node && pattern.parent !== node && pattern.type !== "object_pattern")) return undefined;
  const [value, another] = node.all(rule.value ?? "value");
  if (pattern.type === "object_pattern") {
    const whole = inference.of(file, pattern.one("^/type|^/value") ?? pattern);
    const found = inference.findMember([whole?.type], name, false);
    return found?.member ? declaredType(inference, found.member, false, found.through) : whole?.part?.(name);
  }
  const isTuple =
    pattern !== node && /^(?:tuple_pattern|array_pattern|pattern_list|expression_list)$/.test(pattern.type);
  return isTuple && !another ? inference.of(file, value)?.part?.(pattern.named.indexOf(nameNode)) : undefined;
}

/** `let cart;`, and further down `cart = new Cart()`, as long as every assignment agrees. */
function assignedLater(inference: Inference, declaration: Declaration): Inferred | undefined {
  const { file, name } = declaration;
  if (!file.language.moduleMark || declaration.isMember) return undefined;
  const values = usesOf(file, name).flatMap((use) => {
    const value = use.node.one("^/left") === use.node ? use.node.one("^/right") : undefined;
    return value && !isNothing(value) && bindingAt(use, name) === declaration ? value : [];
  });
  const first = inference.of(file, values[0]);
  return values.slice(1).every((each) => inference.of(file, each)?.type?.name === first?.type?.name)
    ? first
    : undefined;
}
