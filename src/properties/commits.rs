//! Raft's promise. An entry is committed, with all before it, once the leader that made it has
//! stored it on a quorum. From then on it must stand.

use std::collections::BTreeMap;

use crate::protocol::{Entry, Id, Monitor, Observation, Property};
use crate::words::{Text, say};

pub(crate) fn no_commit_is_lost() -> Property {
    let claim = say!(claim_no_commit_lost);
    Property::safety("committed-entry-lost", claim, Commits::default())
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Commits {
    /// Each entry with the earliest term in which it was committed.
    log: Vec<(Entry, u32)>,
    /// For each reign and voter, the last entry of that reign that it stored, until that commits.
    copies: BTreeMap<((u32, Option<Id>), Id), u32>,
}

impl Monitor for Commits {
    fn observe(&mut self, node: Id, observation: &Observation) -> Option<Text> {
        match *observation {
            Observation::Inherited { term, ref log } => self.inherit(node, term, log),
            Observation::Stored {
                after,
                ref entries,
                quorum,
                ref voters,
            } => self.store(node, after, entries, quorum, voters),
            Observation::Wiped => {
                self.copies.retain(|&(_, holder), _| holder != node);
                None
            }
            Observation::Committed { index, entry, term } => self.commit(index, entry, term),
            _ => None,
        }
    }
}

impl Commits {
    fn store(
        &mut self,
        node: Id,
        after: u32,
        entries: &[Entry],
        quorum: u32,
        voters: &[Id],
    ) -> Option<Text> {
        let last = entries.last()?;
        let index = after + entries.len() as u32;
        let reign = (last.epoch, last.writer);
        let own = self.copies.entry((reign, node)).or_default();
        *own = index.max(*own);
        let copies = self.copies.iter();
        let of_reign = copies.filter(|((its, holder), _)| *its == reign && voters.contains(holder));
        let mut stored: Vec<u32> = of_reign.map(|(_, &index)| index).collect();
        stored.sort_unstable();
        let on_quorum = stored.into_iter().nth_back(quorum as usize - 1);

        let committed = (after + 1..=on_quorum.unwrap_or(0)).zip(entries);
        let breaches = committed.map(|(index, &entry)| self.commit(index, entry, last.epoch));
        let breach = breaches.fold(None, Option::or);
        self.copies.retain(|&(reign, _), index| {
            let committed = self.log.get(*index as usize - 1);
            committed.is_none_or(|(entry, _)| (entry.epoch, entry.writer) != reign)
        });
        breach
    }

    fn commit(&mut self, index: u32, entry: Entry, term: u32) -> Option<Text> {
        let Some((first, earliest)) = self.log.get_mut(index as usize - 1) else {
            debug_assert_eq!(index as usize, self.log.len() + 1, "logs commit in order");
            self.log.push((entry, term));
            return None;
        };
        if *first == entry {
            *earliest = term.min(*earliest);
            return None;
        }
        let sentence = say!(breach_commit_replaced {
            index,
            first: *first,
            first_term: first.epoch,
            second: entry,
            second_term: entry.epoch,
        });
        // The nodes will now commit it too, which is no further news.
        (*first, *earliest) = (entry, term);
        Some(sentence)
    }

    /// A leader must hold all that earlier terms committed. Delayed votes can still elect it in a
    /// term that others have left behind, and it owes nothing to the terms after its own.
    fn inherit(&self, leader: Id, term: u32, log: &[Entry]) -> Option<Text> {
        let mut committed = self.log.iter().enumerate();
        let (place, &(entry, earlier)) = committed
            .find(|(place, (entry, earlier))| *earlier < term && log.get(*place) != Some(entry))?;
        Some(say!(breach_leader_lacks_commit {
            leader,
            term,
            index: place + 1,
            entry,
            earlier
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Content;

    const VOTERS: [Id; 3] = [Id(1), Id(2), Id(4)];
    const OLD: Entry = Entry {
        epoch: 1,
        writer: Some(Id(5)),
        content: Content::Write,
    };
    const NEW: Entry = Entry {
        epoch: 2,
        writer: Some(Id(4)),
        content: Content::Write,
    };

    #[test]
    fn an_index_is_committed_with_one_entry_only() {
        let mut commits = Commits::default();
        assert_eq!(commits.commit(1, OLD, 1), None);
        assert_eq!(commits.commit(1, OLD, 2), None);
        assert!(commits.commit(1, NEW, 2).is_some());
    }

    #[test]
    fn only_leaders_of_later_terms_must_hold_a_committed_entry() {
        let mut commits = Commits::default();
        commits.commit(1, OLD, 3);
        assert_eq!(commits.inherit(Id(1), 2, &[]), None);
        assert_eq!(commits.inherit(Id(1), 4, &[OLD, NEW]), None);
        for log in [&[][..], &[NEW]] {
            assert!(commits.inherit(Id(1), 4, log).is_some());
        }
    }

    #[test]
    fn a_quorum_of_copies_commits_an_entry_and_those_before_it_though_nobody_knows() {
        let mut commits = Commits::default();
        for _ in 0..2 {
            assert_eq!(commits.store(Id(4), 0, &[OLD, NEW, NEW], 2, &VOTERS), None);
            assert_eq!(commits.inherit(Id(1), 3, &[]), None);
        }
        assert_eq!(commits.store(Id(2), 0, &[OLD, NEW], 2, &VOTERS), None);
        assert!(commits.inherit(Id(1), 3, &[OLD]).is_some());
        assert_eq!(commits.inherit(Id(1), 3, &[OLD, NEW]), None);
    }
}
