//! ZooKeeper itself. It stands for a replicated system, so all that it knows survives a crash.

use super::message::{Call, Place};
use super::{Client, TICK, first_queue, rules};
use crate::protocol::{
    Cell, Context, Field, Figure, Fired, Id, Input, NodeSummary, Packet, Service, ServiceInfo,
    ServiceRole, fire,
};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Queue {
    /// They are in order of number.
    znodes: Vec<Znode>,
    last_number: u32,
}

/// A znode is a place, with the session that keeps it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Znode {
    place: Place,
    session: u32,
    /// This many ticks have passed since its last ping.
    silence: u64,
    /// Its owner watches the place with this number.
    watch: Option<u32>,
}

impl Service<Client> for Queue {
    fn info(&self) -> ServiceInfo {
        ServiceInfo {
            id: Id::LOCK,
            role: ServiceRole::Coordination,
        }
    }

    fn serve(&mut self, cx: &mut Context<Client>, input: Input<Packet<Call>>) -> Option<Fired> {
        match input {
            Input::Boot { leader } => {
                let queue = first_queue(cx, leader);
                for (index, place) in queue.iter().enumerate() {
                    let watched = cx.options.to_watch(&queue[..index]);
                    self.append(place.owner, 0, watched.map(|it| it.number));
                }
                cx.set_timer(TICK, cx.options.heartbeat);
                None
            }
            Input::Receive {
                from,
                message: Packet::Protocol(call),
            } => self.answer(cx, from, call),
            Input::Expire(_) => Some(self.tick(cx)),
            // It cannot tell how long it was down, so every session starts afresh.
            Input::Restart => {
                self.znodes.iter_mut().for_each(|it| it.silence = 0);
                cx.set_timer(TICK, cx.options.heartbeat);
                Some(fire!(rules::REOPEN))
            }
            _ => None,
        }
    }

    fn backs(&self, leader: Id) -> bool {
        self.head() == Some(leader)
    }

    fn summary(&self) -> NodeSummary {
        let next = self.last_number + 1;
        NodeSummary {
            role: say!(role_lock_service),
            badge: say!(zookeeper_next { number: next }),
            fields: vec![
                Field::new(say!(field_head_of_queue), self.head()),
                Field::new(say!(field_next_number), next),
            ],
        }
    }

    fn figure(&self) -> Figure {
        let cell = |(index, znode): (usize, &Znode)| Cell {
            label: Text::verbatim(format!("#{}", znode.place.number)),
            value: znode.place.owner.into(),
            shade: znode.place.number,
            settled: index == 0,
        };
        Figure {
            queue: self.znodes.iter().enumerate().map(cell).collect(),
            ..Figure::default()
        }
    }
}

impl Queue {
    fn answer(&mut self, cx: &mut Context<Client>, from: Id, call: Call) -> Option<Fired> {
        let (reply, fired) = match call {
            Call::Create { session } => {
                let known = self.find(from, session).map(|it| it.place.number);
                let number = known.unwrap_or_else(|| self.append(from, session, None));
                (
                    Call::Created { session, number },
                    fire!(rules::CREATE, number),
                )
            }
            Call::List => {
                let queue = self.znodes.iter().map(|it| it.place).collect();
                (Call::Children(queue), fire!(rules::TELL))
            }
            Call::Watch { number, .. } if !self.holds(number) => {
                (Call::Deleted(number), fire!(rules::ALREADY_GONE, number))
            }
            Call::Watch { session, number } => {
                if let Some(znode) = self.find(from, session) {
                    znode.watch = Some(number);
                }
                return Some(fire!(rules::SET_WATCH, number));
            }
            Call::Ping {
                session,
                number,
                stage,
            } => {
                let is_its_own = |it: &&mut Znode| number.is_none_or(|own| own == it.place.number);
                match (self.head(), self.find(from, session).filter(is_its_own)) {
                    (Some(head), Some(znode)) => {
                        znode.silence = 0;
                        let watch = znode.watch;
                        (Call::Pong { stage, head, watch }, fire!(rules::RENEW))
                    }
                    _ => (Call::Expired { session }, fire!(rules::TOO_LATE)),
                }
            }
            _ => return None,
        };
        cx.send(from, reply);
        Some(fired)
    }

    fn tick(&mut self, cx: &mut Context<Client>) -> Fired {
        let tick = cx.options.heartbeat;
        let session = cx.options.session;
        cx.set_timer(TICK, tick);
        self.znodes.iter_mut().for_each(|it| it.silence += 1);
        let expired = self.znodes.extract_if(.., |it| it.silence * tick > session);
        let gone: Vec<Place> = expired.map(|it| it.place).collect();
        let mut woken = 0_u32;
        for znode in &mut self.znodes {
            let is_gone = |watch: &mut u32| gone.iter().any(|it| it.number == *watch);
            if let Some(number) = znode.watch.take_if(is_gone) {
                cx.send(znode.place.owner, Call::Deleted(number));
                woken += 1;
            }
        }
        let Some(&Place { number, owner }) = gone.first() else {
            return fire!(rules::ALL_ALIVE);
        };
        let others = gone.len() as u32 - 1;
        fire!(rules::EXPIRE, owner, number, others, woken)
    }

    /// The result is the new place's number.
    fn append(&mut self, owner: Id, session: u32, watch: Option<u32>) -> u32 {
        self.last_number += 1;
        let number = self.last_number;
        debug_assert!(!self.holds(number), "no number is given twice");
        self.znodes.push(Znode {
            place: Place { number, owner },
            session,
            silence: 0,
            watch,
        });
        number
    }

    fn find(&mut self, owner: Id, session: u32) -> Option<&mut Znode> {
        let mut znodes = self.znodes.iter_mut();
        znodes.find(|it| (it.place.owner, it.session) == (owner, session))
    }

    fn holds(&self, number: u32) -> bool {
        self.znodes.iter().any(|it| it.place.number == number)
    }

    fn head(&self) -> Option<Id> {
        self.znodes.first().map(|it| it.place.owner)
    }
}
