//! Who a row is about, and whether two rows are about the same student.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Whatever a sheet does not give is empty.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Person {
    pub name: String,
    pub email: String,
    /// The institution's student number.
    pub number: String,
    pub username: String,
    pub canvas_id: String,
    /// Moodle's number for the student within one assignment.
    pub participant: String,
    /// The username in a Classroom roster, which no gradebook knows.
    pub github: String,
    pub section: String,
    /// The row has no link that can be read, so it may hold totals or a note.
    pub may_be_a_note: bool,
}

/// Words in lower case, without accents or punctuation.
pub(super) fn folded(text: &str) -> String {
    let plain = text.nfkd().filter(|&it| !is_combining_mark(it));
    let plain: String = plain.flat_map(char::to_lowercase).collect();
    let words = plain.split(|it: char| !it.is_alphanumeric());
    words
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The same whichever part of a name comes first.
pub(super) fn sorted_words(name: &str) -> String {
    let folded = folded(name);
    let mut words: Vec<&str> = folded.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// A student number that a spreadsheet has dressed as an amount: "20,261,001", "20261001.0" or
/// "2.0261001E+07". It is empty if the spreadsheet has rounded digits away.
pub(super) fn unformatted(number: &str) -> String {
    let number: String = number.nfkc().collect();
    if let Some((mantissa, exponent)) = number.to_lowercase().split_once("e+")
        && let Ok(exponent) = exponent.parse::<usize>()
    {
        let digits = mantissa.replace(['.', ','], "");
        let is_whole = digits.len().checked_sub(1) == Some(exponent);
        return if is_whole { digits } else { String::new() };
    }
    let whole = number.strip_suffix(".0").or(number.strip_suffix(".00"));
    let groups: Vec<&str> = whole.unwrap_or(&number).split([',', '.', ' ']).collect();
    let is_digits = |group: &&str| group.bytes().all(|it| it.is_ascii_digit());
    let is_grouped =
        groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|it| it.len() == 3));
    if is_grouped && groups.iter().all(is_digits) {
        groups.concat()
    } else {
        number
    }
}

impl Person {
    /// A spreadsheet drops a number's leading zeros, and "None" or "n/a" is nobody's number.
    fn significant_digits(&self) -> &str {
        match self.number.contains(char::is_numeric) {
            true => self.number.trim_start_matches('0'),
            false => "",
        }
    }

    /// What no two students share. Platforms disagree on which of these is a login.
    fn identifiers(&self) -> impl Iterator<Item = String> {
        let own = [("canvas", &self.canvas_id), ("moodle", &self.participant)];
        let own = own.into_iter().filter(|(_, id)| !id.is_empty());
        let given = [
            &self.email,
            self.significant_digits(),
            &self.username,
            &self.github,
        ];
        let given = given
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(str::to_lowercase);
        given.chain(own.map(|(platform, id)| format!("{platform} {id}")))
    }

    /// Whether the two cannot be one student, though they may share a name.
    pub(super) fn contradicts(&self, other: &Person) -> bool {
        let differ =
            |a: &str, b: &str| !a.is_empty() && !b.is_empty() && !a.eq_ignore_ascii_case(b);
        differ(&self.email, &other.email)
            || differ(self.significant_digits(), other.significant_digits())
            || (differ(&self.username, &other.username)
                && !self.github.eq_ignore_ascii_case(&other.username))
            || differ(&self.participant, &other.participant)
            || differ(&self.canvas_id, &other.canvas_id)
    }

    /// Fills each blank from another row about the same student.
    pub(super) fn complete_from(&mut self, other: &Person) {
        for (mine, theirs) in [
            (&mut self.email, &other.email),
            (&mut self.number, &other.number),
            (&mut self.username, &other.username),
        ] {
            if mine.is_empty() {
                mine.clone_from(theirs);
            }
        }
    }
}

/// A list of students, in which to look one up.
#[derive(Default)]
pub(super) struct Directory {
    pub people: Vec<Person>,
    by_identifier: BTreeMap<String, Vec<usize>>,
    by_name: BTreeMap<String, Vec<usize>>,
}

impl Directory {
    /// Returns the person's place in the list.
    pub fn add(&mut self, person: Person) -> usize {
        let place = self.people.len();
        for identifier in person.identifiers() {
            self.by_identifier
                .entry(identifier)
                .or_default()
                .push(place);
        }
        if !person.name.is_empty() {
            self.by_name
                .entry(sorted_words(&person.name))
                .or_default()
                .push(place);
        }
        self.people.push(person);
        place
    }

    pub fn knows(&self, identifier: &str) -> bool {
        self.by_identifier.contains_key(&identifier.to_lowercase())
    }

    /// By an identifier, or else by a name that fits only one student. A mistyped number may be
    /// somebody else's, so it counts only if the name or nothing else speaks against it.
    pub fn find(&self, person: &Person) -> Option<usize> {
        let namesakes = self
            .by_name
            .get(&sorted_words(&person.name))
            .map_or(&[][..], Vec::as_slice);
        let fits = |place: &usize| !self.people[*place].contradicts(person);
        let sharers = person
            .identifiers()
            .filter_map(|it| self.by_identifier.get(&it));
        let mut sharers = sharers.flatten().copied();
        sharers
            .find(|it| fits(it) || namesakes.contains(it))
            .or_else(|| {
                let mut fitting = namesakes.iter().copied().filter(fits);
                fitting.next().filter(|_| fitting.next().is_none())
            })
    }
}
