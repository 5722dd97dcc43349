import { nothing, render } from "lit";
import { ready } from "../engine";
import { languageWantedBy, learn } from "../languages";
import { type Move, type Origin, Player } from "../player";
import { watch } from "../signals";
import { Simulation } from "../simulation";
import { ENGLISH } from "../words";
import { adoptStyles } from "./host/colour-scheme";
import { runEvents } from "./host/events";
import { type Failure, failure } from "./loading/failure";
import { lastChoices, remember, typedInTab } from "./loading/last-visit";
import { inspect, linkedLesson, type OwnLesson, pageParsed, readOwnLessons } from "./loading/own-lessons";
import { chooseSource, requireDrawable } from "./loading/sources";
import { sourcesOfPath } from "./path/levels";
import { PathStore } from "./path/store";
import { keepScore } from "./report/keeper";
import { comparisonIn, followLinks } from "./share/link";
import { Store } from "./store";
import { WidgetView } from "./widget";
import { Work } from "./work";

// Node has no DOM, but must be able to import this.
const Base = globalThis.HTMLElement ?? Object;

const models = new WeakMap<Element, { player: Player; store: Store }>();

/**
 * What lies behind an element that has a lesson on show, for the course page that shares its bundle.
 * @internal
 */
export const modelOf = (element: Element) => models.get(element);

const box = (className: string) => Object.assign(document.createElement("div"), { className });

/** `<leader-election>`: mounts a widget while it is in a page, and frees it afterwards. */
export class LeaderElection extends Base {
  static observedAttributes = ["algorithm", "scenario", "src", "path", "lang"];

  readonly #followScheme: (signal: AbortSignal) => void;
  readonly #cover = box("cover");
  /** An empty box holds the place of the widget until there is a lesson to show. */
  #root: HTMLElement = box("widget");
  /** Lasts while the element is in a page. */
  #presence: AbortController | undefined;
  #store: Store | undefined;
  /** Lasts until the attributes are next read. */
  #onPath: AbortController | undefined;
  #simulation: Simulation | undefined;
  /** What the attributes or a link last asked for. */
  #named: string | undefined;
  #language = ENGLISH;
  #loadIsQueued = false;
  #loads = 0;
  #ready: Promise<void> | undefined;
  #settle: ((loading: Promise<void>) => void) | undefined;

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    this.#followScheme = adoptStyles(shadow);
    shadow.appendChild(box("container")).append(this.#cover, this.#root);
  }

