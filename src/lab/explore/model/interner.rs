//! Tables that give values numbers, so that a state can be a list of those.

use std::hash::Hash;
use std::ops::Index;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub type Memo<K, V> = IndexMap<K, V, FxBuildHasher>;

/// Gives equal values the same number, counting from 0, and notes where each first came from.
pub struct Interner<T, Source = ()>(Memo<T, Source>);

impl<T, Source> Default for Interner<T, Source> {
    fn default() -> Self {
        Interner(Memo::default())
    }
}

impl<T: Eq + Hash, Source: Copy> Interner<T, Source> {
    pub fn intern(&mut self, value: T, source: Source) -> u32 {
        let entry = self.0.entry(value);
        let number = entry.index() as u32;
        entry.or_insert(source);
        number
    }

    pub fn source(&self, number: u32) -> Source {
        self.0[number as usize]
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

impl<T, Source> Index<u32> for Interner<T, Source> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        let (value, _) = (self.0.get_index(number as usize)).expect("it gave out this number");
        value
    }
}
