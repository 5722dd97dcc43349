//! Seeded choices for tests.

use crate::protocol::Id;
use crate::sim::Stream;

pub(crate) struct Dice(Stream);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(Stream::new(seed))
    }

    /// Both ends included.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        self.0.between(low, high)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.chance(probability)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.between(0, items.len() as u64 - 1) as usize]
    }

    pub fn any<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| self.pick(items).clone())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.between(0, last as u64) as usize);
        }
    }

    /// The IDs 1 to `n` in a random order.
    pub fn order(&mut self, n: u32) -> Vec<Id> {
        let mut ids: Vec<Id> = (1..=n).map(Id).collect();
        self.shuffle(&mut ids);
        ids
    }
}
