//! Every state found, in the order found, at about a byte for each of its numbers.
//!
//! Nothing here grows in one large step, which would stall a page and overshoot the memory cap.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::model::State;

const PAGE_STATES: usize = 4_096;
const SHARDS: usize = 64;

#[derive(Default)]
struct Page {
    packed: Vec<u8>,
    /// Where each state ends in `packed`, and the state from which it was first reached.
    entries: Vec<(u32, u32)>,
}

#[derive(Clone, Copy)]
struct Key {
    /// It is kept so that growing a table reads no state.
    hash: u32,
    index: u32,
}

pub(super) struct Visited {
    pages: Vec<Page>,
    shards: Vec<HashTable<Key>>,
    len: u32,
    bytes_in_full_pages: usize,
}

/// The table takes its bucket from the low bits of a hash and its tag from the top ones.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// These bits lie between the bucket's and the tag's.
fn shard(hash: u32) -> usize {
    (hash >> 19) as usize % SHARDS
}

/// Adds a state to `bytes` in the form in which it is kept, and returns its hash.
#[inline]
pub(super) fn pack(state: &State, bytes: &mut Vec<u8>) -> u32 {
    let start = bytes.len();
    for &(mut number) in state {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    FxBuildHasher.hash_one(&bytes[start..]) as u32
}

impl Visited {
    pub fn new() -> Visited {
        Visited {
            pages: vec![Page::default()],
            shards: vec![HashTable::new(); SHARDS],
            len: 0,
            bytes_in_full_pages: 0,
        }
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn bytes(&self) -> usize {
        let tables = self.shards.iter().map(HashTable::allocation_size);
        self.bytes_in_full_pages + tables.sum::<usize>()
    }

    pub fn parent(&self, index: u32) -> u32 {
        let index = index as usize;
        self.pages[index / PAGE_STATES].entries[index % PAGE_STATES].1
    }

    pub fn read(&self, index: u32, state: &mut State) {
        state.clear();
        let mut number = 0;
        let mut shift = 0;
        for &byte in self.packed(index) {
            number |= u32::from(byte & 0x7f) << shift;
            shift += 7;
            if byte < 0x80 {
                state.push(number);
                number = 0;
                shift = 0;
            }
        }
    }

    #[inline]
    pub fn find(&self, packed: &[u8], hash: u32) -> Option<u32> {
        let is_it = |key: &Key| key.hash == hash && self.packed(key.index) == packed;
        let found = self.shards[shard(hash)].find(widen(hash), is_it);
        found.map(|key| key.index)
    }

    /// Returns the state's index, and whether it is new.
    #[inline]
    pub fn insert(&mut self, packed: &[u8], hash: u32, parent: u32) -> (u32, bool) {
        if let Some(index) = self.find(packed, hash) {
            return (index, false);
        }
        let index = self.len;
        self.len += 1;
        let table = &mut self.shards[shard(hash)];
        table.insert_unique(widen(hash), Key { hash, index }, |key| widen(key.hash));
        let page = &mut self.pages[index as usize / PAGE_STATES];
        page.packed.extend_from_slice(packed);
        page.entries.push((page.packed.len() as u32, parent));
        if page.entries.len() == PAGE_STATES {
            page.packed.shrink_to_fit();
            self.bytes_in_full_pages += page.packed.len() + size_of_val(&page.entries[..]);
            self.pages.push(Page::default());
        }
        (index, true)
    }

    #[inline]
    fn packed(&self, index: u32) -> &[u8] {
        let page = index as usize / PAGE_STATES;
        let place = index as usize % PAGE_STATES;
        let Page { packed, entries } = &self.pages[page];
        let start = place.checked_sub(1).map_or(0, |before| entries[before].0);
        &packed[start as usize..entries[place].0 as usize]
    }
}
