import type { Scorecard } from "./scorecard";

export interface Platform {
  /** The card already holds what the platform lacks. */
  isBehind?: boolean;
  /** Sends the card. False if it may not have arrived. */
  save(): boolean;
  /** Ends the visit. */
  leave?(): void;
}

/** Restores to the card what the platform kept, now or later. Returns nothing if there is no platform. */
export type Connect = (card: Scorecard, signal: AbortSignal) => Platform | undefined;
