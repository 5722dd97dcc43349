//! Omega: suspect whoever is silent for a whole timeout, and trust the highest of the rest.
//!
//! A slow node looks just like a dead one, so suspicions can be wrong and two nodes can lead. But
//! each mistake lengthens the timeout. The mistakes stop once it is longer than the heartbeats'
//! period plus the spread of the delays.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::recovery::HEARTBEAT_TIMER;
use crate::properties::eventual_leader_properties;
use crate::protocol::{
    Belief, Context, Field, Figure, Fired, Id, Info, Message, Millis, NodeSummary, OptionSpec,
    OptionValue, Protocol, Rule, Settings, Sign, Timer, Topology, fire, rules,
};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Omega {
    /// A heartbeat has come from each of these since the last check.
    heard: BTreeSet<Id>,
    suspects: BTreeSet<Id>,
    /// It waits this many milliseconds between checks.
    timeout: u32,
    trusted: Option<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Heartbeat;

#[derive(Clone)]
pub(super) struct Options {
    heartbeat: Millis,
    timeout: u32,
}

const HEARTBEAT: OptionSpec = OptionSpec {
    name: "heartbeat",
    words: "omega-option-heartbeat",
    default: OptionValue::Number(50),
};

const TIMEOUT: OptionSpec = OptionSpec {
    name: "timeout",
    words: "omega-option-timeout",
    default: OptionValue::Number(100),
};

const CHECK_TIMER: Timer = Timer {
    slot: 0,
    name: "check",
    words: "timer-check",
    routine: false,
};

/// A last heartbeat is on its way, counts at one check, and is missed at the next.
const TIMEOUTS_TO_NOTICE: u64 = 3;

impl Protocol for Omega {
    const TIMERS: &'static [Timer] = &[CHECK_TIMER, HEARTBEAT_TIMER];

    type Durable = ();
    type Message = Heartbeat;
    type Options = Options;

    fn info() -> Info {
        Info {
            // Each beat puts n² messages in flight.
            max_nodes: 200,
            kinds: Info::names(&["heartbeat"]),
            options: vec![HEARTBEAT, TIMEOUT],
            rules: Rule::listing(&[
                &[&BEAT, &HEAR, &SUSPECT, &ALL_WELL, &FORGIVE],
                &[&TRUST, &LEAD, &START, &LISTEN],
            ]),
            signs: vec![
                Sign::Suspect.means(say!(omega_sign_suspect)),
                Sign::Badge.means(say!(omega_sign_timeout)),
                Sign::Timer.means(say!(omega_sign_check)),
            ],
            properties: eventual_leader_properties(),
            timers_to_notice: TIMEOUTS_TO_NOTICE,
            ..Info::new("omega", say!(omega_title), Topology::Complete)
        }
    }

    // ANCHOR: rules
    fn receive(&mut self, cx: &mut Context<Self>, from: Id, _: Heartbeat) -> Fired {
        self.heard.insert(from);
        if !self.suspects.remove(&from) {
            return fire!(HEAR);
        }
        self.timeout = self.timeout.saturating_add(cx.options.timeout);
        cx.set_timer(CHECK_TIMER, self.timeout.into());
        if let Some(change) = self.choose(cx) {
            cx.also(change);
        }
        fire!(FORGIVE, timeout = self.timeout)
    }

    fn expire(&mut self, cx: &mut Context<Self>, timer: Timer) -> Fired {
        if timer == HEARTBEAT_TIMER {
            beat(cx);
            return fire!(BEAT);
        }
        cx.set_timer(CHECK_TIMER, self.timeout.into());
        let heard = std::mem::take(&mut self.heard);
        let silent = others(cx).filter(|it| !heard.contains(it)).collect();
        let before = std::mem::replace(&mut self.suspects, silent);
        let change = self.choose(cx);
        let is_new = |id: &&Id| !before.contains(*id);
        let new: Vec<Id> = self.suspects.iter().filter(is_new).copied().collect();
        let Some(&highest) = new.last() else {
            return change.unwrap_or(fire!(ALL_WELL));
        };
        if let Some(change) = change {
            cx.also(change);
        }
        let others = new.len() as u32 - 1;
        fire!(SUSPECT, suspect = highest, others, timeout = self.timeout)
    }
    // ANCHOR_END: rules

    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        beat(cx);
        if let Some(change) = self.choose(cx) {
            cx.also(change);
        }
        fire!(START)
    }

    fn restart(&mut self, cx: &mut Context<Self>) -> Fired {
        self.boot(cx, None);
        beat(cx);
        fire!(LISTEN, timeout = self.timeout)
    }

    fn options(settings: &Settings) -> Options {
        Options {
            heartbeat: settings.number(&HEARTBEAT),
            timeout: settings.number(&TIMEOUT) as u32,
        }
    }

    fn timeout(options: &Options, _members: usize, longest_delay: Millis) -> Millis {
        TIMEOUTS_TO_NOTICE * longest_delay.max(options.timeout.into()) + options.heartbeat
    }

    fn boot(&mut self, cx: &mut Context<Self>, leader: Option<Id>) {
        self.trusted = leader;
        self.timeout = cx.options.timeout;
        cx.set_timer(CHECK_TIMER, self.timeout.into());
        cx.set_timer(HEARTBEAT_TIMER, cx.options.heartbeat);
    }

    fn assert_invariants(&self, cx: &Context<Self>) {
        let is_suspect = |id| self.suspects.contains(&id);
        assert!(!is_suspect(cx.me), "it never suspects itself");
        assert!(
            !self.trusted.is_some_and(is_suspect),
            "it trusts no suspect"
        );
    }

    fn belief(&self, _me: Id, _: &()) -> Belief {
        Belief {
            leader: self.trusted,
            // A node that is down has no timeout.
            electing: self.trusted.is_none() && self.timeout > 0,
            ..Belief::default()
        }
    }

    fn summary(&self, me: Id, _: &()) -> NodeSummary {
        NodeSummary {
            role: match self.trusted {
                Some(leader) if leader == me => say!(role_leader),
                Some(_) => say!(role_follower),
                None => say!(role_waiting),
            },
            badge: say!(omega_badge { time: self.timeout }),
            fields: vec![
                Field::new(say!(field_suspects), self.suspects.clone()),
                Field::new(say!(field_timeout), self.timeout),
            ],
        }
    }

    fn figure(&self, _: &(), _: &Options, _crashed: bool) -> Figure {
        Figure {
            suspects: self.suspects.iter().copied().collect(),
            ..Figure::default()
        }
    }
}

