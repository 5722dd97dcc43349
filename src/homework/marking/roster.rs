//! A class list, in which to find whose work something is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::person::{Directory, Person, folded};
use super::sheet::{Sheet, Worksheet};
use crate::scenario::Result;

/// A name of more words than this is squashed only from its first few.
const MOST_ROTATIONS: usize = 8;

pub(crate) struct Roster {
    enrolled: Directory,
    /// What a file or a folder might call each student, with no spaces or punctuation.
    by_alias: BTreeMap<String, BTreeSet<usize>>,
    pub worksheet: Option<Worksheet>,
}

impl Roster {
    pub fn new(sheet: &Sheet) -> Result<Roster> {
        let mut roster = Roster {
            enrolled: Directory::default(),
            by_alias: BTreeMap::new(),
            worksheet: sheet.worksheet()?,
        };
        for person in sheet.people()? {
            let aliases = aliases(&person);
            let place = roster.enrolled.add(person);
            for alias in aliases.into_iter().filter(|it| !it.is_empty()) {
                roster.by_alias.entry(alias).or_default().insert(place);
            }
        }
        Ok(roster)
    }

    pub fn people(&self) -> &[Person] {
        &self.enrolled.people
    }

    /// Each one's place among [`Roster::people`], if exactly one fits.
    pub fn places(&self, people: &[&Person]) -> Vec<Option<usize>> {
        let prefix = self.assignment_prefix(people);
        let place = |&person: &&Person| {
            let bare = |it: &str| it.strip_prefix(prefix).unwrap_or(it).to_string();
            self.find(&Person {
                name: bare(&person.name),
                username: bare(&person.username),
                ..person.clone()
            })
        };
        people.iter().map(place).collect()
    }

    /// Classroom calls a repository `assignment-username`, and either part may have hyphens. The
    /// assignment is the start without which the most usernames are known.
    fn assignment_prefix<'a>(&self, people: &[&'a Person]) -> &'a str {
        let mut votes: BTreeMap<&str, usize> = BTreeMap::new();
        for Person { username, .. } in people {
            let cuts = username.match_indices('-').map(|(at, _)| at + 1);
            for (prefix, rest) in [0].into_iter().chain(cuts).map(|at| username.split_at(at)) {
                if self.enrolled.knows(rest) {
                    *votes.entry(prefix).or_default() += 1;
                }
            }
        }
        let ranked = votes.into_iter();
        let best = ranked.max_by_key(|&(prefix, count)| (count, Reverse(prefix.len())));
        best.map_or("", |(prefix, _)| prefix)
    }

    fn find(&self, person: &Person) -> Option<usize> {
        let mut person = person.clone();
        // A student may have several addresses, so one that is nobody's speaks against nobody.
        if !self.enrolled.knows(&person.email) {
            person.email.clear();
        }
        self.enrolled.find(&person).or_else(|| {
            let places = self.by_alias.get(&squashed(&person.name))?.iter().copied();
            let mut fitting = places.filter(|&it| !self.people()[it].contradicts(&person));
            fitting.next().filter(|_| fitting.next().is_none())
        })
    }
}

fn squashed(text: &str) -> String {
    folded(text).replace(' ', "").trim_start_matches('0').into()
}

/// The student's identifiers, and their name from each of its words on, as in Canvas's `lastfirst`.
fn aliases(person: &Person) -> Vec<String> {
    let name = folded(&person.name);
    let words: Vec<&str> = name.split(' ').collect();
    let rotation = |start| [&words[start..], &words[..start]].concat().concat();
    let rotations = (0..words.len().min(MOST_ROTATIONS)).map(rotation);
    let identifiers = [
        &person.email,
        &person.number,
        &person.username,
        &person.github,
    ];
    let whole = identifiers.map(String::as_str);
    let before_at = whole.map(|it| it.split('@').next().unwrap_or(it));
    let identifiers = whole.into_iter().chain(before_at).map(squashed);
    identifiers.chain(rotations).collect()
}
