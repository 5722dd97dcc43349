//! Bully: ask every higher node whether it is alive, and take over if none answers in time.
//!
//! Silence is the only evidence, so Bully is right only while no message outlasts the longest
//! delay that the nodes expect.

#[cfg(test)]
mod tests;

use super::recovery::{
    self, HEAR_HEARTBEAT, HEARTBEAT_TIMER, HEARTBEATS, MISS_HEARTBEAT, MISS_RESULT, REFUSE,
    REFUSE_LOWER, WATCHDOG, WATCHDOG_TIMER,
};
use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Context, Field, Fired, Id, Info, Message, Millis, NodeSummary, OptionSpec, OptionValue,
    Protocol, Rule, Settings, Timer, Topology, fire, rules,
};
use crate::words::{Text, say};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Bully {
    #[default]
    Idle,
    AwaitingOk,
    AwaitingCoordinator,
    /// The leader follows itself.
    Following(Id),
}

/// Each names its sender.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Call {
    Election(Id),
    Ok(Id),
    Coordinator(Id),
    Heartbeat(Id),
}

#[derive(Clone)]
pub(super) struct Options {
    recovery: recovery::Options,
    win_at_once: bool,
    skip_suspect: bool,
}

const WIN_AT_ONCE: OptionSpec = OptionSpec {
    name: "win_at_once",
    words: "bully-option-win-at-once",
    default: OptionValue::Flag(false),
};

const SKIP_SUSPECT: OptionSpec = OptionSpec {
    name: "skip_suspect",
    words: "bully-option-skip-suspect",
    default: OptionValue::Flag(false),
};

const ANSWER_TIMER: Timer = Timer {
    slot: 2,
    name: "answer",
    words: "timer-answer",
    routine: false,
};

/// The textbook's T is just longer than the slowest round trip.
fn answer_time(longest_delay: Millis) -> Millis {
    2 * longest_delay + 1
}

fn watchdog_time(longest_delay: Millis) -> Millis {
    3 * answer_time(longest_delay)
}

impl Protocol for Bully {
    const TIMERS: &'static [Timer] = &[WATCHDOG_TIMER, HEARTBEAT_TIMER, ANSWER_TIMER];

    type Durable = ();
    type Message = Call;
    type Options = Options;

    fn info() -> Info {
        Info {
            // One election can put n²/2 messages in flight at once.
            max_nodes: 500,
            kinds: Info::names(&["election", "ok", "coordinator"]),
            options: vec![
                HEARTBEATS,
                WATCHDOG,
                REFUSE_LOWER,
                WIN_AT_ONCE,
                SKIP_SUSPECT,
            ],
            detection: Some(HEARTBEATS.name),
            rules: Rule::listing(&[
                &[&ASK, &ASK_NOBODY, &WIN_UNOPPOSED, &SKIP, &BUSY],
                &[&TAKE_OVER, &ANSWER, &YIELD, &SPARE_OK, &WIN, &RECORD],
                &[
                    &REFUSE,
                    &MISS_RESULT,
                    &BEAT,
                    &HEAR_HEARTBEAT,
                    &MISS_HEARTBEAT,
                ],
            ]),
            properties: sole_leader_properties(),
            ..Info::new("bully", say!(bully_title), Topology::Complete)
        }
    }

