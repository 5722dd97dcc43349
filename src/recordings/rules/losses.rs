//! An entry that is committed is never lost.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Breach, Verdict};
use crate::recordings::Transcript;
use crate::recordings::event::Term;
use crate::recordings::facts::{Facts, Sighting};
use crate::recordings::log::Position;
use crate::words::{Text, say};

/// Logs that share an entry share all before it, so only the last committed entry is compared.
pub(super) fn none_is_committed(run: &Transcript, facts: &Facts) -> Verdict {
    let mut sightings: Vec<&Sighting> = facts.sightings.iter().flatten().collect();
    sightings.sort_unstable_by_key(|it| it.line);
    let commits = sightings
        .iter()
        .filter_map(|&it| Some((it.last_committed()?, it)));
    let commits: Vec<(Position, &Sighting)> = commits.collect();
    let breaches = [
        replaced(run, facts, &commits),
        not_inherited(run, facts, &sightings, &commits),
    ];
    let dropped = facts.sightings.iter().map(|it| dropped(run, it));
    let doubt = commits.is_empty().then(|| say!(recording_lacks_commits));
    Verdict::of(dropped.chain(breaches).flatten(), doubt)
}

fn name_of(run: &Transcript, sighting: &Sighting) -> Text {
    run.name(run.lines[sighting.line].event.node)
}

/// Each of a node's logs with the next, unless a restart lies between them.
fn changes_of_log<'a>(
    run: &Transcript,
    own: &'a [Sighting],
) -> impl Iterator<Item = (&'a Sighting, &'a Sighting)> {
    let pairs = own.iter().filter(|it| it.log.is_some()).tuple_windows();
    pairs.filter(|(before, after): &(&Sighting, &Sighting)| {
        run.lines[before.line].life == run.lines[after.line].life
            && run.is_surely_before(before.line, after.line)
    })
}

fn lacks(sighting: &Sighting, entry: Position) -> bool {
    sighting.log.as_ref().is_some_and(|log| log.lacks(entry))
}

/// A node drops an entry that it has itself held to be committed.
fn dropped(run: &Transcript, own: &[Sighting]) -> Option<Breach> {
    changes_of_log(run, own).find_map(|(before, after)| {
        let entry = before.last_committed().filter(|&it| lacks(after, it))?;
        let sentence = say!(recording_breach_dropped {
            node: name_of(run, after),
            entry
        });
        let evidence = [before.log_line, before.line, after.line];
        Some(Breach::new(sentence, evidence).about(entry.index))
    })
}

/// A breach by two sightings. If one of `lacking` once had the entry that it lacks, the line at
/// which it dropped it is evidence too, as the mistake is most often there.
fn between(
    run: &Transcript,
    facts: &Facts,
    sentence: Text,
    sightings: [&Sighting; 2],
    lacking: &[(&Sighting, Position)],
) -> Breach {
    let drop = lacking.iter().find_map(|&(sighting, entry)| {
        let own = &facts.sightings[run.lines[sighting.line].event.node];
        let holds = |it: &Sighting| it.log.as_ref().and_then(|log| log.term_at(entry.index));
        let so_far = changes_of_log(run, own).take_while(|it| it.1.line <= sighting.line);
        let drops = so_far.filter(|it| holds(it.0) == Some(entry.term) && lacks(it.1, entry));
        Some((drops.last()?.1, entry))
    });
    let told = drop.map(|(after, entry)| {
        let node = name_of(run, after);
        say!(recording_had_dropped { node, entry })
    });
    let lines = sightings.iter().flat_map(|it| [it.log_line, it.line]);
    Breach::new(
        Text::sentences([sentence].into_iter().chain(told)),
        lines.chain(drop.map(|it| it.0.line)),
    )
    .about(lacking[0].1.index)
}

/// Two entries are committed at one index.
fn replaced(run: &Transcript, facts: &Facts, commits: &[(Position, &Sighting)]) -> Option<Breach> {
    let mut furthest = commits.first()?;
    for commit in commits {
        let index = commit.0.index.min(furthest.0.index);
        let term = |it: &Sighting| it.log.as_ref()?.term_at(index);
        if let (Some(first_term), Some(second_term)) = (term(furthest.1), term(commit.1))
            && first_term != second_term
        {
            let sentence = say!(recording_breach_replaced {
                first: name_of(run, furthest.1),
                second: name_of(run, commit.1),
                index,
                first_term,
                second_term
            });
            let (first, second) = (furthest.1, commit.1);
            let entry = |term| Position { term, index };
            let lacking = [(first, entry(second_term)), (second, entry(first_term))];
            return Some(between(run, facts, sentence, [first, second], &lacking));
        }
        if commit.0.index > furthest.0.index {
            furthest = commit;
        }
    }
    None
}

/// A leader lacks an entry that some node held to be committed in an earlier term.
fn not_inherited(
    run: &Transcript,
    facts: &Facts,
    sightings: &[&Sighting],
    commits: &[(Position, &Sighting)],
) -> Option<Breach> {
    let mut by_term: BTreeMap<Term, (Position, &Sighting)> = BTreeMap::new();
    for &(entry, sighting) in commits {
        let Some(term) = sighting.term else { continue };
        let furthest = by_term.entry(term).or_insert((entry, sighting));
        if entry.index > furthest.0.index {
            *furthest = (entry, sighting);
        }
    }
    let mut furthest = 0;
    by_term.retain(|_, (entry, _)| {
        let is_further = entry.index > furthest;
        furthest = furthest.max(entry.index);
        is_further
    });
    sightings.iter().filter(|it| it.leads()).find_map(|leader| {
        let term = leader.term?;
        let (&earlier, &(entry, witness)) = by_term.range(..term).next_back()?;
        leader.log.as_ref()?.lacks(entry).then(|| {
            let sentence = say!(recording_breach_not_inherited {
                leader: name_of(run, leader),
                term,
                index: entry.index,
                entry_term: entry.term,
                witness: name_of(run, witness),
                earlier
            });
            between(run, facts, sentence, [witness, leader], &[(leader, entry)])
        })
    })
}
