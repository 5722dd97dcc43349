//! Whether a personal link belongs to the row that hands it in.

use std::collections::BTreeMap;

use super::person::{Person, sorted_words};
use super::sheet::Entry;
use crate::scenario::{Draw, Student};

/// How well a row answers to a name, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// It is a part of who the student is, such as a given name or a number in brackets.
    Partial,
    /// It has the same letters in the same order, perhaps from another start.
    Spelt,
    /// It has the same words.
    Exact,
}

/// The two ways in which names are compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Words(String),
    Spelling(u32),
}

fn keys(name: &str) -> Vec<Key> {
    let Ok(student) = Student::new(name, Draw::Spelling) else {
        return Vec::new();
    };
    let words = Some(sorted_words(name)).filter(|it| !it.is_empty());
    let words = words.map(Key::Words).into_iter();
    words.chain([Key::Spelling(student.seed)]).collect()
}

/// Every name that a student answers to. `details` are the other cells that say who they are.
fn claims(person: &Person, details: &[String]) -> Vec<(Key, Claim)> {
    let is_bracket = |it| matches!(it, '(' | ')' | '<' | '>');
    let mut pieces = person.name.split(is_bracket).map(str::trim);
    let name = pieces.next().unwrap_or_default();
    let is_identifier =
        |it: &&str| !it.contains(' ') && it.contains(|it: char| it == '@' || it.is_numeric());
    let bracketed = pieces.filter(is_identifier);
    let with_detail: Vec<String> = details.iter().map(|it| format!("{name} {it}")).collect();

    let whole = [
        &person.name,
        &person.number,
        &person.username,
        &person.email,
    ];
    let whole = whole.map(String::as_str).into_iter().chain([name]);
    let before_at = whole.clone().filter_map(|it| Some(it.split_once('@')?.0));
    let partial = details.iter().chain(&with_detail).map(String::as_str);

    let names = (whole.map(|it| (it, Claim::Exact)))
        .chain(before_at.map(|it| (it, Claim::Spelt)))
        .chain(partial.chain(bracketed).map(|it| (it, Claim::Partial)));
    let keyed = names.flat_map(|(name, claim)| {
        keys(name).into_iter().map(move |key| match key {
            Key::Words(_) => (key, claim),
            Key::Spelling(_) => (key, claim.min(Claim::Spelt)),
        })
    });
    keyed.collect()
}

/// Whether the columns that identify the row's student hold `name`.
pub(super) fn answers_to(entry: &Entry, name: &str) -> bool {
    let wanted = keys(name);
    let claims = claims(&entry.person, &entry.details);
    claims.iter().any(|(key, _)| wanted.contains(key))
}

/// Who in a class answers to each name. Students go by any number that tells them apart.
#[derive(Default)]
pub(super) struct Owners(BTreeMap<Key, Vec<(usize, Claim)>>);

impl Owners {
    pub fn add(&mut self, student: usize, person: &Person, details: &[String]) {
        for (key, claim) in claims(person, details) {
            self.0.entry(key).or_default().push((student, claim));
        }
    }

    /// Whether `name` is more somebody else's than this student's. Namesakes both own their name,
    /// but a part that two students share, such as a year, is neither's.
    pub fn favours_another(&self, student: usize, name: &str) -> bool {
        let wanted = keys(name);
        let best = |is_own: bool| {
            let claims = wanted.iter().filter_map(|it| self.0.get(it)).flatten();
            let claims = claims.filter(|(owner, _)| (*owner == student) == is_own);
            claims.map(|&(_, claim)| claim).max()
        };
        match (best(true), best(false)) {
            (Some(Claim::Partial), Some(_)) => true,
            (own, other) => other > own,
        }
    }
}
