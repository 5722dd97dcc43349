//! What a [`Cluster`] may offer beyond running. `()` stands for not having a capability.

use std::sync::Arc;

use super::{
    Belief, Breach, Cluster, Failure, Flaw, Id, Observation, Payload, Quorum, Start, Surroundings,
    When,
};

/// What its nodes make of who leads. By default nobody leads, and nobody waits for a leader.
pub(crate) trait Election {
    fn belief(&self, _actor: usize) -> Belief {
        Belief::default()
    }

    /// The round that it is in, or was in last, if [`Info::rounds`](super::Info::rounds) has any.
    fn round(&self, _actor: usize) -> u32 {
        0
    }

    /// The votes that this node would need in order to lead, if it needs any.
    fn quorum<'a>(&'a self, _actor: usize, _world: &'a dyn Surroundings) -> Option<Quorum<'a>> {
        None
    }

    /// Whether a voter's state lets it vote for a candidate in some later epoch. `None` where
    /// states make no difference to that.
    fn would_vote(&self, _voter: usize, _candidate: usize) -> Option<bool> {
        None
    }

    /// Whether a running node that leaves must wait for a leader to dismiss it.
    fn dismisses(&self) -> bool {
        false
    }

    /// Whether no service disputes this node's claim to lead.
    fn is_backed(&self, _leader: Id) -> bool {
        true
    }
}

impl Election for () {}

/// What a checker can read of a program, whose own reports it cannot take on trust.
pub(crate) trait Inspection {
    /// The values that a node reports as committed, each as JSON.
    fn committed(&self, _actor: usize) -> &[Arc<str>] {
        &[]
    }

    /// What a node keeps through a crash, as JSON.
    fn durable(&self, _actor: usize) -> &str {
        ""
    }

    /// The properties that are judged `when`, and that these nodes break.
    fn breaches(&self, _when: When, _live: &[usize]) -> Result<Vec<Breach>, Failure> {
        Ok(Vec::new())
    }
}

impl Inspection for () {}

/// Its nodes can begin in a state that a scenario gives.
pub(crate) trait GivenStates {
    /// Gives a node its state before it boots, and returns what monitors are to take as the past.
    fn assume(&mut self, actor: usize, start: &Start) -> Result<Vec<Observation>, Flaw>;
}

/// A cluster as the explorer uses it: a copy of an actor for each state that it has been in, and
/// every message that was ever sent.
pub(crate) trait Search: Cluster {
    /// Adds a copy of an actor, and returns its number.
    fn fork(&mut self, actor: usize) -> usize;

    /// Removes the copy made last.
    fn unfork(&mut self);

    /// Whether the message would do nothing, now and at any later time until the actor crashes.
    fn is_moot(&self, _actor: usize, _from: Id, _payload: Payload) -> bool {
        false
    }
}
