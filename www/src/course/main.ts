import "../ringleader";
import { quiz } from "#engine";
import { followAddress } from "../address";
import { ready } from "../engine";
import { mountInstructor } from "../instructor/section";
import { mountLab } from "../lab/lab";
import { mountCheck } from "../quiz/check";
import type { LeaderElection } from "../widget/element";
import { languageOf } from "../words";
import { followChapters } from "./chapters";
import { Dock } from "./dock";
import { find } from "./find";
import { mountLessons } from "./lessons";

const simulator = find<LeaderElection>("#simulator leader-election");
followAddress(simulator);

async function mount(): Promise<void> {
  const dock = new Dock();
  mountLessons(dock);
  mountInstructor(find("#instructor-root"), dock);
  mountLab(dock);
  mountCheck(find("#check-root"), quiz("chang-roberts", languageOf(document.body)));
  await simulator.ready.catch(() => {});
}

// If the engine cannot start, the simulator says why and the chapters can still be read.
const mounted = ready.then(mount, () => {});
followChapters(find(".contents"), mounted);
