import { mentions } from "../text/words.ts";
import { type Declaration, declaredBy } from "./declaration.ts";
import { isComment, type SyntaxNode } from "./node.ts";
import { modifiersOf, spell, substanceOf } from "./tokens.ts";

/** Spares most functions the patterns below, which are slow to compile. */
const MAY_BE_STUB =
  /todo|fixme|xxx|tbd|wip|implement|yet|stub|placeholder|here|later|pending|to be|\.\.\.|rest of|existing|unsupported/i;
const UNFINISHED =
  /\b(?:todo|fixme|tbd|wip)\b|not[ _]?(?:yet[ _]?)?implemented|unimplemented|implement me|not yet (?:done|written|supported)|not supported yet/i;
const ADMISSION =
  /\b(?:todo|fixme|xxx|tbd)\b|not (?:yet )?implemented|unimplemented|^\W*(?:stub|placeholder)(?: implementation| for now)?\W*$|\b(?:implement(?:ation)?|code|logic)\b.*\b(?:here|later|pending)\b|\bin a real implementation\b|^[/#* ]+\.\.\.[/* ]*$(?![\s\S])|to be (?:implemented|done|written)|implement (?:me|this)|\.\.\..*\b(?:rest|existing|unchanged|same)\b|\b(?:rest of|existing) (?:the )?(?:code|implementation|logic)/im;

/** The words with which languages spell nothing, an empty collection or a promise of either. */
const EMPTY_WORDS =
  "true|false|null|nil|none|undefined|nullptr|nullopt|default|ok|unit|new|std|string|vec|array|dict|set|tuple|of|collections|enumerable|optional|empty\\w*|\\w*(?:list|map|set)(?:of)?|promise|resolve|task|completedtask|fromresult|enosys";
const PLAIN_VALUE = String.raw`(?:(?:\d[\d.]*|""|as \w+|< \w+ >|\w+ \{ \}|::|[-\[\]{}(),.<>!&]|${EMPTY_WORDS})(?: |$))`;
/** A body that does nothing, or only hands back a constant. */
const IDLE = new RegExp(String.raw`^(?:pass|\.\.\.|:|(?:return ?)?${PLAIN_VALUE}{0,16})$`, "i");
/** `result = []` and then `return result`, with the work missing between them. */
const EMPTY_RESULT = /^(?:[\w<>[\]:$]+ )*?(\w+) :?= (.*?) (?:return )?(?:\$ )?\1$/;
const THROWS = /^(?:throw|raise|fail|panic|todo|unimplemented|TODO)\b/;
/** A statement that only fails, or only complains. */
const FAILS =
  /^(?:return )?(?:throw|raise|fail|panic|todo|unimplemented|TODO|error|assert|abort|bail|die|echo|[ef]?print\w*|puts|warn|alert|(?:console|Console|log|logger|logging|System \. \w+) \. \w+|fmt \. F?[Pp]rint\w*|(?:std :: )?c(?:err|out)|Promise \. reject|\w+ \. status \( 501|(?:nil , |"" , |0 , )?(?:errors \. New|fmt \. Errorf|Err))\b/;
/** A body that only hands back the admission, as a string or as markup. */
const RETURNS_ADMISSION =
  /^(?:return )?(?:"|(?:\( )?< \w* ?> )(?:TODO\b|[Nn]ot (?:yet )?implemented)[^"<{]*(?:"|<\/ \w* ?>(?: \))?)$/;
/** Statements that only keep a compiler quiet about unused parameters. */
const DISCARDS = /^(?:(?:\( void \)|(?:let )?_ =) \w+ ?)+/;
const STANDS_IN = /implement|stub|placeholder|dummy|\b(?:real|actual|compute|calculate|replace)|todo\W*$/im;
const FOR_SUBCLASSES = /subclass|overrid|abstract|must (?:be )?implement|derived/i;
const LONGEST_STUB_TOKENS = 40;

/** Whether its body only says TODO or "not implemented". */
export function isStub(declaration: Declaration): boolean {
  if (declaration.isType) return isStubType(declaration);
  if (!(declaration.isCallable || declaration.kind === "field") || spanOf(declaration.body) > 2000) return false;
  if (!MAY_BE_STUB.test(declaration.node.text + (declaration.node.next?.text.slice(0, 80) ?? ""))) return false;
  const work = workOf(declaration);
  if (work === undefined || isAbstract(declaration)) return false;
  // Outside a class or a file of types, Python's `...` holds a place.
  if (
    work === "..." &&
    !declaration.isMember &&
    !declaration.file.path.endsWith(".pyi") &&
    !declaration.file.text.includes("TYPE_CHECKING")
  )
    return true;
  // `return 30` may be all that there is to do, whatever is still to be done about it.
  if (/^(?:return )?(?![01]\b(?:\.0)?$)[\d.]+$/.test(work) && !STANDS_IN.test(declaration.node.text)) return false;
  if (givesNothing(declaration, work)) return admitsIt(declaration);
  // To say "not implemented" is the whole job of a function that is named for it.
  if (/(?:not_?|un)implemented/i.test(declaration.path.join())) return false;
  if (RETURNS_ADMISSION.test(work)) return !/todo|status|state|label|title|name/i.test(declaration.name);
  if (work === "throw new UnsupportedOperationException ( )" && !mayDecline(declaration)) return true;
  const statements = statementsOf(declaration);
  if (!FAILS.test(work) || statements.length > 2) return false;
  if (FOR_SUBCLASSES.test(work) || (work.includes("NotImplementedError") && isMeantToBeOverridden(declaration)))
    return false;
  const isOneAct =
    statements.length <= 1 || /(?:return|exit)(?: \S+){0,2}$/.test(work) || THROWS.test(statements.at(-1)?.text ?? "");
  // "todo" is an ordinary name in a to-do app, and an ordinary word in its messages.
  const said = work.replace(/(?<!^)\b[Tt]odos?\b(?!"$|" \)$)/g, "").replace(/NotImplemented\w*/, "not implemented");
  return isOneAct && (UNFINISHED.test(said) || admitsIt(declaration));
}

/** Whether it has a body that does nothing, whatever it says. */
export function isIdle(declaration: Declaration): boolean {
  return declaration.isCallable && /^(?:pass|\.\.\.|:|)$/.test(workOf(declaration) ?? "-");
}

/** Whether all that it does is to hand back a constant or an argument. */
export function isTrivial(declaration: Declaration): boolean {
  const work = declaration.isCallable ? workOf(declaration) : undefined;
  return work !== undefined && givesNothing(declaration, work);
}

function givesNothing({ parameters }: Declaration, work: string): boolean {
  const returned = /^(?:return )?(?:\$ )?(\w+)$/.exec(work)?.[1];
  if (returned && !/^(?:self|this)$/.test(returned) && mentions(parameters?.text ?? "", returned)) return true;
  return IDLE.test(EMPTY_RESULT.exec(work)?.[2] ?? work);
}

/** An optional operation may be refused for good, and so may the construction of a class of static methods. */
function mayDecline(declaration: Declaration): boolean {
  return (
    declaration.rule.kind === "constructor" || /\b(?:override|default|protected)\b/i.test(modifiersOf(declaration))
  );
}

function spanOf(nodes: readonly SyntaxNode[]): number {
  return (nodes.at(-1)?.end ?? 0) - (nodes[0]?.start ?? 0);
}

/** The body's code without its brackets; undefined if it is long, or if there is not meant to be one. */
function workOf(declaration: Declaration): string | undefined {
  const mayLackBody = /^(?:def)\b/.test(declaration.node.text);
  if (declaration.body.length === 0 && !mayLackBody) return undefined;
  const tokens = substanceOf(declaration).filter((token) => token.text !== "end block");
  return tokens.length > LONGEST_STUB_TOKENS
    ? undefined
    : spell(tokens)
        .replace(/^(?:=>?) |^\{ ?(.*?) ?\}$/s, "$1")
        .replace(DISCARDS, "");
}

function statementsOf({ body }: Declaration): readonly SyntaxNode[] {
  let block = body[0];
  while (block?.named.length === 1 && /block|body|list$|compound/.test(block.named[0]?.type ?? ""))
    block = block.named[0];
  if (!block || !/block|body|list$|compound/.test(block.type)) return body.slice(0, 1);
  return block.named.filter((statement) => !/^(?:[rbu]?["']|\(void\)|(?:let )?_ =)/.test(statement.text));
}

/** A comment in it, or a docstring, says that the work is not done. */
function admitsIt({ node, file }: Declaration): boolean {
  const trailing =
    node.next && isComment(node.next.type) && node.next.line === node.raw.endPosition.row + 1 ? [node.next] : [];
  const types = ["comment", "line_comment", "block_comment", ...(file.language.docstrings ? ["string"] : [])];
  return [...node.descendants(types), ...trailing].some((remark) => ADMISSION.test(remark.text));
}

function isAbstract({ parts, container }: Declaration): boolean {
  if (parts.some((part) => /^@(?:\w+\.)?(?:abstract\w+|overload)/.test(part.text))) return true;
  return container?.bases.some((base) => /\b(?:Protocol|Interface)\b/.test(base.text)) ?? false;
}

/** Python and Ruby have no abstract methods of their own, and raise this in a base class. */
function isMeantToBeOverridden({ container, file, name }: Declaration): boolean {
  if (!container?.isType) return false;
  if (/Base|Abstract|Interface|Mixin/.test(container.name) || container.bases.some((base) => /\bABC/.test(base.text)))
    return true;
  if (/^\W*(?:an? |the )?(?:abstract|base) (?:base )?class\b/i.test(container.body[0]?.text.slice(0, 40) ?? ""))
    return true;
  return (
    file.text.split(`def ${name}`).length > 2 &&
    new RegExp(`[(<] ?${container.name.replace(/\W/g, "")}\\b`).test(file.text)
  );
}

function isStubType(type: Declaration): boolean {
  if (type.rule.kind !== "class" || spanOf(type.body) > 2000) return false;
  const members = type.body[0]?.named.filter((member) => !/^(?:pass|\.\.\.|["'])/.test(member.text)) ?? [];
  if (members.length === 0) return type.bases.length === 0 && admitsIt(type);
  const isUnfinished = (method: Declaration) =>
    isStub(method) && (admitsIt(method) || !/NotImplementedError/.test(method.node.text));
  return members.every((member) => declaredBy(type.file, member).some((each) => each.isCallable && isUnfinished(each)));
}
