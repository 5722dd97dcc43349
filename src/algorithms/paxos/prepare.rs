//! Phase 1, which is the election: a ballot that a majority promises to respect.

use super::message::Body;
use super::{Ballot, Paxos, Proposal, accept, rules};
use crate::algorithms::quorum::{ELECTION_TIMER, HEARTBEAT_TIMER};
use crate::protocol::{Context, Fired, Id, fire};

// ANCHOR: rules
impl Paxos {
    pub(super) fn prepare(&mut self, cx: &mut Context<Self>) -> Fired {
        let ballot = Ballot::after(cx.durable.promised, cx.me);
        self.stand_aside(cx);
        self.standing = true;
        cx.durable.promised = Some(ballot);
        self.reported = cx.durable.accepted.clone();
        cx.send_to_voters(ballot.on(Body::Prepare));
        if self.promises.add(cx, cx.me) >= cx.votes_needed() {
            cx.then(|cx| self.lead(cx, ballot));
        }
        fire!(
            rules::PREPARE,
            round = ballot.round,
            needed = cx.votes_needed()
        )
    }

    /// A lower ballot never gets here: it has been rejected.
    pub(super) fn promise(&self, cx: &mut Context<Self>, ballot: Ballot) -> Fired {
        let accepted = cx.durable.accepted.as_slice().into();
        cx.send(ballot.proposer, ballot.on(Body::Promise(accepted)));
        match cx.durable.slots() {
            0 => fire!(rules::PROMISE),
            slots => fire!(rules::PROMISE_AND_REPORT, slot = slots),
        }
    }

    pub(super) fn count_promise(
        &mut self,
        cx: &mut Context<Self>,
        from: Id,
        ballot: Ballot,
        accepted: &[Proposal],
    ) -> Fired {
        if !self.standing || cx.durable.promised != Some(ballot) {
            return fire!(rules::LATE_ANSWER);
        }
        for (slot, &proposal) in accepted.iter().enumerate() {
            match self.reported.get_mut(slot) {
                Some(highest) if highest.ballot >= proposal.ballot => {}
                Some(highest) => *highest = proposal,
                None => self.reported.push(proposal),
            }
        }
        let promises = self.promises.add(cx, from);
        if promises >= cx.votes_needed() {
            cx.then(|cx| self.lead(cx, ballot));
        }
        fire!(rules::COUNT_PROMISE, promises, needed = cx.votes_needed())
    }

    /// Any value reported may have been chosen, so the leader must make it its own.
    fn lead(&mut self, cx: &mut Context<Self>, ballot: Ballot) -> Fired {
        let reported = std::mem::take(&mut self.reported);
        let slots = reported.len() as u32;
        if slots > 0 && cx.options.adopt {
            accept::adopt(cx, ballot, reported);
            cx.also(fire!(rules::ADOPT, slot = slots));
        } else if slots > 0 {
            self.learnt.clear();
            cx.also(fire!(rules::IGNORE_REPORTS));
        }
        self.promises.clear();
        self.standing = false;
        self.leader = Some(cx.me);
        cx.cancel_timer(ELECTION_TIMER);
        cx.set_timer(HEARTBEAT_TIMER, cx.options.heartbeat);
        self.propose_to_all(cx, 0);
        fire!(rules::LEAD, round = ballot.round)
    }
}
// ANCHOR_END: rules
