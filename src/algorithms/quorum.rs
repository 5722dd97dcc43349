//! What Raft and Paxos share: majorities, timers and the options that set them.
//!
//! The nodes of the original set-up vote, unless the log says otherwise. One that joins later is a
//! learner, which hears from the leader but never counts; one that leaves still counts towards the
//! size of a majority.

#[cfg(test)]
mod tests;

use crate::protocol::{Context, Id, OptionSpec, OptionValue, Protocol, Quorum, Timer, rules};
use crate::words::{Text, say};

/// Every node may write to every other at once, so a run's cost grows with the square of this.
pub(super) const MAX_NODES: usize = 200;

pub(super) const TIMEOUT: OptionSpec = OptionSpec {
    name: "timeout",
    words: "option-timeout",
    default: OptionValue::Range(150, 300),
};

pub(super) const HEARTBEAT: OptionSpec = OptionSpec {
    name: "heartbeat",
    words: "option-heartbeat",
    default: OptionValue::Number(50),
};

pub(super) const ELECTION_TIMER: Timer = Timer {
    slot: 0,
    name: "election",
    words: "timer-election",
    routine: false,
};

pub(super) use super::recovery::HEARTBEAT_TIMER;

impl<'a, P: Protocol> Context<'a, P> {
    #[inline]
    fn quorum(&self) -> Quorum<'_> {
        P::quorum(self.durable, self.options, self.world).expect("it counts votes")
    }

    pub(super) fn voters(&self) -> &[Id] {
        self.quorum().voters
    }

    /// A node needs this many votes to lead.
    pub(super) fn votes_needed(&self) -> u32 {
        self.quorum().size
    }

    /// A quorum whose size is not given is a majority of the voters.
    pub(super) fn majority_or(&self, size: Option<u32>) -> u32 {
        Quorum::of(self.voters(), size).size
    }

    pub(super) fn is_voter(&self, id: Id) -> bool {
        self.quorum().voters.binary_search(&id).is_ok()
    }

    /// Every other member is a peer, even a learner.
    pub(super) fn peers(&self) -> impl Iterator<Item = Id> + use<'a, P> {
        let me = self.me;
        let members = self.world.members().iter().copied();
        members.filter(move |&id| id != me)
    }

    pub(super) fn send_to_voters(&mut self, message: P::Message) {
        for peer in self.peers() {
            if self.is_voter(peer) {
                self.send(peer, message.clone());
            }
        }
    }
}

/// A roll holds what a node has heard from each of the others, in order of ID, so that the order in
/// which answers arrived makes no difference to the state.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Roll<T = ()>(Vec<(Id, T)>);

impl<T> Roll<T> {
    /// A node that had no record gets `blank`.
    pub fn entry(&mut self, id: Id, blank: T) -> &mut T {
        let found = self.0.binary_search_by_key(&id, |&(id, _)| id);
        let place = found.unwrap_or_else(|place| {
            self.0.insert(place, (id, blank));
            place
        });
        &mut self.0[place].1
    }

    /// Only voters count, and only if their records pass the test.
    pub fn count<P: Protocol>(&self, cx: &Context<P>, test: impl Fn(&T) -> bool) -> u32 {
        let counts = |(id, record): &&(Id, T)| test(record) && cx.is_voter(*id);
        self.0.iter().filter(counts).count() as u32
    }

    pub fn get(&self, id: Id) -> Option<&T> {
        let found = self.0.iter().find(|(other, _)| *other == id);
        found.map(|(_, record)| record)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Id, T)> {
        self.0.iter()
    }

    pub fn records(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().map(|(_, record)| record)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Roll {
    /// It adds a supporter, once however often it answers and only if it has a vote, and says how
    /// many there are.
    pub fn add<P: Protocol>(&mut self, cx: &Context<P>, id: Id) -> u32 {
        if cx.is_voter(id) {
            self.entry(id, ());
        }
        self.0.len() as u32
    }

    /// The text is blank when nothing is being counted.
    pub fn names(&self) -> Text {
        match self
            .0
            .iter()
            .map(|&(id, ())| id)
            .collect::<Vec<Id>>()
            .as_slice()
        {
            [] => Text::default(),
            ids => Id::list(ids),
        }
    }
}

/// Captions need to know whether the quorums that elect and that commit are majorities.
pub(super) fn glossary(elect: Option<u32>, commit: Option<u32>) -> Vec<(&'static str, Text)> {
    vec![
        ("majority_elects", elect.is_none().into()),
        ("majority_commits", commit.is_none().into()),
    ]
}

/// A table's cell has room for only the end of a log.
pub(super) fn abridge<T>(log: &[T], show: impl Fn(&T) -> Text) -> Text {
    const MOST_SHOWN: usize = 8;
    let hidden = log.len().saturating_sub(MOST_SHOWN);
    let shown = Text::series(log[hidden..].iter().map(show));
    match hidden {
        _ if log.is_empty() => say!(log_empty),
        0 => shown,
        _ => say!(log_abridged { hidden, shown }),
    }
}

rules! {
    LEARN_ONLY = "quorum-learn-only"(), Plain;
}
