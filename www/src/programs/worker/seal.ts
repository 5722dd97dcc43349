// Keeps a program from the engine that marks it, though they share a worker.
//
// Python can call JavaScript, but no code can name another's local variables. It could reach the engine's memory or the
// port to the page only by replacing a built-in that is then called with them, so every built-in is frozen first.

/** Objects whose prototypes have no global name. */
const unnamed = (): unknown[] => [
  [].values(),
  new Map().values(),
  new Set().values(),
  ""[Symbol.iterator](),
  "".matchAll(/./g),
  function* () {},
  async function* () {},
  async () => {},
];

const isObject = (value: unknown): value is object => Object(value) === value;

/** Makes each global name, inherited ones too, a constant that nothing can replace or shadow. */
function fixGlobals(): void {
  for (let owner: object | null = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      const value = Reflect.get(globalThis, name);
      Reflect.defineProperty(globalThis, name, { value, writable: false, configurable: false });
    }
  }
}

/** It cannot be undone, and no further Python can be started afterwards. */
export function seal(): void {
  // The engine looks here for its words.
  globalThis.ringleaderLanguages ??= {};
  fixGlobals();
  const reached = new Set<unknown>([globalThis, ...unnamed()]);
  for (const object of reached) {
    if (!isObject(object)) continue;
    // A browser may refuse to freeze the global object, whose names are fixed already.
    if (object !== globalThis) Object.freeze(object);
    reached.add(Object.getPrototypeOf(object));
    for (const key of Reflect.ownKeys(object)) {
      const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) ?? {};
      reached.add(value).add(get).add(set);
    }
  }
}
