//! What a node thinks of the election: the part of its state that every algorithm has.

use serde::{Serialize, Serializer};

use super::{Id, Observation};
use crate::words::{Text, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Belief {
    /// The node leads when this is itself.
    pub leader: Option<Id>,
    /// It takes part in an election and waits for the result.
    pub electing: bool,
    pub epoch: Option<Epoch>,
    /// How many entries of a replicated log it knows to be final.
    pub committed: u32,
}

impl Belief {
    /// Whether the two agree on all but the log.
    #[inline]
    pub fn same_election(&self, other: &Belief) -> bool {
        (self.leader, self.electing, self.epoch) == (other.leader, other.electing, other.epoch)
    }

    /// What the monitors must hear when node `me` comes from believing this to believing `after`.
    /// It is derived here, so that no algorithm can forget to report it.
    #[inline]
    pub fn change_of_reign(&self, after: &Belief, me: Id) -> Option<Observation> {
        let reign = |belief: &Belief| (belief.leader == Some(me)).then_some(belief.epoch);
        (reign(self) != reign(after))
            .then(|| reign(after).map_or(Observation::Deposed, Observation::Elected))
    }
}

/// What tells one reign from the next: a term, a token or a ballot. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Epoch {
    pub number: u32,
    /// Whose it is, where nodes may pick the same number.
    pub proposer: Option<Id>,
}

impl Epoch {
    /// Such as "term 3" or "ballot (3, 1)".
    pub fn in_words(self) -> Text {
        match self.proposer {
            Some(Id(proposer)) => say!(epoch_ballot {
                round: self.number,
                proposer
            }),
            None => say!(epoch_term { term: self.number }),
        }
    }
}

impl From<u32> for Epoch {
    fn from(number: u32) -> Epoch {
        let proposer = None;
        Epoch { number, proposer }
    }
}

/// As a program writes it: `3`, or `(3, 1)`.
impl From<Epoch> for Text {
    fn from(epoch: Epoch) -> Text {
        match epoch.proposer {
            Some(proposer) => Text::verbatim(format_args!("({}, {})", epoch.number, proposer.0)),
            None => epoch.number.into(),
        }
    }
}

impl Serialize for Epoch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.proposer {
            Some(proposer) => (self.number, proposer).serialize(serializer),
            None => self.number.serialize(serializer),
        }
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const EPOCH: &str = "export type Epoch = number | [number, Id];";
