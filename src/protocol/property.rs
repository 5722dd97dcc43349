//! The promises that an algorithm lists. `src/properties` has those that algorithms share.

use serde::{Serialize, Serializer};

use super::{Id, Observation, Signature, State};
use crate::words::{Text, say};

#[derive(Clone)]
pub(crate) struct Property {
    /// What reports and scenario files call a breach of it, such as `two-leaders`.
    pub name: String,
    /// The promise, such as "At most one leader at a time".
    pub claim: Text,
    /// As it stands before a run. `None` for those that the simulator judges itself.
    pub monitor: Option<Box<dyn Monitor>>,
    /// For one that [`Cluster::breaches`](super::Cluster::breaches) judges.
    pub when: Option<When>,
}

/// When a property of all the live nodes must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    InTheEnd,
}

/// Such a property does not hold.
pub(crate) struct Breach {
    pub property: String,
    pub sentence: Text,
}

impl Serialize for Property {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}

impl Property {
    pub const ENDLESS_ELECTION: &str = "endless-election";
    pub const LASTING_DISCORD: &str = "lasting-disagreement";
    pub const FAILED_STEP: &str = "failed-step";

    /// A promise that one step can break.
    pub fn safety(name: &str, claim: Text, monitor: impl Monitor + 'static) -> Property {
        Property {
            name: name.into(),
            claim,
            monitor: Some(Box::new(monitor)),
            when: None,
        }
    }

    /// A promise about all the live nodes at once.
    pub fn of_nodes(name: &str, claim: Text, when: When) -> Property {
        Property {
            name: name.into(),
            claim,
            monitor: None,
            when: Some(when),
        }
    }

    /// Only the passing of time can break this one.
    pub fn every_election_ends() -> Property {
        Property {
            name: Property::ENDLESS_ELECTION.into(),
            claim: say!(claim_election_ends),
            monitor: None,
            when: None,
        }
    }

    /// For an algorithm that allows several leaders for a while.
    pub fn all_come_to_agree() -> Property {
        Property {
            name: Property::LASTING_DISCORD.into(),
            claim: say!(claim_all_agree),
            monitor: None,
            when: None,
        }
    }

    /// For an algorithm whose steps can end in a [`Failure`](super::Failure).
    pub fn no_step_fails() -> Property {
        Property {
            name: Property::FAILED_STEP.into(),
            claim: say!(claim_no_step_fails),
            monitor: None,
            when: None,
        }
    }
}

/// A check that stands outside the nodes. Its state holds no times or counters, so that the
/// explorer can make it part of the system's.
pub(crate) trait Monitor: MonitorState + Send + Sync {
    /// Returns a sentence on how the promise was broken, if this broke it.
    fn observe(&mut self, actor: Id, observation: &Observation) -> Option<Text>;
}

/// What a monitor gets by deriving `Clone`, `Eq` and `Hash`.
pub(crate) trait MonitorState {
    fn boxed_clone(&self) -> Box<dyn Monitor>;
    fn sign(&self, signature: &mut Signature);
}

impl<M: Monitor + State> MonitorState for M {
    fn boxed_clone(&self) -> Box<dyn Monitor> {
        Box::new(self.clone())
    }

    fn sign(&self, signature: &mut Signature) {
        self.hash(signature);
    }
}

impl Clone for Box<dyn Monitor> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
