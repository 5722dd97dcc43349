//! Paxos's rules, in reading order. Their pseudocode and captions are in `paxos.ftl`.

use crate::algorithms::quorum::LEARN_ONLY;
use crate::protocol::{Rule, rules};

pub(super) const ALL: &[&[&Rule]] = &[PHASE_ONE, PHASE_TWO, RECOVERY];

const PHASE_ONE: &[&Rule] = &[
    &MISS_LEADER,
    &MISS_RESULT,
    &PREPARE,
    &REJECT,
    &PROMISE,
    &PROMISE_AND_REPORT,
    &COUNT_PROMISE,
    &LEAD,
    &ADOPT,
    &IGNORE_REPORTS,
    &REJECTED,
    &BACK_OFF,
    &RETRY,
    &LATE_ANSWER,
];

rules! {
    MISS_LEADER = "paxos-miss-leader"(leader), Plain;
    MISS_RESULT = "paxos-miss-result"(), Plain;
    PREPARE = "paxos-prepare"(round, needed) + [majority_elects], Plain;
    REJECT = "paxos-reject"(round, proposer), Discard;
    PROMISE = "paxos-promise"(), Plain;
    PROMISE_AND_REPORT = "paxos-promise-and-report"(slot) + [value], Plain;
    COUNT_PROMISE = "paxos-count-promise"(promises, needed), Plain;
    LEAD = "paxos-lead"(round) + [majority_elects], Elected;
    ADOPT = "paxos-adopt"(slot) + [value], Plain;
    IGNORE_REPORTS = "paxos-ignore-reports"(), Replace;
    REJECTED = "paxos-rejected"(), Replace;
    BACK_OFF = "paxos-back-off"(), Plain;
    RETRY = "paxos-retry"(), Replace;
    LATE_ANSWER = "paxos-late-answer"(), Discard;
}

const PHASE_TWO: &[&Rule] = &[
    &BEAT,
    &FOLLOW,
    &HEAR_HEARTBEAT,
    &WRITE,
    &ACCEPT,
    &AWAIT_EARLIER,
    &RESEND,
    &COUNT_ACCEPTED,
    &CHOOSE,
    &AWAIT_MAJORITY,
    &ALREADY_CHOSEN,
    &LEARN,
    &NO_NEWS,
];

rules! {
    BEAT = "paxos-beat"(), Quiet;
    FOLLOW = "paxos-follow"(), Plain;
    HEAR_HEARTBEAT = "paxos-hear-heartbeat"(), Quiet;
    WRITE = "paxos-write"(slot, round), Plain;
    ACCEPT = "paxos-accept"(slot) + [value], Plain;
    AWAIT_EARLIER = "paxos-await-earlier"(slot), Discard;
    RESEND = "paxos-resend"(slot), Plain;
    COUNT_ACCEPTED = "paxos-count-accepted"(slot), Plain;
    CHOOSE = "paxos-choose"(slot, acceptors) + [majority_commits, value], Plain;
    AWAIT_MAJORITY = "paxos-await-majority"(acceptors, needed), Plain;
    ALREADY_CHOSEN = "paxos-already-chosen"(slot), Plain;
    LEARN = "paxos-learn"(slot), Plain;
    NO_NEWS = "paxos-no-news"(), Quiet;
}

const RECOVERY: &[&Rule] = &[&RECOVER, &FORGET, &LEARN_ONLY];

rules! {
    RECOVER = "paxos-recover"(), Plain;
    FORGET = "paxos-forget"(), Fault;
}
