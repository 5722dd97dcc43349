//! Chang–Roberts: bids travel clockwise, and only the highest survives a whole lap.
//!
//! The announcement and the recovery rules, which all rings share, are in `ring`.

use super::ring::{self, BUSY, RingElection, RingMessage, RingNode};
use crate::protocol::{Bid, Field, Fired, Id, Info, Message, Rule, Topology, fire, rules};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct ChangRoberts;

/// An ELECTION message is a bid for the leadership.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Election(Bid);

impl RingElection for ChangRoberts {
    type Message = Election;

    const KINDS: &'static [&'static str] = &["election"];

    fn info() -> Info {
        Info {
            takes_ids: true,
            max_nodes: ring::MAX_NODES,
            rules: Rule::listing(&[
                &[&START, &BUSY, &FORWARD, &REPLACE, &DISCARD, &WIN],
                ring::ANNOUNCEMENT_RULES,
                ring::RECOVERY_RULES,
            ]),
            ..Info::new("chang-roberts", say!(chang_roberts_title), Topology::Ring)
        }
    }

    /// At worst it takes a lap to reach the highest node, a lap for its bid and a lap to announce
    /// it.
    const LAPS: u64 = 3;

    // ANCHOR: rules
    fn start(&mut self, node: &mut RingNode<Self>) -> Fired {
        if node.is_participant() {
            return fire!(BUSY);
        }
        node.participate();
        node.send(Election(node.bid()));
        fire!(START)
    }

    fn receive(&mut self, node: &mut RingNode<Self>, Election(bid): Election) -> Fired {
        let me = node.bid();
        if bid.rank > me.rank {
            node.participate();
            node.send(Election(bid));
            fire!(FORWARD, bid = bid.rank)
        } else if bid.rank == me.rank {
            node.announce(me.node);
            fire!(WIN)
        } else if node.is_participant() {
            fire!(DISCARD, bid = bid.rank)
        } else {
            node.participate();
            node.send(Election(me));
            fire!(REPLACE, bid = bid.rank)
        }
    }
    // ANCHOR_END: rules
}

impl RingMessage for Election {
    fn owner(&self) -> Id {
        self.0.node
    }
}

impl Message for Election {
    fn kind(&self) -> u8 {
        0
    }

    fn label(&self) -> Text {
        Text::verbatim(format!("ELECTION({})", self.0.rank.0))
    }

    fn short_label(&self) -> String {
        format!("E{}", self.0.rank.0)
    }

    fn details(&self) -> Vec<Field> {
        vec![Field::new(say!(field_bid_for), self.0.node)]
    }
}

rules! {
    START = "chang-roberts-start"(), Plain;
    FORWARD = "chang-roberts-forward"(bid), Plain;
    REPLACE = "chang-roberts-replace"(bid), Replace;
    DISCARD = "chang-roberts-discard"(bid), Discard;
    WIN = "chang-roberts-win"(), Elected;
}
