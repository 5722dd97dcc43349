// Keeps the reader's place in the browser's history, so that it outlasts Back and a reload.

export interface Place {
  /** This is the open chapter's index. */
  chapter: number;
  /** This is how far below the window's top the address's anchor lies, in pixels. */
  top: number;
  /** This says which of the `loadButtons` brought the reader to the simulator. */
  loadButton: number;
}

export const loadButtons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-load]")];

export const savedPlace = (): Partial<Place> => history.state ?? {};

export function savePlace(changes: Partial<Place>): void {
  history.replaceState({ ...savedPlace(), ...changes }, "");
}
