//! ZooKeeper's recipe: candidates queue up in the service, and the head of the queue leads.
//!
//! A place in the queue is an ephemeral, sequential znode: it has the next number, and goes when
//! its owner's session expires. Each client watches the place before its own.

mod message;
mod rules;
mod service;
#[cfg(test)]
mod tests;

use super::recovery::HEARTBEAT_TIMER;
use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Context, Edge, Field, Figure, Fired, Id, Info, Millis, NodeSummary, OptionSpec,
    OptionValue, Protocol, Rule, Service, Settings, Sign, Store, Timer, Topology, Value, fire,
};
use crate::words::say;
use message::{Call, Place, Stage};
pub(super) use service::Queue;

const SESSION: OptionSpec = OptionSpec {
    name: "session",
    words: "zookeeper-option-session",
    default: OptionValue::Number(400),
};

const HEARTBEAT: OptionSpec = OptionSpec {
    name: "heartbeat",
    words: "zookeeper-option-heartbeat",
    default: OptionValue::Number(100),
};

pub(super) const HERD: OptionSpec = OptionSpec {
    name: "herd",
    words: "zookeeper-option-herd",
    default: OptionValue::Flag(false),
};

/// A client pings by it, and the service looks for silent sessions.
const TICK: Timer = Timer {
    slot: 0,
    ..HEARTBEAT_TIMER
};

#[derive(Clone)]
pub(super) struct Options {
    session: Millis,
    heartbeat: Millis,
    herd: bool,
}

impl Options {
    /// A client watches the place just ahead, and a herd watches the head.
    fn to_watch(&self, ahead: &[Place]) -> Option<Place> {
        if self.herd {
            ahead.first()
        } else {
            ahead.last()
        }
        .copied()
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Client {
    stage: Stage,
    /// It learns the number of its place when that is created.
    number: Option<u32>,
    leader: Option<Id>,
}

impl Protocol for Client {
    const TIMERS: &'static [Timer] = &[TICK];

    /// A client numbers its sessions, so that one from before a crash is never taken for the
    /// present one.
    type Durable = u32;
    type Message = Call;
    type Options = Options;

    fn info() -> Info {
        Info {
            // Each of n clients is sent a list of n places.
            max_nodes: 500,
            kinds: Info::names(message::KINDS),
            options: vec![HERD, SESSION, HEARTBEAT, OptionSpec::FENCING],
            rules: Rule::listing(rules::ALL),
            signs: vec![
                Sign::Service.means(say!(zookeeper_sign_service)),
                Sign::Queue.means(say!(zookeeper_sign_queue)),
                Sign::Badge.means(say!(zookeeper_sign_number)),
                Sign::Edge.means(say!(zookeeper_sign_watch)),
            ],
            properties: sole_leader_properties(),
            name_epoch: |epoch| {
                say!(zookeeper_place {
                    number: epoch.number
                })
            },
            ..Info::new("zookeeper", say!(zookeeper_title), Topology::Hub)
        }
    }

    // ANCHOR: rules
    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        if self.stage != Stage::Outside {
            return fire!(rules::BUSY);
        }
        self.join(cx);
        fire!(rules::JOIN)
    }

    fn receive(&mut self, cx: &mut Context<Self>, _from: Id, call: Call) -> Fired {
        match (call, self.stage) {
            (Call::Created { session, number }, Stage::Creating) if session == *cx.durable => {
                self.number = Some(number);
                self.enter(cx, Stage::Listing);
                fire!(rules::LIST, number)
            }
            (Call::Children(queue), Stage::Listing) => self.read(cx, &queue),
            (Call::Deleted(number), Stage::Watching(place)) if number == place.number => {
                self.leader = self.leader.filter(|&it| it != place.owner);
                self.enter(cx, Stage::Listing);
                fire!(rules::LIST_AGAIN)
            }
            (Call::Expired { session }, _) if session == *cx.durable => {
                self.join(cx);
                fire!(rules::REJOIN)
            }
            (Call::Pong { stage, head, watch }, now) if stage == now => self.hear(cx, head, watch),
            _ => fire!(rules::STALE),
        }
    }
    // ANCHOR_END: rules

    fn expire(&mut self, cx: &mut Context<Self>, _: Timer) -> Fired {
        if self.stage == Stage::Outside {
            return self.start(cx);
        }
        cx.set_timer(TICK, cx.options.heartbeat);
        let session = *cx.durable;
        let number = self.number;
        let stage = self.stage;
        cx.send(
            Id::LOCK,
            Call::Ping {
                session,
                number,
                stage,
            },
        );
        fire!(rules::PING)
    }

    fn write(&mut self, cx: &mut Context<Self>, _: Option<Value>) -> Fired {
        cx.write_to_store(self.number)
    }

    fn services() -> Vec<Box<dyn Service<Self>>> {
        vec![Box::new(Queue::default()), Box::new(Store::default())]
    }

    fn options(settings: &Settings) -> Options {
        Options {
            session: settings.number(&SESSION),
            heartbeat: settings.number(&HEARTBEAT),
            herd: settings.flag(&HERD),
        }
    }

    /// The last ping arrives, the session expires at a tick, and the next ping brings the news.
    fn timeout(options: &Options, _members: usize, longest_delay: Millis) -> Millis {
        options.session + 2 * options.heartbeat + 3 * longest_delay
    }

    fn boot(&mut self, cx: &mut Context<Self>, leader: Option<Id>) {
        cx.set_timer(TICK, cx.options.heartbeat);
        let queue = first_queue(cx, leader);
        if let Some(index) = queue.iter().position(|it| it.owner == cx.me) {
            let watched = cx.options.to_watch(&queue[..index]);
            self.stage = watched.map_or(Stage::Leading, Stage::Watching);
            self.number = Some(queue[index].number);
            self.leader = leader;
        }
    }

    fn assert_invariants(&self, cx: &Context<Self>) {
        let leads = self.leader == Some(cx.me);
        assert_eq!(leads, self.stage == Stage::Leading, "only the head leads");
        if let Some(place) = self.stage.watched() {
            assert!(Some(place.number) < self.number, "it watches a place ahead");
        }
    }

    fn belief(&self, _me: Id, _: &u32) -> Belief {
        let token = self.number.filter(|_| self.stage == Stage::Leading);
        Belief {
            leader: self.leader,
            electing: matches!(self.stage, Stage::Creating | Stage::Listing),
            epoch: token.map(u32::into),
            ..Belief::default()
        }
    }

    fn summary(&self, _me: Id, _: &u32) -> NodeSummary {
        let badge = self.number.map(|number| say!(zookeeper_place { number }));
        NodeSummary {
            role: match self.stage {
                Stage::Outside => say!(role_idle),
                Stage::Creating | Stage::Listing => say!(role_asking),
                Stage::Watching(_) => say!(role_waiting),
                Stage::Leading => say!(role_leader),
            },
            badge: badge.unwrap_or_default(),
            fields: vec![
                Field::new(say!(field_number), self.number),
                Field::new(
                    say!(field_watching),
                    self.stage.watched().map(|it| it.owner),
                ),
            ],
        }
    }

    fn figure(&self, _: &u32, _: &Options, _crashed: bool) -> Figure {
        let edge = |place: Place| Edge {
            to: place.owner,
            shade: place.number,
        };
        Figure {
            edges: Vec::from_iter(self.stage.watched().map(edge)),
            ..Figure::default()
        }
    }
}

impl Client {
    /// The node opens a new session, and asks for a place at the back.
    fn join(&mut self, cx: &mut Context<Self>) {
        *self = Client::default();
        *cx.durable += 1;
        cx.set_timer(TICK, cx.options.heartbeat);
        self.enter(cx, Stage::Creating);
    }