  /** Resolves once the lesson that the attributes name is on show, or rejects with the reason why not. */
  get ready(): Promise<void> {
    this.#ready ??= new Promise((resolve) => {
      this.#settle = resolve;
    });
    return this.#ready;
  }

  /** The run on show. Driving it moves the widget. */
  get simulation(): Simulation | undefined {
    return this.#simulation;
  }

  connectedCallback(): void {
    if (this.#presence) return;
    this.#presence = new AbortController();
    this.#followScheme(this.#presence.signal);
    followLinks(this, (link) => this.setAttribute("scenario", link), this.#presence.signal);
    this.#queueLoad();
  }

  disconnectedCallback(): void {
    // Moving an element disconnects it too, but only for an instant.
    queueMicrotask(() => this.isConnected || this.#leave());
  }

  attributeChangedCallback(name: string): void {
    if (!this.#presence) return;
    if (name !== "lang") this.#queueLoad();
    else this.#changeLanguage();
  }

  async #learnLanguage(): Promise<void> {
    const earlier = lastChoices(this).language;
    const wanted = languageWantedBy(this, earlier);
    const learnt = await learn(wanted);
    if (wanted === languageWantedBy(this, earlier)) this.#language = learnt;
    else await this.#learnLanguage();
  }

  async #changeLanguage(): Promise<void> {
    await this.#learnLanguage();
    this.#store?.setLanguage(this.#language);
  }

  /** Attributes that are set together cause one load. */
  #queueLoad(): void {
    if (this.#loadIsQueued) return;
    this.#loadIsQueued = true;
    const loading = this.#load();
    this.#settle?.(loading);
    this.#ready = this.#settle ? this.#ready : loading;
    this.#settle = undefined;
    loading.catch((error) => this.#explain(error));
  }

  async #load(): Promise<void> {
    const turn = ++this.#loads;
    // The browser loads its tables of number formats on first use. It can do so while the engine compiles.
    new Intl.NumberFormat(this.#language).format(0);
    await Promise.all([ready, pageParsed().then(() => this.#changeLanguage())]);
    this.#loadIsQueued = false;
    const language = this.#language;
    const { lessons, problems } = await readOwnLessons(this, language);
    if (turn !== this.#loads) return this.#ready;
    if (!this.#presence) return;

    const algorithm = this.getAttribute("algorithm");
    const scenario = this.getAttribute("scenario");
    const isNamed = Boolean(algorithm || scenario);
    // The built-in path must not stand in for an instructor's own that failed to load.
    const hasPath = this.hasAttribute("path") && (lessons.length > 0 || problems.length === 0);
    const path = hasPath ? sourcesOfPath(lessons) : undefined;
    const own = isNamed ? undefined : (path?.[0] ?? lessons[0]?.source);
    // A score is for the lesson that opens, so `report` names one too.
    const isFree = !isNamed && !path && !this.hasAttribute("report") && lessons.length + problems.length === 0;
    if (isFree && !this.#store) this.#resume();
    else if (own || problems.length === 0) {
      const source = own ?? chooseSource(algorithm, scenario, language);
      this.#show(source, lessons.length > 0 || this.#store ? lessons : linkedLesson(source, language), path);
    }
    this.#followPath(path, isNamed);
    if (problems.length > 0) throw new Error(problems.join("\n"));
  }

  #followPath(sources: string[] | undefined, isLessonNamed: boolean): void {
    this.#onPath?.abort();
    this.#onPath = new AbortController();
    const model = models.get(this);
    if (!model) return;
    const { score } = this.#root as WidgetView;
    const card = score && "card" in score ? score.card : undefined;
    model.store.path = sources && new PathStore(sources, { ...model, host: this, card, signal: this.#onPath.signal });
    if (!isLessonNamed) model.store.path?.resume(lastChoices(this).level);
  }

  #show(source: string, ownLessons: OwnLesson[], path?: string[]): void {
    this.#named = source;
    this.#showFailure(undefined);
    const compare = comparisonIn(source);
    if (this.#store) {
      this.#store.open(source, { ownLessons, compare });
      this.#store.noteAssignment(source);
    } else {
      this.#store = this.#mount(source, ownLessons, path);
      this.#store.noteAssignment(source);
      if (compare) this.#store.open(undefined, { compare });
    }
  }

  /** Where the page names no lesson, the reader's last one opens, and their next is remembered. */
  #resume(): void {
    this.#showFailure(undefined);
    this.#store = this.#mount(this.#lastLesson() ?? chooseSource(null, null, this.#language), []);
    const { player } = this.#store;
    const opened = player.origin;
    const keep = (origin: Origin) => {
      // A lesson that the page names later is not the reader's choice, and their last one is then out of date.
      const isChosen = origin.source !== this.#named && !this.hasAttribute("path");
      const lesson = typeof origin.source === "string" && isChosen ? origin.source : undefined;
      if (origin !== opened && lesson !== lastChoices(this).lesson) remember(this, { lesson });
    };
    watch(() => player.origin, keep, this.#presence?.signal);
  }

  /** One that no longer opens is passed over. */
  #lastLesson(): string | undefined {
    const { lesson } = lastChoices(this);
    try {
      return lesson ? inspect(lesson, () => lesson) : undefined;
    } catch {
      return undefined;
    }
  }

  #mount(source: string, ownLessons: OwnLesson[], path?: string[]): Store {
    const { signal } = this.#presence as AbortController;
    const afterMove = (move: Move) => tellHost(move);
    const player: Player = new Player(source, { language: this.#language, admit: requireDrawable, afterMove });
    const tellHost = runEvents(this, player);
    this.#simulation = new Simulation(player);

    const store = new Store(player, signal, new Work(typedInTab(this)));
    models.set(this, { player, store });
    store.open(undefined, { ownLessons });
    const root = new WidgetView();
    root.className = "widget";
    root.widget = { store, host: this, root, signal };
    root.score = keepScore(this, player, path ?? ownLessons.map((it) => it.source), signal);
    this.#replaceRoot(root);
    return store;
  }

  #replaceRoot(root: HTMLElement): void {
    this.#root.replaceWith(root);
    this.#root = root;
  }

  #leave(): void {
    this.#replaceRoot(box("widget"));
    this.#presence?.abort();
    this.#onPath?.abort();
    models.get(this)?.player.free();
    models.delete(this);
    this.#showFailure(undefined);
    this.#presence = undefined;
    this.#store = undefined;
    this.#simulation = undefined;
    this.#ready = undefined;
  }

  async #explain(error: unknown): Promise<void> {
    const engineRuns = await ready.then(
      () => true,
      () => false,
    );
    this.#store?.shown.pause();
    const language = this.#language;
    const wayOut = this.#store
      ? { to: "last-run" as const, take: () => this.#showFailure(undefined) }
      : { to: "lessons" as const, take: () => this.#show(chooseSource(null, null, language), []) };
    this.#showFailure({ error, language, wayOut: engineRuns ? wayOut : undefined });
  }

  /** Hides the widget meanwhile, so that nobody takes its run for the one they asked for. */
  #showFailure(shown: Failure | undefined): void {
    render(shown ? failure(shown) : nothing, this.#cover);
    this.#root.hidden = Boolean(shown);
  }
}
