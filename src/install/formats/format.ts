/** Keys of objects and indexes of lists. */
export type Path = readonly (string | number)[];

/** As the last step of a path: after the last item of a list. */
export const END = -1;

/** Edits a settings file as text, so that its comments and layout survive. */
export interface Format {
  /** Throws `bad_settings`, naming the file and the line. */
  parse(text: string, name: string): unknown;
  /** Adds a key or, with `END`, an item to the container at `parent`, which exists. */
  insert(text: string, parent: Path, key: string | number, value: unknown): string;
  remove(text: string, path: Path): string;
  holdsComment(text: string, path: Path): boolean;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string | number, unknown> | null | undefined)?.[key], data);
}

/** `value` inside the containers that `path` passes through. */
export function nest(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);
}

export function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}
