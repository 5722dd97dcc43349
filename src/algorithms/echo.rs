//! Echo with extinction: each starter sends out a wave, and a larger wave puts out a smaller one.
//! Only the largest reaches every node and echoes all the way back, leaving a spanning tree.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Bid, Context, Edge, Field, Figure, Fired, Hazard, Id, Info, Message, MessageStyle,
    Millis, NodeSummary, Protocol, Rank, Rule, Settings, Shape, Sign, Stamp, Timer, Topology, fire,
    rules,
};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Echo {
    wave: Option<Wave>,
    parent: Option<Id>,
    /// It has had its wave from these neighbours.
    heard: BTreeSet<Id>,
    /// These of them sent it as an echo.
    children: BTreeSet<Id>,
    leader: Option<Id>,
}

/// Elections are numbered, so that any wave of a new one is larger than the last winner's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Wave {
    election: u32,
    rank: Rank,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Call {
    Wave { wave: Wave, is_echo: bool },
    Coordinator { wave: Wave, leader: Id },
}

impl Protocol for Echo {
    const TIMERS: &'static [Timer] = &[];

    /// A node remembers the latest election that it has been in.
    type Durable = u32;
    type Message = Call;
    type Options = ();

    fn info() -> Info {
        Info {
            any_graph: true,
            takes_ids: true,
            max_nodes: 500,
            kinds: Info::names(&["wave", "coordinator"]),
            rules: Rule::listing(&[
                &[&START, &BUSY, &JOIN, &EXTINGUISH, &COUNT],
                &[&ANSWER, &WIN, &RECORD, &STALE, &WAIT],
            ]),
            signs: vec![
                Sign::Stamp.means(say!(echo_sign_wave)),
                Sign::Edge.means(say!(echo_sign_parent)),
            ],
            properties: sole_leader_properties(),
            survives: &[Hazard::Delays, Hazard::Copies],
            ..Info::new("echo", say!(echo_title), Topology::Shaped(Shape::Grid))
        }
    }

    // ANCHOR: rules
    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        if self.is_electing() {
            return fire!(BUSY);
        }
        let election = *cx.durable + 1;
        let Bid { rank, .. } = cx.bid();
        self.join(cx, Wave { election, rank }, None);
        self.answer_if_all_heard(cx);
        fire!(START)
    }

    fn receive(&mut self, cx: &mut Context<Self>, from: Id, call: Call) -> Fired {
        match call {
            Call::Wave { wave, .. } if Some(wave) > self.wave => {
                self.join(cx, wave, Some(from));
                self.answer_if_all_heard(cx);
                fire!(JOIN)
            }
            Call::Wave { wave, .. } if Some(wave) < self.wave => fire!(EXTINGUISH),
            Call::Wave { is_echo, .. } if self.is_electing() && !self.heard.contains(&from) => {
                self.heard.insert(from);
                self.children.extend(is_echo.then_some(from));
                fire!(COUNT, awaited = self.answer_if_all_heard(cx))
            }
            Call::Coordinator { wave, leader } if Some(wave) == self.wave && self.is_electing() => {
                fire!(RECORD, leader, children = self.announce(cx, wave, leader))
            }
            _ => fire!(STALE),
        }
    }
    // ANCHOR_END: rules

    fn expire(&mut self, _: &mut Context<Self>, _: Timer) -> Fired {
        unreachable!("it has no timers")
    }

    fn restart(&mut self, _: &mut Context<Self>) -> Fired {
        fire!(WAIT)
    }

    fn options(_: &Settings) {}

    /// A wave goes out, back and out again, at worst along a path through every node.
    fn timeout(_: &(), members: usize, longest_delay: Millis) -> Millis {
        3 * members as u64 * longest_delay
    }

    fn boot(&mut self, _: &mut Context<Self>, leader: Option<Id>) {
        self.leader = leader;
    }

    fn assert_invariants(&self, cx: &Context<Self>) {
        assert!(self.children.is_subset(&self.heard), "a child has echoed");
        if let Some(parent) = self.parent {
            assert!(
                self.heard.contains(&parent),
                "the wave came from the parent"
            );
            assert!(!self.children.contains(&parent), "the tree has no cycle");
        }
        let election = self.wave.map_or(0, |it| it.election);
        assert!(election <= *cx.durable, "it remembers each election");
    }

    fn belief(&self, _me: Id, _: &u32) -> Belief {
        Belief {
            leader: self.leader,
            electing: self.is_electing(),
            ..Belief::default()
        }
    }

    fn summary(&self, me: Id, _: &u32) -> NodeSummary {
        NodeSummary {
            role: match (self.leader, self.wave, self.parent) {
                (Some(leader), ..) if leader == me => say!(role_leader),
                (Some(_), ..) => say!(role_follower),
                (None, None, _) => say!(role_idle),
                (None, Some(_), None) => say!(role_candidate),
                (None, Some(_), Some(_)) => say!(role_participant),
            },
            badge: Text::default(),
            fields: vec![
                Field::new(say!(field_wave), self.wave.map(|it| it.rank.0)),
                Field::new(say!(field_parent), self.parent),
                Field::new(say!(field_heard_from), self.heard.clone()),
            ],
        }
    }

    fn figure(&self, _: &u32, _: &(), _crashed: bool) -> Figure {
        let Some(Rank(shade)) = self.wave.map(|it| it.rank) else {
            return Figure::default();
        };
        Figure {
            stamp: Some(Stamp {
                label: say!(echo_stamp { wave: shade }),
                short: shade.into(),
                shade,
            }),
            edges: Vec::from_iter(self.parent.map(|to| Edge { to, shade })),
            ..Figure::default()
        }
    }
}

