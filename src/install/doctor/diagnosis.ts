export interface Diagnosis {
  /** A problem means that something goes unchecked, or that commits fail for no fault of theirs. */
  status: "ok" | "warning" | "problem";
  subject: string;
  message: string;
  remedy?: string;
}

export const REINSTALL = "Run: diffgate install-hooks";

export function ok(subject: string, message: string): Diagnosis {
  return { status: "ok", subject, message };
}

export function warning(subject: string, message: string, remedy?: string): Diagnosis {
  return { status: "warning", subject, message, remedy };
}

export function problem(subject: string, message: string, remedy?: string): Diagnosis {
  return { status: "problem", subject, message, remedy };
}
