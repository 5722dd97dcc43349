//! Learns what the reader accepts from its own refusals, which list the keys, words or numbers that
//! it would have taken.

use crate::assignments::Assignment;
use crate::scenario::Scenario;

/// A place in a file, as the text of one with `@` where a table's keys go.
#[derive(Clone, Copy)]
pub(super) struct Place<'a>(pub &'a str);

impl Place<'_> {
    fn refusal_after(self, lead: &str, entry: &str) -> String {
        let text = format!("algorithm = 'program'\n{}", self.0.replace('@', entry));
        let read = Scenario::from_toml(&text).and_then(|it| Assignment::of(&it));
        let message = read.err().map(|it| it.message).unwrap_or_default();
        match message.split_once(lead) {
            Some((_, rest)) => rest.into(),
            None => panic!("{text}\nshould be refused with \"{lead}\", not: {message}"),
        }
    }

    fn choices(self, entry: &str) -> Vec<String> {
        let list = self.refusal_after("use one of: ", entry);
        list.split(", ").map(String::from).collect()
    }

    pub fn keys(self) -> Vec<String> {
        self.choices("zzzzzz = 1")
    }

    pub fn words(self, key: &str, is_list: bool) -> Vec<String> {
        self.choices(&entry(key, "'zzzzzz'", is_list))
    }

    /// The least and the greatest whole number.
    pub fn bounds(self, key: &str, is_list: bool) -> (u64, u64) {
        let rest = self.refusal_after("whole number from ", &entry(key, "-1", is_list));
        let number = |word: &str| word.replace(',', "").parse().ok();
        let mut numbers = rest.split(' ').filter_map(number);
        (numbers.next().unwrap(), numbers.next().unwrap())
    }
}

fn entry(key: &str, value: &str, is_list: bool) -> String {
    match is_list {
        true => format!("{key} = [{value}]"),
        false => format!("{key} = {value}"),
    }
}
