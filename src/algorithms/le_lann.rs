//! Le Lann, in its ID-list form: a list makes one lap, gathering every ID, and the largest wins.
//!
//! No list ever stops another, so each starter costs two full laps. The announcement and the
//! recovery rules, which all rings share, are in `ring`.

use super::ring::{self, RingElection, RingMessage, RingNode};
use crate::protocol::{Field, Fired, Id, Info, Message, NodeSummary, Rule, Topology, fire, rules};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct LeLann {
    started: bool,
    /// The head of the last list that it sent is kept for show. No rule reads it.
    last_sent: Vec<Id>,
}

/// The list holds the IDs gathered so far, with the starter's first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Election(Vec<Id>);

impl RingElection for LeLann {
    type Message = Election;

    const KINDS: &'static [&'static str] = &["election"];

    fn info() -> Info {
        Info {
            // When all start, that is two million messages and a million IDs in flight.
            max_nodes: 1_000,
            rules: Rule::listing(&[
                &[&START, &BUSY, &APPEND, &CIRCLE, &PICK, &ring::ACCEPT_CROWN],
                ring::ANNOUNCEMENT_RULES,
                ring::RECOVERY_RULES,
            ]),
            ..Info::new("le-lann", say!(le_lann_title), Topology::Ring)
        }
    }

    /// It takes a lap for its list, a lap to announce, and one more if a later list reopens the
    /// election.
    const LAPS: u64 = 3;

    // ANCHOR: rules
    fn start(&mut self, node: &mut RingNode<Self>) -> Fired {
        if self.started {
            return fire!(BUSY);
        }
        self.started = true;
        self.pass_on(node, vec![node.id()]);
        fire!(START)
    }

    fn receive(&mut self, node: &mut RingNode<Self>, Election(mut list): Election) -> Fired {
        let me = node.id();
        if list[0] == me {
            let winner = list.into_iter().fold(me, Id::max);
            node.announce(winner);
            fire!(PICK, winner)
        } else if list.contains(&me) {
            let starter = list[0];
            self.pass_on(node, list);
            fire!(CIRCLE, starter)
        } else {
            list.push(me);
            self.pass_on(node, list);
            fire!(APPEND)
        }
    }
    // ANCHOR_END: rules

    fn summarise(&self, summary: &mut NodeSummary) {
        summary
            .fields
            .push(Field::new(say!(field_starter), self.started));
        summary.fields.push(list_field(&self.last_sent));
    }
}

impl LeLann {
    fn pass_on(&mut self, node: &mut RingNode<Self>, list: Vec<Id>) {
        self.last_sent.clear();
        // It keeps one more than is shown, to tell whether the list goes on.
        self.last_sent.extend(list.iter().take(MOST_SHOWN + 1));
        node.participate();
        node.send(Election(list));
    }
}

const MOST_SHOWN: usize = 16;

/// A list reads `[1, 2, 3]`, or `[1, 2, …]` when there are too many to show.
fn bracketed(list: &[Id]) -> String {
    let mut items: Vec<String> = list
        .iter()
        .take(MOST_SHOWN)
        .map(|id| id.0.to_string())
        .collect();
    if list.len() > MOST_SHOWN {
        items.push("…".into());
    }
    format!("[{}]", items.join(", "))
}

fn list_field(list: &[Id]) -> Field {
    let words = match list {
        [] => say!(value_none),
        _ => Text::verbatim(bracketed(list)),
    };
    let shown: Vec<u32> = list.iter().take(MOST_SHOWN).map(|id| id.0).collect();
    Field::worded(say!(field_list_so_far), words, shown)
}

impl RingMessage for Election {
    fn owner(&self) -> Id {
        self.0[0]
    }
}

impl Message for Election {
    fn kind(&self) -> u8 {
        0
    }

    fn label(&self) -> Text {
        Text::verbatim(format!("ELECTION{}", bracketed(&self.0)))
    }

    fn short_label(&self) -> String {
        let more = if self.0.len() > 1 { "…" } else { "" };
        format!("E{}{more}", self.owner().0)
    }

    fn details(&self) -> Vec<Field> {
        vec![
            Field::new(say!(field_started_by), self.owner()),
            list_field(&self.0),
        ]
    }
}

rules! {
    START = "le-lann-start"(), Plain;
    BUSY = "le-lann-busy"(), Plain;
    APPEND = "le-lann-append"(), Plain;
    CIRCLE = "le-lann-circle"(starter), Plain;
    PICK = "le-lann-pick"(winner), Replace;
}