    // ANCHOR: rules
    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        if self.is_electing() {
            return fire!(BUSY);
        }
        let suspect = self.leader().filter(|_| cx.options.skip_suspect);
        self.ask_higher_nodes(cx, suspect)
    }

    fn receive(&mut self, cx: &mut Context<Self>, from: Id, call: Call) -> Fired {
        match call {
            Call::Election(_) => {
                debug_assert!(from < cx.me, "only higher nodes are asked");
                cx.send(from, Call::Ok(cx.me));
                if self.is_electing() {
                    return fire!(ANSWER, rival = from);
                }
                cx.then(|cx| self.ask_higher_nodes(cx, None));
                fire!(TAKE_OVER, rival = from)
            }
            Call::Ok(_) if *self == Bully::AwaitingOk => {
                debug_assert!(from > cx.me, "it yields only to a higher node");
                self.enter(cx, Bully::AwaitingCoordinator);
                fire!(YIELD)
            }
            Call::Ok(_) => fire!(SPARE_OK),
            _ if from < cx.me && cx.options.recovery.refuse_lower => fire!(REFUSE, leader = from),
            Call::Coordinator(leader) => {
                self.enter(cx, Bully::Following(leader));
                fire!(RECORD, leader)
            }
            Call::Heartbeat(leader) => {
                self.enter(cx, Bully::Following(leader));
                fire!(HEAR_HEARTBEAT, leader)
            }
        }
    }

    fn expire(&mut self, cx: &mut Context<Self>, timer: Timer) -> Fired {
        match timer {
            ANSWER_TIMER => fire!(WIN, told = self.win(cx)),
            HEARTBEAT_TIMER => self.beat(cx),
            _ => self.start_again(cx),
        }
    }
    // ANCHOR_END: rules

    fn options(settings: &Settings) -> Options {
        Options {
            recovery: recovery::Options::read(settings),
            win_at_once: settings.flag(&WIN_AT_ONCE),
            skip_suspect: settings.flag(&SKIP_SUSPECT),
        }
    }

    fn timeout(_: &Options, _members: usize, longest_delay: Millis) -> Millis {
        watchdog_time(longest_delay) + longest_delay
    }

    fn boot(&mut self, cx: &mut Context<Self>, leader: Option<Id>) {
        self.enter(cx, leader.map_or(Bully::Idle, Bully::Following));
    }

    fn retune(&mut self, cx: &mut Context<Self>) {
        if *self != Bully::AwaitingOk {
            self.enter(cx, *self);
        }
    }

    fn belief(&self, _me: Id, _: &()) -> Belief {
        Belief {
            leader: self.leader(),
            electing: self.is_electing(),
            ..Belief::default()
        }
    }

    fn summary(&self, me: Id, _: &()) -> NodeSummary {
        let (role, awaited) = match *self {
            Bully::Idle => (say!(role_idle), None),
            Bully::AwaitingOk => (say!(role_candidate), Some("ok")),
            Bully::AwaitingCoordinator => (say!(role_outranked), Some("coordinator")),
            Bully::Following(leader) if leader == me => (say!(role_leader), None),
            Bully::Following(_) => (say!(role_follower), None),
        };
        let words = awaited.map_or(say!(value_nothing), |kind| {
            Text::verbatim(kind.to_uppercase())
        });
        NodeSummary {
            role,
            badge: Text::default(),
            fields: vec![Field::worded(say!(field_waiting_for), words, awaited)],
        }
    }
}

impl Bully {
    fn ask_higher_nodes(&mut self, cx: &mut Context<Self>, suspect: Option<Id>) -> Fired {
        let me = cx.me;
        if let Some(suspect) = suspect.filter(|&suspect| suspect > me) {
            cx.also(fire!(SKIP, suspect));
        }
        let asked = send_to(cx, |id| id > me && Some(id) != suspect, Call::Election(me));
        if asked == 0 && cx.options.win_at_once {
            return fire!(WIN_UNOPPOSED, told = self.win(cx));
        }
        self.enter(cx, Bully::AwaitingOk);
        let wait = answer_time(cx.world.longest_delay());
        match asked {
            0 => fire!(ASK_NOBODY, wait),
            _ => fire!(ASK, asked, wait),
        }
    }

    /// The node takes the lead, and returns how many nodes it told.
    fn win(&mut self, cx: &mut Context<Self>) -> u32 {
        let me = cx.me;
        self.enter(cx, Bully::Following(me));
        send_to(cx, |id| id < me, Call::Coordinator(me))
    }

    /// Heartbeats go to higher nodes too: the leader cannot know that they are still down.
    fn beat(&mut self, cx: &mut Context<Self>) -> Fired {
        let me = cx.me;
        self.enter(cx, Bully::Following(me));
        send_to(cx, |id| id != me, Call::Heartbeat(me));
        fire!(BEAT)
    }

