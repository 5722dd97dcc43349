import type { Drafts } from "./drafts";
import type { ProofStore } from "./proof/store";

/** What the three steps' stores share. */
export interface Context {
  drafts: Drafts;
  proofs: ProofStore;
  language: string;
}
