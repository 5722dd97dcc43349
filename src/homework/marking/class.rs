//! What only the whole class shows: copies, second attempts, and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, Serialize};

use super::person::{Directory, Person};
use super::replay::Judgement;
use super::roster::Roster;
use super::sheet::Entry;
use super::{Outcome, shortened};
use crate::words::{Text, say};

const MOST_REASONS_SHOWN: usize = 5;

/// Which attempt counts, when a student hands in more than one.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Attempt {
    #[default]
    Best,
    First,
    Last,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Marked {
    /// Where the student's row starts in the table.
    pub line: u64,
    pub name: String,
    pub verdict: Outcome,
    /// How many the student took, if the link could be replayed.
    pub actions: Option<usize>,
    pub reasons: Vec<Text>,
    /// What deserves a second look.
    pub flags: Vec<Text>,
    /// No other attempt of this student's takes its place.
    pub counts: bool,
    #[serde(skip)]
    pub(super) identifiers: Vec<String>,
    #[serde(skip)]
    pub(super) person: Person,
}

impl Marked {
    pub(super) fn share(&self) -> f64 {
        f64::from(self.verdict == Outcome::Pass)
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct CommonReason {
    pub reason: Text,
    pub students: usize,
    /// The first row that gives it, and can be replayed.
    pub example: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Marks {
    pub rows: Vec<Marked>,
    /// Why the attempts that count did not pass, the commonest first.
    pub reasons: Vec<CommonReason>,
}

impl Marks {
    pub(super) fn new(
        entries: &[Entry],
        judgements: &[Judgement],
        counted: Attempt,
        roster: Option<&Roster>,
    ) -> Marks {
        let marked = |(entry, judgement): (&Entry, &Judgement)| Marked {
            line: entry.line,
            name: shortened(&entry.person.name),
            verdict: judgement.outcome,
            actions: judgement.actions,
            reasons: judgement.reasons.clone(),
            flags: judgement.flags.clone(),
            counts: true,
            identifiers: entry.identifiers.clone(),
            person: entry.person.clone(),
        };
        let mut rows: Vec<Marked> = entries.iter().zip(judgements).map(marked).collect();

        for copies in alike(judgements.iter().map(|it| it.work.as_ref())) {
            flag_each(&mut rows, &copies, |line, name, more| {
                say!(marking_flag_identical { line, name, more })
            });
        }
        let names = rows
            .iter()
            .map(|it| Some(it.name.to_lowercase()).filter(|it| !it.is_empty()));
        for namesakes in alike(names) {
            flag_each(&mut rows, &namesakes, |line, name, more| {
                say!(marking_flag_same_name { line, name, more })
            });
        }
        for (person, mut attempts) in students(entries, roster) {
            // Lower rows are later attempts, unless the sheet numbers them, as Canvas does.
            if attempts.iter().all(|&row| entries[row].attempt.is_some()) {
                attempts.sort_by_key(|&row| entries[row].attempt);
            }
            if attempts.len() > 1 {
                count_one(&mut rows, &attempts, counted);
            }
            for row in attempts {
                rows[row].person.clone_from(&person);
            }
        }
        Marks {
            reasons: commonest_reasons(&rows),
            rows,
        }
    }
}

/// Each student and their rows. A class list may show that rows which look unlike are one student's.
fn students(entries: &[Entry], roster: Option<&Roster>) -> Vec<(Person, Vec<usize>)> {
    let mut class = Directory::default();
    let mut students: Vec<(Person, Vec<usize>)> = Vec::new();
    for (row, Entry { person, .. }) in entries.iter().enumerate() {
        let place = class.find(person).unwrap_or_else(|| {
            students.push((person.clone(), Vec::new()));
            class.add(person.clone())
        });
        students[place].0.complete_from(person);
        students[place].1.push(row);
    }
    let people: Vec<&Person> = students.iter().map(|(person, _)| person).collect();
    let places = roster.map(|it| it.places(&people)).unwrap_or_default();
    for same in alike(places.into_iter()) {
        let rows = same.iter().flat_map(|&it| take(&mut students[it].1));
        let mut rows: Vec<usize> = rows.collect();
        rows.sort_unstable();
        students[same[0]].1 = rows;
    }
    students
}

/// Each set of two or more rows that share a key.
fn alike<Key: Ord>(keys: impl Iterator<Item = Option<Key>>) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<Key, Vec<usize>> = BTreeMap::new();
    for (row, key) in keys.enumerate().filter_map(|(row, key)| Some((row, key?))) {
        groups.entry(key).or_default().push(row);
    }
    groups.into_values().filter(|rows| rows.len() > 1).collect()
}

/// Points each of two or more rows to another of them.
fn flag_each(rows: &mut [Marked], group: &[usize], flag: fn(u64, Text, usize) -> Text) {
    for &row in group {
        let twin = &rows[group[usize::from(row == group[0])]];
        let flag = flag(twin.line, Text::verbatim(&twin.name), group.len() - 2);
        rows[row].flags.push(flag);
    }
}

fn count_one(rows: &mut [Marked], attempts: &[usize], counted: Attempt) {
    let mut candidates = attempts.iter().copied();
    let chosen = match counted {
        Attempt::Best => candidates.max_by_key(|&row| rows[row].verdict),
        Attempt::First => candidates.next(),
        Attempt::Last => candidates.next_back(),
    };
    let chosen = chosen.expect("a student has two or more attempts here");
    let line = rows[chosen].line;
    for &row in attempts {
        rows[row].counts = row == chosen;
        rows[row].flags.push(match row == chosen {
            true => say!(marking_flag_counts {
                attempts: attempts.len()
            }),
            false => say!(marking_flag_superseded { line }),
        });
    }
}

fn commonest_reasons(rows: &[Marked]) -> Vec<CommonReason> {
    let mut tally: BTreeMap<String, CommonReason> = BTreeMap::new();
    let failures = rows
        .iter()
        .enumerate()
        .filter(|(_, it)| it.counts && it.verdict != Outcome::Pass);
    for (row, marked) in failures {
        for reason in &marked.reasons {
            let first = || CommonReason {
                reason: reason.clone(),
                students: 0,
                example: None,
            };
            let common = tally.entry(reason.to_string()).or_insert_with(first);
            common.students += 1;
            common.example = common.example.or(marked.actions.map(|_| row));
        }
    }
    let mut reasons: Vec<CommonReason> = tally.into_values().collect();
    reasons.sort_by_key(|it| (Reverse(it.students), it.example.is_none()));
    reasons.truncate(MOST_REASONS_SHOWN);
    reasons
}
