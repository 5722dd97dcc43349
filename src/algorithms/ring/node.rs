//! The verbs that a ring algorithm's rules are written in.

use super::{
    Coordinator, HEARTBEAT_TIMER, Ring, RingElection, RingMessage, Traffic, WATCHDOG_TIMER, rules,
};
use crate::protocol::{Bid, Context, Direction, Fired, Id, Message, Millis, Rank, fire};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Standing {
    pub leader: Option<Id>,
    pub participant: bool,
}

pub(in crate::algorithms) struct RingNode<'a, 'cx, E: RingElection> {
    standing: &'a mut Standing,
    cx: &'a mut Context<'cx, Ring<E>>,
    /// A step's caption explains at most one detour in each direction.
    explained: [bool; 2],
}

impl<'a, 'cx, E: RingElection> RingNode<'a, 'cx, E> {
    pub(super) fn new(standing: &'a mut Standing, cx: &'a mut Context<'cx, Ring<E>>) -> Self {
        RingNode {
            standing,
            cx,
            explained: [false; 2],
        }
    }

    pub fn id(&self) -> Id {
        self.cx.me
    }

    pub fn bid(&self) -> Bid {
        self.cx.bid()
    }

    pub(super) fn leader(&self) -> Option<Id> {
        self.standing.leader
    }

    pub fn is_participant(&self) -> bool {
        self.standing.participant
    }

    /// The node joins the election. The old leader is forgotten, even by that leader.
    #[inline]
    pub fn participate(&mut self) {
        self.follow(None);
        if !self.standing.participant {
            self.standing.participant = true;
            // Only joining resets it, because a bid that circles for ever must not keep it quiet.
            self.reset_watchdog();
        }
    }

    #[inline]
    pub fn send(&mut self, message: E::Message) {
        self.send_towards(Direction::Clockwise, message);
    }

    #[inline]
    pub fn send_towards(&mut self, direction: Direction, message: E::Message) {
        self.hop(direction, message.owner(), Traffic::Election(message));
    }

    /// It adds a sentence to this step's caption.
    pub fn also(&mut self, fired: Fired) {
        self.cx.also(fired);
    }

    /// The node starts the lap that tells everyone the result. The announcer takes part until it
    /// ends.
    pub fn announce(&mut self, leader: Id) {
        self.standing.participant = true;
        self.follow(Some(leader));
        self.reset_watchdog();
        // An algorithm that announces another node takes no `ids`.
        let own = (leader == self.id()).then(|| self.bid().rank);
        self.pass_on(Coordinator {
            leader,
            rank: own.unwrap_or(Rank(leader.0)),
            announcer: self.id(),
            heartbeat: false,
        });
    }

    pub(super) fn beat(&mut self) {
        self.pass_on(Coordinator {
            leader: self.id(),
            rank: self.bid().rank,
            announcer: self.id(),
            heartbeat: true,
        });
        self.reset_heartbeat();
    }

    pub(super) fn pass_on(&mut self, news: Coordinator) {
        let message = Traffic::Coordinator(news);
        self.hop(Direction::Clockwise, news.announcer, message);
    }

    /// The node accepts a result and leaves the election.
    pub(super) fn conclude(&mut self, leader: Id) {
        self.standing.participant = false;
        self.follow(Some(leader));
        self.reset_watchdog();
    }

    #[inline(always)]
    fn follow(&mut self, leader: Option<Id>) {
        let led = self.leads();
        self.standing.leader = leader;
        if self.leads() != led {
            self.reset_heartbeat();
        }
    }

    #[inline(always)]
    fn leads(&self) -> bool {
        self.standing.leader == Some(self.id())
    }

    #[inline]
    fn hop(&mut self, direction: Direction, owner: Id, message: Traffic<E>) {
        let options = self.cx.options;
        let hop = self.cx.world.successor(direction, options.successors);
        let Some(next) = hop.next else {
            return self.explain(direction, fire!(rules::DEAD_END));
        };
        if let Some(&skipped) = hop.skipped.first() {
            if options.drop_orphans && hop.skipped.contains(&owner) {
                return self.cx.also(fire!(rules::DROP_ORPHAN, owner));
            }
            if !message.is_heartbeat() {
                self.explain(direction, fire!(rules::SKIP, skipped, next));
            }
        }
        self.cx.send(next, message);
    }

    fn explain(&mut self, direction: Direction, detour: Fired) {
        if !std::mem::replace(&mut self.explained[direction as usize], true) {
            self.also(detour);
        }
    }

    fn lap(&self) -> Millis {
        self.cx.world.members().len() as u64 * self.cx.world.longest_delay()
    }

    pub fn reset_watchdog(&mut self) {
        let options = &self.cx.options.recovery;
        let waiting = self.standing.participant || (options.heartbeats && !self.leads());
        if options.watchdog && waiting {
            self.cx.set_timer(WATCHDOG_TIMER, E::LAPS * self.lap() + 1);
        } else {
            self.cx.cancel_timer(WATCHDOG_TIMER);
        }
    }

    pub(super) fn reset_heartbeat(&mut self) {
        if self.cx.options.recovery.heartbeats && self.leads() {
            self.cx.set_timer(HEARTBEAT_TIMER, self.lap());
        } else {
            self.cx.cancel_timer(HEARTBEAT_TIMER);
        }
    }
}
