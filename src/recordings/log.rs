//! A recorded log, which is known only by its entries' terms. Entries count from 1.

use super::event::Term;
use crate::words::{Text, say};

/// The end of a log. The order is Raft's "more up to date".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    pub term: Term,
    pub index: u64,
}

impl From<Position> for Text {
    fn from(Position { term, index }: Position) -> Text {
        say!(recording_log_end { index, term })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Log {
    /// How many entries come before those that are known, as after a snapshot.
    start: u64,
    /// The last entry of each stretch with one term, so that a long log takes little room.
    ends: Vec<Position>,
}

impl Log {
    pub fn new(start: u64, terms: impl IntoIterator<Item = Term>) -> Log {
        let mut ends: Vec<Position> = Vec::new();
        // No entry has term 0, but many programs keep such a placeholder before the first.
        let terms = terms.into_iter().skip_while(|&it| it == 0 && start == 0);
        for (term, index) in terms.zip(start + 1..) {
            ends.pop_if(|last| last.term == term);
            ends.push(Position { term, index });
        }
        Log { start, ends }
    }

    pub fn len(&self) -> u64 {
        self.ends.last().map_or(self.start, |it| it.index)
    }

    pub fn start(&self) -> u64 {
        self.start
    }

    /// There is none if a snapshot has taken every entry.
    pub fn last(&self) -> Option<Position> {
        let empty = (self.start == 0).then(Position::default);
        self.ends.last().copied().or(empty)
    }

    pub fn term_at(&self, index: u64) -> Option<Term> {
        let stretch = self.ends.partition_point(|end| end.index < index);
        let end = self.ends.get(stretch).filter(|_| index > self.start)?;
        Some(end.term)
    }

    /// The first entry of an earlier log that this one is known not to hold.
    pub fn first_dropped(&self, earlier: &Log) -> Option<u64> {
        let first = self.start.max(earlier.start) + 1;
        // Two logs can begin to differ only where a stretch of one term begins.
        let ends = self.ends.iter().chain(&earlier.ends);
        let turns = ends.map(|it| it.index + 1).chain([first]);
        let held = turns.filter(|it| (first..=earlier.len()).contains(it));
        held.filter(|&it| self.term_at(it) != earlier.term_at(it))
            .min()
    }

    /// Whether it is known not to hold this entry.
    pub fn lacks(&self, entry: Position) -> bool {
        entry.index > self.start && self.term_at(entry.index) != Some(entry.term)
    }
}
