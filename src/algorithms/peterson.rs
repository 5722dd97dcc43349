//! Peterson: in each round an active node learns the values of the two active nodes behind it,
//! and stays active only if the nearer one is the largest of the three. The rest become relays.
//!
//! Two neighbours cannot both stay, so each round of 2n messages halves the field. A survivor
//! takes over the value that it saw win, so the last active node holds the highest ID but need
//! not own it. It announces that ID: **the highest node leads**, as on the other rings.
//!
//! The algorithm itself expects FIFO links and no faults. When one leaves it stuck, the watchdog
//! in `ring` starts a new attempt, and attempts are numbered so that their rounds cannot mix.

use super::ring::{self, BUSY, RingElection, RingMessage, RingNode};
use crate::protocol::{
    Field, Fired, Id, Info, Message, NodeSummary, Rule, Sign, Topology, fire, rules,
};
use crate::words::{Text, say};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Peterson {
    attempt: u32,
    role: Role,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Role {
    #[default]
    Asleep,
    Active {
        round: u32,
        value: Id,
        /// This round's FIRST brought this value, if it has come.
        nearer: Option<Id>,
    },
    Relay,
    Announcer,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Note {
    turn: Turn,
    value: Id,
    /// It may not pass this node: the active node that sent it or, for the opening note of a node
    /// that was woken, the starter. No wave of waking can then outlive one lap.
    owner: Id,
    round: u32,
    attempt: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    /// The note holds the sender's own value.
    First,
    /// The note holds the value of the active node behind the sender.
    Second,
}

impl RingElection for Peterson {
    type Message = Note;

    const KINDS: &'static [&'static str] = &["first", "second"];

    fn info() -> Info {
        Info {
            max_nodes: ring::MAX_NODES,
            rules: Rule::listing(&[
                &[&START, &BUSY, &WAKE, &PASS_BACK, &SURVIVE, &RETIRE, &RELAY],
                &[&FINISH, &ring::ACCEPT_CROWN, &OUT_OF_TURN],
                ring::ANNOUNCEMENT_RULES,
                ring::RECOVERY_RULES,
                &[&ring::PASS_HEARTBEAT, &REJOIN],
            ]),
            signs: vec![Sign::Badge.means(say!(sign_held_value))],
            ..Info::new("peterson", say!(peterson_title), Topology::Ring)
        }
    }

    /// It takes a lap to wake everyone, one for each of the last two rounds, at most one for all
    /// the earlier rounds, which overlap, and one to announce.
    const LAPS: u64 = 5;

    const OUTLASTS_HEARTBEATS: bool = true;

    // ANCHOR: rules
    fn start(&mut self, node: &mut RingNode<Self>) -> Fired {
        if self.role != Role::Asleep {
            return fire!(BUSY);
        }
        self.begin_round(node, 1, node.id(), node.id());
        fire!(START)
    }

    fn receive(&mut self, node: &mut RingNode<Self>, note: Note) -> Fired {
        self.join_if_new(node, note);
        match self.role {
            _ if note.attempt != self.attempt => fire!(OUT_OF_TURN),
            Role::Relay if note.owner != node.id() => {
                node.send(note);
                fire!(RELAY)
            }
            Role::Active {
                round,
                value,
                nearer,
            } if round == note.round => match (note.turn, nearer) {
                (Turn::First, None) if note.value == value => {
                    self.role = Role::Announcer;
                    node.announce(value);
                    fire!(FINISH, value)
                }
                (Turn::First, None) => {
                    self.role = Role::Active {
                        round,
                        value,
                        nearer: Some(note.value),
                    };
                    node.send(Note {
                        turn: Turn::Second,
                        owner: node.id(),
                        ..note
                    });
                    fire!(PASS_BACK, nearer = note.value)
                }
                (Turn::Second, Some(nearer)) if nearer > value && nearer > note.value => {
                    self.begin_round(node, round + 1, nearer, node.id());
                    fire!(
                        SURVIVE,
                        nearer,
                        value,
                        further = note.value,
                        round = round + 1
                    )
                }
                (Turn::Second, Some(nearer)) => {
                    self.role = Role::Relay;
                    fire!(RETIRE, nearer, value, further = note.value)
                }
                _ => fire!(OUT_OF_TURN),
            },
            _ => fire!(OUT_OF_TURN),
        }
    }
    // ANCHOR_END: rules

    fn next_attempt(&self) -> Self {
        Peterson {
            attempt: self.attempt + 1,
            role: Role::Asleep,
        }
    }

    fn summarise(&self, summary: &mut NodeSummary) {
        let mut shown_round = None;
        let mut shown_value = None;
        let mut shown_nearer = None;
        match self.role {
            Role::Active {
                round,
                value,
                nearer,
            } => {
                summary.role = say!(role_active);
                summary.badge = say!(peterson_badge { value: value.0 });
                shown_round = Some(round);
                shown_value = Some(value);
                shown_nearer = nearer;
            }
            Role::Relay => summary.role = say!(role_relay),
            Role::Asleep | Role::Announcer => {}
        }
        summary.fields.extend([
            Field::new(say!(field_round), shown_round),
            Field::new(say!(field_value_held), shown_value.map(|id| id.0)),
            Field::new(say!(field_value_behind), shown_nearer.map(|id| id.0)),
            Field::new(say!(field_retries), self.attempt),
        ]);
    }
}

impl Peterson {
    fn begin_round(&mut self, node: &mut RingNode<Self>, round: u32, value: Id, owner: Id) {
        debug_assert!(value >= node.id(), "the value that a node holds only rises");
        self.role = Role::Active {
            round,
            value,
            nearer: None,
        };
        node.participate();
        node.send(Note {
            turn: Turn::First,
            value,
            owner,
            round,
            attempt: self.attempt,
        });
    }

    /// Every node competes in round 1, so the opening note of an attempt draws it in.
    fn join_if_new(&mut self, node: &mut RingNode<Self>, note: Note) {
        if (note.round, note.turn) != (1, Turn::First) || note.owner == node.id() {
            return;
        }
        if self.role == Role::Asleep {
            node.also(fire!(WAKE));
        } else if note.attempt > self.attempt {
            node.also(fire!(REJOIN));
            node.reset_watchdog();
        } else {
            return;
        }
        self.attempt = note.attempt;
        self.begin_round(node, 1, node.id(), note.owner);
    }
}

impl RingMessage for Note {
    fn owner(&self) -> Id {
        self.owner
    }
}

impl Message for Note {
    fn kind(&self) -> u8 {
        self.turn as u8
    }

    fn label(&self) -> Text {
        match self.turn {
            Turn::First => Text::verbatim(format!("FIRST({})", self.value.0)),
            Turn::Second => Text::verbatim(format!("SECOND({})", self.value.0)),
        }
    }

    fn short_label(&self) -> String {
        match self.turn {
            Turn::First => format!("F{}", self.value.0),
            Turn::Second => format!("S{}", self.value.0),
        }
    }

    fn details(&self) -> Vec<Field> {
        vec![
            Field::new(say!(field_value), self.value.0),
            Field::new(say!(field_round), self.round),
            Field::new(say!(field_retries), self.attempt),
        ]
    }
}

rules! {
    START = "peterson-start"(), Plain;
    WAKE = "peterson-wake"(), Plain;
    PASS_BACK = "peterson-pass-back"(nearer), Plain;
    SURVIVE = "peterson-survive"(nearer, value, further, round), Replace;
    RETIRE = "peterson-retire"(nearer, value, further), Discard;
    RELAY = "peterson-relay"(), Plain;
    FINISH = "peterson-finish"(value), Replace;
    OUT_OF_TURN = "peterson-out-of-turn"(), Discard;
    REJOIN = "peterson-rejoin"(), Plain;
}
