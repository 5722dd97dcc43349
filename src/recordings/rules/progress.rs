//! Elections end, as long as a majority can reach each other.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Breach, Verdict};
use crate::recordings::Transcript;
use crate::recordings::event::{Purpose, Term, What};
use crate::recordings::facts::Facts;
use crate::recordings::nodes::{Node, NodeSet};
use crate::words::say;

/// With random timeouts, so many split votes in a row are all but impossible.
const TOO_MANY: usize = 10;

pub(super) fn elections_end(run: &Transcript, facts: &Facts) -> Verdict {
    // An entry shows that its term had a leader, even if no other line does.
    let entries = facts.sightings.iter().flatten().filter_map(|it| it.last());
    let led = entries
        .map(|it| it.term)
        .chain(facts.leaders.keys().copied());
    let first_open = led.max().map_or(0, |it| it + 1);
    let open = facts.candidacies.range((first_open, 0)..);
    let count = open.map(|(key, _)| key.0).dedup().count();
    let answered = answered(run, facts, first_open).into_iter();
    let failed = answered.filter_map(|((term, node), voters)| {
        let line = facts.candidacies.get(&(term, node))?.line;
        let configuration = facts.membership.known_to(node, line);
        configuration.is_majority(voters).then_some((term, line))
    });
    let failed = failed.dedup_by(|a, b| a.0 == b.0).collect_vec();
    if let (Some(first), Some(last)) = (failed.first(), failed.get(TOO_MANY)) {
        let sentence = say!(recording_breach_endless {
            count,
            first: first.0
        });
        return Verdict::Broken(Breach::new(sentence, [first.1, last.1]));
    }
    match count {
        0 if facts.wins.is_empty() => Verdict::Unknown(say!(undecided_no_election)),
        0 => Verdict::Holds,
        count => Verdict::Unknown(say!(recording_lacks_ending { count })),
    }
}

/// For each candidacy from a term on, the nodes whose answers came while it lasted, and the candidate.
fn answered(run: &Transcript, facts: &Facts, first: Term) -> BTreeMap<(Term, Node), NodeSet> {
    let mut answered: BTreeMap<(Term, Node), NodeSet> = BTreeMap::new();
    let mut reached: Vec<Option<Term>> = vec![None; run.nodes.len()];
    for line in &run.lines {
        let me = line.event.node;
        let term = match &line.event.what {
            What::State(state) => state.term,
            What::Send(message) | What::Receive(message) => message.rpc.senders_term(),
            _ => None,
        };
        reached[me] = reached[me].max(term);
        if let (What::Receive(reply), Some(term)) = (&line.event.what, term)
            && let (Purpose::Vote, Some(voter)) = (reply.rpc.purpose, reply.from)
            && reached[me] == Some(term)
            && facts.candidacies.contains_key(&(term, me))
            && term >= first
        {
            let voters = answered.entry((term, me)).or_default();
            voters.insert(me);
            voters.insert(voter);
        }
    }
    answered
}
