//! A node votes once in a term, and only for a log that is as up to date as its own.

use std::ops::Bound::{Excluded, Included};

use super::{Breach, Verdict};
use crate::recordings::Transcript;
use crate::recordings::event::Term;
use crate::recordings::facts::{Facts, Sighting, Vote};
use crate::recordings::log::Position;
use crate::recordings::nodes::{MAX_NODES, Node};
use crate::words::say;

pub(super) fn one_in_a_term(run: &Transcript, facts: &Facts) -> Verdict {
    let binds = |vote: &Vote| vote.life.is_none() || facts.binds(run, vote.line);
    // A vote that only its receiver tells of may come from any of the voter's lives.
    let clash = |first: &Vote, second: &Vote| {
        first.candidate != second.candidate
            && match (first.life, second.life) {
                (Some(a), Some(b)) => a == b || binds(first),
                _ => binds(first) && binds(second),
            }
    };
    let breaches = facts.votes.iter().filter_map(|(&(term, voter), votes)| {
        let (first, second) = votes.iter().enumerate().find_map(|(index, second)| {
            let mut earlier = votes[..index].iter().rev().take(MAX_NODES);
            Some((earlier.find(|it| clash(it, second))?, second))
        })?;
        let sentence = say!(recording_breach_two_votes {
            voter: run.name(voter),
            first: run.name(first.candidate),
            second: run.name(second.candidate),
            term,
            restarted: first.life.zip(second.life).is_some_and(|(a, b)| a != b)
        });
        Some(Breach::new(sentence, [first.line, second.line]))
    });
    let doubt = votes_for_others(facts).next().is_none();
    Verdict::of(breaches, doubt.then(|| say!(recording_lacks_votes)))
}

/// The first line of each, with its term and its voter.
fn votes_for_others(facts: &Facts) -> impl Iterator<Item = (Term, Node, &Vote)> {
    use itertools::Itertools;
    facts.votes.iter().flat_map(|(&(term, voter), votes)| {
        let others = votes.iter().filter(move |it| it.candidate != voter);
        others
            .unique_by(|it| it.candidate)
            .map(move |it| (term, voter, it))
    })
}

pub(super) fn none_for_a_stale_log(run: &Transcript, facts: &Facts) -> Verdict {
    // A program that counts entries from 0 makes every request look one entry short.
    let mut both = facts
        .candidacies
        .values()
        .filter_map(|it| it.last.zip(it.claimed));
    let trusts_requests = both.all(|(last, claimed)| last.0 == claimed.0);
    let (mut breaches, mut compared, mut all) = (Vec::new(), 0, 0);
    for (term, voter, vote) in votes_for_others(facts) {
        all += 1;
        let candidacy = facts.candidacies.get(&(term, vote.candidate));
        let bid = candidacy.and_then(|it| it.last.or(it.claimed.filter(|_| trusts_requests)));
        let told = run
            .rpc(vote.line)
            .and_then(|it| Some((it.last?, vote.line)));
        let own = log_at(run, facts, term, voter, vote).or(told);
        let Some(((theirs, stood), (own, seen))) = bid.zip(own) else {
            continue;
        };
        compared += 1;
        if own > theirs {
            let sentence = say!(recording_breach_stale_log {
                voter: run.name(voter),
                candidate: run.name(vote.candidate),
                term,
                own,
                theirs
            });
            breaches.push(Breach::new(sentence, [stood, seen, vote.line]).about(own.index));
        }
    }
    let doubt = match compared {
        _ if all == 0 => Some(say!(recording_lacks_votes)),
        0 => Some(say!(recording_lacks_logs)),
        _ => (compared < all).then(|| say!(recording_lacks_some_logs)),
    };
    Verdict::of(breaches, doubt)
}

/// Where the voter's log ended when it voted, and a line that shows so.
///
/// The lines on either side of the vote must agree, since one between them may be missing. With
/// only one of them, no leader may be known that could have changed the log meanwhile.
fn log_at(
    run: &Transcript,
    facts: &Facts,
    term: Term,
    voter: Node,
    vote: &Vote,
) -> Option<(Position, usize)> {
    let seen = |sighting: Option<&Sighting>| {
        let sighting = sighting.filter(|it| Some(run.lines[it.line].life) == vote.life)?;
        Some((sighting.last()?, sighting.line))
    };
    let [before, after] = facts.around(voter, vote.line).map(seen);
    let (last, line) = before.or(after)?;
    if last.term >= term {
        // The term has a leader, so the vote may be older than this log, unless no line is missing.
        let has_won = facts
            .leaders
            .get(&term)
            .is_some_and(|it| it.contains(vote.candidate));
        return before.filter(|_| !has_won && facts.unbroken(run, line, vote.line).is_some());
    }
    if let Some(((before, _), (after, later))) = before.zip(after) {
        let is_unbroken = || facts.unbroken(run, line, vote.line).is_some();
        let is_sure = before == after || (later > vote.line && is_unbroken());
        return is_sure.then_some((last, line));
    }
    let mut since = facts.leaders.range((Excluded(last.term), Included(term)));
    let is_quiet =
        since.all(|(&led, leaders)| led == term && leaders.iter().all(|it| it == vote.candidate));
    let is_near = before.is_some() || line == vote.line;
    (is_quiet && is_near).then_some((last, line))
}
