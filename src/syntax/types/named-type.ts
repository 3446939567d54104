import { posix } from "node:path";
import { wordOffsets } from "../../text/words.ts";
import { ANONYMOUS, type Declaration, declaredBy, selfOf } from "../declaration.ts";
import { declarationsNamed } from "../occurrences.ts";
import {
  bindingAt,
  endsWith,
  importAt,
  isInSight,
  isInUnseenNamespace,
  type Site,
  wildcardsOf,
} from "../scopes/bindings.ts";
import { isBuiltin } from "../scopes/common-names.ts";
import { follow, importsDirectoryOf, isInternal, locate } from "../scopes/modules.ts";
import type { Repository } from "../scopes/repository.ts";
import { typePath } from "../type-text.ts";

/** A type, or an object that stands for one, known by its name and by where that was written. */
export class NamedType {
  readonly repository: Repository;
  readonly site: Site;
  readonly path: string[];
  private known: Declaration[] | "external" | undefined;

  constructor(repository: Repository, site: Site, path: string[], declarations?: Declaration[]) {
    this.repository = repository;
    this.site = site;
    this.path = path;
    this.known = declarations;
  }

  /** An import may have given it another name. */
  get name(): string {
    const written = this.path.at(-1) ?? "";
    const imported = this.path.length === 1 ? importAt(this.site, written) : undefined;
    if (!imported) return written;
    return imported.path.length > 1 ? (imported.path.at(-1) as string) : (this.declarations[0]?.name ?? written);
  }

  get declarations(): Declaration[] {
    return this.isExternal ? [] : (this.known as Declaration[]);
  }

  get isExternal(): boolean {
    this.known ??= resolvePath(this.repository, this.site, this.path);
    return this.known === "external";
  }

  /** Itself, then all that it inherits from, nearest first. */
  *lineage(): Generator<NamedType> {
    const queue: NamedType[] = [this];
    const seen = new Set<unknown>();
    for (const type of queue) {
      yield type;
      for (const holder of queue.length > LONGEST_LINEAGE ? [] : type.holders()) {
        if (!seen.has(holder) && seen.add(holder)) queue.push(...basesOf(this.repository, holder));
      }
    }
  }

  /** Its own members of that name. */
  members(name: string): Declaration[] {
    const files = new Set([this.site.file, ...this.holders().map((each) => each.file)]);
    if (this.site.file.language.modules === "directory")
      for (const file of this.repository.filesDeclaring(this.name, this.site.file)) files.add(file);
    return [...files].flatMap((file) => declarationsNamed(file, name).filter((member) => this.owns(member)));
  }

  /** `path` is where the member's file is now. */
  owns(member: Declaration, path = member.file.path): boolean {
    const extended = member.isCallable ? member.bases.map((base) => typePath(base.text).at(-1)) : [];
    if (extended.some((each) => each?.toLowerCase() === this.name.toLowerCase())) return true;
    if (member.owner !== this.name) return false;
    if (this.name === ANONYMOUS) return this.declarations.includes(member.container as Declaration);
    const isWrittenInside = member.container?.name === this.name && member.container.rule.kind !== "extension";
    const isExtension = !isWrittenInside && member.file.language.extendsAnyType === true;
    // Its declaration may have gone too, or lie where the grammar lost its way, while its full name still tells.
    if (this.isExternal)
      return (
        isExtension ||
        (this.path.length > 1 &&
          member.file.language.modules === "program" &&
          endsWith(member.qualifiedScope, this.path))
      );
    if (this.declarations.length === 0) return true;
    return this.declarations.some((type) => {
      const { modules } = type.file.language;
      if (modules === "directory") return posix.dirname(type.file.path) === posix.dirname(path);
      const full = [...type.file.namespace, ...type.path];
      if (modules !== "file")
        return endsWith(full, member.qualifiedScope) || endsWith(member.qualifiedScope, full) || isExtension;
      if (type.file.path === path) return endsWith(member.scope, type.path) || !isWrittenInside;
      const home = this.repository.open(path);
      return !home || !declarationsNamed(home, this.name).some((each) => !each.isIncidental);
    });
  }

  /** Its declarations, and the blocks elsewhere that add to it. */
  private holders(): Declaration[] {
    const { declarations, name } = this;
    const [first] = declarations;
    const rules = Object.entries(first?.file.language.declarations ?? {});
    const [blockType] = rules.find(([, rule]) => typeof rule === "object" && rule.implements) ?? [];
    if (!first || !blockType) return declarations;
    const extensions = this.repository.filesDeclaring(name, first.file).flatMap((file) =>
      wordOffsets(file.text, name).flatMap((offset) => {
        const block = file.nodeAt(offset).closest((outer) => outer.type === blockType);
        return block ? declaredBy(file, block).filter((each) => each.name === name) : [];
      }),
    );
    return [...new Set([...declarations, ...extensions])];
  }
}

