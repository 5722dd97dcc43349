// How the page learns of a change: whatever reads a tracked field runs again when that field is set.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals-core";

/** Keeps an `accessor` field in a signal. */
export function tracked<This, Value>(
  field: ClassAccessorDecoratorTarget<This, Value>,
  _context: ClassAccessorDecoratorContext<This, Value>,
): ClassAccessorDecoratorResult<This, Value> {
  const signalOf = (owner: This) => field.get.call(owner) as Signal<Value>;
  return {
    init: (value) => signal(value) as Value,
    get() {
      return signalOf(this).value;
    },
    set(value) {
      signalOf(this).value = value;
    },
  };
}

/** Makes a method one change, so that no view sees it half done. */
export function intent<This, Args extends unknown[], Result>(
  method: (this: This, ...args: Args) => Result,
  _context: ClassMethodDecoratorContext<This>,
) {
  return function (this: This, ...args: Args): Result {
    return batch(() => untracked(() => method.apply(this, args)));
  };
}

/** Calls `react` now, and whenever `read` gives another value, until `lifetime` aborts. */
export function watch<Value>(read: () => Value, react: (value: Value) => unknown, lifetime?: AbortSignal): void {
  const watched = computed(read);
  const stop = effect(() => {
    const { value } = watched;
    untracked(() => react(value));
  });
  lifetime?.addEventListener("abort", stop);
}
