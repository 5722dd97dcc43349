//! What all ring algorithms share: the announcement lap, heartbeats and the recovery rules.
//!
//! An algorithm implements [`RingElection`], the part that picks a winner, and is registered
//! as `Ring<It>`.

mod node;
mod rules;
#[cfg(test)]
mod tests;

use super::recovery::{self, HEARTBEAT_TIMER, HEARTBEATS, REFUSE_LOWER, WATCHDOG, WATCHDOG_TIMER};
use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Context, Field, Fired, Id, Info, Message, Millis, NodeSummary, OptionSpec, OptionValue,
    Protocol, Rank, Settings, State, Timer, fire,
};
use crate::words::{Text, say};
pub(super) use node::RingNode;
use node::Standing;
pub(super) use rules::{ACCEPT_CROWN, ANNOUNCEMENT_RULES, BUSY, PASS_HEARTBEAT, RECOVERY_RULES};

/// This is the election proper. Its state is reset whenever the node stops being a participant.
pub(super) trait RingElection: State + Default {
    type Message: RingMessage;

    /// These are its kinds of message, which "coordinator" follows.
    const KINDS: &'static [&'static str];

    /// It gives its name, topology, size and rules. The rest is the same for every ring.
    fn info() -> Info;

    /// When nothing fails, a participant waits at most this many laps for the result.
    const LAPS: u64;

    /// Its participants hold state that the election needs, so the old leader's last heartbeat
    /// must not end their part in it.
    const OUTLASTS_HEARTBEATS: bool = false;

    fn start(&mut self, node: &mut RingNode<Self>) -> Fired;

    fn receive(&mut self, node: &mut RingNode<Self>, message: Self::Message) -> Fired;

    /// A participant starts again in this state when its watchdog runs out.
    fn next_attempt(&self) -> Self {
        Self::default()
    }

    /// It adds this algorithm's own state to the picture of a node.
    fn summarise(&self, _summary: &mut NodeSummary) {}
}

pub(super) trait RingMessage: Message {
    /// This node will take the message off the ring.
    fn owner(&self) -> Id;
}

pub(super) const DROP_ORPHANS: OptionSpec = OptionSpec {
    name: "drop_orphans",
    words: "option-drop-orphans",
    default: OptionValue::Flag(true),
};

pub(super) const SUCCESSORS: OptionSpec = OptionSpec::SUCCESSORS;

pub(super) const MAX_NODES: usize = 10_000;