impl Echo {
    fn is_electing(&self) -> bool {
        self.wave.is_some() && self.leader.is_none()
    }

    /// The node forgets any earlier wave, and passes this one to every neighbour but its parent.
    fn join(&mut self, cx: &mut Context<Self>, wave: Wave, parent: Option<Id>) {
        *cx.durable = wave.election.max(*cx.durable);
        *self = Echo {
            wave: Some(wave),
            parent,
            heard: parent.into_iter().collect(),
            ..Echo::default()
        };
        for neighbour in self.unheard(cx) {
            let is_echo = false;
            cx.send(neighbour, Call::Wave { wave, is_echo });
        }
    }

    fn unheard(&self, cx: &Context<Self>) -> Vec<Id> {
        let mut neighbours = cx.world.neighbours();
        neighbours.retain(|it| !self.heard.contains(it));
        neighbours
    }

    /// The result is how many neighbours it still waits for.
    fn answer_if_all_heard(&mut self, cx: &mut Context<Self>) -> u32 {
        let awaited = self.unheard(cx).len() as u32;
        match (self.wave.filter(|_| awaited == 0), self.parent) {
            (None, _) => {}
            (Some(wave), Some(parent)) => {
                let is_echo = true;
                cx.send(parent, Call::Wave { wave, is_echo });
                cx.also(fire!(ANSWER, parent));
            }
            (Some(wave), None) => {
                self.announce(cx, wave, cx.me);
                cx.also(fire!(WIN));
            }
        }
        awaited
    }

    /// The result is how many children it told.
    fn announce(&mut self, cx: &mut Context<Self>, wave: Wave, leader: Id) -> u32 {
        self.leader = Some(leader);
        for &child in self.children.iter() {
            cx.send(child, Call::Coordinator { wave, leader });
        }
        self.children.len() as u32
    }
}

impl Call {
    fn name_and_id(&self) -> (&'static str, u32) {
        match *self {
            Call::Wave { wave, is_echo } => (if is_echo { "ECHO" } else { "WAVE" }, wave.rank.0),
            Call::Coordinator { wave, .. } => ("COORDINATOR", wave.rank.0),
        }
    }
}

impl Message for Call {
    fn kind(&self) -> u8 {
        matches!(self, Call::Coordinator { .. }).into()
    }

    fn label(&self) -> Text {
        let (name, id) = self.name_and_id();
        Text::verbatim(format!("{name}({id})"))
    }

    fn short_label(&self) -> String {
        let (name, id) = self.name_and_id();
        format!("{}{id}", &name[..1])
    }

    fn style(&self) -> MessageStyle {
        MessageStyle::shaded(self.name_and_id().1)
    }

    fn details(&self) -> Vec<Field> {
        let (Call::Wave { wave, .. } | Call::Coordinator { wave, .. }) = self;
        vec![
            Field::new(say!(field_wave), wave.rank.0),
            Field::new(say!(field_election), wave.election),
        ]
    }
}

rules! {
    START = "echo-start"(), Plain;
    BUSY = "echo-busy"(), Plain;
    JOIN = "echo-join"(), Plain;
    EXTINGUISH = "echo-extinguish"(), Discard;
    COUNT = "echo-count"(awaited), Plain;
    ANSWER = "echo-answer"(parent), Plain;
    WIN = "echo-win"(), Elected;
    RECORD = "echo-record"(leader, children), Plain;
    STALE = "echo-stale"(), Discard;
    WAIT = "echo-wait"(), Plain;
}
