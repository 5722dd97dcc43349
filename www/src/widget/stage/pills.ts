// Finds each message a spot on its route where it hides no node and no other message.
import type { Flight } from "./flights";
import { type Box, capsule, clamp, lerp, overlaps, type Route } from "./geometry";
import type { Layout } from "./layout";

const PILL_HEIGHT = 20;
const DOT = 7;
export const PILL_ICON = 13;
const PADDING = 7;
/** A labelled pill is a button, so it keeps a finger's width to itself. */
export const TARGET = 24;
/** A pill leaves its route, to the traveller's right or left, only as far as it must. */
const LANES = [0, 8, -8, 16, -16, 24, -24, 32];
/** Inside a ring, or beside a spoke, it may go further, as there is no other route to take it for. */
const WIDE_LANES = [...LANES, 44, 56];
const SAMPLES = 32;
const SHORTEST_GLIDE = 18;
/** Where to look when a spot is taken, nearest first: so far along the route, and so far beside it. */
const DETOURS = Array.from({ length: 41 }, (_, index) => (index - 20) * 6)
  .flatMap((along) => [0, 8, -8, 16, -16, 25, -25].map((aside) => ({ along, aside })))
  .sort((a, b) => Math.hypot(a.along, 2.5 * a.aside) - Math.hypot(b.along, 2.5 * b.aside));
const DOT_DETOURS = 24;

/** Ever less is written as the picture fills. */
export enum Detail {
  Full,
  Word,
  /** Words for answers and for the message that the caption is about, and the rest short. */
  KeyWords,
  Short,
  Dots,
}

function textOf({ message: { label, word, short, answer }, fate }: Flight, detail: Detail): string {
  if (detail === Detail.Full) return label;
  return ((detail === Detail.Word || (detail === Detail.KeyWords && (answer || fate))) && word) || short;
}

export interface Pill extends Box {
  flight: Flight;
  /** Empty for a dot. */
  text: string;
}

/** The stretch of a route, and the lane beside it, along which a pill of some width is clear of the nodes. */
interface Track {
  first: number;
  last: number;
  lane: number;
}

export class PillPlacer {
  readonly #tracks = new Map<Route, Map<number, Track | undefined>>();

  constructor(
    readonly layout: Layout,
    private readonly measure: (text: string) => number,
  ) {}

  /** Uses no more detail than `most`, and keeps off `marks`. */
  place(flights: Flight[], marks: Box[], most = Detail.Full): { pills: Pill[]; detail: Detail } {
    const labelled = flights.filter(({ message, fate }) => !message.routine || fate);
    const room = this.layout.circle ** 2 / Math.max(1, labelled.length);
    let detail: Detail = Math.max(most, room > 3000 ? Detail.Full : room > 900 ? Detail.Word : Detail.Dots);
    let pills = this.#placeAll(labelled, [...marks], detail);
    while (detail < Detail.Short && pills.some(({ text }) => !text)) {
      detail += 1;
      pills = this.#placeAll(labelled, [...marks], detail);
    }
    const heartbeats = flights.filter(({ message, fate }) => message.routine && !fate);
    return { pills: [...heartbeats.map((flight) => this.#dot(flight, [...marks])), ...pills], detail };
  }

  #placeAll(flights: Flight[], taken: Box[], detail: Detail): Pill[] {
    const pills: Pill[] = [];
    const dots: Flight[] = [];
    // The message that the caption is about goes first, and keeps a label in any crowd.
    for (const flight of flights.toSorted((a, b) => Number(!a.fate) - Number(!b.fate))) {
      const text = textOf(flight, detail);
      const labelled = detail !== Detail.Dots || flight.fate;
      let pill = labelled && this.#pill(flight, text, taken);
      // One word that does not fit is no reason to shorten the others.
      if (!pill && detail !== Detail.Full && text !== flight.message.short)
        pill = this.#pill(flight, flight.message.short, taken);
      if (pill) pills.push(pill);
      else dots.push(flight);
    }
    return [...dots.map((flight) => this.#dot(flight, taken)), ...pills];
  }

  #pill(flight: Flight, text: string, taken: Box[]): Pill | undefined {
    const { route, progress, fate, message } = flight;
    const iconWidth = fate || message.held || message.answer ? PILL_ICON : 0;
    const width = Math.max(TARGET, Math.ceil(this.measure(text)) + 2 * PADDING + iconWidth);
    const track = this.#track(route, width);
    if (!track) return undefined;

    const ideal = lerp(track.first, track.last, progress);
    for (const { along, aside } of DETOURS) {
      const share = ideal + along / route.length;
      if (share < 0 || share > 1) continue;
      const at = route.at(share, track.lane + aside);
      const box = capsule(at, width, PILL_HEIGHT);
      const target = { ...capsule(at, width + 1, TARGET), corner: 0.5 };
      if (!this.#isClear(box) || taken.some((other) => overlaps(target, other))) continue;
      taken.push(target);
      return { ...box, flight, text };
    }
    return undefined;
  }

  /** A dot gives way if there is room close by. In a swarm there is not, and dots may touch. */
  #dot(flight: Flight, taken: Box[]): Pill {
    const { route, progress } = flight;
    const margin = clamp(DOT / route.length, 0.15, 0.5);
    const spot = (along: number, aside: number) => {
      const share = lerp(margin, 1 - margin, progress) + along / route.length;
      return capsule(route.at(share, aside), DOT, DOT);
    };
    let box = spot(0, 0);
    for (const { along, aside } of DETOURS.slice(0, DOT_DETOURS)) {
      const candidate = spot(along, aside);
      if (!this.#isClear(candidate) || taken.some((other) => overlaps(candidate, other))) continue;
      box = candidate;
      break;
    }
    taken.push(box);
    return { ...box, flight, text: "" };
  }

  #isClear(box: Box): boolean {
    const { width, height, obstacles } = this.layout;
    // A label's button is a little taller than the label.
    const inside =
      Math.abs(box.x - width / 2) + box.halfWidth < width / 2 && Math.abs(box.y - height / 2) + TARGET / 2 < height / 2;
    return inside && !obstacles.some((obstacle) => overlaps(box, obstacle));
  }

  #track(route: Route, width: number): Track | undefined {
    const byWidth = this.#tracks.get(route) ?? new Map<number, Track | undefined>();
    this.#tracks.set(route, byWidth);
    if (!byWidth.has(width)) byWidth.set(width, this.#findTrack(route, width));
    return byWidth.get(width);
  }

  #findTrack(route: Route, width: number): Track | undefined {
    const shares = Array.from({ length: SAMPLES + 1 }, (_, index) => index / SAMPLES);
    for (const lane of this.layout.isRing || this.layout.kind === "hub" ? WIDE_LANES : LANES) {
      const clear = shares.filter((share) => this.#isClear(capsule(route.at(share, lane), width + 2, PILL_HEIGHT + 2)));
      const [first = 0, last = 0] = [clear[0], clear.at(-1)];
      if ((last - first) * route.length >= Math.min(SHORTEST_GLIDE, route.length / 2)) return { first, last, lane };
    }
    return undefined;
  }
}
