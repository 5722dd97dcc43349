//! The options and rules that let the textbook algorithms (the rings and Bully) survive a badly timed
//! crash. Each can be turned off, so that a lesson can show why it is there.

use crate::protocol::{Fired, Id, OptionSpec, OptionValue, Settings, Timer, fire, rules};

pub(super) const WATCHDOG: OptionSpec = OptionSpec {
    name: "watchdog",
    words: "option-watchdog",
    default: OptionValue::Flag(true),
};

pub(super) const HEARTBEATS: OptionSpec = OptionSpec {
    name: "heartbeats",
    words: "option-heartbeats",
    default: OptionValue::Flag(false),
};

pub(super) const REFUSE_LOWER: OptionSpec = OptionSpec {
    name: "refuse_lower",
    words: "option-refuse-lower",
    default: OptionValue::Flag(true),
};

pub(super) const WATCHDOG_TIMER: Timer = Timer {
    slot: 0,
    name: "watchdog",
    words: "timer-watchdog",
    routine: false,
};

pub(super) const HEARTBEAT_TIMER: Timer = Timer {
    slot: 1,
    name: "heartbeat",
    words: "timer-heartbeat",
    routine: true,
};

#[derive(Clone)]
pub(super) struct Options {
    pub watchdog: bool,
    pub heartbeats: bool,
    pub refuse_lower: bool,
}

impl Options {
    pub fn read(settings: &Settings) -> Options {
        Options {
            watchdog: settings.flag(&WATCHDOG),
            heartbeats: settings.flag(&HEARTBEATS),
            refuse_lower: settings.flag(&REFUSE_LOWER),
        }
    }
}

/// A watchdog runs out for want of a leader's heartbeat, or else of an election's result.
pub(super) fn timed_out(silent_leader: Option<Id>) -> Fired {
    match silent_leader {
        Some(leader) => fire!(MISS_HEARTBEAT, leader),
        None => fire!(MISS_RESULT),
    }
}

rules! {
    REFUSE = "recovery-refuse"(leader), Discard;
    MISS_RESULT = "recovery-miss-result"(), Plain;
    HEAR_HEARTBEAT = "recovery-hear-heartbeat"(leader), Plain;
    MISS_HEARTBEAT = "recovery-miss-heartbeat"(leader), Plain;
}
