//! Puts a [`Protocol`] behind the [`Cluster`] interface.
//!
//! Only this thin layer is compiled once for each algorithm.

use std::hash::Hash;

use slab::Slab;

use super::context::{Packet, Packets};
use super::store::{self, Store};
use super::{Context, Fired, Message, Protocol, Service};
use crate::protocol::{
    Algorithm, Belief, Bid, Cluster, Failure, Figure, Gist, Id, Info, Input, MessageText, Millis,
    NodeState, OptionSpec, Payload, Portrait, Quorum, Settings, Signature, Surroundings, TimerInfo,
    Tone, Turn,
};
use crate::protocol::{Flaw, Observation, Start};
use crate::words::Text;

impl Algorithm {
    pub fn of<P: Protocol>() -> Algorithm {
        Algorithm::served::<P, ()>()
    }

    /// An algorithm whose nodes talk to the service `S`.
    pub fn served<P: Protocol, S: Service<P>>() -> Algorithm {
        let mut info = P::info();
        info.services.splice(..0, S::ADDRESS);
        for (slot, timer) in P::TIMERS.iter().enumerate() {
            assert_eq!(usize::from(timer.slot), slot, "timers are listed by slot");
            info.timers.push(TimerInfo {
                name: timer.name.into(),
                label: Text::message(timer.words, None, Vec::new()),
                routine: timer.routine,
            });
        }
        Algorithm::new(info, |info, settings| {
            Box::new(Actors::<P, S>::new(info, settings))
        })
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Actor<P: Protocol, S> {
    Node {
        id: Id,
        volatile: P,
        durable: P::Durable,
    },
    Service(Id, S),
    Store(Store),
}

#[derive(Clone)]
struct Actors<P: Protocol, S> {
    options: P::Options,
    fencing: bool,
    actors: Vec<Actor<P, S>>,
    packets: Packets<P::Message>,
}

impl<P: Protocol, S: Service<P>> Actors<P, S> {
    fn new(info: &Info, settings: &Settings) -> Self {
        let write_kind = info.all_kinds().position(|kind| kind == store::KIND);
        Actors {
            options: P::options(settings),
            fencing: settings.flag(&OptionSpec::FENCING),
            actors: Vec::new(),
            packets: Packets {
                alive: Slab::new(),
                write_kind: write_kind.unwrap_or_default() as u8,
            },
        }
    }

    fn packet(&self, payload: Payload) -> &Packet<P::Message> {
        &self.packets.alive[payload.index()]
    }

    /// The address and the two halves of the state of an actor that is a node.
    #[inline(always)]
    fn node(&self, actor: usize) -> Option<(Id, &P, &P::Durable)> {
        match &self.actors[actor] {
            Actor::Node {
                id,
                volatile,
                durable,
            } => Some((*id, volatile, durable)),
            _ => None,
        }
    }

    /// The lab's bulk runs are worth a second copy of this, in which no caption is wanted.
    #[cfg_attr(feature = "lab", inline(always))]
    fn step(
        &mut self,
        actor: usize,
        input: Input,
        turn: &mut Turn,
        asides: Option<&mut Vec<Fired>>,
    ) -> Option<Fired> {
        let actor = &mut self.actors[actor];
        let input = match input {
            Input::Receive { from, message } => match self.packets.alive.remove(message.index()) {
                Packet::Protocol(message) => Input::Receive { from, message },
                Packet::Write(write) => {
                    let Actor::Store(store) = actor else {
                        unreachable!("writes go to the store");
                    };
                    return Some(store.receive(from, write, self.fencing, turn.effects));
                }
            },
            Input::Boot { leader } => Input::Boot { leader },
            Input::Start => Input::Start,
            Input::Expire(slot) => Input::Expire(slot),
            Input::Crash => Input::Crash,
            Input::Restart => Input::Restart,
            Input::Write(value) => Input::Write(value),
            Input::Transfer(heir) => Input::Transfer(heir),
            Input::Wipe => Input::Wipe,
            Input::Retune => Input::Retune,
        };
        let context = |me, durable| Context {
            me,
            options: &self.options,
            durable,
            world: turn.world,
            draw: turn.draw,
            packets: &mut self.packets,
            effects: turn.effects,
            asides,
        };
        match actor {
            Actor::Node {
                id,
                volatile,
                durable,
            } => {
                let cx = &mut context(*id, durable);
                let fired = handle(volatile, cx, input);
                if cfg!(debug_assertions) {
                    volatile.assert_invariants(cx);
                }
                fired
            }
            Actor::Service(id, service) => {
                service.serve(&mut context(*id, &mut P::Durable::default()), input)
            }
            Actor::Store(_) => None,
        }
    }

    /// The same step, and then its captions.
    #[cold]
    fn narrated_step(&mut self, actor: usize, input: Input, mut turn: Turn) -> Option<Fired> {
        let node = match self.actors[actor] {
            Actor::Node { id, .. } | Actor::Service(id, _) => id,
            Actor::Store(_) => Id::STORE,
        };
        let rank = turn.world.rank();
        let arrived = match input {
            Input::Receive { from, message } => Some((from, self.describe(message).label)),
            _ => None,
        };
        let mut asides = Vec::new();
        let fired = self.step(actor, input, &mut turn, Some(&mut asides));
        let remark = |fired: &Fired| {
            let glossary = |(_, _, durable)| P::glossary(fired, durable, &self.options);
            let glossary = self.node(actor).map(glossary).unwrap_or_default();
            fired.remark(Bid { rank, node }, arrived.clone(), glossary)
        };
        if let Some(remarks) = turn.remarks {
            remarks.extend(fired.iter().chain(&asides).map(remark));
        }
        fired
    }
}

#[inline(always)]
fn handle<P: Protocol>(
    node: &mut P,
    cx: &mut Context<P>,
    input: Input<P::Message>,
) -> Option<Fired> {
    match input {
        Input::Start => return Some(node.start(cx)),
        Input::Receive { from, message } => return Some(node.receive(cx, from, message)),
        Input::Expire(slot) => return Some(node.expire(cx, P::TIMERS[usize::from(slot)])),
        Input::Restart => return Some(node.restart(cx)),
        Input::Write(value) => return Some(node.write(cx, value)),
        Input::Transfer(heir) => return node.transfer(cx, heir),
        Input::Wipe => {
            *cx.durable = P::Durable::default();
            cx.observe(Observation::Wiped);
        }
        Input::Boot { leader } => node.boot(cx, leader),
        Input::Crash => *node = P::default(),
        Input::Retune => node.retune(cx),
    }
    None
}

impl<P: Protocol, S: Service<P>> Cluster for Actors<P, S> {
    fn add(&mut self, id: Id) {
        self.actors.push(match id {
            Id::STORE => Actor::Store(Store::default()),
            id if S::ADDRESS == Some(id) => Actor::Service(id, S::default()),
            id => Actor::Node {
                id,
                volatile: P::default(),
                durable: P::Durable::default(),
            },
        });
    }

    fn apply(&mut self, actor: usize, input: Input, mut turn: Turn) -> Result<Tone, Failure> {
        let fired = match turn.remarks {
            Some(_) => self.narrated_step(actor, input, turn),
            None => self.step(actor, input, &mut turn, None),
        };
        Ok(fired.map_or(Tone::Quiet, |fired| fired.rule.tone))
    }

    fn configure(&mut self, settings: &Settings) {
        self.options = P::options(settings);
        self.fencing = settings.flag(&OptionSpec::FENCING);
    }

    fn timeout(&self, members: usize, longest_delay: Millis) -> Millis {
        P::timeout(&self.options, members, longest_delay)
    }

    fn belief(&self, actor: usize) -> Belief {
        let belief = |(id, node, durable)| P::belief(node, id, durable);
        self.node(actor).map(belief).unwrap_or_default()
    }

    fn round(&self, actor: usize) -> u32 {
        self.node(actor).map_or(0, |(_, node, _)| node.round())
    }

    fn portrait(&self, actor: usize) -> Portrait {
        match &self.actors[actor] {
            Actor::Node {
                id,
                volatile,
                durable,
            } => volatile.portrait(*id, durable),
            Actor::Service(_, service) => service.portrait(),
            Actor::Store(store) => store.portrait(),
        }
    }

    fn figure(&self, actor: usize, crashed: bool) -> Figure {
        match &self.actors[actor] {
            Actor::Node {
                volatile, durable, ..
            } => volatile.figure(durable, &self.options, crashed),
            Actor::Service(_, service) => service.figure(),
            Actor::Store(_) => Figure::default(),
        }
    }

    fn state(&self, actor: usize) -> NodeState {
        let state = |(id, node, durable)| P::state(node, id, durable);
        self.node(actor).map(state).unwrap_or_default()
    }

    fn quorum<'a>(&'a self, actor: usize, world: &'a dyn Surroundings) -> Option<Quorum<'a>> {
        let (_, _, durable) = self.node(actor)?;
        P::quorum(durable, &self.options, world)
    }

    fn assume(&mut self, actor: usize, start: &Start) -> Result<Vec<Observation>, Flaw> {
        match &mut self.actors[actor] {
            Actor::Node {
                id,
                volatile,
                durable,
            } => volatile.assume(durable, *id, &self.options, start),
            _ => Ok(Vec::new()),
        }
    }

    fn would_vote(&self, voter: usize, candidate: usize) -> Option<bool> {
        P::would_vote(self.node(voter)?.2, self.node(candidate)?.2, &self.options)
    }

    fn dismisses(&self) -> bool {
        P::dismisses(&self.options)
    }

    fn is_backed(&self, leader: Id) -> bool {
        self.actors.iter().all(|actor| match actor {
            Actor::Service(_, service) => service.backs(leader),
            _ => true,
        })
    }

    fn describe(&self, payload: Payload) -> MessageText {
        match self.packet(payload) {
            Packet::Protocol(message) => MessageText {
                label: message.label(),
                short: Text::verbatim(message.short_label()),
                details: message.details(),
                routine: message.is_routine(),
            },
            Packet::Write(write) => write.describe(),
        }
    }

    fn gist(&self, payload: Payload) -> Gist {
        match self.packet(payload) {
            Packet::Protocol(message) => message.gist(),
            Packet::Write(_) => Gist::new("WRITE", None),
        }
    }

    fn copy(&mut self, payload: Payload) -> Payload {
        let packet = self.packet(payload).clone();
        Payload::new(self.packets.alive.insert(packet))
    }

    fn discard(&mut self, payload: Payload) {
        self.packets.alive.remove(payload.index());
    }

    fn sign_actor(&self, actor: usize, signature: &mut Signature) {
        self.actors[actor].hash(signature);
    }

    fn sign_message(&self, payload: Payload, signature: &mut Signature) {
        self.packet(payload).hash(signature);
    }

    fn fork(&mut self, actor: usize) -> usize {
        self.actors.push(self.actors[actor].clone());
        self.actors.len() - 1
    }

    fn unfork(&mut self) {
        self.actors.pop();
    }

    fn is_moot(&self, actor: usize, from: Id, payload: Payload) -> bool {
        match (self.node(actor), self.packet(payload)) {
            (Some((_, node, durable)), Packet::Protocol(message)) => {
                node.is_moot(durable, &self.options, from, message)
            }
            _ => false,
        }
    }

    fn boxed_clone(&self) -> Box<dyn Cluster> {
        Box::new(self.clone())
    }
}
