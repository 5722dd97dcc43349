//! Hirschberg–Sinclair: a candidate probes both ways round the ring, twice as far in each phase.
//!
//! Candidates that survive a phase are further apart than its reach, so each phase costs O(n)
//! messages, and there are about lg n phases. The algorithm itself expects no faults: the
//! recovery rules in `ring` start it again when one leaves it stuck.

use super::ring::{self, BUSY, RingElection, RingMessage, RingNode};
use crate::protocol::{
    Direction, Field, Fired, Id, Info, Message, NodeSummary, Rule, Sign, Topology, fire, rules,
};
use crate::words::{Text, say};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum HirschbergSinclair {
    #[default]
    Asleep,
    Candidate {
        reach: u32,
        /// One probe of this phase may be back already.
        back: Option<Direction>,
    },
    Beaten,
    Winner,
}

use HirschbergSinclair::{Asleep, Beaten, Candidate, Winner};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Probe {
    candidate: Id,
    reach: u32,
    /// It set out in this direction.
    direction: Direction,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Signal {
    Probe { probe: Probe, hop: u32 },
    Reply(Probe),
}

impl RingElection for HirschbergSinclair {
    type Message = Signal;

    const KINDS: &'static [&'static str] = &["probe", "reply"];

    fn info() -> Info {
        Info {
            max_nodes: ring::MAX_NODES,
            rules: Rule::listing(&[
                &[
                    &START, &BUSY, &OUTBID, &SWALLOW, &FORWARD, &TURN_BACK, &RELAY,
                ],
                &[&FIRST_BACK, &DOUBLE, &WIN, &OUTDATED],
                ring::ANNOUNCEMENT_RULES,
                ring::RECOVERY_RULES,
                &[&ring::PASS_HEARTBEAT],
            ]),
            signs: vec![Sign::Badge.means(say!(sign_reach))],
            ..Info::new(
                "hirschberg-sinclair",
                say!(hirschberg_sinclair_title),
                Topology::TwoWayRing,
            )
        }
    }

    /// A candidate takes under 5d hops to wake a higher node d away, and the chain of such nodes
    /// up to the highest can zigzag for a lap and a half: eight laps. Then come under four for the
    /// winner's probes that turn back, one for those that do not, and one to announce.
    const LAPS: u64 = 14;

    const OUTLASTS_HEARTBEATS: bool = true;

    fn summarise(&self, summary: &mut NodeSummary) {
        let (reach, back) = match *self {
            Candidate { reach, back } => (Some(reach), Some(u32::from(back.is_some()))),
            _ => (None, None),
        };
        if let Some(reach) = reach {
            summary.role = say!(role_candidate);
            summary.badge = say!(hirschberg_sinclair_badge { reach });
        } else if *self == Beaten {
            summary.role = say!(role_beaten);
        }
        summary.fields.extend([
            Field::new(say!(field_phase), reach.map(u32::ilog2)),
            Field::new(say!(field_reach), reach),
            Field::new(say!(field_probes_back), back),
        ]);
    }

    // ANCHOR: rules
    fn start(&mut self, node: &mut RingNode<Self>) -> Fired {
        if *self != Asleep {
            return fire!(BUSY);
        }
        self.begin_phase(node, 1);
        fire!(START)
    }

    fn receive(&mut self, node: &mut RingNode<Self>, signal: Signal) -> Fired {
        match signal {
            _ if signal.owner() == node.id() => self.welcome_back(node, signal),
            Signal::Probe { probe, hop } => self.judge(node, probe, hop),
            Signal::Reply(probe) => {
                node.send_towards(probe.direction.reversed(), signal);
                fire!(RELAY, candidate = probe.candidate)
            }
        }
    }
}

impl HirschbergSinclair {
    fn begin_phase(&mut self, node: &mut RingNode<Self>, reach: u32) {
        debug_assert!(reach.is_power_of_two(), "each phase doubles the reach");
        *self = Candidate { reach, back: None };
        node.participate();
        for direction in [Direction::Clockwise, Direction::Anticlockwise] {
            let probe = Probe {
                candidate: node.id(),
                reach,
                direction,
            };
            node.send_towards(direction, Signal::Probe { probe, hop: 1 });
        }
    }