#[derive(Clone)]
pub(super) struct Options {
    recovery: recovery::Options,
    drop_orphans: bool,
    successors: Option<u32>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Ring<E> {
    standing: Standing,
    election: E,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Traffic<E: RingElection> {
    Election(E::Message),
    Coordinator(Coordinator),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Coordinator {
    leader: Id,
    /// The leader bid this.
    rank: Rank,
    /// The lap began at this node, and so it ends there.
    announcer: Id,
    heartbeat: bool,
}

impl<E: RingElection> Ring<E> {
    fn hear(&mut self, cx: &mut Context<Self>, mut news: Coordinator) -> Fired {
        let me = cx.me;
        let rank = cx.world.rank();
        // A node cannot tell a twin's announcement from its own.
        if news.rank == rank && news.leader == news.announcer {
            news.leader = me;
            news.announcer = me;
        }
        let leader = news.leader;
        let refuse_lower = cx.options.recovery.refuse_lower;
        let mut node = RingNode::new(&mut self.standing, cx);
        if news.announcer == me {
            // An echo of a reign that this node has given up must not bring it back.
            if node.leader() != Some(leader) {
                return fire!(rules::STALE_ECHO);
            }
            self.election = E::default();
            node.conclude(leader);
            return fire!(rules::LAP_DONE, leader);
        }
        if refuse_lower && news.rank < rank {
            return fire!(recovery::REFUSE, leader = news.rank);
        }
        if news.heartbeat && E::OUTLASTS_HEARTBEATS && node.is_participant() {
            node.pass_on(news);
            return fire!(PASS_HEARTBEAT);
        }
        self.election = E::default();
        node.conclude(leader);
        node.pass_on(news);
        if leader == me {
            fire!(ACCEPT_CROWN)
        } else if news.heartbeat {
            fire!(recovery::HEAR_HEARTBEAT, leader)
        } else {
            fire!(rules::RECORD, leader)
        }
    }
}

impl<E: RingElection> Protocol for Ring<E> {
    const TIMERS: &'static [Timer] = &[WATCHDOG_TIMER, HEARTBEAT_TIMER];

    type Durable = ();
    type Message = Traffic<E>;
    type Options = Options;

    fn info() -> Info {
        Info {
            kinds: Info::names(&[E::KINDS, &["coordinator"]].concat()),
            options: vec![HEARTBEATS, WATCHDOG, REFUSE_LOWER, DROP_ORPHANS, SUCCESSORS],
            detection: Some(HEARTBEATS.name),
            properties: sole_leader_properties(),
            ..E::info()
        }
    }

    fn options(settings: &Settings) -> Options {
        Options {
            recovery: recovery::Options::read(settings),
            drop_orphans: settings.flag(&DROP_ORPHANS),
            successors: settings.limit(&SUCCESSORS),
        }
    }

    /// A dead leader's last heartbeat can reset a watchdog up to a lap after the crash.
    fn timeout(_: &Options, members: usize, longest_delay: Millis) -> Millis {
        (E::LAPS + 1) * members as u64 * longest_delay + 1
    }

    fn boot(&mut self, cx: &mut Context<Self>, leader: Option<Id>) {
        self.standing.leader = leader;
        self.retune(cx);
    }

    fn retune(&mut self, cx: &mut Context<Self>) {
        let mut node = RingNode::new(&mut self.standing, cx);
        node.reset_watchdog();
        node.reset_heartbeat();
    }

    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        self.election
            .start(&mut RingNode::new(&mut self.standing, cx))
    }

    fn receive(&mut self, cx: &mut Context<Self>, _from: Id, message: Traffic<E>) -> Fired {
        match message {
            Traffic::Election(message) => {
                let node = &mut RingNode::new(&mut self.standing, cx);
                self.election.receive(node, message)
            }
            Traffic::Coordinator(news) => self.hear(cx, news),
        }
    }

    fn expire(&mut self, cx: &mut Context<Self>, timer: Timer) -> Fired {
        if timer == HEARTBEAT_TIMER {
            RingNode::new(&mut self.standing, cx).beat();
            return fire!(rules::BEAT);
        }
        let Standing {
            leader,
            participant,
        } = std::mem::take(&mut self.standing);
        if participant {
            self.election = self.election.next_attempt();
        }
        cx.cancel_timer(HEARTBEAT_TIMER);
        cx.then(|cx| self.start(cx));
        recovery::timed_out(leader.filter(|_| !participant))
    }

    fn assert_invariants(&self, _: &Context<Self>) {
        assert!(
            self.standing.participant || self.election == E::default(),
            "only a participant holds any state of an election"
        );
    }

    fn belief(&self, _me: Id, _: &()) -> Belief {
        Belief {
            leader: self.standing.leader,
            electing: self.standing.participant,
            ..Belief::default()
        }
    }

    fn summary(&self, me: Id, _: &()) -> NodeSummary {
        let Standing {
            leader,
            participant,
        } = self.standing;
        let mut summary = NodeSummary {
            role: match leader {
                Some(leader) if leader == me => say!(role_leader),
                _ if participant => say!(role_participant),
                Some(_) => say!(role_follower),
                None => say!(role_idle),
            },
            badge: Text::default(),
            fields: vec![Field::new(say!(field_participant), participant)],
        };
        self.election.summarise(&mut summary);
        summary
    }
}

impl<E: RingElection> Message for Traffic<E> {
    fn kind(&self) -> u8 {
        match self {
            Traffic::Election(message) => message.kind(),
            Traffic::Coordinator(_) => E::KINDS.len() as u8,
        }
    }

    fn is_heartbeat(&self) -> bool {
        matches!(self, Traffic::Coordinator(news) if news.heartbeat)
    }

    fn label(&self) -> Text {
        match self {
            Traffic::Election(message) => message.label(),
            Traffic::Coordinator(news) => Text::verbatim(format!("COORDINATOR({})", news.rank.0)),
        }
    }

    fn short_label(&self) -> String {
        match self {
            Traffic::Election(message) => message.short_label(),
            Traffic::Coordinator(news) => format!("C{}", news.rank.0),
        }
    }

    fn details(&self) -> Vec<Field> {
        match self {
            Traffic::Election(message) => message.details(),
            Traffic::Coordinator(news) => vec![
                Field::new(say!(field_leader), news.leader),
                Field::new(say!(field_announced_by), news.announcer),
            ],
        }
    }
}