    /// The node changes stage, and sends the request that the stage begins with.
    fn enter(&mut self, cx: &mut Context<Self>, stage: Stage) {
        self.stage = stage;
        let session = *cx.durable;
        match stage {
            Stage::Creating => cx.send(Id::LOCK, Call::Create { session }),
            Stage::Listing => cx.send(Id::LOCK, Call::List),
            Stage::Watching(Place { number, .. }) => {
                cx.send(Id::LOCK, Call::Watch { session, number })
            }
            Stage::Outside | Stage::Leading => {}
        }
    }

    fn read(&mut self, cx: &mut Context<Self>, queue: &[Place]) -> Fired {
        let Some(index) = queue.iter().position(|it| Some(it.number) == self.number) else {
            return fire!(rules::STALE);
        };
        let Some(place) = cx.options.to_watch(&queue[..index]) else {
            self.stage = Stage::Leading;
            self.leader = Some(cx.me);
            return fire!(rules::LEAD, number = queue[index].number);
        };
        self.follow(cx.me, queue[0].owner);
        self.enter(cx, Stage::Watching(place));
        let Place { number, owner } = place;
        if cx.options.herd {
            fire!(rules::WATCH_HEAD, number, owner)
        } else {
            fire!(rules::WATCH, number, owner)
        }
    }

    /// The answer to a ping has overtaken nothing, so a request that is still open was lost.
    fn hear(&mut self, cx: &mut Context<Self>, head: Id, watch: Option<u32>) -> Fired {
        match self.stage {
            Stage::Leading => fire!(rules::HEAR, head),
            Stage::Watching(place) if watch == Some(place.number) => {
                self.follow(cx.me, head);
                fire!(rules::HEAR, head)
            }
            stage => {
                self.enter(cx, stage);
                fire!(rules::RETRY)
            }
        }
    }

    /// The head may be its own place from before a crash, which makes nobody leader.
    fn follow(&mut self, me: Id, head: Id) {
        self.leader = (head != me).then_some(head);
    }
}

/// At time 0 the leader heads the queue, and the others follow. With no leader, the queue is empty.
fn first_queue(cx: &Context<Client>, leader: Option<Id>) -> Vec<Place> {
    let others = cx.world.members().iter().copied();
    let others = others.filter(|&it| leader.is_some_and(|leader| it != leader));
    let places = leader.into_iter().chain(others).zip(1..);
    places
        .map(|(owner, number)| Place { number, owner })
        .collect()
}
