//! A term has one leader at most, and a majority chose it.

use super::{Breach, Verdict, heard_from, listeners};
use crate::protocol::Id;
use crate::recordings::Transcript;
use crate::recordings::event::{Message, Purpose, Term};
use crate::recordings::facts::{Facts, Win};
use crate::recordings::nodes::{Node, NodeSet};
use crate::words::say;

fn certain_wins(facts: &Facts) -> Vec<(Term, &Win)> {
    let wins = facts.wins.iter().filter(|win| win.is_certain);
    wins.filter_map(|win| Some((win.term?, win))).collect()
}

pub(super) fn one_in_a_term(run: &Transcript, facts: &Facts) -> Verdict {
    let wins = certain_wins(facts);
    let rivals = wins.windows(2).filter(|it| it[0].0 == it[1].0);
    let breaches = rivals.map(|rivals| {
        let [(term, first), (_, second)] = [rivals[0], rivals[1]];
        let sentence = say!(breach_term_won_twice {
            first: run.name(first.node),
            second: run.name(second.node),
            term
        });
        Breach::new(sentence, [first.line, second.line])
    });
    let doubt = match wins.len() {
        0 => Some(say!(recording_lacks_leaders)),
        count => (count < facts.wins.len()).then(|| say!(recording_lacks_some_terms)),
    };
    Verdict::of(breaches, doubt)
}

pub(super) fn have_a_majority(run: &Transcript, facts: &Facts) -> Verdict {
    let wins = certain_wins(facts);
    let listeners = listeners(run);
    let mut doubt = wins.is_empty().then(|| say!(recording_lacks_leaders));
    let mut breaches = Vec::new();
    for (term, win) in wins {
        let mut supporters = facts.supporters(term, win.node);
        supporters.insert(win.node);
        let configuration = facts.membership.known_to(win.node, win.line);
        if !configuration.is_majority(supporters) {
            doubt = Some(say!(recording_lacks_some_votes));
        }
        // Where the voters may change, those that a candidate asks must bear the list out.
        let asked = facts.candidacies.get(&(term, win.node)).map(|it| it.asked);
        let asked = asked.unwrap_or_default() | NodeSet::from_iter([win.node]);
        let listed = configuration
            .quorums()
            .fold(NodeSet::default(), |a, b| a | b);
        let is_sure = facts.membership.fixed.is_some() || asked == listed;
        for voters in configuration.quorums().filter(|_| is_sure) {
            let unheard = || unheard(run, facts, term, win, voters);
            let unheard = listeners.contains(win.node).then(unheard).flatten();
            breaches
                .extend(unheard.or_else(|| outvoted(run, facts, term, win, voters, supporters)));
        }
    }
    Verdict::of(breaches, doubt)
}

/// So many voted otherwise, or refused, that the rest are too few.
fn outvoted(
    run: &Transcript,
    facts: &Facts,
    term: Term,
    win: &Win,
    voters: NodeSet,
    supporters: NodeSet,
) -> Option<Breach> {
    let opposition = |voter: Node| {
        let mut votes = facts.votes.get(&(term, voter)).into_iter().flatten();
        let vote = votes.find(|it| it.life.is_none() || facts.binds(run, it.line));
        let refusal = facts.refusals.get(&(term, win.node, voter));
        let refusal = refusal.filter(|it| it.is_certain && it.voters_term == Some(term));
        Some((voter, vote.map(|it| it.line).or(refusal.map(|it| it.line))?))
    };
    let others = voters.iter().filter(|&it| !supporters.contains(it));
    let (opponents, lines): (Vec<Node>, Vec<usize>) = others.filter_map(opposition).unzip();
    (voters.len() - opponents.len() < voters.majority()).then(|| {
        let sentence = say!(recording_breach_outvoted {
            node: run.name(win.node),
            term,
            needed: voters.majority(),
            voters: voters.len(),
            opponents: Id::list(&run.nodes.ids(opponents))
        });
        Breach::new(sentence, lines.into_iter().chain([win.line]))
    })
}

/// None of its lines is missing since the term before, and they hold too few votes.
fn unheard(
    run: &Transcript,
    facts: &Facts,
    term: Term,
    win: &Win,
    voters: NodeSet,
) -> Option<Breach> {
    let sightings = &facts.sightings[win.node];
    let earlier = &sightings[..sightings.partition_point(|it| it.line < win.line)];
    let before = earlier.iter().rfind(|it| it.term != Some(term));
    let before = before.filter(|it| it.term.is_some_and(|it| it < term))?;
    let lines = facts.unbroken(run, before.line, win.line)?;
    let may_be_vote = |message: &Message<Node>| {
        let request = facts.request_of(message);
        let asked_in = request.and_then(|it| run.lines[it].event.what.message()?.rpc.term);
        matches!(message.rpc.purpose, Purpose::Vote | Purpose::Unknown)
            && message.rpc.granted != Some(false)
            && asked_in.is_none_or(|it| it == term)
    };
    let mut heard = heard_from(run, lines, may_be_vote)?;
    heard.insert(win.node);
    (heard.len() < voters.majority()).then(|| {
        let sentence = say!(recording_breach_unheard {
            node: run.name(win.node),
            term,
            needed: voters.majority(),
            voters: voters.len(),
            heard: Id::list(&run.nodes.ids(heard.iter()))
        });
        let stood = facts.candidacies.get(&(term, win.node)).map(|it| it.line);
        let is_vote = |&it: &usize| heard_from(run, &[it], may_be_vote) != Some(NodeSet::default());
        let votes = lines.iter().copied().filter(is_vote).take(voters.len());
        Breach::new(
            sentence,
            votes
                .chain(stood.filter(|&it| it < win.line))
                .chain([win.line]),
        )
    })
}
