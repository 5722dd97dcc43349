//! Compares states and messages without knowing their types.

use std::hash::Hasher;

/// Every byte that some values fed to [`Hash`](std::hash::Hash). Nothing is folded away, so
/// values of one type are equal exactly when their signatures are.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Signature {
    bytes: Vec<u8>,
    leaves_out_ids: bool,
}

impl Signature {
    pub fn of(sign: impl FnOnce(&mut Signature)) -> Signature {
        let mut signature = Signature::default();
        sign(&mut signature);
        signature
    }

    /// With every [`Id`](super::Id) left out.
    pub fn anonymous(sign: impl FnOnce(&mut Signature)) -> Signature {
        Signature::of(|signature| {
            signature.leaves_out_ids = true;
            sign(signature);
        })
    }

    /// The same for any order of its parts, as a list that is sorted by ID can have.
    pub fn unordered_hash(mut self) -> u64 {
        self.bytes.sort_unstable();
        self.finish()
    }
}

impl Hasher for Signature {
    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    fn write_i32(&mut self, id: i32) {
        if !self.leaves_out_ids {
            self.write(&id.to_ne_bytes());
        }
    }

    /// FNV-1a, for putting signatures in a fixed order.
    fn finish(&self) -> u64 {
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
    }
}
