//! Finds Python programs that are the same but for names, spacing, comments and docstrings.

mod names;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeMap;

use names::{Meaning, Names};

/// Groups of two or more places in `programs`, each in order, and ordered by their first.
///
/// Programs with no code, and those that add nothing to `starter`, are in no group.
pub(crate) fn alike(programs: &[&str], starter: &str) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (place, program) in programs.iter().enumerate() {
        groups.entry(normal_form(program)).or_default().push(place);
    }
    groups.remove(&normal_form(starter));
    groups.remove("");
    let mut groups = Vec::from_iter(groups.into_values().filter(|it| it.len() > 1));
    groups.sort();
    groups
}

/// A line for each statement, in which the author's names are numbered as they first appear.
fn normal_form(program: &str) -> String {
    let program = program.trim_start_matches('\u{feff}');
    let program = program.replace("\r\n", "\n").replace('\r', "\n");
    let statements = tokens::statements(&program);
    let names = Names::of(&statements);
    let mut numbers = BTreeMap::new();
    let mut form = String::new();
    for (place, statement) in statements.iter().enumerate() {
        form += &statement.depth.to_string();
        for meaning in names.meanings(place) {
            form += &match meaning {
                Meaning::Fixed(token) => format!(" {token:?}"),
                Meaning::Chosen(name) => {
                    let next = numbers.len();
                    let space = name.space();
                    format!(" {space}{}", numbers.entry(name).or_insert(next))
                }
            };
        }
        form.push('\n');
    }
    form
}
