//! The rules that all rings share. Their pseudocode and captions are in `ring.ftl`.

use crate::algorithms::recovery::{HEAR_HEARTBEAT, MISS_HEARTBEAT, MISS_RESULT, REFUSE};
use crate::protocol::{Rule, rules};

pub(in crate::algorithms) static ANNOUNCEMENT_RULES: &[&Rule] = &[&RECORD, &LAP_DONE, &STALE_ECHO];

pub(in crate::algorithms) static RECOVERY_RULES: &[&Rule] = &[
    &SKIP,
    &DROP_ORPHAN,
    &DEAD_END,
    &REFUSE,
    &MISS_RESULT,
    &BEAT,
    &HEAR_HEARTBEAT,
    &MISS_HEARTBEAT,
];

rules! {
    BUSY = "ring-busy"(), Plain;
    RECORD = "ring-record"(leader), Plain;
    /// This fires only where the announcer need not be the winner.
    ACCEPT_CROWN = "ring-accept-crown"(), Elected;
    LAP_DONE = "ring-lap-done"(leader), Plain;
    STALE_ECHO = "ring-stale-echo"(), Discard;
    SKIP = "ring-skip"(skipped, next), Plain;
    DROP_ORPHAN = "ring-drop-orphan"(owner), Discard;
    DEAD_END = "ring-dead-end"(), Discard;
    BEAT = "ring-beat"(), Quiet;
    /// This fires only where elections outlast heartbeats.
    PASS_HEARTBEAT = "ring-pass-heartbeat"(), Plain;
}
