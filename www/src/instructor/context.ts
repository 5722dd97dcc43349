import type { Drafts } from "./drafts";

/** What the three steps' stores share. */
export interface Context {
  drafts: Drafts;
  language: string;
}
