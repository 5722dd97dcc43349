//! What only the whole class shows: copies, second attempts, and the commonest mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, Serialize};

use super::ownership::Owners;
use super::person::{Directory, Person};
use super::replay::Judgement;
use super::roster::Roster;
use super::sheet::Entry;
use super::{RowVerdict, shortened};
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
    pub verdict: RowVerdict,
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
    pub(super) fn share(&self) -> Option<f64> {
        (self.verdict != RowVerdict::Unmarked)
            .then_some(f64::from(self.verdict == RowVerdict::Pass))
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
        let students = students(entries, roster);
        let judgements = &without_borrowed_rings(entries, judgements, &students, roster);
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
        for Handed {
            person,
            rows: mut attempts,
            ..
        } in students
        {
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

/// What one student handed in.
struct Handed {
    person: Person,
    /// Their place in the class list.
    place: Option<usize>,
    rows: Vec<usize>,
}

/// A class list may show that rows which look unlike are one student's.
fn students(entries: &[Entry], roster: Option<&Roster>) -> Vec<Handed> {
    let mut class = Directory::default();
    let mut students: Vec<Handed> = Vec::new();
    for (row, Entry { person, .. }) in entries.iter().enumerate() {
        let index = class.find(person).unwrap_or_else(|| {
            students.push(Handed {
                person: person.clone(),
                place: None,
                rows: Vec::new(),
            });
            class.add(person.clone())
        });
        students[index].person.complete_from(person);
        students[index].rows.push(row);
    }
    let people: Vec<&Person> = students.iter().map(|it| &it.person).collect();
    let places = roster.map(|it| it.places(&people)).unwrap_or_default();
    for (student, &place) in students.iter_mut().zip(&places) {
        student.place = place;
    }
    for same in alike(places.into_iter()) {
        let rows = same.iter().flat_map(|&it| take(&mut students[it].rows));
        let mut rows: Vec<usize> = rows.collect();
        rows.sort_unstable();
        students[same[0]].rows = rows;
    }
    students
}

/// Fails each link whose ring was drawn for a name that is more another student's than its own.
fn without_borrowed_rings(
    entries: &[Entry],
    judgements: &[Judgement],
    students: &[Handed],
    roster: Option<&Roster>,
) -> Vec<Judgement> {
    let mut judgements = judgements.to_vec();
    if judgements.iter().all(|it| it.drawn_for.is_none()) {
        return judgements;
    }
    let mut in_sheet = Owners::default();
    for (index, student) in students.iter().enumerate() {
        for entry in student.rows.iter().map(|&row| &entries[row]) {
            in_sheet.add(index, &entry.person, &entry.details);
        }
    }
    let mut in_list = Owners::default();
    for (place, person) in roster.iter().flat_map(|it| it.people()).enumerate() {
        in_list.add(place, person, &[]);
    }
    for (index, student) in students.iter().enumerate() {
        let is_borrowed = |name: &String| {
            let is_anothers = |place| in_list.favours_another(place, name);
            in_sheet.favours_another(index, name) || student.place.is_some_and(is_anothers)
        };
        for &row in &student.rows {
            if let Some(name) = judgements[row].drawn_for.clone().filter(is_borrowed) {
                judgements[row].disown(&name);
            }
        }
    }
    judgements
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
        .filter(|(_, it)| it.counts && it.verdict != RowVerdict::Pass);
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
