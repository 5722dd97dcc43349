// SPLICE, by which Runestone takes a score from a frame. A report gets no answer, so only one made offline is sent again.
import type { Connect } from "./platform";

function post(subject: string, content: object = {}): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  parent.postMessage({ subject, message_id: id, ...content }, "*");
  return id;
}

export const connectSplice: Connect = (card, signal) => {
  let hasReported = false;
  function save() {
    post("SPLICE.reportScoreAndState", { score: card.best, state: card.saved });
    hasReported = true;
    return navigator.onLine;
  }

  const request = post("SPLICE.getState");
  const listen = ({ source, data }: MessageEvent) => {
    if (source !== parent || data?.subject !== "SPLICE.getState.response" || data.message_id !== request) return;
    card.restore(data.state);
    // That report lacked the earlier scores, and has overwritten them.
    if (hasReported) save();
  };
  addEventListener("message", listen, { signal });
  return { save };
};
