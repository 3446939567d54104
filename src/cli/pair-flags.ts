export const PAIR_OPTIONS = {
  before: { type: "string", value: "FILE", help: "The file before the edit (- is stdin)" },
  after: { type: "string", value: "FILE", help: "The file after the edit (- is stdin)" },
  lang: { type: "string", value: "ID", help: "Their language; by default (auto) the files' names decide" },
} as const;