    fn start_again(&mut self, cx: &mut Context<Self>) -> Fired {
        let timed_out = recovery::timed_out(self.leader());
        if self.is_electing() {
            *self = Bully::Idle;
        }
        cx.then(|cx| self.start(cx));
        timed_out
    }

    /// Each state runs at most one timer, which starts afresh on entry.
    fn enter(&mut self, cx: &mut Context<Self>, state: Bully) {
        *self = state;
        let on = &cx.options.recovery;
        let delay = cx.world.longest_delay();
        let watchdog = (WATCHDOG_TIMER, watchdog_time(delay));
        let running = match state {
            Bully::AwaitingOk => Some((ANSWER_TIMER, answer_time(delay))),
            Bully::AwaitingCoordinator => on.watchdog.then_some(watchdog),
            Bully::Following(leader) if leader == cx.me => {
                on.heartbeats.then_some((HEARTBEAT_TIMER, 2 * delay))
            }
            Bully::Following(_) | Bully::Idle => (on.heartbeats && on.watchdog).then_some(watchdog),
        };
        for &timer in Self::TIMERS {
            match running {
                Some((running, duration)) if running == timer => cx.set_timer(timer, duration),
                _ => cx.cancel_timer(timer),
            }
        }
    }

    fn leader(self) -> Option<Id> {
        match self {
            Bully::Following(leader) => Some(leader),
            _ => None,
        }
    }

    fn is_electing(self) -> bool {
        matches!(self, Bully::AwaitingOk | Bully::AwaitingCoordinator)
    }
}

/// The call goes to every chosen member, dead or alive. The result is how many there were.
fn send_to(cx: &mut Context<Bully>, chosen: impl Fn(Id) -> bool, call: Call) -> u32 {
    let mut sent = 0;
    for &id in cx.world.members().iter().filter(|&&id| chosen(id)) {
        cx.send(id, call);
        sent += 1;
    }
    sent
}

impl Message for Call {
    fn kind(&self) -> u8 {
        match self {
            Call::Election(_) => 0,
            Call::Ok(_) => 1,
            Call::Coordinator(_) | Call::Heartbeat(_) => 2,
        }
    }

    fn is_heartbeat(&self) -> bool {
        matches!(self, Call::Heartbeat(_))
    }

    fn label(&self) -> Text {
        Text::verbatim(match self {
            Call::Election(Id(id)) => format!("ELECTION({id})"),
            Call::Ok(_) => "OK".into(),
            Call::Coordinator(Id(id)) | Call::Heartbeat(Id(id)) => format!("COORDINATOR({id})"),
        })
    }

    fn short_label(&self) -> String {
        match self {
            Call::Election(Id(id)) => format!("E{id}"),
            Call::Ok(_) => "OK".into(),
            Call::Coordinator(Id(id)) | Call::Heartbeat(Id(id)) => format!("C{id}"),
        }
    }

    fn details(&self) -> Vec<Field> {
        vec![match *self {
            Call::Election(id) => Field::new(say!(field_candidate), id),
            Call::Ok(id) => Field::new(say!(field_taking_over), id),
            Call::Coordinator(id) | Call::Heartbeat(id) => Field::new(say!(field_leader), id),
        }]
    }
}

rules! {
    ASK = "bully-ask"(asked, wait), Plain;
    ASK_NOBODY = "bully-ask-nobody"(wait), Plain;
    WIN_UNOPPOSED = "bully-win-unopposed"(told), Elected;
    SKIP = "bully-skip"(suspect), Plain;
    BUSY = "bully-busy"(), Plain;
    TAKE_OVER = "bully-take-over"(rival), Replace;
    ANSWER = "bully-answer"(rival), Plain;
    YIELD = "bully-yield"(), Plain;
    SPARE_OK = "bully-spare-ok"(), Discard;
    WIN = "bully-win"(told), Elected;
    RECORD = "bully-record"(leader), Plain;
    BEAT = "bully-beat"(), Quiet;
}
