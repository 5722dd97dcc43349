//! An entry is committed only once a majority holds it.

use super::{Breach, Verdict, heard_from, listeners};
use crate::protocol::Id;
use crate::recordings::Transcript;
use crate::recordings::event::{Message, Purpose, Term};
use crate::recordings::facts::{Facts, Sighting};
use crate::recordings::log::Position;
use crate::recordings::nodes::Node;
use crate::words::say;

pub(super) fn none_is_early(run: &Transcript, facts: &Facts) -> Verdict {
    let listeners = listeners(run);
    let (mut breaches, mut counted, mut all) = (Vec::new(), 0, 0);
    for (node, sightings) in facts.sightings.iter().enumerate() {
        for (index, pair) in sightings.windows(2).enumerate() {
            let Some((entry, term)) = newly_committed(run, &pair[0], &pair[1]) else {
                continue;
            };
            all += 1;
            if entry.term < term {
                let sentence = say!(recording_breach_old_term {
                    node: run.name(node),
                    term,
                    index: entry.index,
                    entry_term: entry.term
                });
                let evidence = [pair[0].line, pair[1].log_line, pair[1].line];
                breaches.push(Breach::new(sentence, evidence).about(entry.index));
                break;
            }
            let so_far = &sightings[..index + 2];
            let count = || count_copies(run, facts, node, so_far, entry);
            match listeners.contains(node).then(count).flatten() {
                Some(Err(breach)) => {
                    breaches.push(breach);
                    break;
                }
                Some(Ok(())) => counted += 1,
                None => {}
            }
        }
    }
    let doubt = match all {
        0 => Some(say!(recording_lacks_commits)),
        _ => (counted < all).then(|| say!(recording_lacks_replies)),
    };
    Verdict::of(breaches, doubt)
}

/// The entry up to which a leader committed between two sightings, and the leader's term.
fn newly_committed(
    run: &Transcript,
    before: &Sighting,
    after: &Sighting,
) -> Option<(Position, Term)> {
    let is_one_reign = before.leads()
        && after.leads()
        && before.term == after.term
        && run.lines[before.line].life == run.lines[after.line].life;
    let entry = after.last_committed().filter(|_| is_one_reign)?;
    (entry.index > before.commit?).then_some((entry, after.term?))
}

/// Counts those that answered the leader since it last lacked the entry, if no line is missing.
fn count_copies(
    run: &Transcript,
    facts: &Facts,
    leader: Node,
    sightings: &[Sighting],
    entry: Position,
) -> Option<Result<(), Breach>> {
    /// Looking further back for each commit would take too long.
    const MOST_SIGHTINGS: usize = 1_000;
    const MOST_LINES: u64 = 20_000;
    let now = sightings.last()?.line;
    let lacks = |it: &&Sighting| it.log.as_ref().is_some_and(|log| log.lacks(entry));
    let before = sightings
        .iter()
        .rev()
        .take(MOST_SIGHTINGS)
        .find(lacks)?
        .line;
    let seq = |line: usize| run.lines[line].event.seq;
    seq(now)?
        .checked_sub(seq(before)?)
        .filter(|&it| it <= MOST_LINES)?;
    let may_be_copy = |reply: &Message<Node>| {
        let request = facts.request_of(reply);
        let is_early = request.is_some_and(|it| it < before && run.lines[it].event.node == leader);
        let reach = request.and_then(|it| run.lines[it].event.what.message()?.rpc.reach);
        matches!(reply.rpc.purpose, Purpose::AppendReply | Purpose::Unknown)
            && reply.rpc.granted != Some(false)
            && !is_early
            && reach.is_none_or(|it| it + u64::from(facts.counts_from_zero) >= entry.index)
    };
    let mut holders = heard_from(run, facts.unbroken(run, before, now)?, may_be_copy)?;
    holders.insert(leader);
    if facts.membership.known_to(leader, now).is_majority(holders) {
        return Some(Ok(()));
    }
    // Nodes that are only named might not be voters, and a change may be under way.
    let voters = facts.membership.fixed?;
    let sentence = say!(recording_breach_too_few_copies {
        node: run.name(leader),
        index: entry.index,
        holders: Id::list(&run.nodes.ids(holders.iter())),
        needed: voters.majority(),
        voters: voters.len()
    });
    Some(Err(Breach::new(sentence, [before, now]).about(entry.index)))
}
