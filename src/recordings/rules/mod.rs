//! Raft's rules, each judged by what the recording shows.
//!
//! A breach rests on lines that are there. Only where `seq` shows that none is missing may it rest
//! on what a node never received.

mod commits;
mod leaders;
mod losses;
mod progress;
mod terms;
mod votes;

use super::Transcript;
use super::event::{Message, What};
use super::facts::Facts;
use super::nodes::{Node, NodeSet};
use crate::words::{Text, say};

pub(super) struct Judgement {
    /// As a run's report names a property.
    pub property: &'static str,
    pub claim: Text,
    /// The mistakes in a program that most often break it.
    pub hint: Text,
    pub verdict: Verdict,
}

pub(super) enum Verdict {
    /// As far as the recording goes.
    Holds,
    /// With what the recording lacks.
    Unknown(Text),
    /// With the first breach.
    Broken(Breach),
}

pub(super) struct Breach {
    pub sentence: Text,
    /// The lines that prove it, ascending.
    pub evidence: Vec<usize>,
    /// The index of the entry that it is about.
    pub entry: Option<u64>,
}

impl Breach {
    fn new(sentence: Text, evidence: impl IntoIterator<Item = usize>) -> Breach {
        let mut evidence = Vec::from_iter(evidence);
        evidence.sort_unstable();
        evidence.dedup();
        Breach {
            sentence,
            evidence,
            entry: None,
        }
    }

    fn about(self, index: u64) -> Breach {
        let entry = Some(index);
        Breach { entry, ..self }
    }

    /// The line by which it is proved.
    pub fn line(&self) -> usize {
        self.evidence.last().copied().unwrap_or(0)
    }
}

impl Verdict {
    /// The earliest of the breaches, or else the doubt, if there is one.
    fn of(breaches: impl IntoIterator<Item = Breach>, doubt: Option<Text>) -> Verdict {
        let first = breaches.into_iter().min_by_key(Breach::line);
        (first.map(Verdict::Broken)).unwrap_or(doubt.map_or(Verdict::Holds, Verdict::Unknown))
    }
}

impl Judgement {
    pub fn breach(&self) -> Option<&Breach> {
        match &self.verdict {
            Verdict::Broken(breach) => Some(breach),
            _ => None,
        }
    }
}

pub(super) fn judge(run: &Transcript, facts: &Facts) -> Vec<Judgement> {
    let rule = |property, claim, hint, judge: fn(&Transcript, &Facts) -> Verdict| Judgement {
        property,
        claim,
        hint,
        verdict: judge(run, facts),
    };
    vec![
        rule(
            "two-leaders-in-term",
            say!(claim_one_leader_in_term),
            say!(recording_hint_two_leaders),
            leaders::one_in_a_term,
        ),
        rule(
            "two-votes-in-term",
            say!(recording_claim_one_vote),
            say!(recording_hint_two_votes),
            votes::one_in_a_term,
        ),
        rule(
            "term-falls",
            say!(recording_claim_terms_rise),
            say!(recording_hint_term_falls),
            terms::never_fall,
        ),
        rule(
            "vote-for-stale-log",
            say!(recording_claim_logs_compared),
            say!(recording_hint_stale_log),
            votes::none_for_a_stale_log,
        ),
        rule(
            "leader-without-majority",
            say!(recording_claim_majority),
            say!(recording_hint_majority),
            leaders::have_a_majority,
        ),
        rule(
            "commit-too-early",
            say!(recording_claim_commits_wait),
            say!(recording_hint_early_commit),
            commits::none_is_early,
        ),
        rule(
            "committed-entry-lost",
            say!(claim_no_commit_lost),
            say!(recording_hint_lost_entry),
            losses::none_is_committed,
        ),
        rule(
            "endless-election",
            say!(claim_election_ends),
            say!(recording_hint_endless),
            progress::elections_end,
        ),
    ]
}

/// For each node, whether its receives are recorded at all.
fn listeners(run: &Transcript) -> NodeSet {
    let is_receive = |line: &&super::Line| matches!(line.event.what, What::Receive(_));
    run.lines
        .iter()
        .filter(is_receive)
        .map(|it| it.event.node)
        .collect()
}

/// The senders of those messages among `lines` that were received and may `count`. There is no
/// telling if one of them has no sender.
fn heard_from(
    run: &Transcript,
    lines: &[usize],
    counts: impl Fn(&Message<Node>) -> bool,
) -> Option<NodeSet> {
    let senders = lines
        .iter()
        .filter_map(|&it| match &run.lines[it].event.what {
            What::Receive(message) if counts(message) => Some(message.from),
            _ => None,
        });
    senders.collect()
}
