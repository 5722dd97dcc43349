import type { AlgorithmView, Frame, MessageName } from "#engine";
import { keyOf } from "../frames";
import { prefersStillness } from "../motion";
import type { Phrases } from "../phrases";
import { type Flight, flightsOf, type Instant } from "./flights";
import { type Box, disc, overlaps, rectangle } from "./geometry";
import { type Regions, regionsOf } from "./grid";
import { Layout } from "./layout";
import { paintClient, paintWrites } from "./paint-client";
import { paintClients, paintRequests } from "./paint-clients";
import { gridNeeds, paintGrid } from "./paint-grid";
import { paintLinks } from "./paint-links";
import { paintAnswers, paintMarks } from "./paint-marks";
import { LABEL_SIZE, paintPills, paintTrails } from "./paint-messages";
import { paintNodes } from "./paint-nodes";
import { paintTable } from "./paint-table";
import { paintTimers } from "./paint-timers";
import { createSwatches } from "./palette";
import type { Pen } from "./pen";
import { Detail, type Pill, PillPlacer } from "./pills";
import { type Scene, shareScene } from "./scene";
import { Surface } from "./surface";
import { placeTable } from "./table";
import { wallsOf } from "./walls";
import { describePicture, wordsIn } from "./words";

const EASING_TIME = 260;
/** The room for a button in the top right corner. */
const BUTTON = { width: 76, height: 28 };
/** A narrower picture cannot spare a corner for a client that has nothing to write. */
const WIDTH_FOR_IDLE_CLIENT = 420;

export interface Picture {
  frame: Frame;
  algorithm: AlgorithmView;
  phrases: Phrases;
  language: string;
  /** The time to draw, if it lies a fraction of a millisecond past the frame's. */
  clock?: number;
  /** Glide there from the last picture. */
  ease?: boolean;
  /** Another picture follows at once. */
  playing?: boolean;
  selected?: MessageName;
  /** Show the client even if it has nothing to write in this run, where there is room. */
  withClient?: boolean;
  withButton?: boolean;
}

/** Where things came to lie. `zoom` is CSS pixels for each unit of the layout. */
export interface Placed {
  scene: Scene;
  pills: Pill[];
  zoom: number;
}

export interface StageListener {
  /** Not called for the frames of Play in which only the messages move. A hidden picture places nothing. */
  placed(placed: Placed | undefined): void;
  clicked(message: MessageName): void;
}

/** The picture of a run. It draws only when given a frame, resized or re-themed. */
export class Stage {
  readonly element = Object.assign(document.createElement("div"), { className: "stage", role: "group", tabIndex: -1 });
  /** Holds the canvas, and whatever lies over it. */
  readonly board = Object.assign(document.createElement("div"), { className: "board" });
  readonly #canvas = Object.assign(document.createElement("canvas"), { role: "img" });
  readonly #swatches = createSwatches(() => this.#refit());
  readonly #observer = new ResizeObserver(() => this.#refit());

  #surface: Surface | undefined;
  #placer: { key: string; placer: PillPlacer } | undefined;
  #picture: Picture | undefined;
  /** Undefined once what stands still in the picture is out of date. */
  #scene: Scene | undefined;
  #marks: Box[] = [];
  #drawn: Instant | undefined;
  #easing: { from: Instant; since: number } | undefined;
  #request = 0;
  #pills: Pill[] = [];
  #detail = Detail.Full;

