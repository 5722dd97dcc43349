//! Each term's election: who stood, who voted, why not, and how long there was no leader.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::event::{Purpose, Term, What};
use super::facts::{Facts, Refusal, Win};
use super::membership::Standing;
use super::nodes::{Node, NodeSet};
use super::{Transcript, sources};
use crate::protocol::Id;
use crate::words::{Text, say};

pub(super) struct Election {
    pub term: Term,
    /// The first line that shows it.
    pub line: usize,
    /// In the order in which they stood.
    pub candidates: Vec<Candidate>,
    /// If it was won, the milliseconds for which no leader had been seen at work.
    pub leaderless: Option<f64>,
    /// No earlier leader is seen to go, so that time runs only from when the first candidate stood.
    is_lower_bound: bool,
}

pub(super) struct Candidate {
    pub node: Node,
    pub line: usize,
    /// The line at which it won.
    pub won: Option<usize>,
    pub supporters: NodeSet,
}

pub(super) fn list(run: &Transcript, facts: &Facts) -> Vec<Election> {
    let mut first_lines: BTreeMap<(Term, Node), usize> = BTreeMap::new();
    let won = |win: &Win| Some(((win.term?, win.node), win.line));
    let wins: BTreeMap<_, _> = facts.wins.iter().filter_map(won).collect();
    let stood = facts.candidacies.iter().map(|(&key, it)| (key, it.line));
    let votes = facts.votes.iter().flat_map(|(&(term, _), votes)| {
        votes.iter().map(move |it| ((term, it.candidate), it.line))
    });
    for (key, line) in stood.chain(votes).chain(wins.clone()) {
        let first = first_lines.entry(key).or_insert(line);
        *first = line.min(*first);
    }
    let mut elections: Vec<Election> = Vec::new();
    // The last winner and the line of its win, and the first line of an election since.
    let (mut reign, mut unrest): (Option<(Node, usize)>, Option<usize>) = (None, None);
    for (term, candidates) in &first_lines.into_iter().chunk_by(|it| it.0.0) {
        let candidates = candidates.map(|((_, node), line)| Candidate {
            node,
            line,
            won: wins.get(&(term, node)).copied(),
            supporters: facts.supporters(term, node),
        });
        let candidates = candidates.sorted_by_key(|it| it.line).collect_vec();
        let line = candidates[0].line;
        unrest = Some(unrest.map_or(line, |it| it.min(line)));
        let winners = candidates.iter().filter_map(|it| Some((it.node, it.won?)));
        let mut is_lower_bound = false;
        let leaderless = winners.min_by_key(|it| it.1).map(|(winner, won)| {
            let last = reign.replace((winner, won));
            let since = last.and_then(|(leader, from)| end_of_reign(run, facts, leader, from, won));
            is_lower_bound = since.is_none();
            let stood = unrest.take().unwrap_or(line);
            (run.lines[won].at - run.lines[since.unwrap_or(stood)].at).max(0.0)
        });
        elections.push(Election {
            term,
            line,
            candidates,
            leaderless,
            is_lower_bound,
        });
    }
    elections
}

/// The line between two wins at which the first winner crashed or stepped down. If it was cut off
/// or paused before that, it is the line at which anybody last followed it.
fn end_of_reign(
    run: &Transcript,
    facts: &Facts,
    leader: Node,
    from: usize,
    until: usize,
) -> Option<usize> {
    let own = facts.lines_after(leader, from);
    let changes = &facts.membership.changes;
    let changes = changes[changes.partition_point(|it| it.line <= from)..].iter();
    let removed = (changes.take_while(|it| it.line < until))
        .find(|it| it.node == leader && it.to == Standing::Outside)
        .map(|it| it.line);
    let (mut last_followed, mut has_tried_since) = (None, false);
    let term = facts.around(leader, from)[1].and_then(|it| it.term);
    for index in own.take_while(|&it| it < removed.unwrap_or(until)) {
        let has_ended = match &run.lines[index].event.what {
            What::Down(_) => true,
            // It went down at some time before this.
            What::Boot(_) => break,
            What::State(_) => facts.around(leader, index)[1].is_some_and(|it| !it.leads()),
            What::Receive(reply) if reply.rpc.purpose == Purpose::AppendReply => {
                if term.is_none() || reply.rpc.term <= term {
                    (last_followed, has_tried_since) = (Some(index), false);
                }
                false
            }
            What::Receive(message) => {
                has_tried_since |= message.rpc.senders_term() > term;
                false
            }
            What::Lost(_) => {
                has_tried_since = true;
                false
            }
            _ => false,
        };
        if has_ended {
            return Some(last_followed.filter(|_| has_tried_since).unwrap_or(index));
        }
    }
    removed.or(last_followed)
}

