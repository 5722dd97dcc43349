//! Tells one election from the next, so that each has a cost of its own.
//!
//! An election opens when a node begins to wait for a result, or wins without waiting. Its cost
//! includes what led up to that, such as a service's notice that the leader has gone. It ends
//! when somebody leads, nobody waits, and only heartbeats are in flight.

use crate::protocol::{Belief, Id};

/// Its numbers are values of the message counter, which leaves heartbeats out.
#[derive(Clone, Default)]
pub(crate) struct Elections {
    waiting: usize,
    leading: usize,
    /// The counter when the open election began.
    pub open_since: Option<u64>,
    /// The counter when something began that may lead up to the next one.
    prelude: Option<u64>,
    /// What the latest one to end cost.
    pub last_cost: Option<u64>,
    /// The counter when the run was last at rest.
    pub rested_at: u64,
    /// How many have ended since then.
    pub since_rest: u32,
}

impl Elections {
    /// A node changes its mind, when `sent` messages have gone before this step.
    #[inline]
    pub(super) fn follow(&mut self, node: Id, before: &Belief, after: &Belief, sent: u64) {
        let led = before.leader == Some(node);
        let leads = after.leader == Some(node);
        self.waiting = self.waiting + usize::from(after.electing) - usize::from(before.electing);
        self.leading = self.leading + usize::from(leads) - usize::from(led);
        if (after.electing && !before.electing) || (leads && !led) {
            self.open_since.get_or_insert(self.prelude.unwrap_or(sent));
        }
    }

    /// If an election comes of what is about to be sent, that is part of its cost.
    pub(super) fn foreshadow(&mut self, sent: u64) {
        self.prelude.get_or_insert(sent);
    }

    /// Whether the open election only needs its last messages to arrive.
    #[inline(always)]
    pub(super) fn is_decided(&self) -> bool {
        self.open_since.is_some() && self.waiting == 0 && self.leading > 0
    }

    pub(super) fn end(&mut self, sent: u64) {
        self.prelude = None;
        if let Some(since) = self.open_since.take() {
            self.last_cost = Some(sent - since);
            self.since_rest += 1;
        }
    }

    /// Something disturbs a run that was at rest.
    pub(super) fn wake(&mut self, sent: u64) {
        (self.rested_at, self.since_rest) = (sent, 0);
    }
}