  constructor(
    signal: AbortSignal,
    private readonly listener?: StageListener,
  ) {
    this.board.append(this.#canvas);
    this.element.append(this.board, this.#swatches.element);
    this.#canvas.addEventListener("click", (event) => this.#click(event));
    this.#observer.observe(this.board);
    // Zooming, or a slide deck's scaling, changes how many pixels the canvas needs but not its CSS size.
    addEventListener("resize", () => this.#refit(), { signal });
    signal.addEventListener("abort", () => {
      this.#observer.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  show(picture: Picture): void {
    const { frame, playing, phrases, language } = picture;
    // Nothing that was drawn in another language is of any use.
    const before = language === this.#picture?.language ? this.#picture.frame : undefined;
    this.#picture = picture;
    const eases = picture.ease && !prefersStillness();
    this.#easing = eases && this.#drawn ? { from: this.#drawn, since: performance.now() } : undefined;
    // Between two captions labels only ever shorten, so that they do not flicker during Play.
    if (!playing || frame.moments !== before?.moments) {
      this.#detail = Detail.Full;
      this.element.ariaLabel = wordsIn(language)("picture");
      this.#canvas.ariaLabel = describePicture(frame, picture.algorithm, phrases, wordsIn(language));
    }
    if (!playing || !before || !shareScene(before, frame)) this.#scene = undefined;

    const withGrid = frame.nodes.some(
      ({ figure: { log, row } }) => row || (log && (log.length > 0 || frame.uses.includes("write"))),
    );
    if (before && this.element.matches(".with-grid") === withGrid) this.#draw();
    else {
      this.element.classList.toggle("with-grid", withGrid);
      this.#refit();
      // The page may be halfway through a change, and come back to the size that the observer last reported.
      this.#observer.unobserve(this.board);
      this.#observer.observe(this.board);
    }
  }

  #refit(): void {
    const { board, element } = this;
    const hasRoom = board.clientWidth > 0 && board.clientHeight > 0;
    const withGrid = element.matches(".with-grid");
    this.#surface = hasRoom ? new Surface(this.#canvas, board, this.#swatches.read(), withGrid) : undefined;
    this.#placer = this.#scene = undefined;
    this.#draw();
  }

  #compose(picture: Picture, { pen, width, height }: Surface): Scene {
    const { frame, algorithm, withButton, phrases, language } = picture;
    const table = placeTable(pen, width, height, frame, algorithm);
    const room: Regions = table?.rest ?? regionsOf(width, height, gridNeeds(pen, frame, algorithm));
    const client = (Boolean(picture.withClient) && width >= WIDTH_FOR_IDLE_CLIENT) || frame.uses.includes("write");
    const key = [frame.layout, Layout.keyOf(frame), room.width, room.height, client, withButton].join();
    if (this.#placer?.key !== key) {
      const button = withButton ? rectangle({ x: width - BUTTON.width, y: 0, ...BUTTON }) : undefined;
      const layout = new Layout(room.width, room.height, frame.layout, frame, { client, button });
      this.#placer = { key, placer: new PillPlacer(layout, (text) => pen.measure(text, LABEL_SIZE)) };
    }
    const { layout } = this.#placer.placer;
    const walls = wallsOf(frame, layout);
    return { frame, algorithm, layout, grid: room.grid, table, walls, phrases, t: wordsIn(language) };
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    const picture = this.#picture;
    const surface = this.#surface;
    if (!picture || !surface) {
      this.listener?.placed(undefined);
      return;
    }
    const { frame, algorithm, playing, selected, clock = frame.position.time } = picture;
    const isNew = !this.#scene;
    this.#scene ??= this.#compose(picture, surface);
    const scene = this.#scene;
    const placer = this.#placer?.placer as PillPlacer;
    const { layout, walls } = scene;
    this.#drawn = { frame, clock, walls };

    const easing = this.#easing;
    const elapsed = easing ? Math.min(1, (performance.now() - easing.since) / EASING_TIME) : 1;
    const flights = flightsOf(this.#drawn, layout);
    const underway = elapsed < 1 && flightsOf(this.#drawn, layout, easing?.from, 1 - (1 - elapsed) ** 2);
    if (underway) this.#request = requestAnimationFrame(() => this.#draw());
    else this.#easing = undefined;
    // The trails belong to the backdrop, and fade in and out during a glide.
    if (isNew || easing) this.#marks = surface.paintBackdrop((pen) => paintScene(pen, scene, underway || flights));

    const settled = placer.place(flights, this.#marks, this.#detail);
    this.#detail = settled.detail;
    this.#pills = underway ? placer.place(underway, this.#marks, settled.detail).pills : settled.pills;
    surface.paint((pen) => {
      paintTimers(pen, frame, clock, layout);
      paintPills(pen, this.#pills, algorithm, selected && keyOf(selected));
    });
    if (isNew) this.listener?.placed({ scene, pills: playing ? [] : settled.pills, zoom: surface.zoom });
  }

  /** Dots and moving pills have no buttons, so a click near one finds it. */
  #click({ offsetX, offsetY }: MouseEvent): void {
    const zoom = this.#surface?.zoom ?? 1;
    const point = { x: offsetX / zoom, y: offsetY / zoom };
    const within = (reach: number) =>
      this.#pills.findLast((pill) => pill.flight.live && overlaps(pill, disc(point, reach)));
    const pill = within(1) ?? within(10);
    if (pill) this.listener?.clicked(pill.flight.message.name);
  }
}

/** From the bottom up. Returns the room that the messages must leave free. */
function paintScene(pen: Pen, scene: Scene, flights: Flight[]): Box[] {
  paintLinks(pen, scene.frame, scene.layout, scene.walls);
  paintAnswers(pen, scene);
  paintWrites(pen, scene);
  paintRequests(pen, scene);
  paintTrails(pen, flights, scene.algorithm, scene.layout);
  paintNodes(pen, scene);
  paintClient(pen, scene);
  paintClients(pen, scene);
  paintGrid(pen, scene);
  paintTable(pen, scene);
  return paintMarks(pen, scene);
}