impl Omega {
    /// It trusts the highest member that it does not suspect. No rule fires if it already did.
    fn choose(&mut self, cx: &Context<Self>) -> Option<Fired> {
        let mut members = cx.world.members().iter().copied();
        let highest = members.rfind(|it| !self.suspects.contains(it))?;
        let changed = self.trusted.replace(highest) != Some(highest);
        changed.then(|| match highest == cx.me {
            true => fire!(LEAD),
            false => fire!(TRUST, leader = highest),
        })
    }
}

fn others<'a>(cx: &Context<'a, Omega>) -> impl Iterator<Item = Id> + use<'a> {
    let me = cx.me;
    let members = cx.world.members().iter().copied();
    members.filter(move |&id| id != me)
}

fn beat(cx: &mut Context<Omega>) {
    for other in others(cx) {
        cx.send(other, Heartbeat);
    }
    cx.set_timer(HEARTBEAT_TIMER, cx.options.heartbeat);
}

impl Message for Heartbeat {
    fn kind(&self) -> u8 {
        0
    }

    fn is_heartbeat(&self) -> bool {
        true
    }

    fn label(&self) -> Text {
        Text::verbatim("HEARTBEAT")
    }

    fn short_label(&self) -> String {
        "H".into()
    }

    fn details(&self) -> Vec<Field> {
        Vec::new()
    }
}

rules! {
    BEAT = "omega-beat"(), Quiet;
    HEAR = "omega-hear"(), Plain;
    SUSPECT = "omega-suspect"(suspect, others, timeout), Plain;
    ALL_WELL = "omega-all-well"(), Quiet;
    FORGIVE = "omega-forgive"(timeout), Replace;
    TRUST = "omega-trust"(leader), Plain;
    LEAD = "omega-lead"(), Elected;
    START = "omega-start"(), Plain;
    LISTEN = "omega-listen"(timeout), Plain;
}