const LONGEST_LINEAGE = 40;

export function basesOf(repository: Repository, type: Declaration): NamedType[] {
  const site = { file: type.file, node: type.node };
  return type.bases
    .map((base) => new NamedType(repository, site, typePath(base.text)))
    .filter((base) => base.path.length > 0);
}

export function typeDeclared(repository: Repository, type: Declaration): NamedType {
  const isWhole = type.name === ANONYMOUS || (type.rule.kind !== "extension" && !type.file.language.reopensTypes);
  return new NamedType(
    repository,
    { file: type.file, node: type.node },
    isWhole ? [type.name] : type.path,
    isWhole ? [type] : undefined,
  );
}

export function selfType(repository: Repository, site: Site): NamedType | undefined {
  const self = selfOf(site.file, site.node);
  if (self?.type) return typeDeclared(repository, self.type);
  return self && new NamedType(repository, site, self.path.slice(-1));
}

/** The declarations that a name, or a path of names, means at the site. */
export function resolvePath(repository: Repository, site: Site, path: string[]): Declaration[] | "external" {
  const { file } = site;
  const { modules, defaultExport } = file.language;
  const [first = "", name = ""] = [path[0], path.at(-1)];
  const isNamed = (each: Declaration) => each.rule.kind !== "constructor" && (!each.isMember || each.isType);
  const local = path.length === 1 ? bindingAt({ file, node: site.node }, name) : undefined;
  if (local && (modules === "file" || local.isInFunction)) return [local];

  const imported = importAt(site, first);
  const full = imported ? [...imported.path, ...path.slice(1)] : path;
  if (modules === "file") {
    if (imported && full.length === 1) {
      const modulePath = locate(repository, file.path, full)[0];
      const exported = modulePath && defaultExport?.exec(repository.textOf(modulePath))?.[1];
      if (!exported) return isInternal(repository, file.path, full) ? [] : "external";
      full.push(exported);
    }
    const starts = full.length > 1 ? [full] : wildcardsOf(file).map((each) => [...each.path, name]);
    for (const start of starts) {
      const origin = follow(repository, file.path, start);
      if (Array.isArray(origin) && origin.length > 0) return origin;
    }
    // In Rust, a path may start at another crate with no import.
    const startsAtCrate = file.language.anchors && full.length > 1 && /^[a-z]/.test(first) && !bindingAt(site, first);
    if ((imported || startsAtCrate) && !isInternal(repository, file.path, full)) return "external";
    const nested = declarationsNamed(file, name).filter((each) => each.isType && endsWith(each.path, path));
    if (nested.length > 0) return nested;
    if (full.length === 1 && isBuiltin(file.language, name) && file.language.moduleMark?.test(file.text))
      return "external";
    const namesakes = repository.declarationsOf(full.at(-1) ?? "", file).filter(isNamed);
    // With no import, `Response` is the platform's, whatever other modules export.
    const isExported = (each: Declaration) =>
      /^export\b/.test(each.node.closest((outer) => outer.parent === each.file.root)?.text ?? "");
    const { moduleMark } = file.language;
    const isGlobal =
      full.length === 1 &&
      moduleMark &&
      (namesakes.length > 0 || moduleMark.test(file.text)) &&
      namesakes.every(isExported);
    return isGlobal ? "external" : namesakes;
  }

  if (full.length > 1 && modules !== "directory" && file.language.standardModules?.test(full[0] ?? ""))
    return "external";
  const wanted = full.at(-1) ?? "";
  const all = [...new Set([...declarationsNamed(file, wanted), ...repository.declarationsOf(wanted, file)])].filter(
    (each) => isNamed(each) && !each.isIncidental,
  );
  if (full.length > 1) {
    const isMeant = (each: Declaration) =>
      modules === "directory"
        ? importsDirectoryOf(repository, full[0] ?? "", each.file)
        : endsWith([...each.file.namespace, ...each.path], full) || isInUnseenNamespace(each, full.slice(0, -1));
    const meant = all.filter(isMeant);
    return meant.length > 0 ? meant : "external";
  }
  const visible = all.filter((each) => isInSight(repository, each, site));
  const deepest = Math.max(...visible.map((each) => each.qualifiedScope.length));
  return visible.length > 0 ? visible.filter((each) => each.qualifiedScope.length === deepest) : all;
}
