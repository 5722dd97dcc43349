//! Leases: whoever holds the lock service's lease leads, until it fails to renew in time.
//!
//! The holder must give up before the service does. It cannot know how long a GRANT took to
//! arrive, so it times each lease from the moment it *asked*. While it renews, two clocks
//! therefore run: the old lease's, and that of the one it hopes for.

mod message;
mod rules;
mod service;
#[cfg(test)]
mod tests;

use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Context, Field, Fired, Handover, Id, Info, Millis, NodeSummary, OptionSpec,
    OptionValue, Protocol, Rule, Service, Settings, Sign, Store, Timer, Topology, Value, fire,
};
use crate::words::{Text, say};
use message::{Call, Serial};
pub(super) use service::Lock;

const DURATION: OptionSpec = OptionSpec {
    name: "duration",
    words: "lease-option-duration",
    default: OptionValue::Number(400),
};

const HEARTBEAT: OptionSpec = OptionSpec {
    name: "heartbeat",
    words: "lease-option-heartbeat",
    default: OptionValue::Number(100),
};

/// A node's two clocks take turns. The service needs only the first.
const CLOCKS: [Timer; 2] = [
    Timer {
        slot: 0,
        name: "lease",
        words: "timer-lease",
        routine: false,
    },
    Timer {
        slot: 1,
        name: "second-lease",
        words: "timer-lease",
        routine: false,
    },
];

const HEARTBEAT_TIMER: Timer = Timer {
    slot: 2,
    name: "heartbeat",
    words: "timer-heartbeat",
    routine: true,
};

#[derive(Clone)]
pub(super) struct Options {
    duration: Millis,
    heartbeat: Millis,
}

