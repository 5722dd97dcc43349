//! The names under which users' work is stored: task IDs, the keys of saved steps, and the hash in
//! a link.
//!
//! Platforms, files and links hold these, so each is a hash of an encoding that is spelt out here,
//! and of nothing that a derive or a library happens to print. The tests freeze every encoding.
//! A new key may join one only where it is given. Any other change is a new version, and what was
//! stored under the old one must still be found.

pub(crate) mod assignment;
pub(crate) mod step;
pub(crate) mod task;
#[cfg(test)]
mod tests;
pub(crate) mod trace;

use crc::{CRC_32_ISO_HDLC, Crc};

fn checksum(encoding: &str) -> String {
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", crc.checksum(encoding.as_bytes()))
}