impl Election {
    pub fn winners(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|it| it.won.is_some())
    }

    /// Who won, and after how long.
    pub fn outcome(&self, run: &Transcript) -> Text {
        let winners = run.nodes.ids(self.winners().map(|it| it.node));
        let is_hearsay = |it: &Candidate| {
            it.won == Some(self.line) && run.lines[self.line].event.node != it.node
        };
        match self.leaderless.map(|it| it.round() as u64) {
            None => say!(recording_no_winner),
            Some(_) if self.winners().all(is_hearsay) => say!(recording_had_won {
                winner: Id::list(&winners)
            }),
            Some(leaderless) => say!(recording_won {
                winners: Id::list(&winners),
                count: winners.len(),
                at_least: self.is_lower_bound,
                leaderless
            }),
        }
    }

    /// A sentence on each candidate's votes, and one on each refusal.
    pub fn account(&self, run: &Transcript, facts: &Facts) -> Vec<Text> {
        let mut sentences = Vec::new();
        for candidate in &self.candidates {
            let (term, node) = (self.term, candidate.node);
            let voters = run
                .nodes
                .ids(candidate.supporters.iter().filter(|&it| it != node));
            sentences.push(say!(recording_stood {
                node: run.name(node),
                count: voters.len(),
                voters: Id::list(&voters)
            }));
            sentences.extend(why_no_win(run, facts, term, candidate));
            let refusals = facts
                .refusals
                .range((term, node, 0)..=(term, node, Node::MAX));
            let refusals = refusals.filter(|(key, _)| !candidate.supporters.contains(key.2));
            let refusals = refusals.sorted_by_key(|(key, _)| run.nodes.id(key.2));
            sentences.extend(refusals.map(|(&key, it)| why_refused(run, facts, key, it)));
        }
        sentences
    }
}

/// For a candidate that a majority voted for in vain, how many of the votes reached it.
fn why_no_win(run: &Transcript, facts: &Facts, term: Term, candidate: &Candidate) -> Option<Text> {
    let node = candidate.node;
    let configuration = facts.membership.known_to(node, candidate.line);
    if candidate.won.is_some() || !configuration.is_majority(candidate.supporters) {
        return None;
    }
    let mut reached = NodeSet::from_iter([node]);
    for line in facts.lines_after(node, candidate.line) {
        match &run.lines[line].event.what {
            What::Boot(_) | What::Down(_) => break,
            What::State(state) if state.term > Some(term) => break,
            What::Receive(message) if message.rpc.senders_term() > Some(term) => break,
            What::Receive(message) if message.rpc.purpose == Purpose::Vote => {
                let counts = message.rpc.granted == Some(true) && message.rpc.term == Some(term);
                reached = reached | message.from.filter(|_| counts).into_iter().collect();
            }
            _ => {}
        }
    }
    let node = run.name(node);
    Some(match configuration.is_majority(reached) {
        true => say!(recording_votes_arrived { node }),
        false => say!(recording_votes_missed { node }),
    })
}

/// The reason that the voter gave, or else the first of Raft's reasons that the recording shows.
pub(super) fn why_refused(
    run: &Transcript,
    facts: &Facts,
    (term, candidate, voter): (Term, Node, Node),
    refusal: &Refusal,
) -> Text {
    let extras = sources::extras(run.files.text(&run.lines[refusal.line].place));
    let given = extras
        .into_iter()
        .find(|it| it.0.eq_ignore_ascii_case("reason"));
    let votes = facts.votes.get(&(term, voter)).into_iter().flatten();
    let mut earlier_votes = votes.filter(|it| it.life.is_none() || it.line < refusal.line);
    let rival = earlier_votes.find(|it| it.candidate != candidate);
    let own = facts.around(voter, refusal.line)[0].and_then(|it| it.last());
    let own = own.or_else(|| run.rpc(refusal.line)?.last);
    let candidacy = facts.candidacies.get(&(term, candidate));
    let theirs = candidacy
        .and_then(|it| it.last.or(it.claimed))
        .map(|it| it.0);
    let reason = match (given, refusal.voters_term, rival, own.zip(theirs)) {
        (Some((_, reason)), ..) if !reason.is_empty() => {
            Text::verbatim(super::files::abridged(&reason, 200))
        }
        (_, Some(later), ..) if later > term => say!(recording_refused_term { later }),
        (_, _, Some(rival), _) if rival.candidate == voter => say!(recording_refused_standing),
        (_, _, Some(rival), _) => say!(recording_refused_voted {
            rival: run.name(rival.candidate)
        }),
        (.., Some((own, theirs))) if own > theirs => say!(recording_refused_log { own, theirs }),
        _ => say!(recording_refused_unknown),
    };
    say!(recording_refused {
        voter: run.name(voter),
        candidate: run.name(candidate),
        reason
    })
}