impl Options {
    /// A node counts a tenth less than the service, as real ones do in case its clock runs slow.
    fn own_duration(&self) -> Millis {
        self.duration - self.duration.div_ceil(10)
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Durable {
    /// This outlasts a crash, so that a GRANT from before it is never taken for a new one.
    serial: Serial,
    /// It last gave this token back. The RELEASE may yet arrive, so it never holds that token
    /// again.
    released: u32,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Lease {
    holder: Option<Id>,
    /// It has heard of no higher token. The first is 1.
    token: u32,
    /// Its latest request is unanswered, and the spare clock is timing it.
    asking: bool,
    /// This one of [`CLOCKS`] is timing the lease that it holds.
    clock: usize,
    /// Its clocks were set for a lease of this length.
    duration: Millis,
}

impl Lease {
    fn holds(&self, me: Id) -> bool {
        self.holder == Some(me)
    }

    fn knows(&self, holder: Option<Id>, token: u32) -> bool {
        holder.is_some() && (holder, token) == (self.holder, self.token)
    }

    fn spare_clock(&self) -> Timer {
        CLOCKS[1 - self.clock]
    }

    // ANCHOR: rules
    /// The node asks for the lease, or to keep it. Asking again leaves the clock running, because
    /// the answer may be to the first copy.
    fn ask(&mut self, cx: &mut Context<Self>) -> Fired {
        if !self.asking {
            self.asking = true;
            self.duration = cx.options.duration;
            cx.durable.serial.advance();
            cx.set_timer(self.spare_clock(), cx.options.own_duration());
        }
        let serial = cx.durable.serial;
        let token = self.token;
        if self.holds(cx.me) {
            cx.send(Id::LOCK, Call::Renew { serial, token });
            fire!(rules::RENEW, token)
        } else {
            cx.send(Id::LOCK, Call::Acquire { serial });
            fire!(rules::ACQUIRE)
        }
    }

    fn take_lease(&mut self, cx: &mut Context<Self>, serial: Serial, token: u32) -> Fired {
        let is_stale = token < self.token || token <= cx.durable.released;
        if !self.asking || serial != cx.durable.serial || is_stale {
            return fire!(rules::LATE_GRANT);
        }
        let renewed = self.holds(cx.me) && token == self.token;
        cx.cancel_timer(CLOCKS[self.clock]);
        self.clock = 1 - self.clock;
        self.asking = false;
        self.holder = Some(cx.me);
        self.token = token;
        let duration = cx.options.own_duration();
        if renewed {
            fire!(rules::KEEP, token, duration)
        } else {
            fire!(rules::LEAD, token, duration)
        }
    }

    /// The service says who holds the lease, in answer to a poll or in refusing a request.
    fn hear(&mut self, cx: &mut Context<Self>, holder: Option<Id>, token: u32) -> Fired {
        if token < self.token {
            return fire!(rules::NO_NEWS);
        }
        self.token = token;
        if self.holds(cx.me) {
            cx.also(fire!(rules::DEPOSED));
            self.give_up(cx);
        }
        self.holder = holder.filter(|&holder| holder != cx.me);
        if holder == Some(cx.me) && token == cx.durable.released {
            self.release(cx);
            return fire!(rules::RELEASE_AGAIN, token);
        }
        if let Some(holder) = self.holder {
            self.give_up(cx);
            return fire!(rules::FOLLOW, holder, token);
        }
        cx.then(|cx| self.ask(cx));
        match holder {
            Some(_) => fire!(rules::RECLAIM),
            None => fire!(rules::VACANT),
        }
    }
    // ANCHOR_END: rules

    /// The node drops its own lease and any request for one.
    fn give_up(&mut self, cx: &mut Context<Self>) {
        self.holder = self.holder.filter(|&holder| holder != cx.me);
        self.asking = false;
        self.clock = 0;
        self.duration = 0;
        for clock in CLOCKS {
            cx.cancel_timer(clock);
        }
    }

    /// It stops leading first. Then it sits out a poll, so that another finds the lease free.
    fn release(&mut self, cx: &mut Context<Self>) {
        self.give_up(cx);
        cx.durable.released = self.token;
        cx.send(Id::LOCK, Call::Release { token: self.token });
        let pause = 2 * cx.options.heartbeat + 3 * cx.world.longest_delay();
        cx.set_timer(HEARTBEAT_TIMER, pause.min(cx.options.duration));
    }

    fn beat(&mut self, cx: &mut Context<Self>) -> Fired {
        cx.set_timer(HEARTBEAT_TIMER, cx.options.heartbeat);
        if self.holds(cx.me) {
            return self.ask(cx);
        }
        cx.send(Id::LOCK, Call::Poll);
        fire!(rules::POLL)
    }
}

impl Protocol for Lease {
    const TIMERS: &'static [Timer] = &[CLOCKS[0], CLOCKS[1], HEARTBEAT_TIMER];

    type Durable = Durable;
    type Message = Call;
    type Options = Options;

    fn info() -> Info {
        Info {
            kinds: Info::names(message::KINDS),
            options: vec![DURATION, HEARTBEAT, OptionSpec::FENCING],
            rules: Rule::listing(rules::ALL),
            signs: vec![
                Sign::Service.means(say!(sign_lock)),
                Sign::Badge.means(say!(sign_token)),
                Sign::Timer.means(say!(sign_lease_left)),
            ],
            properties: sole_leader_properties(),
            handover: Some(Handover::Release),
            name_epoch: |epoch| {
                say!(epoch_token {
                    token: epoch.number
                })
            },
            ..Info::new("lease", say!(lease_title), Topology::Hub)
        }
    }

    fn services() -> Vec<Box<dyn Service<Self>>> {
        vec![Box::new(Lock::default()), Box::new(Store::default())]
    }

    fn options(settings: &Settings) -> Options {
        Options {
            duration: settings.number(&DURATION),
            heartbeat: settings.number(&HEARTBEAT),
        }
    }

    /// The last renewal arrives, the lease runs out, and the next poll brings the news.
    fn timeout(options: &Options, _members: usize, longest_delay: Millis) -> Millis {
        options.duration + options.heartbeat + 3 * longest_delay
    }

    fn boot(&mut self, cx: &mut Context<Self>, leader: Option<Id>) {
        self.holder = leader;
        self.token = leader.is_some().into();
        cx.set_timer(HEARTBEAT_TIMER, cx.options.heartbeat);
        if self.holds(cx.me) {
            self.duration = cx.options.duration;
            cx.set_timer(CLOCKS[self.clock], cx.options.own_duration());
        }
    }

    /// A clock set for a longer lease than the service now grants would outlast it.
    fn retune(&mut self, cx: &mut Context<Self>) {
        if cx.options.duration < self.duration {
            self.give_up(cx);
        }
    }

    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        let asked = self.ask(cx);
        if self.holds(cx.me) {
            return fire!(rules::RENEW_NOW, token = self.token);
        }
        asked
    }

    fn restart(&mut self, cx: &mut Context<Self>) -> Fired {
        self.beat(cx);
        fire!(rules::RECOVER)
    }

    fn receive(&mut self, cx: &mut Context<Self>, _from: Id, call: Call) -> Fired {
        match call {
            Call::Grant { serial, token } | Call::Renewed { serial, token } => {
                self.take_lease(cx, serial, token)
            }
            Call::Status { holder, token } if self.knows(holder, token) => fire!(rules::NO_NEWS),
            Call::Status { holder, token } | Call::Deny { holder, token } => {
                self.hear(cx, holder, token)
            }
            Call::Acquire { .. } | Call::Renew { .. } | Call::Release { .. } | Call::Poll => {
                fire!(rules::NO_NEWS)
            }
        }
    }

    fn expire(&mut self, cx: &mut Context<Self>, timer: Timer) -> Fired {
        if timer == HEARTBEAT_TIMER {
            return self.beat(cx);
        }
        let held = self.holds(cx.me);
        self.give_up(cx);
        if held {
            fire!(rules::LAPSE, token = self.token)
        } else {
            fire!(rules::NO_ANSWER)
        }
    }

    fn write(&mut self, cx: &mut Context<Self>, _: Option<Value>) -> Fired {
        cx.write_to_store(Some(self.token))
    }

    fn transfer(&mut self, cx: &mut Context<Self>, _: Option<Id>) -> Option<Fired> {
        self.release(cx);
        Some(fire!(rules::RELEASE, token = self.token))
    }

    fn assert_invariants(&self, cx: &Context<Self>) {
        let holds = self.holds(cx.me);
        let is_released = self.token <= cx.durable.released;
        assert!(
            !(holds && is_released),
            "a released token is never held again"
        );
        let is_timing = self.duration > 0;
        assert_eq!(is_timing, holds || self.asking, "every lease is timed");
    }

    fn belief(&self, me: Id, _: &Durable) -> Belief {
        Belief {
            leader: self.holder,
            electing: self.asking && !self.holds(me),
            epoch: (self.token > 0).then_some(self.token.into()),
            ..Belief::default()
        }
    }

    fn summary(&self, me: Id, _: &Durable) -> NodeSummary {
        let (role, badge) = match (self.holds(me), self.asking) {
            (true, _) => (say!(role_holder), say!(epoch_token { token: self.token })),
            (false, true) => (say!(role_asking), Text::default()),
            (false, false) => (say!(role_waiting), Text::default()),
        };
        let fields = lease_fields(self.holder, self.token);
        NodeSummary {
            role,
            badge,
            fields,
        }
    }
}

fn lease_fields(holder: Option<Id>, token: u32) -> Vec<Field> {
    vec![
        Field::new(say!(field_lease_holder), holder),
        Field::new(say!(field_latest_token), (token > 0).then_some(token)),
    ]
}
