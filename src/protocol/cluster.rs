//! The one transition function, behind an interface that hides which algorithm it runs.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;

use super::{
    Belief, Costs, Field, Figure, Gist, Id, Info, Millis, NodeState, Observation, Portrait, Quorum,
    Settings, Signature, Surroundings, TimerSlot,
};
use super::{Breach, Flaw, Start, Value, When};
use crate::words::Text;

type MakeCluster = dyn Fn(&Info, &Settings) -> Box<dyn Cluster> + Send + Sync;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Algorithm {
    pub info: Arc<Info>,
    #[cfg_attr(not(feature = "lab"), allow(dead_code))]
    pub costs: Costs,
    /// What it was made from, for whoever made it to find again.
    pub origin: Option<Arc<dyn Any + Send + Sync>>,
    make_cluster: Arc<MakeCluster>,
}

impl Algorithm {
    pub fn new(
        info: Info,
        make_cluster: impl Fn(&Info, &Settings) -> Box<dyn Cluster> + Send + Sync + 'static,
    ) -> Algorithm {
        assert!(info.kinds.len() <= Info::MAX_KINDS && info.timers.len() <= Info::MAX_TIMERS);
        Algorithm {
            info: Arc::new(info),
            costs: Costs::UNKNOWN,
            origin: None,
            make_cluster: Arc::new(make_cluster),
        }
    }

    pub fn costing(self, costs: Costs) -> Algorithm {
        Algorithm { costs, ..self }
    }

    /// A cluster with no actors yet.
    pub fn cluster(&self, settings: &Settings) -> Box<dyn Cluster> {
        (self.make_cluster)(&self.info, settings)
    }
}

/// The state of every node and service, and the contents of the messages between them.
/// Nodes and services are both actors, numbered in the order they were added.
pub(crate) trait Cluster: Send + Sync {
    fn add(&mut self, id: Id);

    /// Runs one transition, and returns the tone of the rule that fired. After a failure the
    /// run goes no further, and whatever the step had put in `turn` is ignored.
    fn apply(&mut self, actor: usize, input: Input, turn: Turn) -> Result<Tone, Failure>;

    fn configure(&mut self, settings: &Settings);

    /// The longest that a change can take to come to light. A run is settled after this much quiet.
    fn timeout(&self, members: usize, longest_delay: Millis) -> Millis;

    fn belief(&self, actor: usize) -> Belief;

    /// The round that it is in, or was in last, if [`Info::rounds`] says that it has any.
    fn round(&self, _actor: usize) -> u32 {
        0
    }

    fn portrait(&self, actor: usize) -> Portrait;

    /// What to draw. Of a `crashed` actor, only what it will still have when it restarts.
    fn figure(&self, _actor: usize, _crashed: bool) -> Figure {
        Figure::default()
    }

    /// What reports and `[[expect.state]]` know of a node.
    fn state(&self, actor: usize) -> NodeState;

    /// What nodes said as they booted, which they did before the first step.
    fn boot_captions(&self) -> &[Text] {
        &[]
    }

    /// The values that a node reports as committed, each as JSON, if it reports them whole.
    fn committed(&self, _actor: usize) -> &[Arc<str>] {
        &[]
    }

    /// The properties that are judged `when`, and that these nodes break.
    fn breaches(&self, _when: When, _live: &[usize]) -> Result<Vec<Breach>, Failure> {
        Ok(Vec::new())
    }

    /// What a program's node keeps through a crash, as JSON.
    fn durable(&self, _actor: usize) -> &str {
        ""
    }

    /// The votes that this node would need in order to lead, if it needs any.
    fn quorum<'a>(&'a self, _actor: usize, _world: &'a dyn Surroundings) -> Option<Quorum<'a>> {
        None
    }

