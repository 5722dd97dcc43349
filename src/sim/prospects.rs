//! Who can win an election from here, and with whose votes.
//!
//! Terms and votes already cast are no obstacle, as a candidate can try again in a later term. Nor
//! are pauses and partitions, which can end. A crashed node neither stands nor votes, but still
//! counts towards the size of a majority.

use serde::Serialize;

use super::{Actor, Sim};
use crate::protocol::{Cluster, Id, Input, Turn};
use crate::words::{Text, say};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Prospect {
    pub node: Id,
    pub can_win: bool,
    /// Those that are up and could vote for it, itself included. Ascending.
    pub voters: Vec<Id>,
    pub needed: u32,
    pub sentence: Text,
}

impl Sim {
    /// For each member, ascending, or else why the nodes' states do not decide it.
    pub fn prospects(&self) -> Result<Vec<Prospect>, Text> {
        let mut rehearsal = self.cluster.clone();
        let members = self.roster.members().iter();
        let prospects = members.map(|&id| self.prospect(self.roster.find(id)?, &mut *rehearsal));
        prospects.collect::<Option<_>>().ok_or_else(|| {
            say!(prospects_unsupported {
                algorithm: self.info.title.clone()
            })
        })
    }

    /// Ascending.
    pub fn possible_winners(&self) -> Result<Vec<Id>, Text> {
        let winners = self.prospects()?.into_iter().filter(|it| it.can_win);
        Ok(winners.map(|it| it.node).collect())
    }

    fn prospect(&self, candidate: Actor, rehearsal: &mut dyn Cluster) -> Option<Prospect> {
        self.cluster.election().would_vote(candidate, candidate)?;
        let node = self.roster.id(candidate);
        let world = &self.roster.seen_by(candidate);
        let quorum = self.cluster.election().quorum(candidate, world)?;
        let is_up = |actor| self.roster.status(actor).is_alive();
        let backs = |voter| {
            is_up(voter) && self.cluster.election().would_vote(voter, candidate) == Some(true)
        };
        let mut voters = quorum.voters.to_vec();
        voters.retain(|&id| self.roster.find(id).is_some_and(backs));

        let count = voters.len();
        let needed = quorum.size;
        let hindrance = if !is_up(candidate) {
            Some(say!(prospect_down { node }))
        } else if !self.would_stand(candidate, rehearsal) {
            Some(say!(prospect_no_voter { node }))
        } else {
            None
        };
        if hindrance.is_some() {
            voters.clear();
        }
        let can_win = voters.len() >= needed as usize;
        let sentence = hindrance.unwrap_or_else(|| {
            say!(prospect_votes {
                node,
                can_win,
                voters: Id::list(&voters),
                count,
                needed
            })
        });
        Some(Prospect {
            node,
            can_win,
            voters,
            needed,
            sentence,
        })
    }

    /// Tells a copy of the node to start an election, and sees whether it does.
    fn would_stand(&self, actor: Actor, rehearsal: &mut dyn Cluster) -> bool {
        let turn = Turn {
            world: &self.roster.seen_by(actor),
            draw: &mut |_| 0,
            effects: &mut Vec::new(),
            remarks: None,
        };
        let started = rehearsal.apply(actor, Input::Start, turn);
        started.is_ok() && rehearsal.election().belief(actor).epoch != self.belief(actor).epoch
    }
}
