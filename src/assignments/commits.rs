//! Tests a commit when it is claimed, without waiting for the bad luck that would lose it.
//!
//! In a copy of the run every node restarts, and one that has not stored the value tries to win
//! and commit a write of its own. If it can, that copy is the replay of the loss.

use std::sync::Arc;

use super::script::Script;
use crate::protocol::Id;
use crate::sim::{Action, Sim};

/// A new leader may need this many rounds of heartbeats to bring the others' logs into line.
const MAX_ROUNDS: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Commits {
    /// The length of the longest list that was reported.
    longest: usize,
    /// Its last value.
    value: Option<Arc<str>>,
    /// Those that lacked it at the last look.
    lacking: Vec<Id>,
}

impl Commits {
    /// A run in which the latest commit is lost, if this step has made one possible.
    pub fn test(&mut self, script: &Script) -> Option<Script> {
        let challengers = self.new_challengers(&script.sim);
        let fork = (!challengers.is_empty()).then(|| restarted(script))?;
        let attempt = |challenger| take_over(fork.clone(), challenger, self.longest);
        challengers.into_iter().map(attempt).find(Script::is_broken)
    }

    /// Everyone who lacks the value, if it is new or somebody has just lost it.
    fn new_challengers(&mut self, sim: &Sim) -> Vec<Id> {
        let actors = || sim.roster.ring().iter().copied();
        let lists = actors().map(|it| sim.cluster.inspection().committed(it));
        if let Some(list) = lists
            .max_by_key(|it| it.len())
            .filter(|it| it.len() > self.longest)
        {
            self.longest = list.len();
            let value = list.iter().rfind(|it| &***it != "null").cloned();
            if value != self.value {
                self.value = value;
                self.lacking.clear();
            }
        }
        let Some(value) = &self.value else {
            return Vec::new();
        };
        // Where a program stores values in a form of its own, every node is tried.
        let lacking =
            actors().filter(|&it| !sim.cluster.inspection().durable(it).contains(&**value));
        let lacking: Vec<Id> = lacking.map(|it| sim.roster.id(it)).collect();
        let is_news = lacking.iter().any(|it| !self.lacking.contains(it));
        self.lacking = lacking;
        if is_news {
            self.lacking.clone()
        } else {
            Vec::new()
        }
    }
}

/// From here on, only what is durable counts.
fn restarted(script: &Script) -> Script {
    let mut fork = script.clone();
    fork.run.events.truncate(fork.sim.events_done());
    if !fork.sim.is_manual() {
        fork.act(Action::Manual(true));
    }
    if !fork.sim.roster.is_whole() {
        fork.act(Action::Heal);
    }
    for node in fork.sim.roster.members().to_vec() {
        fork.restart(node);
    }
    fork
}

fn take_over(mut script: Script, challenger: Id, committed: usize) -> Script {
    let since = script.sim.launched();
    let has_won = script.elect(challenger, &script.live());
    let actor = script.actor(challenger);
    // Its log may be short, so it writes until it has reached the place of the value.
    for _ in (0..committed + MAX_ROUNDS).filter(|_| has_won) {
        if script.is_over() || script.sim.cluster.inspection().committed(actor).len() >= committed {
            break;
        }
        script.act(Action::Write(challenger, None));
        if script.deliver_all(since, |_| true, |_| false) == 0 {
            script.wait_until_it_sends(challenger);
            script.deliver_all(since, |_| true, |_| false);
        }
    }
    script
}
