// The server makes words.js, in the author's language; see words.go.

export type Place = { heading: string } & Record<"error" | "warning", { one: string; other: string }>;

type Phrase = "language" | "preview" | "faults" | "close" | "warning" | "judging" | "followed" | "stale" | "serverGone";

export const words: Record<Phrase, string> & Record<"here" | "elsewhere", Place>;