    /// Gives a node its state before it boots, and returns what monitors are to take as the past.
    fn assume(&mut self, _actor: usize, _start: &Start) -> Result<Vec<Observation>, Flaw> {
        Ok(Vec::new())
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

    fn describe(&self, payload: Payload) -> MessageText;
    fn gist(&self, _payload: Payload) -> Gist {
        Gist::default()
    }
    fn copy(&mut self, payload: Payload) -> Payload;
    fn discard(&mut self, payload: Payload);

    fn sign_actor(&self, actor: usize, signature: &mut Signature);
    fn sign_message(&self, payload: Payload, signature: &mut Signature);

    /// Adds a copy of an actor, and returns its number. The explorer keeps one for each state.
    fn fork(&mut self, actor: usize) -> usize;
    /// Removes the copy made last.
    fn unfork(&mut self);
    /// Whether the message would do nothing, now and at any later time until the actor crashes.
    fn is_moot(&self, _actor: usize, _from: Id, _payload: Payload) -> bool {
        false
    }

    fn boxed_clone(&self) -> Box<dyn Cluster>;
}

impl Clone for Box<dyn Cluster> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// A handle to a message that the cluster keeps. Delivering or discarding it ends its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payload(u32);

impl Payload {
    /// `index` must be small, and unique among the messages alive.
    pub fn new(index: usize) -> Payload {
        Payload(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Everything that can happen to an actor.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input<M = Payload> {
    /// Time 0, when all know `leader`.
    Boot {
        leader: Option<Id>,
    },
    Start,
    Receive {
        from: Id,
        message: M,
    },
    Expire(TimerSlot),
    Crash,
    /// It comes up after a crash, or joins.
    Restart,
    Write(Option<Value>),
    /// It leads, and is to hand over: to this node, if its algorithm names an heir.
    Transfer(Option<Id>),
    /// It is down, and loses its durable state.
    Wipe,
    /// The options changed.
    Retune,
}

/// A transition's only doors to the world.
pub(crate) struct Turn<'a> {
    pub world: &'a dyn Surroundings,
    /// Given n, picks a number below n. The simulator draws one, and the explorer tries them all.
    pub draw: &'a mut dyn FnMut(u32) -> u32,
    pub effects: &'a mut Vec<Effect>,
    /// `None` unless somebody is reading, so that bulk runs make no text.
    pub remarks: Option<&'a mut Vec<Remark>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Send {
        to: Id,
        payload: Payload,
        /// An index into [`Info::kinds`].
        kind: u8,
        /// It is counted apart, and never holds up settling.
        heartbeat: bool,
        /// Sending it deserves no caption. Only a heartbeat can be routine.
        routine: bool,
    },
    /// The caller picks the duration from the range, both ends included.
    SetTimer {
        slot: TimerSlot,
        shortest: Millis,
        longest: Millis,
    },
    CancelTimer(TimerSlot),
    Observe(Observation),
}

/// Why a step could not be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure(pub Box<Text>);

impl Failure {
    /// Nothing is wrong, but what the step does is not known here.
    pub fn unknown_step() -> Failure {
        Failure(Box::default())
    }
}

/// A rule that fired, and a sentence on what it did.
#[derive(Clone, Debug)]
pub(crate) struct Remark {
    /// The key of one of [`Info::rules`].
    pub rule: String,
    pub caption: Text,
    pub tone: Tone,
}

/// How a step should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tone {
    Plain,
    /// The message goes no further.
    Discard,
    /// The node sends something else in the message's place.
    Replace,
    Lost,
    Elected,
    Fault,
    Violation,
    /// Nothing worth watching. A timer that fires such a rule gets no caption.
    Quiet,
}

/// A message in words.
pub(crate) struct MessageText {
    /// As captions write it, such as `ELECTION(4)`.
    pub label: Text,
    /// A few characters for a crowded picture, such as `E4`.
    pub short: Text,
    pub details: Vec<Field>,
    /// As it was in [`Effect::Send`].
    pub routine: bool,
}