    /// Another candidate's probe arrives.
    fn judge(&mut self, node: &mut RingNode<Self>, probe: Probe, hop: u32) -> Fired {
        debug_assert!(hop <= probe.reach, "a probe turns back at its reach");
        if probe.candidate < node.id() {
            // A winner's last probes cleared the ring, so this one belongs to a new election.
            if matches!(self, Asleep | Winner) {
                self.begin_phase(node, 1);
                return fire!(OUTBID, candidate = probe.candidate);
            }
            return fire!(SWALLOW, candidate = probe.candidate);
        }
        *self = Beaten;
        node.participate();
        if hop < probe.reach {
            let hop = hop + 1;
            node.send_towards(probe.direction, Signal::Probe { probe, hop });
            fire!(
                FORWARD,
                candidate = probe.candidate,
                hop,
                reach = probe.reach
            )
        } else {
            node.send_towards(probe.direction.reversed(), Signal::Reply(probe));
            fire!(TURN_BACK, candidate = probe.candidate, reach = probe.reach)
        }
    }

    /// One of its own probes is back: as a reply, or from the far side after a whole lap.
    fn welcome_back(&mut self, node: &mut RingNode<Self>, signal: Signal) -> Fired {
        let probe = signal.probe();
        let Candidate { reach, back } = *self else {
            return fire!(OUTDATED);
        };
        if probe.reach != reach || back == Some(probe.direction) {
            fire!(OUTDATED)
        } else if back.is_none() {
            let back = Some(probe.direction);
            *self = Candidate { reach, back };
            fire!(FIRST_BACK)
        } else if let Signal::Reply(_) = signal {
            let further = reach.saturating_mul(2);
            self.begin_phase(node, further);
            fire!(DOUBLE, reach, phase = further.ilog2(), further)
        } else {
            *self = Winner;
            node.announce(node.id());
            fire!(WIN)
        }
    }
    // ANCHOR_END: rules
}

impl Signal {
    fn probe(self) -> Probe {
        let (Signal::Probe { probe, .. } | Signal::Reply(probe)) = self;
        probe
    }
}

impl RingMessage for Signal {
    fn owner(&self) -> Id {
        self.probe().candidate
    }
}

impl Message for Signal {
    fn kind(&self) -> u8 {
        match self {
            Signal::Probe { .. } => 0,
            Signal::Reply(_) => 1,
        }
    }

    fn label(&self) -> Text {
        match self {
            Signal::Probe { .. } => Text::verbatim(format!("PROBE({})", self.owner().0)),
            Signal::Reply(_) => Text::verbatim(format!("REPLY({})", self.owner().0)),
        }
    }

    /// The labels are a question and its answer, because "P4" would read as a node.
    fn short_label(&self) -> String {
        match self {
            Signal::Probe { .. } => format!("{}?", self.owner().0),
            Signal::Reply(_) => format!("R{}", self.owner().0),
        }
    }

    fn details(&self) -> Vec<Field> {
        let probe = self.probe();
        let mut fields = vec![
            Field::new(say!(field_candidate), probe.candidate),
            Field::new(say!(field_phase), probe.reach.ilog2()),
        ];
        if let Signal::Probe { hop, .. } = self {
            fields.push(Field::new(
                say!(field_hop),
                say!(hirschberg_sinclair_hop {
                    hop: *hop,
                    reach: probe.reach
                }),
            ));
        }
        fields
    }
}

rules! {
    START = "hirschberg-sinclair-start"(), Plain;
    OUTBID = "hirschberg-sinclair-outbid"(candidate), Replace;
    SWALLOW = "hirschberg-sinclair-swallow"(candidate), Discard;
    FORWARD = "hirschberg-sinclair-forward"(candidate, hop, reach), Plain;
    TURN_BACK = "hirschberg-sinclair-turn-back"(candidate, reach), Replace;
    RELAY = "hirschberg-sinclair-relay"(candidate), Plain;
    FIRST_BACK = "hirschberg-sinclair-first-back"(), Plain;
    DOUBLE = "hirschberg-sinclair-double"(reach, phase, further), Plain;
    WIN = "hirschberg-sinclair-win"(), Elected;
    OUTDATED = "hirschberg-sinclair-outdated"(), Discard;
}
