//! Compares states and messages without knowing their types.

use std::hash::Hasher;

/// Every byte that some values fed to [`Hash`](std::hash::Hash). Nothing is folded away, so
/// values of one type are equal exactly when their signatures are.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Signature(Vec<u8>);

impl Signature {
    pub fn of(sign: impl FnOnce(&mut Signature)) -> Signature {
        let mut signature = Signature::default();
        sign(&mut signature);
        signature
    }

    /// How many bytes it has. Every ID takes as many, so renaming nodes does not change this.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

impl Hasher for Signature {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// This is FNV-1a, for putting signatures in a fixed order.
    fn finish(&self) -> u64 {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.0.iter().fold(0xcbf2_9ce4_8422_2325, step)
    }
}
